"""How a Flip board is drawn: cell by cell or, when it is long, stretch by stretch."""

import re
from collections.abc import Sequence

from winnable.game import Move
from winnable.look import MAX_PILLS, Cell, Entry, Look, abridged
from winnable.text import Message, figure

_MAX_DRAWN = 120
_MAX_ON_NODE = 12
_STRETCH = re.compile(r"\++|-+")


class FlipLook(Look[str]):
    def summary(self) -> Message:
        return Message("rules.flip")

    def cells(self, position: str) -> list[list[Cell]]:
        if len(position) <= _MAX_DRAWN:
            return [[Cell("+") if sign == "+" else Cell("−", "off") for sign in position]]
        return [abridged(map(_pill, _STRETCH.finditer(position)))]

    def thumbnail(self, position: str) -> list[list[Cell]]:
        if _MAX_ON_NODE < len(position) <= _MAX_DRAWN:
            pills = list(map(_pill, _STRETCH.finditer(position)))
            if len(pills) <= MAX_PILLS:
                return [pills]
        return self.cells(position)

    def label(self, position: str, move: Move) -> str:
        return f"{move[0]}–{move[0] + 1}"

    def describe(self, position: str, move: Move) -> Message:
        return Message("move.flip", first=move[0], second=move[0] + 1)

    def touched(self, position: str, move: Move) -> Sequence[int]:
        return (move[0] - 1, move[0]) if len(position) <= _MAX_DRAWN else ()


def _pill(stretch: re.Match[str]) -> Cell:
    signs = stretch[0]
    text = signs if len(signs) <= 2 else f"{signs[0]}×{figure(len(signs))}"
    if signs[0] == "-":
        return Cell(text.replace("-", "−"), "off")
    entry = Entry(Message("entry.flip"), (), stretch.start() + 1, stretch.end() - 1)
    return Cell(text, "on", entry if entry.low <= entry.high else None)
