"""The theory of a sum: a tuple of parts, where a move changes one part and the last move wins."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from winnable.model.rules import Move, Theory
from winnable.model.scale import won_if

Parts = tuple[Any, ...]


class SpragueGrundy(Theory[Parts], ABC):
    """A move starts with the number of its part, from 1."""

    def __init__(self) -> None:
        self._winning_remainders = lru_cache(maxsize=4096)(self._find_winning_remainders)

    @abstractmethod
    def part_value(self, part: Any) -> int | None:
        """A part's Grundy value; None if play in it need not end."""

    @abstractmethod
    def remainders(self, part: Any) -> Iterable[Parts]:
        """What one move can leave of a part."""

    @abstractmethod
    def moves_to_value(self, part: Any, value: int) -> Iterable[Move]:
        """The moves in a part, less its number, that leave this Grundy value."""

    def grundy(self, position: Parts) -> int | None:
        total = 0
        for value in map(self.part_value, position):
            if value is None:
                return None
            total ^= value
        return total

    def value(self, position: Parts) -> int | None:
        total = self.grundy(position)
        return None if total is None else won_if(total)

    def _wanted(self, part: Any, total: int) -> int:
        """What a move must leave of this part to bring the total to 0."""
        return (self.part_value(part) or 0) ^ total

    def winning_moves(self, position: Parts) -> Iterator[Move] | None:
        if (total := self.grundy(position)) is None:
            return None
        return (
            (number, *move)
            for number, part in enumerate(position, 1)
            for move in self.moves_to_value(part, self._wanted(part, total))
        )

    def winning_options(self, position: Parts) -> Iterator[Parts] | None:
        if (total := self.grundy(position)) is None:
            return None
        return (
            position[:index] + position[index + 1 :] + parts
            for index in map(position.index, set(position))
            for parts in self._winning_remainders(position[index], total)
        )

    def _find_winning_remainders(self, part: Any, total: int) -> list[Parts]:
        wanted = self._wanted(part, total)
        return [parts for parts in self.remainders(part) if self.grundy(parts) == wanted]
