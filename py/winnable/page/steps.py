"""The Steps view: one moment of a recorded run."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from winnable.judge.problems import find_problem
from winnable.page.calls import CallTree
from winnable.page.narration import narrate
from winnable.page.scene import Data, Request, read_game
from winnable.page.subjects import OWN, Subject, read_subject
from winnable.page.syntax import Piece, coloured
from winnable.text import Message, figure
from winnable.trace.recorder import Call, Entry, Step, record

_MAX_STACK = 8
_MAX_MEMO = 5


class Runner(TypedDict):
    name: str
    title: Message


class Runners(TypedDict):
    algorithms: list[Runner]


class Jump(TypedDict):
    """A button that goes to the next step of some kind, while there is one."""

    label: Message
    step: int | None


class MemoRow(TypedDict):
    key: str
    value: str
    hits: str
    mark: Literal["hit", "new", ""]


class Memo(TypedDict):
    caption: Message
    rows: list[MemoRow]
    notes: list[Message]


class Moment(TypedDict):
    """A run that failed before its first step has only the required parts."""

    source: list[list[Piece]]
    count: int
    step: int
    isCut: bool
    failure: Message | None
    failedLine: int | None
    output: str
    jumps: list[Jump]
    line: NotRequired[int]
    lastLine: NotRequired[int]
    says: NotRequired[Message]
    variables: NotRequired[list[tuple[str, str]]]
    stack: NotRequired[list[Message | str]]
    memo: NotRequired[Memo | None]
    tally: NotRequired[Message]
    tree: NotRequired[Data]


def lesson(request: Request) -> Iterator[Runners]:
    """The algorithms on offer, with the visitor's own if `problem` is about this game."""
    game = read_game(request)
    offers = [Runner(name=each.name, title=each.title) for each in game.lessons.algorithms()]
    problem = request.get("problem") and find_problem(request["problem"])
    if problem and problem.game == game.name and not game.misere:
        offers.append({"name": OWN, "title": Message("algorithm.yours")})
    yield {"algorithms": offers}


def frame(request: Request) -> Iterator[Moment]:
    """Everything on screen at one `step`."""
    about = {key: value for key, value in request.items() if key not in ("step", "announce")}
    yield _replay(json.dumps(about, sort_keys=True)).frame(request["step"])


@lru_cache(maxsize=1)
def _replay(request: str) -> "_Replay":
    return _Replay(read_subject(json.loads(request)))


class _Replay:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.recording = recording = record(subject.program, subject.arguments)
        self.tree = CallTree(subject, recording)
        self.source = coloured(subject.program.source)
        self.starts = [call.start for call in recording.calls]
        self.hits = [call.end for call in recording.calls if call.hit and call.end]

    def frame(self, index: int) -> Moment:
        recording = self.recording
        index = max(min(index, len(recording.steps) - 1), 0)
        failure, failed_line = recording.failure or (None, None)
        frame: Moment = {
            "source": self.source,
            "count": len(recording.steps),
            "step": index,
            "isCut": not (recording.finished or failure),
            "failure": failure,
            "failedLine": failed_line,
            "output": recording.output.text,
            "jumps": self._jumps(index),
        }
        if not recording.steps:
            return frame
        step = recording.steps[index]
        if step is not recording.steps[-1]:
            frame["output"] = recording.output.text[: step.printed]
        calls, hits = bisect_right(self.starts, index), bisect_right(self.hits, index)
        tally = "steps.tally" if recording.memo else "steps.tally_plain"
        return {
            **frame,
            "line": step.line,
            "lastLine": step.statement.last_line,
            "says": narrate(self.tree, index),
            "variables": self.tree.shown(step.variables),
            "stack": self._stack(step.call),
            "memo": self._memo(index, step) if recording.memo else None,
            "tally": Message(tally, calls=calls, hits=hits),
            "tree": self.tree.at(index),
        }

    def _jumps(self, index: int) -> list[Jump]:
        kinds = {"steps.next_call": self.starts[1:], "steps.next_hit": self.hits}
        return [
            {"label": Message(key), "step": _next(steps, index)}
            for key, steps in kinds.items()
            if steps
        ]

    def _stack(self, call: Call | None) -> list[Message | str]:
        calls = []
        while call:
            calls.append(call)
            call = call.parent
        names = [self.tree.signature(each) for each in calls[:_MAX_STACK]]
        hidden = len(calls) - len(names)
        return [*names, Message("steps.deeper", count=hidden)] if hidden else [*names]

    def _memo(self, index: int, step: Step) -> Memo:
        memo = self.recording.memo
        stored = bisect_right(memo, index, key=lambda entry: entry.step)
        hit = step.call.hit if step.event == "return" else None
        entries = _newest(memo, stored)
        if hit and hit.size and not any(entry is hit for entry in entries):
            entries[-1:] = [hit]
        rows: list[MemoRow] = [
            {
                "key": self.tree.memo_key(entry.key),
                "value": self.tree.show("", entry.value),
                "hits": figure(bisect_right(entry.hits, index)),
                "mark": "hit" if entry is hit else "new" if entry.step == index else "",
            }
            for entry in entries
        ]
        caption = Message("steps.memo", count=memo[stored - 1].size if stored else 0)
        return {"caption": caption, "rows": rows, "notes": self._memo_notes()}

    def _memo_notes(self) -> list[Message]:
        algorithm = self.subject.algorithm
        if not (algorithm and algorithm.searcher):
            return []
        key = Message("steps.key_mask" if algorithm.masks else "steps.key_position")
        is_idle = self.recording.finished and not self.hits
        return [key, Message("steps.no_hits")] if is_idle else [key]


def _next(steps: list[int], index: int) -> int | None:
    place = bisect_right(steps, index)
    return steps[place] if place < len(steps) else None


def _newest(memo: list[Entry], count: int) -> list[Entry]:
    """The last few of the first entries, without those that a later one has replaced."""
    newest: dict[object, Entry] = {}
    for place in reversed(range(count)):
        newest.setdefault((memo[place].table, memo[place].key), memo[place])
        if len(newest) == _MAX_MEMO:
            break
    return list(newest.values())
