"""The modules that a Python solution imports from beside it."""

import ast
import os
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from winnable.judge.report import Report
from winnable.judge.submissions.files import Solution, read_solution
from winnable.programs.loading import closest_name
from winnable.words.text import Message, joined

_DEFINED = re.compile(r"(?m)^\s*def\s+(\w+)|^(\w+)\s*=")


class Imports(NamedTuple):
    helpers: list[Path]
    solutions: list[Path]  # they define the function, so each is somebody's submission


def imports_of(solution: Solution, functions: Collection[str]) -> Imports:
    """What it imports, and what its helpers do in turn."""
    top, found = solution.path.parent, Imports([], [])
    seen, waiting = {solution.path}, [(top, solution.code)]
    while waiting:
        for path in _imported(top, *waiting.pop()):
            if path in seen:
                continue
            seen.add(path)
            try:
                code = read_solution(path).code
            except ValueError:  # it gets a row of its own, which says why
                continue
            if _defines(code, functions):
                found.solutions.append(path)
            else:
                found.helpers.append(path)
                waiting.append((path.parent, code))
    return found


def _defines(code: str, functions: Collection[str]) -> bool:
    """A game file may well have a `value` of its own, and is there for solutions to import."""
    names = set(map("".join, _DEFINED.findall(code)))
    return any(
        closest_name(name, names) for name in functions if name != "value" or "START" not in names
    )


def helper_files(solution: Solution, helpers: Iterable[Path]) -> dict[str, bytes]:
    """Each helper's contents, by its path from the solution's folder."""
    return {str(path.relative_to(solution.path.parent)): path.read_bytes() for path in helpers}


def set_out(solution: Solution, helpers: Mapping[str, bytes], folder: Path) -> Path:
    """Copy a solution and its helpers into a folder, and give the solution's new path."""
    files = {**helpers, solution.path.name: solution.code.encode(errors="replace")}
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder / solution.path.name


def noting_withheld(report: Report, withheld: Collection[Path | str]) -> Report:
    """An error may be for want of another solution, which was kept from this one."""
    if not withheld or report["verdict"] != "error":
        return report
    why = Message("check.not_copied", files=list(map(str, withheld)))
    return report | {"note": joined(why, report.get("note"))}


def _imported(top: Path, package: Path, code: str) -> Iterator[Path]:
    """The files below `top` that some code in the folder `package` names in its imports."""
    for level, names in _modules(code):
        if not level and names[0] in sys.stdlib_module_names:
            continue  # the standard library comes first, whatever a classmate's file is called
        place = Path(os.path.normpath(package.joinpath(*[".."] * (level - 1)))) if level else top
        for name in names:
            for path in (place / f"{name}.py", place / name / "__init__.py"):
                # A link in a submission could lead to any file of the marker's.
                if os.path.isfile(path) and path.resolve().is_relative_to(top.resolve()):
                    yield path
            place /= name


def _modules(code: str) -> Iterator[tuple[int, list[str]]]:
    """For each import, its leading dots and the parts of the name that may be modules."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # Half-written homework still owns its helpers, which would otherwise be marked.
        names = re.findall(r"(?m)^\s*(?:from|import)\s+(\w[\w.]*)", code)
        yield from ((0, name.split(".")) for name in names)
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.split(".") if node.module else []
            yield from ((node.level, [*module, alias.name]) for alias in node.names)
