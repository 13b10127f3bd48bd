"""Flip Game II: turn two adjacent pluses into minuses. A move is the first cell's place."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, compress, count
from operator import add
from typing import Any

from winnable.games.heaps.notation import octal_game
from winnable.games.heaps.rules import TakeAndBreak
from winnable.model.game import Game
from winnable.model.rules import Move, Repetition, Theory
from winnable.model.scale import won_if
from winnable.words.text import LimitError

_MAX_SEARCHED = 10_000


class Flip(Game[str]):
    def __init__(self, *, misere: bool = False) -> None:
        super().__init__(misere=misere)
        self.as_heaps = octal_game("0.07", misere=misere)  # each run of pluses is such a heap

    def moves(self, position: str) -> Iterator[Move]:
        place = 0
        while place := position.find("++", place) + 1:
            yield (place,)

    def play(self, position: str, move: Move) -> str:
        return f"{position[: move[0] - 1]}--{position[move[0] + 1 :]}"

    def key(self, position: str) -> Hashable:
        return position if len(position) > _MAX_SEARCHED else self.as_heaps.key(runs(position))

    def for_search(self, position: str) -> tuple[Game[Any], Any]:
        if len(position) > _MAX_SEARCHED:
            raise LimitError("limit.search_cells", limit=_MAX_SEARCHED)
        return self.as_heaps.for_search(runs(position))

    def count_moves(self, position: str) -> int:
        return position.count("+") - position.count("+-") - position.endswith("+")

    def is_legal(self, position: str, move: Move) -> bool:
        return (
            len(move) == 1
            and 1 <= move[0] < len(position)
            and (position.startswith("++", move[0] - 1))
        )

    def normal_theory(self) -> Theory[str]:
        return _SpragueGrundy(self.as_heaps)


@lru_cache(maxsize=2)
def _pieces(board: str) -> list[str]:
    return board.split("-")


def runs(board: str) -> tuple[int, ...]:
    """The number of pluses before each minus and after the last, zeros included."""
    return tuple(map(len, _pieces(board)))


class _SpragueGrundy(Theory[str]):
    def __init__(self, heaps: TakeAndBreak) -> None:
        self.heaps = heaps
        self._total = lru_cache(maxsize=2)(self._xor_of_runs)

    def _xor_of_runs(self, board: str) -> int:
        total = 0
        for run, times in Counter(_pieces(board)).items():
            if times % 2:
                total ^= self.heaps.grundy(len(run))
        return total

    def value(self, position: str) -> int:
        return won_if(self._total(position))

    def grundy(self, position: str) -> int:
        return self._total(position)

    def winning_moves(self, position: str) -> Iterator[Move]:
        total, pieces = self._total(position), _pieces(position)

        def wins_in(run: str) -> Iterator[Move]:
            return self.heaps.moves_to_value(len(run), self.heaps.grundy(len(run)) ^ total)

        # Runs with no winning move are skipped in C: a board may have half a million of them.
        has_win = cache(lambda run: any(wins_in(run)))
        places = map(add, accumulate(map(len, pieces), initial=1), count())
        for place, run in compress(zip(places, pieces, strict=False), map(has_win, pieces)):
            for _, left in wins_in(run):
                yield (place + left,)

    def repetition(self) -> Repetition | None:
        return self.heaps.theory.repetition()
