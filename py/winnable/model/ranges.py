"""A position in which one or two numbers are ranges, as in `10 1..60`, and the positions it means.

point   One number from each range.
place   A point's rank in reading order, from 0: the last range runs fastest.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from winnable.model.notation import Notation
from winnable.words.reading import read_numbers
from winnable.words.text import InputError, LimitError, Message, shorten

MAX_TEXT = 10_000
MAX_WRITTEN = 100_000_000  # characters in all the positions together

Point = Sequence[int]

_END = r"[-−]?\d+(?:_\d+|,\d{3}(?!\d))*+(?:(?:\^|\*\*|[eE])\d+(?:-\d+)?)?"
_RANGE = re.compile(rf"(?<![\w.^*])({_END})\s*(?:[.．。]{{2,3}}|…+)\s*({_END})")


class Axis(NamedTuple):
    """One range. `slot` is which of the position's `numbers` it runs through, if any."""

    span: range
    label: Message
    slot: int | None


def _read_end(text: str) -> int:
    numbers = read_numbers(text)
    if len(numbers) > 1:
        raise InputError("input.commas", number=shorten(text))
    return numbers[0].value


def _read_span(match: re.Match[str]) -> range:
    low, high = map(_read_end, match.groups())
    if low > high:
        raise InputError("input.range_backwards", low=str(low), high=str(high))
    return range(low, high + 1)


class Ranges:
    """Making one refuses whatever can be told from the text and from the table's corners."""

    def __init__(self, notation: Notation[Any], text: str, most: int) -> None:
        if len(text) > MAX_TEXT:
            raise LimitError("limit.text", limit=MAX_TEXT)
        found = list(_RANGE.finditer(text))
        if len(found) not in (1, 2):
            raise InputError("input.many_ranges" if found else "input.no_range")
        self.notation, self.spans = notation, list(map(_read_span, found))
        self.count = prod(span.stop - span.start for span in self.spans)
        if self.count > most:
            raise LimitError("limit.table", count=self.count, limit=most)
        # Any comma beside a range gets a space, or 20,152 would be read as one number.
        around = _RANGE.split(text.strip())[::3]
        self.pieces = [re.sub(r"\A,(?!\s)|,\Z", ", ", piece) for piece in around]
        # First with every character in its place, so that a complaint points into what was typed.
        notation.parse(_RANGE.sub(lambda it: str(_read_end(it[1])).ljust(len(it[0])), text))
        ends = product(*((span[0], span[-1]) for span in self.spans))
        corners = {point: self._read(point) for point in ends}
        written = [len(notation.format(position)) for position in corners.values()]
        if self.count * sum(written) > MAX_WRITTEN * len(written):
            raise LimitError("limit.table_text", limit=MAX_WRITTEN)
        self.position = _shortcut(corners) or self._read
        self.last = [span[-1] for span in self.spans]
        self.axes = [self._axis(number) for number in range(len(found))]

    def text(self, point: Point) -> str:
        """The typed text, with these numbers in place of the ranges."""
        pairs = zip(point, self.pieces[1:], strict=True)
        return self.pieces[0] + "".join(f"{number}{piece}" for number, piece in pairs)

    def _read(self, point: Point) -> Any:
        return self.notation.parse(self.text(point))

    def points(self) -> Iterator[Point]:
        """Every point, in order."""
        return product(*self.spans)

    def point(self, place: int) -> Point:
        """The point at a place."""
        row, column = divmod(place, len(self.spans[-1]))
        return (
            (self.spans[0][row], self.spans[1][column])
            if self.spans[1:]
            else (self.spans[0][place],)
        )

    def place_of(self, position: Any) -> int | None:
        """Where the table holds this position, or one that plays the same."""
        numbers, place = self.notation.numbers(position), 0
        for span, _, slot in self.axes:
            if slot is None or slot >= len(numbers) or numbers[slot].value not in span:
                return None
            place = place * len(span) + span.index(numbers[slot].value)
        key = self.notation.game.key
        return place if key(self.position(self.point(place))) == key(position) else None

    def _axis(self, number: int) -> Axis:
        """Numbers may be typed in any order, so see which one follows this range."""
        span, first = self.spans[number], list(self.last)
        first[number] = span[0]
        lows, highs = (self.notation.numbers(self.position(end)) for end in (first, self.last))
        for slot, (low, high) in enumerate(zip(lows, highs, strict=False)):
            if span[0] == low.value != high.value == span[-1]:
                return Axis(span, high.label, slot)
        return Axis(span, Message("table.range", low=str(span[0]), high=str(span[-1])), None)


def _shortcut(corners: dict[tuple[int, ...], Any]) -> Callable[[Point], Any] | None:
    """Reading a position can cost more than solving it, so a number or a tuple is just built."""
    first, *_, last = [*corners.values()] * 2
    if all((position,) == point for point, position in corners.items()):
        return lambda point: point[0]
    if type(first) is not tuple or type(last) is not tuple or len(first) != len(last):
        return None
    slots = [slot for slot in range(len(first)) if first[slot] != last[slot]]

    def build(point: Point) -> Any:
        parts = list(first)
        for slot, number in zip(slots, point, strict=False):
            parts[slot] = number
        return tuple(parts)

    return build if all(build(point) == position for point, position in corners.items()) else None
