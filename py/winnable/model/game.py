"""A whole game: its rules, with the way it is typed and drawn, and what is known about it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from winnable.model.look import Look
from winnable.model.notation import Notation
from winnable.model.rules import P, Rules
from winnable.words.text import Message

T = TypeVar("T")


class Game(Rules[P]):
    """Rules, with their notation and look.

    Results are cached on the object, so a new Game starts with empty caches.
    """

    # games/family.py adds these.
    notation: Notation[P]
    look: Look[P]
    lessons_class: str  # "module:Class", imported late so that a verdict does not wait for it

    # A visitor's `key` may be false, so a file that has one is solved without it where possible.
    with_key: "Game[P] | None" = None  # the version of this game that does use the key
    assumes_key = False  # whether this is that version

    def __init__(self, *, misere: bool = False) -> None:
        super().__init__(misere=misere)
        self._kept: dict[object, Any] = {}

    def kept(self, make: "Callable[[Game[P]], T]") -> T:
        """Call `make` with this game the first time, and give the same result ever after."""
        if make not in self._kept:
            self._kept[make] = make(self)
        found: T = self._kept[make]
        return found

    def for_search(self, position: P) -> tuple["Game[Any]", Any]:
        """A game and position that have the same tree, but are quicker to search.

        It raises LimitError if the position is clearly too large for any search.
        """
        return self, position

    def for_solving(self, position: P) -> "Game[P]":
        """The version of this game to solve a position with, and the play that follows it.

        That is this game, unless it is a game file with a `key`, which has a version that uses the
        key and one that does not. Choosing may take a search, so this may pause or refuse.
        """
        return self

    def for_first_answer(self, position: P) -> "Game[P] | None":
        """A version that gives a provisional answer quickly, if `for_solving` will be slow."""
        return None

    def check_keys(self, near: Iterable[P] = (), *, is_known_false: bool = False) -> None:
        """Refuse an assumed key that is known to be false, or that fails near these positions."""

    def qualified(self, answer: Message) -> Message:
        """The answer, with a warning added if it rests on a `key` that was not confirmed."""
        return Message("key.assuming", answer=answer) if self.assumes_key else answer
