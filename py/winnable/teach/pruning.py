"""Count the calls of minimax and alpha-beta, in work that can pause.

The listings speak of MAX and MIN. Here every value is for the player to move and leaves out the
points collected so far, so that one count serves a position wherever it comes up.
"""

import sys
from collections.abc import Callable, Generator, Hashable, Iterable
from functools import lru_cache, partial
from math import inf
from typing import Any, NamedTuple

from winnable.model.game import Game
from winnable.model.rules import Move
from winnable.solve.budget import Budget, Meter
from winnable.solve.walks import Recursion
from winnable.teach.counting import counted
from winnable.teach.nodes import BEST_FIRST, WORST_FIRST, in_order
from winnable.words.text import LimitError

MAX_DEPTH = 2500  # the listings themselves go little deeper
# A move that is sorted and then cut off costs nothing of the budget, so sorting has its own limit.
LEAST_SORTING = 400_000  # moves, which a larger budget raises
_BYTES_A_MOVE = 256  # a move from a larger position costs more of the budget
_STRIDE = 128
_SORTED_KEPT = 10_000  # positions


class Count(NamedTuple):
    value: float
    calls: int
    leaves: int


class _Call(NamedTuple):
    position: Any
    alpha: float
    beta: float
    lead: int  # the mover's, so far
    turn: int


class _Counter:
    def __init__(self, game: Game[Any], start: Any, name: str, order: str, budget: int) -> None:
        self.game, self.name = game, name
        self.moves: Callable[[Any], Iterable[Move]] = partial(in_order, game, order=order)
        if order in (BEST_FIRST, WORST_FIRST):  # a position comes up with many windows
            self.moves = lru_cache(_SORTED_KEPT)(self.moves)
        self.meter, self.steps = Meter(Budget(moves=budget)), 0
        self.sorting_left = max(LEAST_SORTING, 4 * budget)
        self.counts: dict[Hashable, Count] = {}
        self.table: dict[Hashable, tuple[float, float]] = {}
        self.walk = Recursion(self._open, _Call(start, -inf, inf, 0, 0))

    def run(self) -> Count | None:
        try:
            while not self.walk.is_finished:
                if len(self.walk.stack) > MAX_DEPTH or self.sorting_left < 0:
                    return None
                self.walk.step()
                self.steps += 1
                if not self.steps % _STRIDE:
                    self.meter.check()
        except LimitError:
            return None
        return None if self.meter.is_spent else self.walk.answer

    def _open(self, call: _Call) -> Count | Generator[_Call, Count, Count]:
        if known := self._known(call):
            return known
        # Sorting may pause, which a generator would not survive.
        moves = self.moves(call.position)
        cost = 1 + sys.getsizeof(call.position) // _BYTES_A_MOVE
        if isinstance(moves, list):  # which only sorting makes
            self.sorting_left -= cost * len(moves)
        return self._visit(call, moves, cost)

    def _key(self, call: _Call) -> Hashable:
        if self.name == "minimax":
            return self.game.key(call.position)
        if self.name == "alphabeta":
            return call.position, call.alpha, call.beta
        return call.position, call.lead, call.turn

    def _known(self, call: _Call) -> Count | None:
        key = self._key(call)
        if key not in self.table:
            return self.counts.get(key)
        low, high = self.table[key]
        if low == high or low >= call.beta:
            return Count(low, 1, 0)
        return Count(high, 1, 0) if high <= call.alpha else None

    def _visit(
        self, call: _Call, moves: Iterable[Move], cost: int
    ) -> Generator[_Call, Count, Count]:
        game, (position, alpha, beta, lead, turn) = self.game, call
        value, calls, leaves = -inf, 1, 0
        for move in moves:
            self.meter.moves += cost
            after = game.play(position, move)
            gain = game.gain(position, after)
            low, high = max(alpha, value) - gain, beta - gain
            if (next_turn := game.turn_after(turn, position, after)) == turn:
                reply = yield _Call(after, low, high, lead + gain, next_turn)
                value = max(value, gain + reply.value)
            else:
                reply = yield _Call(after, -high, -low, -lead - gain, next_turn)
                value = max(value, gain - reply.value)
            calls, leaves = calls + reply.calls, leaves + reply.leaves
            if value >= beta and self.name != "minimax":
                break
        key = self._key(call)
        count = Count(value, calls, leaves) if calls > 1 else Count(game.result(position), 1, 1)
        if self.name == "transposition" and calls > 1:
            low, high = self.table.get(key, (-inf, inf))
            self.table[key] = value if value > alpha else low, value if value < beta else high
        else:
            self.counts[key] = count
        return count


def count(game: Game[Any], start: Hashable, name: str, order: str, budget: int) -> Count | None:
    """The named algorithm's value, calls and leaves; None if counting is past the budget."""
    return counted(game, _Counter, game, start, name, order, budget)


def form_for_counting(game: Game[Any], name: str, start: Hashable) -> Game[Any] | None:
    """The form of a game file that uses its key, for a count that was out of reach without it.

    Only plain minimax gains by a key, since the others depend on the order of the moves.
    """
    return game.with_key.for_search(start)[0] if game.with_key and name == "minimax" else None


def has_cuts(game: Game[Any], start: Hashable) -> bool:
    """Whether alpha-beta skips any branch of a small tree."""
    plain, pruned = (count(game, start, name, "", 10_000) for name in ("minimax", "alphabeta"))
    return plain != pruned
