"""Search many positions of one game as one piece of work, with one memo and one budget."""

from collections.abc import Generator, Hashable, Iterable
from time import perf_counter
from typing import Any

from winnable.model.scale import LOSS
from winnable.solve.memo import EXACT, Window
from winnable.solve.run import Run, Work
from winnable.solve.search import Values
from winnable.solve.walks import Recursion, keyed_options

_Keyed = tuple[Hashable, Any]  # a position's key, and the position


class NoGrundyError(Exception):
    """The game has a cycle, or an ending that the player to move does not lose."""


class Series(Values):
    """Values. The memo is its own, so it goes when the work is done."""

    def each(self, run: Run, positions: Iterable[Any], found: list[int]) -> Work:
        """Work that adds each position's answer to `found`."""
        for position in positions:
            answer = self.memo.values.get(self.game.key(position))
            found.append((yield from self.work(run, position)) if answer is None else answer)
            if perf_counter() > run.due:
                yield position

    def adopt(self, findings: Iterable[tuple[Hashable, int, int]]) -> None:
        self.memo.values.update((key, value) for key, value, _ in findings)


class GrundySeries(Series):
    """Grundy values in place of values: the least number that no move reaches."""

    def work(self, run: Run, position: Any, window: Window = EXACT) -> Work:
        game, values = self.game, self.memo.values
        line: dict[Hashable, Any] = {}  # its positions, by key
        in_hand = position

        def visit(keyed: _Keyed) -> int | Generator[_Keyed, int, int]:
            nonlocal in_hand
            key, in_hand = keyed
            if key in line:
                raise NoGrundyError
            options, keys = keyed_options(game, in_hand)
            if not options and game.result(in_hand) != LOSS:
                raise NoGrundyError
            run.count(len(keys), 1, len(line))
            reached = set(map(values.get, keys))
            if None in reached:
                return below(key, zip(keys, options, strict=True), reached)
            return values.setdefault(key, _mex(reached))

        def below(
            key: Hashable, options: Iterable[_Keyed], reached: set[int | None]
        ) -> Generator[_Keyed, int, int]:
            line[key] = in_hand
            for option in options:
                known = values.get(option[0])
                reached.add((yield option) if known is None else known)
            del line[key]
            return values.setdefault(key, _mex(reached))

        recursion, steps = Recursion(visit, (game.key(position), position)), 0
        while not recursion.is_finished:
            if (steps := steps + 1) > run.stride or perf_counter() > run.due:
                steps = 0
                if line:
                    run.line.follow(line.values(), next(reversed(line.values())), len(line) - 1)
                yield in_hand
            recursion.step()
        return recursion.answer


def _mex(reached: set[int | None]) -> int:
    value = 0
    while value in reached:
        value += 1
    return value
