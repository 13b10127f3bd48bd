"""Watch a Python solution's calls, to see whether it solves a position more than once.

What is seen here is advice. A verdict rests on answers and on work alone.
"""

from collections import Counter
from typing import Any

from winnable.programs.loading import Program
from winnable.programs.recorder import record

_OFTEN = 2  # a position that is searched more times than this is not being remembered


def forgotten_answer(program: Program, arguments: tuple[Any, ...]) -> bool | None:
    """The answer that the memo loses, if it keeps one of True and False but not the other."""
    searches = Counter(
        (call.value, call.function, repr(call.arguments))
        for call in record(program, arguments).calls
        if call.children and type(call.value) is bool
    )
    repeated = {value for (value, *_), times in searches.items() if times > _OFTEN}
    return repeated.pop() if len(repeated) == 1 else None
