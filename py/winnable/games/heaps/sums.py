"""Why, for games that are sums of parts: each part's value, and their XOR."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import xor

from winnable.games.heaps.grundy import GrundySequence
from winnable.model.rules import Move, P
from winnable.teach.blocks import (
    Block,
    Content,
    Plot,
    details,
    heading,
    side_by_side,
    styled,
    table,
    text,
    to_table,
)
from winnable.teach.lessons import Lessons
from winnable.words.text import Message, figure

_MAX_ROWS = 12
_MAX_OPTIONS = 16
_MAX_TABLED = 600
_MAX_PLOTTED = 10_000


class SumLessons(Lessons[P]):
    """For a position that falls into parts, each of which has a size."""

    part = "why.heap"

    @abstractmethod
    def sizes(self, position: P) -> Sequence[int]:
        """The size of each part that is not empty."""

    def _rows(self, position: P, value_of: Callable[[int], int]) -> list[tuple[Message, int]]:
        sizes = self.sizes(position)
        if len(sizes) <= _MAX_ROWS:
            return [(Message(self.part, size=size), value_of(size)) for size in sizes]
        counts: Counter[int] = Counter()
        for size, times in Counter(sizes).items():
            counts[value_of(size)] += times
        return [
            (Message("why.alike", count=times, value=value), value * (times % 2))
            for value, times in sorted(counts.items())
        ]

    def xor_now(self, position: P, value_of: Callable[[int], int]) -> Block:
        """Each part's value in binary, and the XOR of each column."""
        return _xor_table("why.now", self._rows(position, value_of))

    def xor_argument(
        self, position: P, value_of: Callable[[int], int], move: Move | None
    ) -> Iterator[Block]:
        """The XOR now and, in a won position, after the winning move."""
        now = self._rows(position, value_of)
        if move is None:
            yield _xor_table("why.now", now)
            yield text(Message("why.xor_zero"))
            return
        after = self._rows(self.game.play(position, move), value_of)
        yield side_by_side(
            [_xor_table("why.now", now), _xor_table("why.after", after, _width(now))]
        )
        says = self.game.look.describe(position, move)
        yield text(Message("why.xor_move", total=_total(now), move=says))


def _total(rows: list[tuple[Message, int]]) -> int:
    return reduce(xor, (value for _, value in rows), 0)


def _width(rows: list[tuple[Message, int]]) -> int:
    return max([1, *(value.bit_length() for _, value in rows)])


def _xor_table(caption: str, rows: list[tuple[Message, int]], least_width: int = 1) -> Block:
    total, width = _total(rows), max(_width(rows), least_width)
    lines: list[Sequence[Content]] = [
        [name, value, styled(f"{value:0{width}b}", "bits")] for name, value in rows
    ]
    last = [
        styled(Message("word.nim_sum"), "sum"),
        styled(total, "sum"),
        styled(f"{total:0{width}b}", "bits sum"),
    ]
    head = [Message("why.part"), Message("why.value"), Message("why.binary")]
    return table(Message(caption), head, [*lines, last])


class GrundyLessons(SumLessons[P]):
    """The Sprague-Grundy argument, which holds in normal play only."""

    introduction = "why.heaps"
    is_plotted = True

    @property
    @abstractmethod
    def grundy(self) -> GrundySequence:
        """The value of each size."""

    def argument(self, position: P, move: Move | None) -> Iterator[Block]:
        if self.game.misere:
            yield from super().argument(position, move)
            return
        grundy = self.grundy
        yield heading("why.grundy_heading")
        yield text(Message(self.introduction))
        yield from self.xor_argument(position, grundy, move)
        for size in sorted(set(self.sizes(position)))[:_MAX_ROWS]:
            summary = Message("why.mex_summary", size=size, value=grundy(size))
            yield details(summary, _mex(grundy, size))

    def background(self, position: P) -> Iterator[Block]:
        """The whole sequence of values, and where it repeats."""
        if self.game.misere:
            return
        grundy = self.grundy
        yield heading("why.period_heading")
        yield text(grundy.summary())
        proof = grundy.proof
        length = max(proof.preperiod + 3 * proof.period, 40) if proof else len(grundy.values)
        values = list(map(grundy, range(min(length, _MAX_PLOTTED))))
        if self.is_plotted:
            yield Plot(
                type="plot",
                title=Message("why.plot", last=len(values) - 1),
                x=Message("size.heap"),
                y=Message("why.value"),
                values=values,
                marker=proof and {"at": proof.preperiod, "text": Message("why.repeats_from")},
            )
        last = len(values) - 1 if proof else min(len(values), _MAX_TABLED) - 1
        yield to_table(Message("why.size_table", last=last), f"0..{last}")


def _mex(grundy: GrundySequence, size: int) -> list[Block]:
    blocks = []
    if grundy.proof and size >= grundy.proof.checked + grundy.proof.period:
        start, period, _ = grundy.proof
        start = max(start, 1)
        same = start + (size - start) % period
        blocks.append(text(Message("why.by_period", size=size, period=period, same=same)))
        size = same
    rows: list[list[str]] = []
    reached: set[int] = set()
    options = list(grundy.remainders(size))
    for parts in options:
        value = reduce(xor, map(grundy, parts))
        if len(options) <= _MAX_OPTIONS or value not in reached:
            working = " ⊕ ".join(str(grundy(part)) for part in parts) + " = " if parts[1:] else ""
            rows.append([" + ".join(map(figure, parts)), f"{working}{value}"])
        reached.add(value)
    if not rows:
        return [*blocks, text(Message("why.mex_none"))]
    caption = Message("why.options" if len(rows) == len(options) else "why.some_options")
    mex = Message("why.mex", values=list(map(str, sorted(reached))), value=grundy(size))
    return [*blocks, table(caption, [Message("why.leaves"), Message("why.value")], rows), text(mex)]
