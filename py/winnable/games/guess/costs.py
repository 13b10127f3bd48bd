"""The least money that guarantees finding a hidden number, for every range, in quadratic time.

cost(low, high) is the least, over guesses g, of g + max(cost(low, g-1), cost(g+1, high)). The
left cost rises with g and the right cost falls, so they cross once. Past the crossing the first
guess is best. Before it, the best is the minimum of a window that slides left as `low` does.
"""

from array import array
from collections import deque

from winnable.solve.pace import checkpoint


class Costs:
    """The table, filled as far as it has been needed."""

    def __init__(self) -> None:
        self._columns = [array("i", [0, 0])]  # [high][low], with 0 for one number or none

    def __call__(self, low: int, high: int) -> int:
        """The cost of the range low..high."""
        while len(self._columns) <= high:
            self._columns.append(self._solve_column(len(self._columns)))
            checkpoint(len(self._columns) ** 2, high**2)
        return self._columns[high][low]

    def _solve_column(self, high: int) -> "array[int]":
        columns = self._columns
        costs = [0] * (high + 2)
        window: deque[tuple[int, int]] = deque()  # (guess, its cost if too low), cheapest last
        crossing = high - 1  # the last guess whose right side is at least as dear as its left
        for low in range(high - 1, 0, -1):
            while columns[crossing - 1][low] > costs[crossing + 1]:
                if window and window[-1][0] == crossing:
                    window.pop()
                crossing -= 1
            cost = low + costs[low + 1]
            while window and window[0][1] > cost:
                window.popleft()
            window.appendleft((low, cost))
            before, past = window[-1][1], crossing + 1 + columns[crossing][low]
            costs[low] = before if before < past else past  # calling min() here is 40% slower
        return array("i", costs)


def halving_cost(low: int, high: int) -> int:
    """The worst case of always guessing the middle, rounded down."""
    if low >= high:
        return 0
    middle = (low + high) // 2
    return middle + max(halving_cost(low, middle - 1), halving_cost(middle + 1, high))
