"""The verdicts as a CSV file for a spreadsheet."""

import csv
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from winnable.judge.command.files import SUFFIXES
from winnable.judge.problem import written
from winnable.words.text import InputError

COLUMNS = ("file", "verdict", "input", "expected", "got", "line", "message", "note")
_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")


class Sheet:
    """Each row is written at once, so an interrupted run keeps what it has marked."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() in SUFFIXES:  # as in `--csv homework/*.py`
            raise InputError("check.csv_name", file=str(path))
        try:
            # Excel needs the byte order mark to read UTF-8.
            self._file = path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="")
        except OSError as error:
            raise InputError("check.cannot_write", file=str(path), detail=error.strerror) from None
        self._writer = csv.writer(self._file)
        self._writer.writerow(COLUMNS)

    def add(self, report: Mapping[str, Any]) -> None:
        row = {**report, "input": report.get("shown")}
        if "error" in report:
            row |= {"verdict": "unread", "message": report["error"]}
        if "cell" in report:
            row["line"] = f"cell {report['cell']}, line {report['line']}"
        self._writer.writerow(_cell(row.get(column)) for column in COLUMNS)
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that looks like a formula."""
    if value is None or isinstance(value, int | float):
        return value
    text = written(value) if isinstance(value, list) else str(value)
    return f"'{text}" if _FORMULA.match(text) else text
