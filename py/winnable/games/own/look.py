"""How a game file is drawn and put into words: by its docstring, its labels and its `show`."""

import re
from collections.abc import Sequence
from typing import Any

from winnable.games.own.rules import FileGame
from winnable.model.game import Move
from winnable.model.look import Cell, Look
from winnable.words.text import Message, shorten

_MAX_SIDE = 20  # of a grid
_MAX_LABEL = 16
_MAX_RULES = 600


class FileLook(Look[Any]):
    game: FileGame

    def _docstring(self) -> list[str]:
        """The title, and the rules that follow it."""
        text = (self.game.file.__doc__ or "").strip()
        return [" ".join(part.split()) for part in [*re.split(r"\.\s|\n|。", text, maxsplit=1), ""]]

    def title(self) -> str:
        """What the file calls the game; it may be empty."""
        return shorten(self._docstring()[0].removesuffix("."), 60)

    def summary(self) -> Message:
        title, rules, *_ = self._docstring()
        return Message("text.plain", text=shorten(rules or title, _MAX_RULES))

    def goal(self) -> Message | None:
        if self.game.misere:
            return Message("rules.reversed")
        has_own_ending = not self.game.scale.is_timed or hasattr(self.game.file, "result")
        return None if has_own_ending or self._docstring()[1] else super().goal()

    def _lines(self, position: Any) -> list[str]:
        if not hasattr(self.game.file, "show"):
            return [self.game.notation.format(position)]
        return self.game.call("show", position, then=str).strip("\n").split("\n")  # type: ignore[no-any-return]

    def is_grid(self, position: Any) -> bool:
        return len(self._lines(position)) > 1

    def cells(self, position: Any) -> list[list[Cell]]:
        lines = self._lines(position)[:_MAX_SIDE]
        if len(lines) == 1:
            return [[Cell(shorten(lines[0]))]]
        words = [line.split() for line in lines]
        has_columns = len(words[0]) > 1 and len(set(map(len, words))) == 1
        return [
            [Cell(shorten(mark, 6), "off" if mark in " .·" else "on") for mark in row[:_MAX_SIDE]]
            for row in (words if has_columns else map(list, lines))
        ]

    def label(self, position: Any, move: Move) -> str:
        label, after = self.game.listed(position)[move[0] - 1]
        return label if label is not None else shorten(self.game.notation.format(after), _MAX_LABEL)

    def describe(self, position: Any, move: Move) -> Message:
        label, after = self.game.listed(position)[move[0] - 1]
        if label is None:
            return Message("move.to", position=shorten(self.game.notation.format(after)))
        return Message("move.any", label=shorten(label))

    def touched(self, position: Any, move: Move) -> Sequence[int]:
        if not self.is_grid(position):
            return ()
        before, after = self.cells(position), self.cells(self.game.play(position, move))
        return _unshared(before, after)

    def changed(self, position: Any, move: Move) -> Sequence[int]:
        if not self.is_grid(position):
            is_one_cell = len(self.thumbnail(position)[0]) == 1  # which every move changes
            return () if is_one_cell else super().changed(position, move)
        return _unshared(self.thumbnail(self.game.play(position, move)), self.thumbnail(position))


def _unshared(grid: list[list[Cell]], other: list[list[Cell]]) -> list[int]:
    """The cells of a grid that the other does not have in the same place."""
    shared = {(y, x, cell) for y, row in enumerate(other) for x, cell in enumerate(row)}
    places = [(y, x, cell) for y, row in enumerate(grid) for x, cell in enumerate(row)]
    return [index for index, place in enumerate(places) if place not in shared]
