"""Retrograde analysis: outcomes and distances where positions can repeat.

List every position that can be reached, then work back from the finished ones, nearest first. A
position is won as soon as one move leads to a lost one, and lost once every move leads to a won
one. Whatever that leaves undecided is a draw: either side can avoid losing for ever.
"""

from collections.abc import Hashable, Iterator
from typing import Any

from winnable.model.game import Game
from winnable.model.scale import DRAW, LOSS
from winnable.solve.budget import Meter

_LINKS_A_POSITION = 10  # what its own lists weigh


class Retrograde:
    """One analysis. Positions are numbered as they are found."""

    def __init__(self, game: Game[Any], meter: Meter) -> None:
        self.game, self.meter = game, meter
        self.numbers: dict[Hashable, int] = {}
        self.parents: list[list[int]] = []
        self.open_moves: list[int] = []  # those not yet known to lose
        self.values: list[int] = []
        self.distances: list[int] = []

    def run(self, start: Any) -> Iterator[Hashable]:
        """Do the work, and yield a position at each step."""
        yield from self._explore(start)
        values, open_moves = self.values, self.open_moves
        self.distances = distances = [0] * len(values)
        decided = [number for number, value in enumerate(values) if value != DRAW]
        for number in decided:  # it grows as it is read, in order of distance
            for parent in self.parents[number]:
                open_moves[parent] -= 1
                if values[parent] == DRAW and (values[number] == LOSS or not open_moves[parent]):
                    values[parent], distances[parent] = -values[number], distances[number] + 1
                    decided.append(parent)
            yield start

    def _explore(self, start: Any) -> Iterator[Hashable]:
        game, meter, numbers, parents = self.game, self.meter, self.numbers, self.parents
        positions = [start]
        numbers[game.key(start)] = 0
        parents.append([])
        for number, position in enumerate(positions):
            moves = 0
            try:
                for after in game.options(position):
                    moves += 1
                    child = numbers.setdefault(game.key(after), len(positions))
                    if child == len(positions):
                        positions.append(after)
                        parents.append([])
                        meter.positions += 1
                        meter.links += _LINKS_A_POSITION
                    parents[child].append(number)
            except Exception:
                game.examine(position)
                raise
            self.open_moves.append(moves)
            self.values.append(DRAW if moves else game.result(position))
            meter.moves += moves
            meter.links += moves
            yield position

    def findings(self) -> Iterator[tuple[Hashable, int, int]]:
        """Each position's key, value and distance."""
        self.parents.clear()
        return zip(self.numbers, self.values, self.distances, strict=True)
