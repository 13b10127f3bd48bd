"""How much memory a search holds. It counts its positions, and a few of them are weighed."""

import gc
import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from winnable.model.game import Game
from winnable.words.text import LimitError

MAX_POSITION_KILOBYTES = 250  # unless the search began with one nearly as large
_BYTES_AN_ENTRY = 100  # a position's place in a table
_BYTES_A_LEVEL = 220  # its frame on the stack
_BYTES_A_LINK = 10
_HOLDERS = (tuple, list, set, frozenset)


@contextmanager
def young_garbage_only() -> Iterator[None]:
    """Leave collecting to the samples. Python's own would go through the memo again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Footprint:
    """One search's memory. The search keeps the four counts up to date."""

    def __init__(self, game: Game[Any], start: Hashable) -> None:
        self.game, self.start = game, start
        self.entries = 0  # how many it has added to the memo
        self.held = 0  # positions that it keeps elsewhere, and cannot do without
        self.depth = 0
        self.links = 0  # moves that are kept in memory
        self.memo_bytes = self._held_bytes = self._stack_bytes = 0.0
        self._weights = _BYTES_AN_ENTRY, _BYTES_A_LEVEL
        self._tallied = 0, 0, 0

    @property
    def working_bytes(self) -> float:
        """What the search needs in order to go on at all."""
        return self._held_bytes + self._stack_bytes + _BYTES_A_LINK * self.links

    def check_size(self, position: Hashable) -> None:
        """Refuse a position that has grown so large that one more move could take too long."""
        size = weight(position, set())
        if size > MAX_POSITION_KILOBYTES * 1000 and size > 8 * weight(self.start, set()):
            raise LimitError("limit.growth", limit=MAX_POSITION_KILOBYTES)

    def sample(self, position: Hashable) -> None:
        """Take the next positions to weigh as much as this one's first option."""
        gc.collect(0)
        shared: set[int] = set()
        weight(position, shared)
        options = self.game.options(position)
        for after in islice(options, 1):
            stored = weight(key := self.game.key(after), shared)
            framed = stored + weight(options, shared) + sys.getsizeof(after) * (key is not after)
            self._weights = _BYTES_AN_ENTRY + stored, _BYTES_A_LEVEL + framed

    def tally(self) -> float:
        """Bring the bytes up to date with the counts, and give those added to the memo."""
        (entries, held, depth), (entry, level) = self._tallied, self._weights
        self._tallied = self.entries, self.held, self.depth
        self._held_bytes += (self.held - held) * entry
        if self.depth > depth:
            self._stack_bytes += (self.depth - depth) * level
        elif depth:
            self._stack_bytes *= self.depth / depth
        self.memo_bytes += (added := (self.entries - entries) * entry)
        return added


def weight(value: object, counted: set[int]) -> int:
    """The bytes of a value and of what it holds, less the objects that are already counted."""
    total, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        if id(item) not in counted and not (type(item) is int and -5 <= item <= 256):
            counted.add(id(item))
            total += sys.getsizeof(item)
            if isinstance(item, _HOLDERS):
                waiting += item
            elif isinstance(item, Iterator):
                parts = gc.get_referents(item)
                waiting += (part for part in parts if isinstance(part, (*_HOLDERS, Iterator)))
    return total
