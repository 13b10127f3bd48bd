"""A Jupyter notebook's code cells as one Python program."""

import ast
import re
from collections.abc import Iterable
from itertools import accumulate

from winnable.programs.loading import tidy

_CELL_OF_PYTHON = re.compile(r"(?!\s*%%)|\s*%%(time|timeit|capture|prun)\b")
_TIMED = re.compile(r"(\s*(?:[\w, ]+= *)?)%time +(.*)")  # it runs its statement, once
_MAGIC = re.compile(r"(\s*)(?:(?:[\w, ]+= *)?[%!].*|\?.*|[\w.*]+\?+ *|(?:pip|conda) install .*)")
_NAMED = re.compile(r"\s*(?:(\w+) *= *(!|%\w*)|(%%capture) +(?:--\S+ +)*(\w+))")
_RECORD = "__import__('types').SimpleNamespace"
# What a name holds in place of the result of a command that is not run.
_STAND_INS = {
    "!": "[]",
    "%timeit": f"{_RECORD}(best=1.0, worst=1.0, average=1.0, stdev=0.0, loops=1, repeat=1, "
    "timings=[1.0], all_runs=[1.0], compile_time=0.0)",
    "%%capture": f"{_RECORD}(stdout='', stderr='', outputs=[], show=print)",
}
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
            lines[place - 1] = magic[1] + _in_place_of(line)
            while line.endswith("\\") and place < len(lines):  # it goes on in the next line
                line, lines[place] = lines[place], ""
                place += 1
        else:
            break
    return "\n".join(lines)


def _in_place_of(magic: str) -> str:
    """Later lines may use the name that a command's result was given."""
    if not (named := _NAMED.match(magic)):
        return "pass"
    return f"{named[1] or named[4]} = {_STAND_INS.get(named[2] or named[3], 'str()')}"


def _refused_line(code: str) -> int | None:
    try:
        ast.parse(code)
    except SyntaxError as error:
        return min(error.lineno or 0, code.count("\n") + 1)
    except (ValueError, RecursionError, MemoryError):  # it is reported when the program is run
        pass
    return None
