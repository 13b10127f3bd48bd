"""Games that are written as game files."""

from typing import Any

from winnable.game import Game
from winnable.games.family import Family
from winnable.games.own.look import FileLook
from winnable.games.own.notation import FileNotation
from winnable.games.own.rules import FileGame

__all__ = ["FileGame", "FileLook", "FileNotation", "file_game"]

_OWN = Family("own", FileGame, FileNotation, FileLook)


def file_game(file: object, *, misere: bool = False) -> Game[Any]:
    """The game that a module, or any object with the same names, describes."""
    return _OWN.complete(FileGame(file, misere=misere))
