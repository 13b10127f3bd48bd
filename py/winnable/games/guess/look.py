"""How a range of numbers is drawn, and guesses and answers put into words."""

from collections.abc import Sequence

from winnable.games.guess.rules import HIGHER, LOWER, Span
from winnable.model.look import Cell, Look, MoveRange, TreeLayout
from winnable.model.rules import Move
from winnable.words.text import Message

_MAX_DRAWN = 60
_ANSWERS = {LOWER: Message("guess.lower"), HIGHER: Message("guess.higher")}


class SpanLook(Look[Span]):
    layout = TreeLayout(marks_repeats=False)

    def summary(self) -> Message:
        return Message("rules.guess")

    def goal(self) -> None:
        return None

    def prompt(self) -> Message:
        return Message("guess.start")

    def ending(self, position: Span) -> Message:
        return Message("guess.found", number=position.low)

    def cells(self, position: Span) -> list[list[Cell]]:
        low, high, _ = position
        if high - low < _MAX_DRAWN:
            return [[Cell(str(number)) for number in range(low, high + 1)]]
        return [[Cell(f"{low}–{high}", asks=True)]]

    def choices(self, position: Span, cell: int) -> list[MoveRange]:
        return [MoveRange(Message("entry.guess"), (), position.low, position.high)]

    def thumbnail(self, position: Span) -> list[list[Cell]]:
        low, high, _ = position
        return [[Cell(str(low) if low == high else f"{low}–{high}")]]

    def label(self, position: Span, move: Move) -> str | Message:
        return _ANSWERS[move[0]] if position.guess else str(move[0])

    def describe(self, position: Span, move: Move) -> Message:
        if position.guess:
            return Message("guess.branch", number=position.guess, answer=_ANSWERS[move[0]])
        return Message("move.guess", number=move[0])

    def recap(self, position: Span, move: Move) -> Message:
        return Message("guess.recap", number=position.guess, answer=_ANSWERS[move[0]])

    def touched(self, position: Span, move: Move) -> Sequence[int]:
        is_drawn = position.high - position.low < _MAX_DRAWN and not position.guess
        return [move[0] - position.low] * is_drawn
