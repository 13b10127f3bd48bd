"""Retrograde analysis: outcomes and distances where positions can repeat.

List every position that can be reached, then work back from the finished ones, nearest first. A
position is won as soon as one move leads to a lost one, and lost once every move leads to a won
one. Whatever that leaves undecided is a draw: either side can avoid losing for ever. After a move
that earns another turn, the next position is the mover's own, so won and lost change places.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import Any

from winnable.model.scale import DRAW, WIN
from winnable.solve.long_lines import OPENING
from winnable.solve.run import Run
from winnable.solve.walks import reachable

_LINKS_A_POSITION = 10  # what its own lists weigh


class Retrograde:
    """One analysis. Positions are numbered as they are found."""

    def __init__(self, run: Run) -> None:
        self.game, self.run = run.memo.game, run
        self.numbers: dict[Hashable, int] = {}
        self.parents: list[list[int]] = []  # ~number, for a parent whose player moves again
        self.open_moves: list[int] = []  # those not yet known to lose
        self.values: list[int] = []
        self.distances: list[int] = []

    def steps(self, start: Any) -> Iterator[Hashable]:
        """Do the work, and yield a position at each step."""
        yield from self._explore(start)
        values, open_moves = self.values, self.open_moves
        self.distances = distances = [0] * len(values)
        decided = [number for number, value in enumerate(values) if value != DRAW]
        for number in decided:  # it grows as it is read, in order of distance
            for link in self.parents[number]:
                parent, value = (~link, values[number]) if link < 0 else (link, -values[number])
                open_moves[parent] -= 1
                if values[parent] == DRAW and (value == WIN or not open_moves[parent]):
                    values[parent], distances[parent] = value, distances[number] + 1
                    decided.append(parent)
            yield start

    def _explore(self, start: Any) -> Iterator[Hashable]:
        game, parents, meter, footprint = (
            self.game,
            self.parents,
            self.run.meter,
            self.run.footprint,
        )
        # For each position in waiting, how the shortest line to it begins, and that line's length.
        lines: deque[tuple[tuple[Any, ...], int]] = deque([((), 0)])
        longest = 0
        for number, reached in enumerate(reachable(game, start, self.numbers)):
            position, options, children = reached
            found = len(self.numbers) - len(parents)
            for _ in range(found):
                parents.append([])
            for after, child in zip(options, children, strict=True):
                is_again = game.has_extra_turns and game.moves_again(position, after)
                parents[child].append(~number if is_again else number)
            opening, length = lines.popleft()
            if length > longest:
                longest = length
                self.run.line.follow(opening, position, length)
            lines += [((*opening, position)[:OPENING], length + 1)] * (found - (not number))
            self.open_moves.append(len(options))
            self.values.append(DRAW if options else game.result(position))
            meter.moves += len(options)
            footprint.held += found
            footprint.links += len(options) + _LINKS_A_POSITION * found
            yield position

    def findings(self) -> Iterator[tuple[Hashable, int, int]]:
        """Each position's key, value and distance, for the memo."""
        self.parents.clear()
        footprint = self.run.footprint
        footprint.entries += footprint.held
        footprint.held = footprint.links = 0
        return zip(self.numbers, self.values, self.distances, strict=True)
