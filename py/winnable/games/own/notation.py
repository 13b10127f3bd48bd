"""How a game file's positions are typed, unless a built-in game says otherwise."""

from typing import Any

from winnable.games.own.literals import as_literal, read_literal
from winnable.games.own.rules import FileGame
from winnable.notation import Notation
from winnable.text import InputError


class FileNotation(Notation[Any]):
    game: FileGame
    deals_draws = True

    def start(self) -> Any:
        return self.game.start

    def of_size(self, size: int) -> Any:
        if type(self.game.start) is not int:
            raise InputError("input.no_size")
        return size

    def parse(self, text: str) -> Any:
        return read_literal(text, self.game.start)

    def format(self, position: Any) -> str:
        is_text = isinstance(position, str) and isinstance(self.game.start, str)
        if is_text and position and position.isprintable() and self.parse(position) == position:
            return str(position)
        return as_literal(position)
