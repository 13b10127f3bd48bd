"""The Steps view: one moment of a recorded run."""

import ast
import json
from bisect import bisect_right
from functools import lru_cache
from typing import Any

from winnable.games import load_rules
from winnable.judge.problems import find_problem
from winnable.page.calls import CallTree
from winnable.page.scene import Answers, Data, Request
from winnable.page.subjects import OWN, Subject, read_subject
from winnable.text import Message, figure
from winnable.trace.algorithms import algorithms
from winnable.trace.recorder import Call, Step, record

_MAX_STACK = 8
_MAX_MEMO = 5
_JUMPS = {"continue": "steps.continue", "break": "steps.break"}


def lesson(request: Request) -> Answers:
    """The algorithms on offer, with the visitor's own if `problem` is about this game."""
    rules = load_rules(request["game"], request.get("misere", False))
    offers = [{"name": each.name, "title": each.title} for each in algorithms(rules)]
    problem = request.get("problem") and find_problem(request["problem"])
    if problem and problem.game == rules.name and not rules.misere:
        offers.append({"name": OWN, "title": Message("algorithm.yours")})
    yield {"algorithms": offers}


def frame(request: Request) -> Answers:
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
        self.hit_steps = sorted(call.end or 0 for call in recording.calls if call.hit)
        self.lines = subject.program.source.split("\n")
        syntax = ast.walk(ast.parse(subject.program.source)) if recording.steps else ()
        self.branches = {
            node.lineno: node for node in syntax if isinstance(node, ast.If | ast.While | ast.For)
        }

    def frame(self, index: int) -> Data:
        recording = self.recording
        index = max(min(index, len(recording.steps) - 1), 0)
        is_last = index >= len(recording.steps) - 1
        frame: Data = {
            "source": self.lines,
            "count": len(recording.steps),
            "step": index,
            "isCut": not (recording.finished or recording.failure),
            "failure": recording.failure and recording.failure._asdict(),
            "output": recording.output.text,
        }
        if not recording.steps:
            return frame
        step = recording.steps[index]
        if not is_last:
            frame["output"] = recording.output.text[: step.printed]
        calls = bisect_right(recording.calls, index, key=lambda call: call.start)
        hits = bisect_right(self.hit_steps, index)
        tally = "steps.tally" if recording.memo else "steps.tally_plain"
        return frame | {
            "line": step.line,
            "says": self._narrate(index, step),
            "board": self.tree.picture(step.call),
            "variables": self.tree.shown(step.variables),
            "stack": self._stack(step.call),
            "memo": self._memo(index, step),
            "tally": Message(tally, calls=calls, hits=hits),
            "tree": self.tree.at(index),
        }

    def _stack(self, call: Call | None) -> list[object]:
        calls = []
        while call:
            calls.append(call)
            call = call.parent
        names: list[object] = [self.tree.signature(each) for each in calls[:_MAX_STACK]]
        hidden = len(calls) - len(names)
        return names + [Message("steps.deeper", count=hidden)] * bool(hidden)

    def _memo(self, index: int, step: Step) -> Data | None:
        memo = self.recording.memo
        if not memo:
            return None
        size = bisect_right(memo, index, key=lambda entry: entry.step)
        hit = step.call.hit if step.event == "return" else None
        entries = memo[max(size - _MAX_MEMO, 0) : size][::-1]
        if hit and hit.line and not any(entry is hit for entry in entries):
            entries[-1:] = [hit]
        rows = [
            {
                "key": self.tree.memo_key(entry.key),
                "value": self.tree.show("", entry.value),
                "hits": figure(bisect_right(entry.hits, index)),
                "mark": "hit" if entry is hit else "new" if entry.step == index else "",
            }
            for entry in entries
        ]
        return {"caption": Message("steps.memo", count=size), "rows": rows}

    def _narrate(self, index: int, step: Step) -> Message:
        call = self.tree.signature(step.call)
        if step.event == "call":
            return Message("steps.call", call=call)
        if step.event == "return":
            return self._narrate_return(step.call, call)
        memo = self.recording.memo
        size = bisect_right(memo, index, key=lambda entry: entry.step)
        stored = memo[max(size - 1, 0) : size]
        if stored and stored[0].step == index and stored[0].line == step.line:
            key, value = self.tree.memo_key(stored[0].key), self.tree.show("", stored[0].value)
            return Message("steps.store", name=key, value=value)
        branch = self.branches.get(step.line)
        enters = bool(branch and branch.body[0].lineno == step.next_line)
        if isinstance(branch, ast.If | ast.While) and branch.body[0].lineno > step.line:
            return Message("steps.true" if enters else "steps.false", test=ast.unparse(branch.test))
        if branch and not enters and isinstance(branch, ast.For):
            return Message("steps.loop_ends")
        before = dict(self.tree.shown(self._previous(index).variables))
        changes = [
            f"{name} = {value}"
            for name, value in self.tree.shown(step.variables)
            if before.get(name) != value
        ]
        if changes:
            return Message("steps.sets", changes=changes)
        jump = _JUMPS.get(self.lines[step.line - 1].strip(), "steps.line")
        return Message(jump, line=step.line)

    def _narrate_return(self, call: Call, name: str) -> Message:
        if call.raised:
            return Message("steps.raised", call=name)
        values: dict[str, Any] = {"call": name, "value": self.tree.show("", call.value)}
        if call.hit:
            return Message("steps.hit", **values)
        if skipped := len(self.tree.skipped(call)):
            return Message("steps.skips", count=skipped, **values)
        return Message(self.tree.meaning(call), **values)

    def _previous(self, index: int) -> Step:
        """The step before this one in the same call."""
        steps = self.recording.steps
        earlier = index - 1
        while steps[earlier].call is not steps[index].call:
            earlier = steps[earlier].call.start - 1
        return steps[earlier]
