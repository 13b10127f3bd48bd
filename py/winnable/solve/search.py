"""Memoised search of any game, under a budget.

The stack is explicit, so that no game is too deep, and a search can pause.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from math import inf
from typing import Any

from winnable.model.game import Game
from winnable.model.scale import WIN
from winnable.solve import budget
from winnable.solve.budget import Budget, Meter
from winnable.solve.retrograde import Retrograde
from winnable.words.text import InputError, Refusal, shorten

_MAX_ANSWERS = 10_000
_MAX_PAUSED = 8
_KEPT_AFTER_REFUSAL = 50e6  # bytes; the next question is often about a smaller position
_NO_MORE = object()
_HORIZON = 1 << 28  # longer than any game that fits in memory


class _Repeated(Exception):  # noqa: N818
    """A line of play has come back to a position."""


class Values:
    """The values of one game's positions."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.options: Callable[[Any], Iterable[Any]] = game.options  # those worth trying
        self.ceiling = None if game.scale.best == inf else int(game.scale.best)
        seconds = budget.SECONDS if game.has_time_limit else inf
        self.budget = Budget(game.move_budget, seconds, budget.MEGABYTES)
        self.values: dict[Hashable, int] = {}
        self.bytes = 0.0  # of the values that finished searches have left
        # Answers outlive the values behind them, or sliced work could go round in circles.
        self.answers: dict[Hashable, int | Refusal] = {}
        self.paused: dict[Hashable, tuple[Iterator[Hashable], Meter]] = {}

    def settle(self, position: Any, best: int | None) -> int:
        """A position's value, from that of its best move if it has one."""
        return self.game.result(position) if best is None else best

    def _depth_first(self, root: Hashable, position: Any, meter: Meter) -> Iterator[Hashable]:
        """Take a stride of steps at a time. A step tries one move, or settles one position."""
        game, values, known, start = self.game, self.values, self.values.get, position
        key_of, gain = game.has_key and game.key, game.has_gains and game.gain
        options_of, settle, ceiling = self.options, self.settle, self.ceiling or inf
        sure = None if key_of else self.ceiling  # the value of a move that cannot be bettered
        # For each position on the line, how its parent stood: (position, options, best).
        stack: dict[Hashable, Any] = {root: None}
        best: int | None = None
        try:
            options = iter(options_of(position))
            while True:
                settled = 0
                for _ in range(meter.stride):
                    after = _NO_MORE if best == ceiling else next(options, _NO_MORE)
                    if after is _NO_MORE:
                        key, parent = stack.popitem()
                        reply = values[key] = settle(position, best)
                        settled += 1
                        if parent is None:
                            return
                        after, (position, options, best) = position, parent
                    elif (found := known(key := key_of(after) if key_of else after)) is not None:
                        reply = found
                    elif key in stack:
                        raise _Repeated
                    else:
                        stack[key] = position, options, best
                        position, best = after, None
                        listed = options_of(position)
                        # Where many options are at hand, one may be known to end the search.
                        if sure and type(listed) is list and len(listed) > 2:
                            best = sure if -sure in map(known, listed) else None
                        options = iter(listed)
                        continue
                    value = gain(position, after) - reply if gain else -reply
                    if best is None or value > best:
                        best = value
                meter.moves += meter.stride - settled
                meter.positions += settled
                meter.depth = len(stack)
                yield position
        except _Repeated:
            if not game.scale.is_timed:
                line = [*(parent[0] for parent in stack.values() if parent), position, after]
                raise _endless(line[list(stack).index(key) :]) from None
        except Exception:
            game.examine(position)
            raise
        stack.clear()
        yield from self._backwards(start, meter)

    def _backwards(self, start: Any, meter: Meter) -> Iterator[Hashable]:
        """A position on the stack has no value yet, and calling it a draw would spoil the memo."""
        meter.depth = 0
        analysis = Retrograde(self.game, meter)
        work = analysis.run(start)
        while last := deque(islice(work, meter.stride), maxlen=1):
            yield last[0]
        self._adopt(analysis.findings())

    def _adopt(self, findings: Iterable[tuple[Hashable, int, int]]) -> None:
        values, timed = self.game.kept(Values).values, self.game.kept(_TimedValues).values
        for key, value, distance in findings:
            values[key], timed[key] = value, value * (_HORIZON - distance)

    def value(self, position: Any) -> int:
        key = self.game.key(position)
        if key not in self.answers:
            answer: int | Refusal | None = self.values.get(key)
            if answer is None:
                with budget.young_garbage_only():
                    answer = self._search(key, position)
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
        self.options, self.ceiling = self._sensible_options, _HORIZON
        # The verdict is known by now, so a distance is worth less waiting.
        self.budget = Budget(game.move_budget // 5, self.budget.seconds, budget.MEGABYTES // 2)

    def _sensible_options(self, position: Any) -> Iterable[Any]:
        theory = self.game.theory
        is_won = theory.value(position) == WIN  # a winner never considers a blunder
        return (is_won and theory.winning_options(position)) or self.game.options(position)

    def settle(self, position: Any, best: int | None) -> int:
        if best is None:
            return self.game.result(position) * _HORIZON
        return best - 1 if best > 0 else best + 1 if best else 0


def _endless(positions: list[Any]) -> InputError:
    cycle = [shorten(repr(position)) for position in positions]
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
