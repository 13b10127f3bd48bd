"""Find the solutions that a command line names, and read them."""

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from glob import glob
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from winnable.judge.languages import BY_SUFFIX, recognised
from winnable.judge.languages.compiled import Language
from winnable.judge.notebooks import program_of
from winnable.judge.report import Report
from winnable.programs.loading import closest_name, tidy
from winnable.words.text import InputError, LimitError

SUFFIXES = (".py", ".ipynb", *BY_SUFFIX)
MAX_FILE = 50_000_000  # bytes; a notebook holds its pictures
_NOT_HOMEWORK = re.compile(r"\..*|__pycache__|__MACOSX|__init__\.py|node_modules|venv")


class Solution(NamedTuple):
    code: str
    language: Language | None = None  # None for Python
    path: Path = Path("solution.py")
    cell_starts: tuple[int, ...] = ()  # of a notebook: how many lines come before each cell

    def located(self, report: Report) -> Report:
        """The report, with its line counted as the student's editor counts it."""
        if not self.cell_starts or not (line := report.get("line")):
            return report
        cell = bisect_right(self.cell_starts, line - 1) or 1
        return report | {"cell": cell, "line": line - self.cell_starts[cell - 1]}


def find_files(word: str, function: str) -> list[Path]:
    """The files that a path or a wildcard names. A file that is not there is found when read."""
    is_pattern = not os.path.exists(word) and re.search(r"[*?\[]", word)
    matches = sorted(glob(word, recursive=True)) if is_pattern else [word]
    files = [
        file
        for match in map(Path, matches)
        for file in (_within(match, function) if os.path.isdir(match) else [match])
    ]
    if not files:
        raise InputError("check.no_files", path=word, suffixes=list(SUFFIXES))
    return files


def _within(top: Path, function: str) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not _NOT_HOMEWORK.fullmatch(name))
        paths = [Path(folder, name) for name in sorted(names) if not _NOT_HOMEWORK.fullmatch(name)]
        paths = [path for path in paths if path.suffix.lower() in SUFFIXES]
        helpers = _helpers([path for path in paths if path.suffix == ".py"], function)
        yield from (path for path in paths if path not in helpers)


def _helpers(paths: list[Path], function: str) -> set[Path]:
    """The modules that their neighbours import, unless they are solutions themselves."""
    texts = {}
    for path in paths:
        try:
            texts[path] = read_solution(path).code
        except ValueError:  # that is said when its turn comes
            continue
    imported = set(re.findall(r"(?m)^\s*(?:from|import)\s+(\w+)", "\n".join(texts.values())))
    return {
        path
        for path, text in texts.items()
        if path.stem in imported and not closest_name(function, re.findall(r"\w+", text))
    }


def read_solution(path: Path) -> Solution:
    suffix = path.suffix.lower()
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise LimitError("check.large_file", file=str(path), limit=MAX_FILE)
        # Python declares its encoding. Elsewhere, what is not UTF-8 is in a comment or a message.
        text = data.decode("utf-8-sig", "replace") if suffix in BY_SUFFIX else decode_source(data)
    except OSError as error:
        raise InputError("input.file", file=str(path), detail=error.strerror) from None
    except (SyntaxError, UnicodeDecodeError):
        raise InputError("input.encoding", file=str(path)) from None
    if "\0" in text:  # UTF-16, or no text at all
        raise InputError("input.encoding", file=str(path))
    if suffix == ".ipynb":
        return _notebook(text, path)
    code = tidy(text)
    return Solution(code, BY_SUFFIX.get(suffix) or recognised(code), path)


def _notebook(text: str, path: Path) -> Solution:
    try:
        cells = [
            "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            for cell in json.loads(text)["cells"]
        ]
    except (json.JSONDecodeError, KeyError, TypeError, RecursionError):
        raise InputError("check.not_a_notebook", file=str(path)) from None
    code, starts = program_of(cells)
    return Solution(tidy(code), None, path, starts)
