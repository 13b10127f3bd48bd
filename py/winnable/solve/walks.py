"""The two plain ways through a game's graph: a recursion that can pause, and a walk outwards."""

from collections.abc import Callable, Generator, Hashable, Iterator
from itertools import islice
from types import GeneratorType
from typing import Any, Generic, NamedTuple, TypeVar

from winnable.model.game import Game
from winnable.words.text import LimitError

MAX_OPTIONS = 1_000_000  # of one position, where they are all held at once

Q = TypeVar("Q")
A = TypeVar("A")


class Recursion(Generic[Q, A]):
    """A recursive function on a stack of its own, taken one step at a time.

    `visit` gives a question's answer, or a generator that yields further questions, is sent their
    answers, and returns its own. `visit` may pause, and is then asked again; a generator must not.
    """

    def __init__(self, visit: Callable[[Q], "A | Generator[Q, A, A]"], question: Q) -> None:
        self._visit = visit
        self._wanted = [question]
        self.stack: list[Generator[Q, A, A]] = []
        self.answer: Any = None  # to the latest question, and in the end to the first

    @property
    def is_finished(self) -> bool:
        return not self.stack and not self._wanted

    def step(self) -> None:
        """Go on until the next question is asked, or one is answered."""
        if self._wanted:
            self.answer = self._visit(self._wanted[0])
            self._wanted.clear()
            if isinstance(self.answer, GeneratorType):
                self.stack.append(self.answer)
                self.answer = None
        if self.stack:
            try:
                self._wanted.append(self.stack[-1].send(self.answer))
            except StopIteration as finished:
                self.answer = finished.value
                self.stack.pop()


class Reached(NamedTuple):
    """A position, its options, and the number of each option."""

    position: Any
    options: list[Any]
    numbers: list[int]


def keyed_options(game: Game[Any], position: Any) -> tuple[list[Any], list[Hashable]]:
    """All of a position's options, and their keys."""
    try:
        given = game.options(position)
        options = given if type(given) is list else list(islice(given, MAX_OPTIONS + 1))
        keys = list(map(game.key, options)) if game.has_key else options
        hash(tuple(keys))  # here, so that the game can say which of them is at fault
    except Exception:
        game.examine(position)
        raise
    if len(options) > MAX_OPTIONS:
        raise LimitError("limit.search", limit=MAX_OPTIONS)
    return options, keys


def reachable(game: Game[Any], start: Any, numbers: dict[Hashable, int]) -> Iterator[Reached]:
    """One position for each key in reach, the nearest first. `numbers` gets each key's place."""
    positions = [start]
    numbers[game.key(start)] = 0
    for position in positions:  # it grows as it is read
        options, keys = keyed_options(game, position)
        children = []
        for after, key in zip(options, keys, strict=True):
            children.append(child := numbers.setdefault(key, len(positions)))
            if child == len(positions):
                positions.append(after)
        yield Reached(position, options, children)
