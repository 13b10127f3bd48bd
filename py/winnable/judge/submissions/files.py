"""Read a solution from its file."""

import json
from bisect import bisect_right
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from winnable.judge.languages import BY_SUFFIX, recognised
from winnable.judge.languages.compiled import Language
from winnable.judge.notebooks import program_of
from winnable.judge.report import Report
from winnable.programs.loading import tidy
from winnable.words.text import InputError, LimitError

MAX_FILE = 50_000_000  # bytes; a notebook holds its pictures


class SubmittedFile(NamedTuple):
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


def read_solution(path: Path) -> SubmittedFile:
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
    return SubmittedFile(code, BY_SUFFIX.get(suffix) or recognised(code), path)


def _notebook(text: str, path: Path) -> SubmittedFile:
    try:
        cells = [
            "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            for cell in json.loads(text)["cells"]
        ]
    except (json.JSONDecodeError, KeyError, TypeError, RecursionError):
        raise InputError("check.not_a_notebook", file=str(path)) from None
    code, starts = program_of(cells)
    return SubmittedFile(tidy(code), None, path, starts)
