"""Memoised search of any game, under a budget.

A *visit* is a generator that values one position, and yields each unsolved position that it needs.
Running visits from an explicit stack means that no game is too deep, and that a search can pause.
"""

from collections.abc import Hashable, Iterable, Iterator
from math import inf
from typing import Any

from winnable.game import Game
from winnable.scale import WIN
from winnable.solve import budget
from winnable.solve.budget import Budget, Meter
from winnable.solve.retrograde import Retrograde
from winnable.text import InputError, Refusal, shorten

_MAX_ANSWERS = 10_000
_MAX_PAUSED = 8
_KEPT_AFTER_REFUSAL = 50e6  # bytes; the next question is often about a smaller position
_HORIZON = 1 << 28  # longer than any game that fits in memory


class Values:
    """The values of one game's positions."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.ceiling = game.scale.best
        seconds = budget.SECONDS if game.has_time_limit else inf
        self.budget = Budget(game.move_budget, seconds, budget.MEGABYTES)
        self.values: dict[Hashable, int] = {}
        self.bytes = 0.0  # of the values that finished searches have left
        # Answers outlive the values behind them, or sliced work could go round in circles.
        self.answers: dict[Hashable, int | Refusal] = {}
        self.paused: dict[Hashable, tuple[Iterator[Hashable], Meter]] = {}

    def options(self, position: Any) -> Iterable[Any]:
        """The positions that are worth trying."""
        return self.game.options(position)

    def settle(self, position: Any, best: int | None) -> int:
        """A position's value, from that of its best move if it has one."""
        return self.game.result(position) if best is None else best

    def _visit(self, key: Hashable, position: Any, meter: Meter) -> Iterator[tuple[Hashable, Any]]:
        game, known, ceiling = self.game, self.values.get, self.ceiling
        key_of, has_gains = game.has_key and game.key, game.has_gains
        options = self.options(position)
        # Where the options are all at hand, one may already be known to end the search.
        may_peek = type(options) is list and not key_of and ceiling < inf
        if may_peek and -int(ceiling) in map(known, options):
            meter.moves += 1
            self.values[key] = self.settle(position, int(ceiling))
            return
        best, tried = None, 0
        for after in options:
            tried += 1
            wanted = key_of(after) if key_of else after
            while (reply := known(wanted)) is None:
                yield wanted, after
            value = game.gain(position, after) - reply if has_gains else -reply
            if best is None or value > best:
                best = value
                if best >= ceiling:
                    break
        meter.moves += tried
        self.values[key] = self.settle(position, best)

    def _depth_first(self, root: Hashable, start: Any, meter: Meter) -> Iterator[Hashable]:
        stack = [(root, start, self._visit(root, start, meter))]
        on_stack = {root}
        while stack:
            key, position, visit = stack[-1]
            try:
                needed = next(visit, None)
            except Exception:
                self.game.examine(position)
                raise
            if needed is None:
                on_stack.remove(key)
                stack.pop()
            elif needed[0] in on_stack:
                if not self.game.scale.is_timed:
                    raise _endless([entry[:2] for entry in stack], needed)
                stack.clear()
                on_stack.clear()
                yield from self._backwards(start, meter)
                return
            else:
                on_stack.add(needed[0])
                stack.append((*needed, self._visit(*needed, meter)))
                meter.positions += 1
            meter.depth = len(stack)
            yield position

    def _backwards(self, start: Any, meter: Meter) -> Iterator[Hashable]:
        """A position on the stack has no value yet, and calling it a draw would spoil the memo."""
        meter.depth = 0
        analysis = Retrograde(self.game, meter)
        yield from analysis.run(start)
        values, timed = self.game.kept(Values).values, self.game.kept(_TimedValues).values
        for key, value, distance in analysis.findings():
            values[key], timed[key] = value, value * (_HORIZON - distance)

    def value(self, position: Any) -> int:
        key = self.game.key(position)
        if key not in self.answers:
            answer = self.values[key] if key in self.values else self._search(key, position)
            if len(self.answers) >= _MAX_ANSWERS:
                self.answers.clear()
            self.answers[key] = answer
        answer = self.answers[key]
        if isinstance(answer, Refusal):
            raise answer.with_traceback(None)
        return answer

    def _search(self, root: Hashable, position: Any) -> int | Refusal:
        if root not in self.paused:
            if len(self.paused) >= _MAX_PAUSED:
                del self.paused[next(iter(self.paused))]
            meter = Meter(self.game, self.budget)
            self.paused[root] = self._depth_first(root, position, meter), meter
        work, meter = self.paused[root]
        try:
            while root not in self.values:
                del self.paused[root]  # work that an exception has ended cannot go on
                meter.advance(work)
                self.paused[root] = work, meter
                if root not in self.values:
                    self._make_room(meter)
                    meter.check()
        except Refusal as refusal:
            self.bytes += meter.stored_bytes
            if self.bytes > _KEPT_AFTER_REFUSAL:
                self._forget()
            self.paused.pop(root, None)
            return refusal.with_traceback(None)
        del self.paused[root]
        self.bytes += meter.stored_bytes
        return self.values[root]

    def _make_room(self, meter: Meter) -> None:
        if self.bytes and self.bytes + meter.bytes > self.budget.megabytes * 1e6:
            self._forget()

    def _forget(self) -> None:
        self.values.clear()
        self.bytes = 0


class _TimedValues(Values):
    """Outcomes that fade by one with each move, so that a winner hurries and a loser stalls."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self.ceiling = _HORIZON
        # The verdict is known by now, so a distance is worth less waiting.
        self.budget = Budget(game.move_budget // 5, self.budget.seconds, budget.MEGABYTES * 2 // 3)

    def options(self, position: Any) -> Iterable[Any]:
        theory = self.game.theory
        is_won = theory.value(position) == WIN  # a winner never considers a blunder
        return (is_won and theory.winning_options(position)) or self.game.options(position)

    def settle(self, position: Any, best: int | None) -> int:
        if best is None:
            return self.game.result(position) * _HORIZON
        return best - 1 if best > 0 else best + 1 if best else 0


def _endless(path: list[tuple[Hashable, Any]], repeated: tuple[Hashable, Any]) -> InputError:
    first = [key for key, _ in path].index(repeated[0])
    cycle = [shorten(repr(position)) for _, position in [*path[first:], repeated]]
    shown = cycle if len(cycle) <= 8 else [*cycle[:5], "…", *cycle[-2:]]
    return InputError("rules.cycle", cycle=" → ".join(shown))


def search_value(game: Game[Any], position: Hashable) -> int:
    """The value by search; LimitError past the budget."""
    game, position = game.for_search(position)
    return game.kept(Values).value(position)


def search_distance(game: Game[Any], position: Hashable) -> int:
    """The distance of a position that is won or lost; LimitError past the budget."""
    game, position = game.for_search(position)
    return _HORIZON - abs(game.kept(_TimedValues).value(position))
