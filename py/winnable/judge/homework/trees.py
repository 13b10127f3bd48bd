"""Game trees as inputs. A tree is a leaf's score, or a list of trees."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from winnable.judge.kinds import Kind, Number
from winnable.model.notation import roll

_SCORE = Number(-99, 99)  # so 100 or 1000 may stand for infinity
_FEW = (0, 1, -1)


class Tree(Kind[Any]):
    """A tree's size is its number of nodes."""

    annotation = "Node"

    def size(self, value: Any) -> int:
        return 1 + sum(map(self.size, value)) if isinstance(value, list) else 1

    def allows(self, value: Any) -> bool:
        return isinstance(value, list)

    def every(self, size: int) -> Iterator[Any]:
        return iter(_trees(size))

    def draw(self, dice: Random, size: int) -> Any:
        # Small scores make ties, and large ones make long chains of better bounds.
        return _grown(dice, size, (2, 9, _SCORE.high)[roll(dice, 0, 2)])

    def smaller(self, value: Any) -> Iterator[Any]:
        if not isinstance(value, list):
            yield from _SCORE.smaller(value)
            return
        yield from value
        yield from (below for each in value if isinstance(each, list) for below in each)
        yield from (value[:at] + value[at + 1 :] for at in range(len(value)) if len(value) > 1)
        for at, branch in enumerate(value):
            yield from ([*value[:at], less, *value[at + 1 :]] for less in self.smaller(branch))

    def listed_items(self) -> list[str]:
        return list(map(str, sorted(_FEW)))


@cache
def _trees(size: int) -> list[Any]:
    """Every tree of so many nodes: a smaller one with one more branch on its root."""
    if size == 1:
        return list(_FEW)
    return [
        [*rest, last]
        for nodes in range(1, size)
        for rest in (_trees(size - nodes) if nodes < size - 1 else [[]])
        for last in _trees(nodes)
    ]


def _grown(dice: Random, size: int, reach: int) -> Any:
    if size == 1:
        return roll(dice, -reach, reach)
    widest = (2, 2, 2, 2, 4, 4, 4, 12)[roll(dice, 0, 7)]  # narrow nodes leave room for depth
    sizes = [1] * min(roll(dice, 2, widest), size - 1)
    for _ in range(size - 1 - len(sizes)):
        sizes[roll(dice, 0, len(sizes) - 1)] += 1
    return [_grown(dice, each, reach) for each in sizes]
