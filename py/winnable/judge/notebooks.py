"""A Jupyter notebook's code cells as one Python program."""

import ast
import re
from collections.abc import Iterable
from itertools import accumulate

from winnable.programs.loading import tidy

_CELL_OF_PYTHON = re.compile(r"(?!\s*%%)|\s*%%(time|timeit|capture|prun)\b")
_TIMED = re.compile(r"(\s*(?:[\w, ]+= *)?)%time +(.*)")  # it runs its statement, once
_MAGIC = re.compile(r"(\s*)(?:(?:[\w, ]+= *)?[%!].*|\?.*|[\w.*]+\?+ *|(?:pip|conda) install .*)")
_FUTURE = re.compile(r"(?m)^from __future__ import +(?:\(([^)]*)\)|([\w, ]+))")


def program_of(cells: Iterable[str]) -> tuple[str, tuple[int, ...]]:
    """The program, and how many of its lines come before each cell."""
    cells = [_python_of(cell) for cell in cells]
    starts = accumulate((cell.count("\n") + 1 for cell in cells), initial=1)
    # Any cell may import from __future__, but a program may only at its start.
    code = "\n".join(cells)
    features = re.findall(r"\w+", " ".join(map("".join, _FUTURE.findall(code))))
    first = f"from __future__ import {', '.join(features)}" if features else ""
    code = _FUTURE.sub(lambda found: "pass" + "\n" * found[0].count("\n"), code)
    return f"{first}\n{code}", tuple(starts)


def _python_of(cell: str) -> str:
    """A cell less what only IPython understands. Only a line that Python refuses is changed, since
    one that begins with % or != may also continue an expression."""
    if not _CELL_OF_PYTHON.match(cell):
        return ""
    lines = tidy(cell).split("\n")
    while place := _refused_line("\n".join(lines)):
        line = lines[place - 1]
        if timed := _TIMED.fullmatch(line):
            lines[place - 1] = timed[1] + timed[2]
        elif magic := _MAGIC.fullmatch(line):
            lines[place - 1] = f"{magic[1]}pass"
        else:
            break
    return "\n".join(lines)


def _refused_line(code: str) -> int | None:
    try:
        ast.parse(code)
    except SyntaxError as error:
        return min(error.lineno or 0, code.count("\n") + 1)
    except (ValueError, RecursionError, MemoryError):  # it is reported when the program is run
        pass
    return None
