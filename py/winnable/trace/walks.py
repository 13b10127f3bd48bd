"""Count a search's calls without making them: each distinct position is walked once."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from winnable.game import Game, Outcome
from winnable.solve.pace import checkpoint

# What a search does at a state: the states it tries in order, and its answer if none is lost.
Expand = Callable[[Any], tuple[Iterable[Hashable], Outcome]]


class Walked(NamedTuple):
    """The calls of one search, the first included."""

    without_memo: int
    with_memo: int


class _OutOfReach(Exception):  # noqa: N818
    pass


class _Walk:
    def __init__(self, expand: Expand, budget: int, stop_at_win: bool) -> None:
        self.expand, self.budget, self.stop_at_win = expand, budget, stop_at_win
        self.known: dict[Hashable, tuple[Outcome, int]] = {}
        self.edges = 0

    def visit(self, state: Hashable) -> tuple[Outcome, int]:
        known = self.known
        children, best = self.expand(state)
        calls, edges = 1, 0
        for child in children:
            reply, child_calls = known.get(child) or self.visit(child)
            calls += child_calls
            edges += 1
            if reply is Outcome.LOSS:
                best = Outcome.WIN
                if self.stop_at_win:
                    break
            elif reply is Outcome.DRAW and best is Outcome.LOSS:
                best = Outcome.DRAW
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
    except (_OutOfReach, RecursionError):
        return None
    else:
        return Walked(calls, progress.edges + 1)
    finally:
        if start in progress.known or progress.edges > budget:
            _paused.cache_clear()


def expand_runs(runs: tuple[int, ...]) -> tuple[Iterable[Hashable], Outcome]:
    """Flip Game. Boards with the same runs in the same order are searched in the same way."""
    return (
        runs[:index] + parts + runs[index + 1 :]
        for index, run in enumerate(runs)
        for parts in _splits(run)
    ), Outcome.LOSS


@lru_cache(maxsize=256)
def _splits(run: int) -> list[tuple[int, ...]]:
    pairs = ((left, run - 2 - left) for left in range(run - 1))
    return [tuple(part for part in pair if part > 1) for pair in pairs]


def expand_bits(pluses: int) -> tuple[Iterable[Hashable], Outcome]:
    """Flip Game with one bit a cell, the leftmost lowest."""
    pairs = pluses & pluses >> 1
    return (pluses ^ 3 << i for i in range(pairs.bit_length()) if pairs >> i & 1), Outcome.LOSS


@lru_cache(maxsize=64)
def pool_expander(numbers: tuple[int, ...], total: int) -> Expand:
    """Can I Win. A state holds the used numbers in its low bits and their sum above them."""
    width = numbers[-1]
    steps = [(number, 1 << (number - 1), number << width | 1 << (number - 1)) for number in numbers]

    def expand(state: int) -> tuple[Iterable[Hashable], Outcome]:
        remaining = total - (state >> width)
        children: list[int] = []
        for number, bit, step in steps:
            if not state & bit:
                if number >= remaining:
                    return children, Outcome.WIN
                children.append(state + step)
        return children, Outcome.LOSS

    return expand


@lru_cache(maxsize=8)
def game_expander(game: Game[Any]) -> Expand:
    """Any game, by its rules."""

    def expand(position: Hashable) -> tuple[Iterable[Hashable], Outcome]:
        children = (game.play(position, move) for move in game.moves(position))
        return children, game.final_outcome(position) if game.is_over(position) else Outcome.LOSS

    return expand
