"""Games that are written as game files."""

from functools import cached_property, partial
from random import Random
from typing import Any

from winnable.games.family import Family, Preset
from winnable.games.files import squares
from winnable.games.own.keys import KeyCheckedGame
from winnable.games.own.look import FileLook
from winnable.games.own.notation import FileNotation
from winnable.games.own.rules import FileGame
from winnable.games.own.visitors import VisitorsGame
from winnable.model.game import Game
from winnable.model.notation import roll
from winnable.words.text import Message

__all__ = ["FAMILIES", "GALLERY", "FileGame", "FileLook", "FileNotation", "file_game"]

_DEALT_FROM = 200  # positions

# The files in games/files/ that the page offers to start from, each with its title and rules.
GALLERY = {
    "squares": (Message("gallery.squares"), Message("gallery.squares_rules")),
    "wythoff": (Message("gallery.wythoff"), Message("gallery.wythoff_rules")),
    "chomp": (Message("gallery.chomp"), Message("gallery.chomp_rules")),
    "any_pool": (Message("gallery.any_pool"), Message("gallery.any_pool_rules")),
    "chase": (Message("gallery.chase"), Message("gallery.chase_rules")),
    "boxes": (Message("gallery.boxes"), Message("gallery.boxes_rules")),
}


class _Look(FileLook):
    def summary(self) -> Message:
        """Words that are still the gallery's can be translated."""
        own = super().summary()
        return next((rules for _, rules in GALLERY.values() if str(rules) == str(own)), own)


class _Notation(FileNotation):
    def deal(self, dice: Random) -> str:
        return self.format(self._near_start[roll(dice, 0, len(self._near_start) - 1)])

    @cached_property
    def _near_start(self) -> list[Any]:
        """A file says of no other positions that they are legal."""
        found = [self.game.start]
        for position in found:  # it grows as it is read
            for _, after in self.game.listed(position):
                if len(found) == _DEALT_FROM:
                    return found
                if after not in found:
                    found.append(after)
        return found


# With no file given, it is the example that the editor opens on.
_PRESET = Preset(90, Message("gallery.yours"), "own", str(squares.START))
_OWN = Family("own", partial(FileGame, squares), _Notation, _Look, presets=[_PRESET])
FAMILIES = (_OWN,)


def file_game(file: object, *, misere: bool = False, name: str = "") -> Game[Any]:
    """The game that a module, or any object with the same names, describes."""
    game = (KeyCheckedGame if hasattr(file, "key") else VisitorsGame)(file, misere=misere)
    game.name = name
    return _OWN.complete(game)
