"""Keep a game's finished counts, and let one that has paused go on from where it was."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from winnable.model.game import Game
from winnable.words.text import InputError

T_co = TypeVar("T_co", covariant=True)


class Counter(Protocol[T_co]):
    def run(self) -> T_co:
        """Go on to the end, unless a checkpoint pauses the work."""


class _Counts:
    def __init__(self, game: Game[Any]) -> None:
        self._paused = lru_cache(maxsize=2)(lambda make, *about: make(*about))
        self.finished = lru_cache(maxsize=1024)(self._finish)

    def _finish(self, *question: Any) -> Any:
        try:
            found = self._paused(*question).run()
        except InputError:  # a fault in the rules has left the work in no state to go on
            self._paused.cache_clear()
            raise
        self._paused.cache_clear()  # not after a pause, which may come just as the count ends
        return found


def counted(game: Game[Any], make: Callable[..., Counter[T_co]], *about: Any) -> T_co:
    """What `make(*about)` comes to."""
    found: T_co = game.kept(_Counts).finished(make, *about)
    return found
