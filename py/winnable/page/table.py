"""The Table view: who wins as one or two of a position's numbers vary."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import Any, NotRequired, TypedDict

from winnable.model.game import Game
from winnable.model.ranges import Ranges
from winnable.model.scale import Measure
from winnable.page.scene import SceneRequest, read_scene
from winnable.solve import pattern
from winnable.solve.pace import Pause, checkpoint
from winnable.solve.pattern import Pattern
from winnable.solve.table import OutcomeTable
from winnable.words.text import InputError, Message, Refusal

MAX_CELLS = 25_000
_INSTALMENTS = 12  # a table that is filling is sent this many times at most


class TableRequest(SceneRequest):
    ranges: str  # blank for the first of the suggestions


class GridAxis(TypedDict):
    label: Message
    low: str  # it may be past what JavaScript's numbers hold
    count: int


class Grid(TypedDict):
    """Lists run in reading order, and are short until the table is full."""

    axes: list[GridAxis]
    pieces: list[str]  # the text around a position's numbers
    width: int
    narrowWidth: int  # for a phone
    current: int | None
    outcomes: str  # w, l or d for each cell; c where it has a cost
    measure: Measure | None
    figures: list[str]
    lines: list[Message]
    exceptions: list[int]
    footnote: Message | None
    footnoted: list[int]


class Tabled(TypedDict):
    suggestions: Sequence[str]
    grid: NotRequired[Grid]


class _Study:
    """A table, and what has been found out about it."""

    def __init__(self, game: Game[Any], text: str) -> None:
        self.sheet = OutcomeTable(game, Ranges(game.notation, text, MAX_CELLS))
        self.patterns: list[Pattern] | None = None
        self.exceptions: list[int] = []
        self.has_footnote: list[bool] = []
        self._has_sought_proof = False
        self._drawn: tuple[object, Grid] | None = None

    def work(self) -> None:
        """Fill the table, look for a pattern and then for its proof, and add the footnotes."""
        sheet, ranges = self.sheet, self.sheet.ranges
        sheet.fill()
        if self.patterns is None:
            self.patterns = pattern.patterns_of(sheet, seeks_proof=False)
        if not self._has_sought_proof:
            self.patterns = pattern.patterns_of(sheet)
            self.exceptions = pattern.exceptions(sheet, self.patterns[0]) if self.patterns else []
            self._has_sought_proof = True
        while sheet.game.theory.footnote and len(self.has_footnote) < ranges.count:
            position = ranges.position(ranges.point(len(self.has_footnote)))
            self.has_footnote.append(sheet.game.theory.has_footnote(position))
            checkpoint(len(self.has_footnote), ranges.count)

    def grid(self, position: Any, *, is_paused: bool = False) -> Grid:
        """What there is to show. It is made anew only when there is news."""
        sheet, shown = self.sheet, len(self.sheet.values)
        if is_paused and not sheet.is_full:
            shown -= shown % (sheet.ranges.count // _INSTALMENTS + 1)
        stage = shown, is_paused, sheet.grundies is None, self.patterns
        if not self._drawn or self._drawn[0] != stage:
            self._drawn = stage, self._draw(shown, is_paused)
        return {**self._drawn[1], "current": sheet.ranges.place_of(position)}

    def _draw(self, shown: int, is_paused: bool) -> Grid:
        sheet, ranges = self.sheet, self.sheet.ranges
        measure, figures = sheet.figures()
        lines = [] if self.patterns is None else pattern.sentences(sheet, self.patterns)
        return {
            "axes": [
                {"label": label, "low": str(span[0]), "count": len(span)}
                for span, label, _ in ranges.axes
            ],
            "pieces": ranges.pieces,
            "width": pattern.row_width(sheet, self.patterns or []),
            "narrowWidth": pattern.row_width(sheet, self.patterns or [], is_narrow=True),
            "current": None,
            "outcomes": "c" * shown
            if measure == "cost"
            else "".join("w" if v > 0 else "l" if v else "d" for v in sheet.values[:shown]),
            "measure": measure,
            "figures": list(map(str, figures[:shown])),
            "lines": lines + [Message("table.no_grundy")] * sheet.has_cut_grundies,
            "exceptions": self.exceptions,
            "footnote": sheet.game.theory.footnote,
            "footnoted": [] if is_paused else list(compress(count(), self.has_footnote)),
        }


_study = lru_cache(maxsize=2)(_Study)


def table(request: TableRequest) -> Iterator[Tabled]:
    """The tables to suggest, then the one that is asked for, as far as it has got."""
    scene = read_scene(request)
    suggestions = scene.game.notation.tables(scene.start)
    yield {"suggestions": suggestions}
    text = request["ranges"].strip() or next(iter(suggestions), "")
    if not text:
        raise InputError("input.no_range")
    study = _study(scene.game, text)
    try:
        study.work()
    except (Pause, Refusal) as stop:
        if "source" in request and isinstance(stop, InputError):
            raise  # a mistake in a game file puts every value in doubt
        if study.sheet.values or isinstance(stop, Pause):
            grid = study.grid(scene.position, is_paused=isinstance(stop, Pause))
            yield {"suggestions": suggestions, "grid": grid}
        raise
    yield {"suggestions": suggestions, "grid": study.grid(scene.position)}
