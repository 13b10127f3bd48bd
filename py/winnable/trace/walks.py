"""Count a search's calls without making them: each distinct position is walked once."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from winnable.scale import WIN
from winnable.solve.pace import checkpoint

# What a search does at a state: the states it tries in order, and its answer if none is lost.
Expand = Callable[[Any], tuple[Iterable[Hashable], int]]


class Walked(NamedTuple):
    """The calls of one search, the first included."""

    without_memo: int
    with_memo: int


def part(walked: Walked | None, algorithm: str) -> int | None:
    """The count for the algorithm called "memo", or for the one without."""
    return walked and (walked.with_memo if algorithm == "memo" else walked.without_memo)


class _OutOfReach(Exception):  # noqa: N818
    pass


class _Walk:
    def __init__(self, expand: Expand, budget: int, stop_at_win: bool) -> None:
        self.expand, self.budget, self.stop_at_win = expand, budget, stop_at_win
        self.known: dict[Hashable, tuple[int, int]] = {}
        self.edges = 0

    def visit(self, state: Hashable) -> tuple[int, int]:
        known = self.known
        children, best = self.expand(state)
        calls, edges = 1, 0
        for child in children:
            reply, child_calls = known.get(child) or self.visit(child)
            calls += child_calls
            edges += 1
            if -reply > best:
                best = -reply
            if -reply == WIN and self.stop_at_win:
                break
        known[state] = best, calls
        self.edges += edges
        if self.edges > self.budget:
            raise _OutOfReach
        if not len(known) % 64:
            checkpoint(self.edges, self.budget)
        return best, calls


@lru_cache(maxsize=2)
def _paused(expand: Expand, start: Hashable, budget: int, stop_at_win: bool) -> _Walk:
    return _Walk(expand, budget, stop_at_win)


@lru_cache(maxsize=1024)
def walk(expand: Expand, start: Hashable, budget: int, stop_at_win: bool = True) -> Walked | None:
    """The counts from a start; None if that takes more moves than the budget, or is too deep."""
    progress = _paused(expand, start, budget, stop_at_win)
    try:
        _, calls = progress.known.get(start) or progress.visit(start)
        walked = Walked(calls, progress.edges + 1)
    except (_OutOfReach, RecursionError):
        walked = None
    _paused.cache_clear()  # not after a pause, which may come just as the start is known
    return walked
