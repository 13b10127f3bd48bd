"""The CSV file that the command writes."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EACCES, ENOENT
from pathlib import Path
from typing import TextIO

from winnable.judge.marks import COLUMNS, Row, csv_text, is_mark, is_solution, unmarkable
from winnable.words.text import InputError


def _has_our_heading(path: Path) -> bool:
    """With a column added, a table of marks holds somebody's work too."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return next(csv.reader([file.readline(1000)])) == list(COLUMNS)


class MarksFile:
    """A file that is already there stays as it is until there is a mark to put in it. From then on
    each row is written at once, so an interrupted run keeps what it has marked."""

    def __init__(self, path: Path) -> None:
        if is_solution(path.name) or unmarkable(path.name):  # as in `--csv homework/*.py`
            raise InputError("check.csv_name", file=str(path))
        self._path = path
        self._file: TextIO | None = None
        self._waiting: list[Row] = []
        with self._writing():  # better to fail now than after the marking
            self._holds_marks = path.is_file() and path.stat().st_size > 0
            if self._holds_marks and not _has_our_heading(path):
                raise InputError("check.csv_foreign", file=str(path))
            if path.is_file() or path.is_dir():
                path.open("a").close()
            elif not path.exists() and not os.access(path.parent, os.W_OK):
                cause = EACCES if path.parent.exists() else ENOENT
                raise OSError(cause, os.strerror(cause))

    @property
    def is_untouched(self) -> bool:
        return self._file is None

    def add(self, row: Row) -> None:
        self._waiting.append(row)
        if self._holds_marks and self.is_untouched and not is_mark(row):
            return
        text = csv_text(self._waiting, has_heading=self.is_untouched)
        with self._writing():
            if not self._file:
                self._file = self._path.open(
                    "w", encoding="utf-8", errors="backslashreplace", newline=""
                )
            self._file.write(text)
            self._file.flush()
        self._waiting.clear()

    def close(self) -> None:
        if self._file:
            with self._writing():
                self._file.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            file = str(self._path)
            raise InputError("check.cannot_write", file=file, detail=error.strerror) from None
