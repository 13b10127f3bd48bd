"""What passes through the API, and the types that the page is given for it."""

import json
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from itertools import count, pairwise
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import pytest
from web.build.shapes import typescript

from winnable.page import api
from winnable.page.questions import QUESTIONS, Question
from winnable.solve import pace
from winnable.solve.pace import Pause
from winnable.words.text import InputError, Message


def replies(**request):
    while True:
        reply = json.loads(api.handle(json.dumps(request), seconds=0))
        yield reply
        if reply["done"]:
            return
        request["resume"] = reply["resume"]


def test_a_slice_ends_soon_after_an_answer_that_is_waited_for(monkeypatch):
    def handler(request):
        for answer, work in (("verdict", 30), ("distance", 1000)):
            for _ in range(work - done[answer]):
                done[answer] += 1
                pace.checkpoint(0, 1)
            yield answer

    def slice_after(resume):
        return json.loads(api.handle(json.dumps({"ask": "test", "resume": resume}), seconds=100))

    done = {"verdict": 0, "distance": 0}
    monkeypatch.setattr(pace, "monotonic", count().__next__)  # a checkpoint takes a second
    monkeypatch.setitem(QUESTIONS, "test", Question(handler, {"answers_early": True}))
    first = slice_after(None)
    assert (first["value"], done["distance"]) == ("verdict", 9)
    slice_after(first["resume"])
    assert done["distance"] == 9 + 101


def test_only_a_better_answer_is_sent(monkeypatch):
    slices = iter(
        [
            (["board", "verdict"], Pause(0.5)),
            (["board"], Pause(0.1)),
            (["board", "verdict"], Pause(0.6)),
            (["board", "verdict", "far"], Pause(0.2)),
            (["board", "verdict", "far"], InputError("input.blank")),
        ]
    )

    def scripted(request):
        answers, ending = next(slices)
        yield from answers
        raise ending

    monkeypatch.setitem(QUESTIONS, "position", Question(scripted, {}))
    sent = list(replies(ask="position"))
    assert [reply["value"] for reply in sent] == ["verdict", None, None, "far", None]
    assert [reply["progress"] for reply in sent[:-1]] == [0.5, 0.5, 0.6, 0.6]
    assert sent[-1]["error"]["key"] == "input.blank"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ask", "game", "position"), [("why", "octal:0.156", "20"), ("growth", "octal:0.137", "9")]
)
def test_long_work_repeats_no_answer_and_only_advances(monkeypatch, ask, game, position):
    monkeypatch.setattr("winnable.page.growth.chart.MAX_SIZE", 16)
    sent = list(replies(ask=ask, game=game, position=position))
    values = [json.dumps(reply["value"]) for reply in sent if reply["value"]]
    assert len(set(values)) == len(values) < len(sent)
    assert all(a["progress"] <= b["progress"] for a, b in pairwise(sent[:-1]))


class Tone(StrEnum):
    BLUE = "blue"
    DRAW = "draw"


class Span(NamedTuple):
    low: int
    high: float


class Label(TypedDict):
    text: Message | str | None


class Node(Label):
    children: NotRequired[list["Node"]]
    kind: Literal["leaf", 2]
    tones: dict[str, Tone]
    spans: Sequence[Span]
    pair: tuple[bool, tuple[str, ...]]


class NodeRequest(TypedDict, total=False):
    limit: int
    announce: Callable[[Label], None]


def test_annotations_become_typescript():
    def node(request: NodeRequest) -> Iterator[Node]: ...

    text = " ".join(typescript({"node": node}).split())
    for line in (
        "NodeRequest = { limit?: number; };",
        "Label = { text: Message | string | null; };",
        'Node = { text: Message | string | null; children?: Array<Node>; kind: "leaf" | 2; '
        "tones: Record<string, Tone>; spans: Array<Span>; pair: [boolean, Array<string>]; };",
        'Tone = "blue" | "draw";',
        "Span = [number, number];",
        "Questions = { node: { request: NodeRequest; answer: Node; }; };",
    ):
        assert f"export type {line}" in text


@pytest.mark.parametrize("vague", [object, set[int], Any])
def test_a_vague_annotation_fails_the_build(vague):
    def node(request: NodeRequest) -> Iterator[vague]: ...

    with pytest.raises(TypeError, match=r"test_api\.node: .* does not say"):
        typescript({"node": node})
