"""How heaps are drawn, and their rules and moves put into words."""

from collections.abc import Sequence
from functools import reduce

from winnable.game import Move
from winnable.games.heaps.rules import HeapGame, Heaps, TakeAndBreak
from winnable.look import Cell, Entry, Look, abridged
from winnable.text import Message, figure

_MAX_DRAWN_HEAP = 30
_MAX_DRAWN_HEAPS = 8
_DIGIT_RULES = {
    1: "octal.whole",
    2: "octal.one",
    3: "octal.whole_one",
    4: "octal.two",
    5: "octal.whole_two",
    6: "octal.one_two",
    7: "octal.any",
}


class HeapLook(Look[Heaps]):
    game: HeapGame

    def cells(self, position: Heaps) -> list[list[Cell]]:
        if _is_drawn(position):
            return [[Cell("●")] * heap or [Cell("0", "off")] for heap in position]
        pills = (self._pill(number, heap) for number, heap in enumerate(position, 1))
        return [[pill] for pill in abridged(pills)]

    def _pill(self, number: int, heap: int) -> Cell:
        takes = self.game.takes(heap)
        entry = takes and Entry(Message("entry.take", heap=number), (number,), *takes)
        return Cell(figure(heap), "on" if heap else "off", entry)

    def label(self, position: Heaps, move: Move) -> str:
        heap = position[move[0] - 1]
        after = self.game.play((heap,), (1, *move[1:]))
        return f"{heap}→{'+'.join(map(str, after))}" if heap < 10_000 else f"−{figure(move[1])}"

    def describe(self, position: Heaps, move: Move) -> Message:
        number, take, *_ = move
        after = self.game.play((position[number - 1],), (1, *move[1:]))
        if len(after) == 2:
            key = "move.split" if len(position) == 1 else "move.split_from"
            return Message(key, take=take, heap=number, left=after[0], right=after[1])
        if len(position) == 1:
            return Message("move.take", take=take)
        return Message("move.take_from", take=take, heap=number)

    def touched(self, position: Heaps, move: Move) -> Sequence[int]:
        if not _is_drawn(position):
            return (move[0] - 1,)
        number, take, *split = move
        before = sum(heap or 1 for heap in position[: number - 1])
        first = before + (split[0] if split else position[number - 1] - take)
        return range(first, first + take)


def _is_drawn(position: Heaps) -> bool:
    return len(position) <= _MAX_DRAWN_HEAPS and max(position) <= _MAX_DRAWN_HEAP


class NimLook(HeapLook):
    def summary(self) -> Message:
        return Message("rules.nim")


class SubtractionLook(HeapLook):
    game: TakeAndBreak

    def summary(self) -> Message:
        return Message("rules.subtraction", takes=list(map(str, self.game.digits)))


class OctalLook(HeapLook):
    game: TakeAndBreak

    def summary(self) -> Message:
        clauses = [
            Message(_DIGIT_RULES[digit], take=take) if take else Message("octal.split")
            for take, digit in self.game.digits.items()
        ]
        return Message("rules.octal", clauses=reduce(_either, clauses))


def _either(first: Message, second: Message) -> Message:
    return Message("octal.or", first=first, second=second)
