"""The values of every position in some ranges: by theory where there is one, or by one search."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import islice
from time import process_time
from typing import Any, Literal

from winnable.model.game import Game
from winnable.model.ranges import Ranges
from winnable.model.scale import won_if
from winnable.solve import budget
from winnable.solve.budget import Meter
from winnable.solve.pace import Pause, checkpoint, time_slice
from winnable.solve.series import GrundySeries, NoGrundyError, Series
from winnable.words.text import LimitError, shorten

Measure = Literal["grundy", "score", "cost"]

_EXTRA_SECONDS = 0.5  # for outcomes alone, where Grundy values have taken a whole search's time
_STEP_SECONDS = 0.004


class Sheet:
    """One table, as far as it has been filled."""

    def __init__(self, game: Game[Any], ranges: Ranges) -> None:
        self.game, self.ranges = game, ranges
        self.values: list[int] = []
        self.grundies: list[int] | None = [] if game.scale.is_timed and not game.misere else None
        self.has_cut_grundies = False  # they apply, but were past the budget
        self._seconds = 0.0
        self._search: tuple[Series, Iterator[Hashable], Meter] | None = None
        self._failure: Exception | None = None

    @property
    def is_full(self) -> bool:
        return len(self.values) == self.ranges.count

    def figures(self) -> tuple[Measure | None, list[int]]:
        """The number that each position has besides its outcome, if there is one."""
        if self.game.scale.is_solo:
            return "cost", [-value for value in self.values]
        if not self.game.scale.is_timed:
            return "score", self.values
        return (None, []) if self.grundies is None else ("grundy", self.grundies)

    def fill(self) -> None:
        """Go on to the end. A refusal leaves what was found before it."""
        while not self.is_full:
            if self._failure:
                self._search = None
                raise self._failure.with_traceback(None)
            started = process_time()
            try:
                with suppress(Pause), time_slice(_STEP_SECONDS):
                    self._by_search() if self._search else self._by_theory()
                self._seconds += process_time() - started
                self._check_time()
            except Exception as failure:  # work that it has ended cannot go on
                self._failure = failure
            checkpoint(len(self.values), self.ranges.count)
        self._search = None

    def _check_time(self) -> None:
        seconds = budget.SECONDS + _EXTRA_SECONDS
        if self._seconds > seconds and not self.is_full:
            text = shorten(self.ranges.text(self.ranges.point(len(self.values))))
            raise LimitError("limit.table_time", limit=round(seconds), position=text)

    def _by_theory(self) -> None:
        theory, ranges = self.game.theory, self.ranges
        while not self.is_full:
            position = ranges.position(ranges.point(len(self.values)))
            if (value := theory.passing_value(position)) is None:
                self._start_search({})
                return
            if self.grundies is not None:
                if (grundy := theory.grundy(position)) is None:
                    self.grundies = None
                else:
                    self.grundies.append(grundy)
            self.values.append(value)
            checkpoint(len(self.values), ranges.count)

    def _start_search(self, known: dict[Hashable, int]) -> None:
        ranges = self.ranges
        positions: Iterator[Any] = map(
            ranges.position, islice(ranges.points(), len(self.values), None)
        )
        last = ranges.position(ranges.last)
        game, searched = self.game.for_search(last)  # the largest is refused at once, if hopeless
        if searched is not last:  # otherwise it only checks, which need not be done for them all
            positions = (self.game.for_search(position)[1] for position in positions)
        series = Series(game) if self.grundies is None else GrundySeries(game)
        series.values = known
        meter = Meter(game, series.budget)
        found = self.values if self.grundies is None else self.grundies
        self._search = series, series.each(positions, found, meter), meter

    def _by_search(self) -> None:
        assert self._search
        series, work, meter = self._search
        try:
            meter.advance(work)
            if len(self.grundies or self.values) < self.ranges.count:
                meter.check()
        except (NoGrundyError, LimitError) as error:
            if self.grundies is None:
                raise
            self.grundies, self.has_cut_grundies = None, isinstance(error, LimitError)
            for key, grundy in series.values.items():
                series.values[key] = won_if(grundy)
            self._start_search(series.values)
        finally:
            self.values += map(won_if, (self.grundies or [])[len(self.values) :])
