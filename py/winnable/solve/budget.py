"""What one search may spend, in moves, time and memory, and the meter that holds it to that."""

import gc
import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import islice
from time import perf_counter, process_time
from typing import Any, NamedTuple

from winnable.model.game import Game
from winnable.solve.pace import checkpoint, unpaused
from winnable.words.text import LimitError

# A browser is slower, and its visitor has a progress bar and Stop.
SECONDS = 40 if sys.platform == "emscripten" else 9
MEGABYTES = 320
_BYTES_A_POSITION = 100  # its place in a table
_BYTES_A_LEVEL = 170  # its frame on the stack
_HOLDERS = (tuple, list, set, frozenset)
_STRIDE_SECONDS = 0.002
_SAMPLE_SECONDS = 0.02


class Budget(NamedTuple):
    moves: int
    seconds: float  # of the processor's time, so that a busy machine gives the same answer
    megabytes: int


@contextmanager
def young_garbage_only() -> Iterator[None]:
    """Leave collecting to the meter. Python's own would go through the memo again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Meter:
    """One search's spending. The search counts; time is measured, and memory is sampled."""

    def __init__(self, game: Game[Any], budget: Budget) -> None:
        self.game, self.budget = game, budget
        self.moves = self.depth = self.positions = 0  # those stored, not those on the stack
        self.links = 0  # moves that are kept in memory
        self.seconds = self.stored_bytes = self._stack_bytes = 0.0
        self._sampled = 0, 0
        self._weights = _BYTES_A_POSITION, _BYTES_A_LEVEL
        self.stride = 1  # steps between two looks at the budget
        self._sample_due = _SAMPLE_SECONDS

    @property
    def bytes(self) -> float:
        return self.stored_bytes + self._stack_bytes + 10 * self.links

    def advance(self, work: Iterator[Hashable]) -> None:
        """Let the work take one stride, after which it yields the position in hand."""
        started, clock = perf_counter(), process_time()
        with unpaused():  # a pause inside a generator would end it
            for position in islice(work, 1):
                is_quick = perf_counter() - started < _STRIDE_SECONDS
                self.stride = self.stride * 2 if is_quick else max(self.stride // 2, 1)
                if self.seconds >= self._sample_due:
                    self._sample(position)
        self.seconds += process_time() - clock

    def check(self) -> None:
        """Refuse if the budget is spent. This is also where the search may pause."""
        moves, seconds, megabytes = self.budget
        shares = self.moves / moves, self.seconds / seconds, self.bytes / 1e6 / megabytes
        if max(shares) <= 1:
            checkpoint(max(shares), 1)
            return
        if self.depth > max(self.positions, 1000):
            raise LimitError("limit.depth", depth=self.depth)
        keys = "limit.search", "limit.search_time", "limit.search_memory"
        spent = shares.index(max(shares))
        raise LimitError(keys[spent], limit=round(self.budget[spent]))

    def _sample(self, position: Hashable) -> None:
        """Take the positions since the last sample to weigh as much as this one's first option."""
        self._sample_due = self.seconds + _SAMPLE_SECONDS
        gc.collect(0)
        options = self.game.options(position)
        for after in islice(options, 1):
            shared: set[int] = set()
            weight(position, shared)
            stored = weight(key := self.game.key(after), shared)
            held = stored + weight(options, shared) + sys.getsizeof(after) * (key is not after)
            self._weights = _BYTES_A_POSITION + stored, _BYTES_A_LEVEL + held
        positions, depth = self._sampled
        self.stored_bytes += (self.positions - positions) * self._weights[0]
        if self.depth > depth:
            self._stack_bytes += (self.depth - depth) * self._weights[1]
        elif depth:
            self._stack_bytes *= self.depth / depth
        self._sampled = self.positions, self.depth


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
