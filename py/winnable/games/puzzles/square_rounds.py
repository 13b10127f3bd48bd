"""Stone Game IV by retrograde analysis on bit sets: bit n stands for a heap of n.

Shifting a set left by a square gives the heaps that reach it by taking that square. So a round
settles every heap at one distance in a few hundred operations, where search tries 21 million moves.
"""

import re
from math import isqrt

from winnable.model.rules import Theory
from winnable.model.scale import won_if
from winnable.solve.pace import checkpoint

_SMALLEST = 256


class _Rounds:
    """The distance of each heap below a size, found one distance at a time."""

    def __init__(self, size: int, *, misere: bool) -> None:
        self.size, self.misere = size, misere
        self.distances = [0] * size
        self._round, self._settled, self._open = 0, 1, (1 << size) - 2

    def _before(self, heaps: int) -> int:
        found = 0
        for root in range(1, isqrt(self.size) + 1):
            found |= heaps << root * root
        return found

    def finish(self) -> list[int]:
        while self._open:
            if self._round % 2 == self.misere:
                # The last round settled losses: whoever can move to one wins.
                self._settled = self._open & self._before(self._settled)
            else:
                # It settled wins: whoever has no open heap to move to has lost.
                self._settled = self._open & ~self._before(self._open)
            self._open ^= self._settled
            self._round += 1
            for bit in re.finditer("1", f"{self._settled:b}"[::-1]):
                self.distances[bit.start()] = self._round
            checkpoint(self.size - self._open.bit_count(), self.size)
        return self.distances


class SquareRounds(Theory[int]):
    """The winner makes the last move, or in misère play does not, so the distance says who wins."""

    def __init__(self, *, misere: bool) -> None:
        self.misere = misere
        self._rounds: dict[int, _Rounds] = {}  # sizes double, so a small heap waits for little

    def distance(self, position: int) -> int:
        size = max(1 << position.bit_length(), _SMALLEST)
        if size not in self._rounds:
            self._rounds[size] = _Rounds(size, misere=self.misere)
        return self._rounds[size].finish()[position]

    def value(self, position: int) -> int:
        return won_if(self.distance(position) % 2 != self.misere)

    def passing_value(self, position: int) -> None:
        """A table is searched, since it shows Grundy values too."""
