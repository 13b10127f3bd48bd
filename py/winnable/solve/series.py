"""Search many positions of one game as one piece of work, with one memo and one budget."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import filterfalse, islice
from time import perf_counter
from typing import Any

from winnable.model.scale import LOSS
from winnable.solve.budget import Meter
from winnable.solve.search import Values

_STRIDE_SECONDS = 0.003  # between two looks at the budget, where each search is short
_MAX_OPTIONS = 1_000_000  # they are all held at once


class NoGrundyError(Exception):
    """The game has a cycle, endless options, or an ending that the player to move does not lose."""


class Series(Values):
    """Values. The memo is its own, so it goes when the work is done."""

    def each(self, positions: Iterable[Any], found: list[int], meter: Meter) -> Iterator[Hashable]:
        """Work for `Meter.advance`, which adds each position's answer to `found`."""
        due = perf_counter() + _STRIDE_SECONDS
        for position in positions:
            key = self.game.key(position)
            if key not in self.values:
                yield from self._depth_first(key, position, meter)
                meter.positions, meter.depth = len(self.values), 0
            found.append(self.values[key])
            if perf_counter() > due:
                yield position
                due = perf_counter() + _STRIDE_SECONDS

    def _adopt(self, findings: Iterable[tuple[Hashable, int, int]]) -> None:
        self.values.update((key, value) for key, value, _ in findings)


class GrundySeries(Series):
    """Grundy values in place of values: the least number that no move reaches."""

    def _depth_first(self, root: Hashable, position: Any, meter: Meter) -> Iterator[Hashable]:
        """A step settles one position, or goes down to one of its options."""
        values, steps = self.values, 0
        # For each position on the line: its options' keys, and the options still to look at.
        stack: dict[Hashable, tuple[list[Hashable], Iterator[tuple[Hashable, Any]]]] = {}
        wanted: tuple[Hashable, Any] | None = root, position
        while wanted or stack:
            if wanted:
                key, position = wanted
                if key in stack:
                    raise NoGrundyError
                keys, options, reached = self._look_ahead(position)
                meter.moves += len(keys)
                meter.positions += 1
                if None in reached:
                    pairs = zip(keys, options, strict=True)
                    stack[key] = keys, filterfalse(lambda pair: pair[0] in values, pairs)
                else:
                    values[key] = _mex(reached)
            else:
                key, (keys, _) = stack.popitem()
                values[key] = _mex(set(map(values.get, keys)))
            wanted = next(stack[next(reversed(stack))][1], None) if stack else None
            if (steps := steps + 1) >= meter.stride:
                meter.depth, steps = len(stack), 0
                yield position

    def _look_ahead(self, position: Any) -> tuple[list[Hashable], list[Any], set[int | None]]:
        """The options' keys, the options, and the values among them, with None if any lacks one."""
        game = self.game
        try:
            given = game.options(position)
            options = given if type(given) is list else list(islice(given, _MAX_OPTIONS))
            keys = list(map(game.key, options)) if game.has_key else options
            reached = set(map(self.values.get, keys))
        except Exception:
            game.examine(position)
            raise
        if len(options) >= _MAX_OPTIONS or (not options and game.result(position) != LOSS):
            raise NoGrundyError
        return keys, options, reached


def _mex(reached: set[int | None]) -> int:
    value = 0
    while value in reached:
        value += 1
    return value
