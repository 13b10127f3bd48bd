"""Interrupt a game file's code when one call of it goes on and on.

A signal arrives ten times a second: from a thread, or in a browser from web/worker.js. So the file
runs at full speed, and the exception still knows the line that it was on.
"""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import walk_stack
from types import FrameType

FILENAME = "<game file>"
CALL_SECONDS = 2.0
LOAD_SECONDS = 5.0  # the top of a file may build tables
_TICK_SECONDS = 0.1
_FEWEST_TICKS = 3  # one long gap may be a machine that slept

if sys.platform == "win32":
    _TICK = signal.SIGBREAK
else:
    _TICK = signal.SIGUSR1


class OverrunError(Exception):
    """Raised inside the file's code."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class _Watch:
    def __init__(self) -> None:
        self.call: FrameType | None = None
        self.since, self.ticks = 0.0, 0

    def __call__(self, _: int, frame: FrameType | None) -> None:
        calls = [each for each, _ in walk_stack(frame) if each.f_code.co_filename == FILENAME]
        if not calls:
            return
        if calls[-1] is not self.call:
            self.call, self.since, self.ticks = calls[-1], monotonic(), 0
        self.ticks += 1
        allowed = LOAD_SECONDS if calls[-1].f_code.co_name == "<module>" else CALL_SECONDS
        if self.ticks >= _FEWEST_TICKS and monotonic() - self.since > allowed:
            raise OverrunError(allowed)


@contextmanager
def _ticking() -> Iterator[None]:
    if sys.platform == "emscripten":
        yield
        return
    from _thread import interrupt_main
    from threading import Event, Thread

    def tick() -> None:
        while not is_over.wait(_TICK_SECONDS):
            interrupt_main(_TICK)

    is_over, thread = Event(), Thread(target=tick, daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


@contextmanager
def watchdog() -> Iterator[None]:
    """Watch over code that was compiled as FILENAME. Only the main thread can do this."""
    before = signal.signal(_TICK, _Watch())
    try:
        with _ticking():
            yield
    finally:
        signal.signal(_TICK, before)
