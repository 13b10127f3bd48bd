"""Grundy values of heap games, and proofs that they repeat.

A game is a table of octal digits. The digit for `take` says what may be left of a heap after
that many counters are removed: 1 nothing, 2 one heap, 4 two heaps, or any sum of those.
"""

import sys
from array import array
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from winnable.solve import budget
from winnable.solve.budget import Budget, Meter
from winnable.solve.pace import checkpoint
from winnable.words.text import LimitError, Message

LEAVE_NOTHING, LEAVE_ONE, LEAVE_TWO = 1, 2, 4
MAX_SPLITTING_HEAP = 30_000  # the table costs n squared where heaps split
MAX_PLAIN_HEAP = 1_000_000
_MAX_PLAIN_WORK = 8_000_000  # heaps times moves from each
_SURE_WORK = 250_000_000  # splits times splitting digits: done however slow the machine is
_MAX_VALUE = 0x7FFF  # so that any XOR of values is one UTF-16 character


class Period(NamedTuple):
    """g(n + period) = g(n) for every n from `preperiod`; checking n below `checked` proves it."""

    preperiod: int
    period: int
    checked: int


def _as_text(data: bytes) -> str:
    """16-bit values as characters, so that looking for a value or a stretch runs in C."""
    return data.decode("utf-16")


class GrundySequence:
    """The Grundy value of each heap size, computed as far as it is needed."""

    def __init__(self, digits: Mapping[int, int]) -> None:
        self.digits = dict(sorted(digits.items()))
        self.splits = any(digit & LEAVE_TWO for digit in digits.values())
        plain_limit = min(MAX_PLAIN_HEAP, _MAX_PLAIN_WORK // len(digits))
        self.limit = MAX_SPLITTING_HEAP if self.splits else plain_limit
        self.values = array("H", [0])
        self.proof: Period | None = None
        self._next_attempt = 8
        self._meter = Meter(Budget(seconds=budget.SECONDS))  # its moves are the splits tried
        # Several digits may split the same remainder, from one heap to the next.
        self._split_values = lru_cache(maxsize=32)(self._find_split_values)

    def remainders(self, heap: int) -> Iterator[tuple[int, ...]]:
        """What one move can leave of a heap, mirror images aside."""
        for take, digit in self.digits.items():
            rest = heap - take
            if rest < 0:
                return
            if digit & (LEAVE_ONE if rest else LEAVE_NOTHING):
                yield (rest,)
            if digit & LEAVE_TWO:
                yield from ((left, rest - left) for left in range(1, rest // 2 + 1))

    def __call__(self, heap: int) -> int:
        """The Grundy value of one heap; LimitError if neither the table nor a period covers it."""
        values = self.values
        while heap >= len(values):
            if self.proof:
                start, period, _ = self.proof
                return values[start + (heap - start) % period]
            if (heap > self.limit and self._is_spent()) or not self._extend():
                raise LimitError("limit.no_period", limit=len(values) - 1)
        return values[heap]

    def splits_worth(self, size: int, value: int) -> Iterator[int]:
        """Each `left`, ascending, for which two heaps left and size - left have this value."""

        def fits(left: int) -> bool:
            return self(left) ^ self(size - left) == value

        if not self.proof or size <= 2 * (self.proof.preperiod + self.proof.period + 1):
            yield from filter(fits, range(1, size))
            return
        # Away from both ends the answers repeat, so one period stands for all of the middle.
        start, period = max(self.proof.preperiod, 1), self.proof.period
        yield from filter(fits, range(1, start))
        if firsts := list(filter(fits, range(start, start + period))):
            for offset in range(0, size, period):
                yield from (left + offset for left in firsts if left + offset <= size - start)
        yield from filter(fits, range(size - start + 1, size))

    def find_period(self) -> Period | None:
        """The least period and preperiod, or None if the table ends with none proved."""
        while not self.proof and not self._is_spent() and self._extend():
            pass
        return self.proof

    def summary(self) -> Message:
        """The period and its proof, or how far the search for one went."""
        if not (proof := self.find_period()):
            return Message("period.none", limit=len(self.values) - 1)
        key = "period.guy_smith" if self.splits else "period.window"
        return Message(key, period=proof.period, start=proof.preperiod, last=proof.checked - 1)

    def _is_spent(self) -> bool:
        """Whether to give up on a period. With more digits, each split takes longer to look at."""
        digits = sum(bool(digit & LEAVE_TWO) for digit in self.digits.values())
        self._meter.budget = Budget(seconds=budget.SECONDS).or_granted()
        return self._meter.moves * digits > _SURE_WORK and self._meter.is_spent

    def _extend(self) -> bool:
        values = self.values
        if len(values) > self.limit:
            return False
        if self.splits:
            with self._meter.timing():
                value = self._mex(len(values))
        else:  # these are too quick to be worth timing
            value = self._mex(len(values))
        if value > _MAX_VALUE:
            return False
        values.append(value)
        if len(values) >= self._next_attempt or len(values) > self.limit:
            self._next_attempt = len(values) + len(values) // 16 + 1
            self.proof = self._prove_period()
        checkpoint(len(values), self.limit)
        return True

    def _mex(self, heap: int) -> int:
        values = self.values
        reached = set()
        rows = ""
        for take, digit in self.digits.items():
            rest = heap - take
            if rest < 0:
                break
            if digit & (LEAVE_ONE if rest else LEAVE_NOTHING):
                reached.add(values[rest])
            if digit & LEAVE_TWO and rest > 1:
                rows += self._split_values(rest)
        self._meter.moves += len(rows)
        value = 0
        while value in reached or chr(value) in rows:
            value += 1
        return value

    def _find_split_values(self, size: int) -> str:
        """g(a) XOR g(size - a) for every a at once: one XOR of two long integers."""
        half = size // 2
        lefts = int.from_bytes(self.values[1 : half + 1], sys.byteorder)
        rights = int.from_bytes(self.values[size - 1 : size - 1 - half : -1], sys.byteorder)
        return _as_text((lefts ^ rights).to_bytes(2 * half, sys.byteorder))

    def _prove_period(self) -> Period | None:
        """Guy and Smith's test where heaps split. Otherwise a value depends only on the last
        `reach` values, so one repeated window of that length repeats for ever."""
        text, reach = _as_text(self.values.tobytes()), max(self.digits)
        window = len(text) // 2 if self.splits else reach
        earlier = text.rfind(text[-window:], 0, len(text) - 1)
        if earlier < 0:
            return None
        period = len(text) - window - earlier
        start = earlier
        while start and text[start - 1] == text[start - 1 + period]:
            start -= 1
        first = max(start, 1)  # the empty heap is reached by a rule of its own
        checked = 2 * first + period + reach if self.splits else first + reach
        return Period(start, period, checked) if checked + period <= len(text) else None
