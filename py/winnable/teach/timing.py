"""Run a program for real, to count its calls or to time it."""

import sys
from contextlib import suppress
from math import inf
from time import monotonic, perf_counter
from traceback import walk_stack
from types import FrameType
from typing import Any

from winnable.programs.loading import FILENAME, Output, Program, contained, is_cache, is_own_call
from winnable.programs.watchdog import on_each_tick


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


def time_once(program: Program, arguments: tuple[Any, ...], seconds: float) -> float | None:
    """Seconds for one run with no tracer, averaged where the clock is too coarse for one. It is
    None if that run is not over in the time."""
    spent, runs, enough = 0.0, 0, monotonic() + 0.05
    start = inf

    def stop_when_due(frame: FrameType | None) -> None:
        is_due = perf_counter() - start > seconds
        if is_due and any(each.f_code.co_filename == FILENAME for each, _ in walk_stack(frame)):
            raise _TimeUp

    with contained(Output()), on_each_tick(stop_when_due):
        while not runs or monotonic() < enough:
            function = program.load()
            start = perf_counter()
            with suppress(_TimeUp):
                function(*arguments)
            spent += perf_counter() - start
            runs += 1
    return spent / runs if spent / runs <= seconds else None
