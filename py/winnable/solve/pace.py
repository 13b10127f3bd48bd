"""Pause long work so that it can be resumed, or report its progress.

A solver calls `checkpoint` just after it has stored something new. Inside `time_slice`, that raises
Pause once the time is up. To resume, the caller asks the same question again: the solver finds
what it has stored, and so gets further.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

Watcher = Callable[[float], None]


class Pause(Exception):  # noqa: N818
    """The time slice is over. `progress` is the work done, as a share of the most there can be."""

    def __init__(self, progress: float) -> None:
        self.progress = progress


_watchers: list[Watcher | None] = [None]


@contextmanager
def watching(watcher: Watcher | None) -> Iterator[None]:
    """Tell the watcher of the progress at each checkpoint."""
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.pop()


class _Slice:
    """A watcher that raises Pause at the first checkpoint after its time. Its clock starts only at
    a checkpoint, so that time spent in getting back to the same place is not counted."""

    def __init__(self, seconds: float) -> None:
        self.restart(seconds)

    def restart(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadline: float | None = None

    def __call__(self, progress: float) -> None:
        if self._deadline is None:
            self._deadline = monotonic() + self._seconds
        elif monotonic() >= self._deadline:
            raise Pause(progress)


@contextmanager
def time_slice(seconds: float) -> Iterator[Callable[[float], None]]:
    """Pause the block after this long. It is given a function that sets a new length, from then."""
    with watching(watcher := _Slice(seconds)):
        yield watcher.restart


def unpaused() -> AbstractContextManager[None]:
    """Within the block, nothing pauses. Use it around work that could not be resumed."""
    return watching(None)


def checkpoint(done: float, most: float) -> None:
    """Report that `done` of at most `most` is finished. This may raise Pause."""
    if watcher := _watchers[-1]:
        watcher(min(done / most, 1))
