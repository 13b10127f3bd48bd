"""The modules that a Python solution imports from beside it."""

import ast
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from winnable.judge.command.files import Solution, read_solution
from winnable.programs.loading import closest_name

_DEFINED = re.compile(r"(?m)^\s*(?:def\s+(\w+)|(\w+)\s*=)")


class Imports(NamedTuple):
    helpers: list[Path]
    solutions: list[Path]  # they define the function, so each is somebody's submission


def imports_of(solution: Solution, function: str) -> Imports:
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
            if closest_name(function, map("".join, _DEFINED.findall(code))):
                found.solutions.append(path)
            else:
                found.helpers.append(path)
                waiting.append((path.parent, code))
    return found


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
