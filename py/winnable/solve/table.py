"""The values of every position in some ranges: by theory where there is one, or by one search."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from winnable.model.game import Game
from winnable.model.ranges import Ranges
from winnable.model.scale import Measure, won_if
from winnable.solve import budget
from winnable.solve.budget import Budget, Meter, SpentError
from winnable.solve.memo import SearchMemo
from winnable.solve.memory import young_garbage_only
from winnable.solve.pace import Pause, checkpoint, time_slice
from winnable.solve.run import Run
from winnable.solve.series import GrundySeries, NoGrundyError, SearchedSeries
from winnable.words.text import LimitError, shorten

_EXTRA_SECONDS = 0.5  # for outcomes alone, where Grundy values have taken a whole search's time
_STEP_SECONDS = 0.004


class OutcomeTable:
    """One table, as far as it has been filled."""

    def __init__(self, game: Game[Any], ranges: Ranges) -> None:
        self.game, self.ranges = game, ranges
        self.values: list[int] = []
        may_have_grundies = game.scale.is_timed and not game.misere and not game.has_extra_turns
        self.grundies: list[int] | None = [] if may_have_grundies else None
        self.has_cut_grundies = False  # they apply, but were past the budget
        self._meter = Meter(Budget(seconds=budget.SECONDS + _EXTRA_SECONDS))
        self._run: Run | None = None
        self._granted = 0  # when it was last refused
        self._failure: Exception | None = None

    @property
    def is_full(self) -> bool:
        return len(self.values) == self.ranges.count

    def figures(self) -> tuple[Measure | None, list[int]]:
        """The number that each position has besides its outcome, if there is one."""
        if measure := self.game.scale.measure:
            return measure, list(map(self.game.scale.figure, self.values))
        return (None, []) if self.grundies is None else ("grundy", self.grundies)

    def fill(self) -> None:
        """Go on to the end. A refusal leaves what was found, and more time may take it further."""
        granted = budget.granted() or 0
        if isinstance(self._failure, SpentError) and granted > self._granted:
            self._failure = None
        if granted:
            self._meter.budget = Budget(seconds=granted + _EXTRA_SECONDS)
        while not self.is_full and not self._run:
            self._step()
        with young_garbage_only():
            while not self.is_full:
                self._step()
        self._run = None

    def _step(self) -> None:
        if self._failure:
            raise self._failure.with_traceback(None)
        try:
            with self._meter.timing(), suppress(Pause), time_slice(_STEP_SECONDS):
                self._by_search(self._run) if self._run else self._by_theory()
            self._check_time()
        except Exception as failure:  # work that it has ended cannot go on
            self._failure, self._granted = failure, budget.granted() or 0
        checkpoint(len(self.values), self.ranges.count)

    def _check_time(self) -> None:
        if self._meter.is_spent and not self.is_full:
            text = shorten(self.ranges.text(self.ranges.point(len(self.values))))
            if self._run:
                self._run.refuse_if_endless()
                self._run.set_aside()
            seconds = round(self._meter.budget.seconds - _EXTRA_SECONDS)
            raise SpentError("limit.table_time", limit=seconds, position=text)

    def _by_theory(self) -> None:
        theory, ranges = self.game.theory, self.ranges
        while not self.is_full:
            position = ranges.position(ranges.point(len(self.values)))
            if (value := theory.passing_value(position)) is None:
                self._start_search(None)
                return
            if self.grundies is not None:
                if (grundy := theory.grundy(position)) is None:
                    self.grundies = None
                else:
                    self.grundies.append(grundy)
            self.values.append(value)
            checkpoint(len(self.values), ranges.count)

    def _start_search(self, known: SearchMemo | None) -> None:
        ranges = self.ranges
        positions: Iterator[Any] = map(
            ranges.position, islice(ranges.points(), len(self.values), None)
        )
        last = ranges.position(ranges.last)
        game, searched = self.game.for_search(last)  # the largest is refused at once, if hopeless
        if searched is not last:  # otherwise it only checks, which need not be done for them all
            positions = (self.game.for_search(position)[1] for position in positions)
        series = SearchedSeries(game) if self.grundies is None else GrundySeries(game)
        series.memo = known or series.memo
        found = self.values if self.grundies is None else self.grundies
        self._run = Run(series.memo, searched, series.budget)
        self._run.work = series.each(self._run, positions, found)

    def _by_search(self, run: Run) -> None:
        if not run.work:  # another search has needed the room since this one was refused
            self._start_search(run.memo)
            return
        try:
            run.advance()
        except (NoGrundyError, LimitError) as error:
            if self.grundies is None:
                raise
            self.values += map(won_if, self.grundies[len(self.values) :])
            self.grundies, self.has_cut_grundies = None, isinstance(error, LimitError)
            for key, grundy in run.memo.values.items():
                run.memo.values[key] = won_if(grundy)
            self._start_search(run.memo)
        finally:
            self.values += map(won_if, (self.grundies or [])[len(self.values) :])
