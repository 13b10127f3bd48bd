"""Recorded calls as the page shows them: their values in words, and the tree that they form."""

import reprlib
from bisect import bisect_right
from itertools import islice
from typing import Any

from winnable.game import Game, Move
from winnable.page.board import picture
from winnable.page.scene import Data
from winnable.page.subjects import Subject
from winnable.scale import TONES, Outcome
from winnable.text import Message, figure, shorten
from winnable.trace.recorder import Call, Recording, Sized

_WHOLE_TREE = 16  # calls; a larger tree shows only the way down to the current call
_MAX_LEVELS = 4
_MAX_CHILDREN = 3
_MAX_MOVES = 1000
_OUTCOMES = {True: Outcome.WIN, False: Outcome.LOSS}
_MEANINGS = {Outcome.WIN: "steps.won", Outcome.LOSS: "steps.lost"}


class _Repr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxset = self.maxtuple = self.maxfrozenset = 20
        self.maxstring = self.maxother = 70

    def repr_Sized(self, value: Sized, level: int) -> str:  # noqa: N802
        return f"{value.kind} × {figure(value.length)}"

    def repr_Outcome(self, value: Outcome, level: int) -> str:  # noqa: N802
        return value.name


_REPR = _Repr()


class CallTree:
    """The calls of one recording."""

    def __init__(self, subject: Subject, recording: Recording) -> None:
        self.scene, self.algorithm, self.recording = subject.scene, subject.algorithm, recording
        self.masks = subject.algorithm.masks if subject.algorithm else ()

    def show(self, name: str, value: Any) -> str:
        """A value in a few characters. A bitmask is given in binary, beside its numbers."""
        start = self.scene.position
        if self.algorithm and name in self.masks:
            return self.algorithm.mask_text(start, value)
        if self.algorithm and type(value) is type(start) and hasattr(value, "_fields"):
            return self.scene.game.notation.format(value)
        try:
            return shorten(_REPR.repr(value), 80)
        except ValueError:  # an integer with too many digits to print
            return "…"

    def memo_key(self, key: Any) -> str:
        """A key of the memo table."""
        return self.show(self.masks[0] if self.masks else "", key)

    def shown(self, variables: dict[str, Any]) -> list[tuple[str, str]]:
        """The variables that hold data."""
        return [
            (name, self.show(name, value))
            for name, value in variables.items()
            if name != "self" and not callable(value) and not isinstance(value, Game)
            if not (self.algorithm and name in ("memo", "table"))
        ]

    def signature(self, call: Call) -> str:
        """A call as it would be written."""
        return f"{call.function}({', '.join(value for _, value in self.shown(call.arguments))})"

    def _position(self, call: Call) -> Any:
        if self.algorithm:
            return self.algorithm.position_of(self.scene.position, call.arguments)
        return self.scene.game.lessons.position_in(call.arguments)

    def picture(self, call: Call) -> Data:
        """The position that a call is about, or else its arguments."""
        position = self._position(call)
        if position is not None and position != "":
            return dict(picture(self.scene.game, position))
        text = shorten(self.signature(call), 28)
        return {"rows": [[[text, "note"]]], "text": text}

    def _is_search(self, call: Call) -> bool:
        """Whether the call tries moves, unlike one that only checks the total and hands over."""
        return self.algorithm is not None and call.function == self.algorithm.searcher

    def _outcome(self, call: Call) -> Outcome | None:
        if not self._is_search(call) or call.raised or call.end is None:
            return None
        return _OUTCOMES.get(call.value, call.value)

    def meaning(self, call: Call) -> str:
        """The key of the sentence for a call's return."""
        outcome = self._outcome(call)
        if outcome and self.scene.game.is_over(self._position(call)):
            return "steps.no_move"
        return _MEANINGS.get(outcome or Outcome.DRAW, "steps.returns")

    def _moves(self, call: Call) -> list[Move]:
        if not self._is_search(call):
            return []
        return list(islice(self.scene.game.moves(self._position(call)), _MAX_MOVES))

    def skipped(self, call: Call) -> list[Move]:
        """The moves that a call never tried, because it had found a win."""
        if self._outcome(call) is not Outcome.WIN or call.hit:
            return []
        won_by_a_call = bool(call.children) and self._outcome(call.children[-1]) is Outcome.LOSS
        return self._moves(call)[len(call.children) + (not won_by_a_call) :]

    def at(self, index: int) -> Data:
        """The tree as it stands at a step."""
        call: Call | None = self.recording.steps[index].call
        way_down: list[Call] = []
        while call:
            way_down.insert(0, call)
            call = call.parent
        is_whole = len(self.recording.calls) <= _WHOLE_TREE
        top = 0 if is_whole else max(len(way_down) - _MAX_LEVELS, 0)
        turn = self.scene.turn + sum(map(self._is_search, way_down[:top]))
        return self._node(way_down[top], index, way_down, turn, is_whole)

    def _node(self, call: Call, index: int, way_down: list[Call], turn: int, whole: bool) -> Data:
        has_ended = call.end is not None and call.end <= index
        is_on_way = any(call is each for each in way_down[-_WHOLE_TREE:])
        node = self.picture(call) | {
            "move": str(call.number),
            "says": self.signature(call),
            "leaf": True,
            "best": is_on_way,
            "current": call is way_down[-1],
        }
        if has_ended and not call.raised:
            value = self.show("", call.value)
            node["caption"] = Message("steps.from_memo" if call.hit else "steps.value", value=value)
            if outcome := self._outcome(call):
                winner = (turn + (outcome is Outcome.LOSS)) % 2
                node["tone"] = "draw" if outcome is Outcome.DRAW else TONES[winner]
        if whole or is_on_way:
            made = bisect_right(call.children, index, key=lambda child: child.start)
            first = 0 if whole else max(made - _MAX_CHILDREN, 0)
            moves, below = self._moves(call), turn + self._is_search(call)
            children = [
                self._node(call.children[i], index, way_down, below, whole)
                | {"label": self._label(call, moves[i]) if i < len(moves) else ""}
                for i in range(first, made)
            ]
            earlier = [_aside("earlier", Message("steps.earlier", count=first))] * bool(first)
            node["children"] = earlier + children + (self._ghosts(call) if has_ended else [])
        return node

    def _label(self, call: Call, move: Move) -> str | Message:
        return self.scene.game.look.label(self._position(call), move)

    def _ghosts(self, call: Call) -> list[Data]:
        skipped = self.skipped(call)
        if len(skipped) > 2:
            return [_aside("skipped", Message("steps.skipped_many", count=len(skipped)))]
        game, position = self.scene.game, self._position(call)
        return [
            _aside(f"skipped{number}", Message("steps.skipped"))
            | {"rows": picture(game, game.play(position, move))["rows"]}
            | {"label": self._label(call, move)}
            for number, move in enumerate(skipped)
        ]


def _aside(name: str, caption: Message) -> Data:
    return {"move": name, "rows": [], "text": "", "caption": caption, "leaf": True, "ghost": True}
