"""A game as a textbook's tree. MAX is the first player, and every number is MAX's lead."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from winnable.model.game import Game
from winnable.model.rules import Move
from winnable.solve import solver
from winnable.solve.pace import unpaused
from winnable.words.text import LimitError

AS_WRITTEN, BEST_FIRST, WORST_FIRST = ORDERS = "", "best", "worst"
MAX_SORTED = 1000


def in_order(game: Game[Any], position: Any, order: str) -> Iterable[Move]:
    """The moves, sorted by what the solver knows of them. Equal moves stay as written."""
    if order not in (BEST_FIRST, WORST_FIRST):
        return game.moves(position)
    moves = list(islice(game.moves(position), MAX_SORTED + 1))
    if len(moves) > MAX_SORTED:
        raise LimitError("limit.sorted", limit=MAX_SORTED)
    sign = -1 if order == BEST_FIRST else 1
    return sorted(moves, key=lambda move: sign * solver.move_value(game, position, move))


class Node(NamedTuple):
    """Equal nodes have the same tree and the same leaves, so they can share a table's entry."""

    game: Game[Any]
    order: str
    position: Any
    is_max: bool
    lead: int = 0  # MAX's, from the points collected so far

    @property
    def is_leaf(self) -> bool:
        return self.game.is_over(self.position)

    @property
    def score(self) -> int:
        """What a leaf is worth to MAX."""
        return self._lead_after(self.game.result(self.position))

    @property
    def children(self) -> Iterator["Node"]:
        return map(self.after, self.moves())

    def moves(self) -> Iterable[Move]:
        """The moves that lead to the children."""
        with unpaused():  # a listing cannot go on from a pause
            return in_order(self.game, self.position, self.order)

    def after(self, move: Move) -> "Node":
        """The child that a move leads to."""
        after = self.game.play(self.position, move)
        lead = self._lead_after(self.game.gain(self.position, after))
        turn = self.game.turn_after(0 if self.is_max else 1, self.position, after)
        return Node(self.game, self.order, after, turn == 0, lead)

    def _lead_after(self, points: int) -> int:
        return self.lead + (points if self.is_max else -points)
