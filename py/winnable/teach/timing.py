"""Run a program for real, to count its calls or to time it."""

import sys
from time import monotonic, perf_counter
from types import FrameType
from typing import Any

from winnable.programs.loading import Output, Program, contained, is_cache, is_own_call


class _TimeUp(BaseException):
    pass


def count_calls(program: Program, arguments: tuple[Any, ...], seconds: float) -> tuple[int, bool]:
    """How many calls the program made, and whether it finished in the time. A hit in a functools
    cache counts as a call, as a hit in a dictionary does."""
    calls = 0
    deadline = monotonic() + seconds

    def on_call(frame: FrameType, event: str, argument: Any) -> None:
        nonlocal calls
        if is_cache(frame) or (is_own_call(frame) and not is_cache(frame.f_back)):
            calls += 1
            if not calls % 256 and monotonic() > deadline:
                raise _TimeUp

    previous = sys.gettrace()
    with contained(Output()):
        function = program.load()
        sys.settrace(on_call)
        try:
            function(*arguments)
            return calls, sys.gettrace() is not None  # a bare except may have caught _TimeUp
        except _TimeUp:
            return calls, False
        finally:
            sys.settrace(previous)


def time_once(program: Program, arguments: tuple[Any, ...]) -> float:
    """Seconds for one run with no tracer, averaged where the clock is too coarse for one."""
    spent, runs, deadline = 0.0, 0, monotonic() + 0.05
    with contained(Output()):
        while not runs or monotonic() < deadline:
            function = program.load()
            start = perf_counter()
            function(*arguments)
            spent += perf_counter() - start
            runs += 1
    return spent / runs
