"""Stone Game II by a table that grows from the end of the row, so it serves every later position.

Let an entry be the mover's lead plus all the stones that are left. A move gains the stones that it
takes, so the lead is the stones left, less the least entry that a move reaches.
"""

from collections import deque
from itertools import accumulate

from winnable.solve.pace import checkpoint

Row = tuple[int, ...]

_MAX_TABLES = 8


class _Table:
    def __init__(self, piles: Row) -> None:
        self.piles = piles
        self._stones = list(accumulate(reversed(piles), initial=0))
        # By M, then by piles left. Any M that can take the whole row is as good as the least such.
        self._top = (len(piles) + 1) // 2
        self._entries = [[0] for _ in range(self._top + 1)]

    def lead(self, left: int, m: int) -> int:
        while (known := len(self._entries[-1])) <= left:
            self._add(known)
            checkpoint(known**3, left**3)
        return self._entries[min(m, self._top)][left] - self._stones[left]

    def _add(self, left: int) -> None:
        entries, top = self._entries, self._top
        # Taking more than M piles makes that number the new M, whatever M was.
        raising = [entries[min(take, top)][left - take] for take in range(1, left + 1)]
        for m in range(1, top + 1):
            if 2 * (m - 1) < left:
                least = min(entries[m][-m:] + raising[m : 2 * m])
            entries[m].append(2 * self._stones[left] - least)


class PileLeads:
    """The tables of recent rows."""

    def __init__(self) -> None:
        self._tables: deque[_Table] = deque(maxlen=_MAX_TABLES)

    def __call__(self, piles: Row, m: int) -> int:
        """The mover's lead under best play."""
        if not piles:
            return 0
        table = next((each for each in self._tables if each.piles[-len(piles) :] == piles), None)
        if table is None:
            self._tables.append(table := _Table(piles))
        return table.lead(len(piles), m)
