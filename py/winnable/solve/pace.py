"""Cut long work into slices, or report on it as it goes.

A solver calls `checkpoint` just after it has stored something new. Inside `time_slice` that may
raise Pause. The caller asks the same question again, and the stored work carries it further.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

Watcher = Callable[[float], None]


class Pause(Exception):  # noqa: N818
    """The slice is used up. `progress` is the share, from 0 to 1, of the most work it can take."""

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


def time_slice(seconds: float) -> AbstractContextManager[None]:
    """Allow this much new work. The clock starts at the first checkpoint, so work advances."""
    deadline = None

    def pause_when_due(progress: float) -> None:
        nonlocal deadline
        if deadline is None:
            deadline = monotonic() + seconds
        elif monotonic() >= deadline:
            raise Pause(progress)

    return watching(pause_when_due)


def unpaused() -> AbstractContextManager[None]:
    """Work that could not go on from a pause."""
    return watching(None)


def checkpoint(done: float, most: float) -> None:
    """A safe place to pause."""
    if watcher := _watchers[-1]:
        watcher(min(done / most, 1))
