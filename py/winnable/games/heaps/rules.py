"""The rules of the heap games. A position is the heap sizes; a move starts (heap number, take)."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import count
from typing import Any

from winnable.games.heaps.grundy import LEAVE_NOTHING, LEAVE_ONE, LEAVE_TWO, GrundySequence
from winnable.games.sprague_grundy import SpragueGrundy
from winnable.model.game import Game
from winnable.model.rules import Move, Repetition, Theory
from winnable.words.text import LimitError

Heaps = tuple[int, ...]


class HeapGame(Game[Heaps]):
    """Heaps of counters. An emptied heap stays as 0, so that the others keep their numbers."""

    largest_dead_heap = 0  # heaps up to this size allow no move

    def play(self, position: Heaps, move: Move) -> Heaps:
        number, take, *split = move
        rest = position[number - 1] - take
        parts = (split[0], rest - split[0]) if split and 0 < split[0] < rest else (rest,)
        return position[: number - 1] + parts + position[number:]

    def key(self, position: Heaps) -> Hashable:
        live = sorted(filter(self.largest_dead_heap.__lt__, position))
        return tuple(live) if live and live[-1] > 255 else bytes(live)  # bytes are 8 times smaller


class TakeAndBreak(HeapGame):
    """A game given by octal digits. Where a heap may split, a move also names what is left of
    the counters taken, as a player who points at a row of pins does."""

    def __init__(self, name: str, digits: Mapping[int, int], *, misere: bool = False) -> None:
        """`digits` says, for each number that may be taken, what it may leave."""
        super().__init__(misere=misere)
        self.name = name
        self.grundy = GrundySequence(digits)
        self.digits = self.grundy.digits
        sizes = count(max(min(digits), 1))
        self.largest_dead_heap = next(size for size in sizes if self._has_move(size)) - 1

    def _has_move(self, heap: int) -> bool:
        return next(self.grundy.remainders(heap), None) is not None

    def allowed(self, heap: int) -> Iterator[tuple[int, bool, bool]]:
        """Each take, whether it may leave the heap in one piece or none, and whether in two."""
        for take, digit in self.digits.items():
            if take <= heap and heap:
                whole = digit & (LEAVE_ONE if take < heap else LEAVE_NOTHING)
                yield take, bool(whole), bool(digit & LEAVE_TWO)

    def lefts(self, rest: int, whole: bool) -> range:
        """How many of the counters that remain may stay on the left."""
        return range(rest + 1) if whole else range(1, rest)

    def moves(self, position: Heaps) -> Iterator[Move]:
        for number, heap in enumerate(position, 1):
            for take, whole, splits in self.allowed(heap):
                if splits:
                    yield from ((number, take, left) for left in self.lefts(heap - take, whole))
                elif whole:
                    yield number, take

    def moves_to_value(self, heap: int, value: int) -> Iterator[Move]:
        """The moves in one heap, less its number, that leave this Grundy value."""
        for take, whole, splits in self.allowed(heap):
            rest = heap - take
            ends_fit = whole and self.grundy(rest) == value
            if ends_fit:
                yield (take, 0) if splits else (take,)
            if splits and rest:
                yield from ((take, left) for left in self.grundy.splits_worth(rest, value))
                if ends_fit:
                    yield take, rest

    def count_moves(self, position: Heaps) -> int:
        return sum(
            max(heap - take + (1 if whole else -1), 0) if splits else whole
            for heap in position
            for take, whole, splits in self.allowed(heap)
        )

    def is_legal(self, position: Heaps, move: Move) -> bool:
        if len(move) < 2 or not 1 <= move[0] <= len(position):
            return False
        heap = position[move[0] - 1]
        for take, whole, splits in self.allowed(heap):
            if take == move[1]:
                if splits:
                    return len(move) == 3 and move[2] in self.lefts(heap - take, whole)
                return whole and len(move) == 2
        return False

    def options(self, position: Heaps) -> Iterator[Heaps]:
        for heap in sorted(set(position)):
            if heap > self.largest_dead_heap:
                index = position.index(heap)
                others = position[:index] + position[index + 1 :]
                for parts in self.grundy.remainders(heap):
                    yield others + parts

    def for_search(self, position: Heaps) -> tuple[Game[Any], Any]:
        live = tuple(heap for heap in position if heap > self.largest_dead_heap)
        if self.grundy.splits and (max(live, default=0) > 100 or sum(live) > 1000):
            raise LimitError("limit.search_split", heap=100, total=1000)
        if len(live) > 100 or sum(live) > 200_000:
            raise LimitError("limit.search_size", heaps=100, total=200_000)
        return self, live

    def normal_theory(self) -> Theory[Heaps]:
        return _Theory(self)


class _Theory(SpragueGrundy):
    def __init__(self, game: TakeAndBreak) -> None:
        super().__init__()
        self.game = game

    def part_value(self, part: int) -> int:
        return self.game.grundy(part)

    def remainders(self, part: int) -> Iterator[Heaps]:
        return self.game.grundy.remainders(part)

    def moves_to_value(self, part: int, value: int) -> Iterator[Move]:
        return self.game.moves_to_value(part, value)

    def repetition(self) -> Repetition:
        grundy = self.game.grundy
        preperiod, period, _ = grundy.find_period() or (None, None, None)
        return Repetition(preperiod, period, len(grundy.values) - 1, grundy.summary())
