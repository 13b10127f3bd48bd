"""Practice on a drawn tree: the root's value, and then the branches that alpha-beta cuts."""

import ast
import re
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from winnable.model.scale import signed
from winnable.page.nodes import Node
from winnable.page.replay.minimax import Minimax, node_of
from winnable.page.replay.narration import narrate
from winnable.page.scene import Scene, SceneRequest, move_id, read_scene
from winnable.page.subjects import listing
from winnable.programs.recorder import Call, record
from winnable.solve import solver
from winnable.teach import nodes
from winnable.teach.pruning import count
from winnable.words.reading import read_one
from winnable.words.text import InputError, LimitError, Message
from winnable.words.tokens import plain

_MAX_NODES = 100
Way = tuple[str, ...]  # the moves from the root


class ValueRequest(SceneRequest):
    value: str


class CutsRequest(SceneRequest):
    marked: list[str]  # each a way, joined by commas
    checked: NotRequired[bool]


class Judgement(TypedDict):
    right: bool
    text: Message


class Slip(TypedDict):
    text: Message
    step: int  # where Steps shows it


class Worksheet(TypedDict):
    tree: Node
    judgement: NotRequired[Judgement]
    slips: NotRequired[list[Slip]]
    firstCut: NotRequired[int]


def root_value(request: ValueRequest) -> Iterator[Judgement]:
    """Mark a `value` that is typed for the root."""
    scene = read_scene(request)
    try:
        given = read_one(re.sub(r"\A\s*- +", "-", plain(request["value"])))
    except InputError:
        raise InputError("sheet.not_a_number") from None
    value = scene.standing(solver.value(scene.game, scene.position)).lead
    right = given == value
    key = "sheet.right_value" if right else "sheet.wrong_value"
    yield {"right": right, "text": Message(key, value=signed(value), claim=signed(given))}


def worksheet(request: CutsRequest) -> Iterator[Worksheet]:
    """The tree with the student's marks; once checked, with alpha-beta's work and each slip."""
    sheet = _Sheet(read_scene(request), {tuple(way.split(",")) for way in request["marked"]})
    if not request.get("checked"):
        yield {"tree": sheet.unanswered(sheet.root, ())}
        return
    slips = sorted(sheet.slips(), key=lambda slip: slip["step"])
    cuts = len(sheet.cut)
    key = "sheet.slips" if slips else "sheet.right_cuts" if cuts else "sheet.no_cuts"
    yield {
        "tree": sheet.answered(),
        "judgement": {"right": not slips, "text": Message(key, count=len(slips) or cuts)},
        "slips": slips,
        "firstCut": min(sheet.story.cuts.values(), default=0),
    }


class _Sheet:
    def __init__(self, scene: Scene, marked: set[Way]) -> None:
        whole = count(scene.game, scene.position, "minimax", "", _MAX_NODES)
        if not whole or whole.calls > _MAX_NODES:
            raise LimitError("sheet.too_large")
        subject = listing(scene, "alphabeta")
        self.story = story = Minimax(subject, record(subject.program, subject.arguments))
        self.root: nodes.Node = subject.arguments[0]
        self.marked = marked
        self.visited: dict[Way, Call] = {}
        self.cut: dict[Way, tuple[nodes.Node, int]] = {}
        self._follow(story.recording.calls[0], ())

    def _follow(self, call: Call, way: Way) -> None:
        self.visited[way] = call
        for child, move in zip(call.children, self.story.moves(call), strict=False):
            self._follow(child, (*way, move_id(move)))
        for move in self.story.skipped(call):
            self.cut[*way, move_id(move)] = node_of(call).after(move), self.story.cuts[call.number]

    def _is_covered(self, node: nodes.Node, way: Way) -> bool:
        """Whether a branch is marked: itself, one above it, or all of those below it."""
        if any(way[:length] in self.marked for length in range(1, len(way) + 1)):
            return True
        below = [self._is_covered(node.after(move), (*way, move_id(move))) for move in node.moves()]
        return bool(below) and all(below)

    def _missed(self) -> dict[Way, int]:
        cuts = self.cut.items()
        return {way: step for way, (node, step) in cuts if not self._is_covered(node, way)}

    def _needless(self) -> list[Way]:
        return [way for way in self.visited if way in self.marked]

    def slips(self) -> Iterator[Slip]:
        """Each cut that was missed, and each mark on a branch that is searched."""
        for way, step in self._missed().items():
            yield self._slip("sheet.missed", way, step)
        steps = self.story.recording.steps
        for way in self._needless():
            call = self.visited[way]
            tests = (
                index
                for index in reversed(range(call.start))
                if steps[index].call is call.parent and _is_cut_test(steps[index].statement.node)
            )
            if (test := next(tests, None)) is None:
                yield {"text": Message("sheet.first", branch=".".join(way)), "step": call.start}
            else:
                yield self._slip("sheet.searched", way, test)

    def _slip(self, key: str, way: Way, step: int) -> Slip:
        reason = narrate(self.story, step)
        return {"text": Message(key, branch=".".join(way), reason=reason), "step": step}

    def unanswered(self, node: nodes.Node, way: Way, is_gone: bool = False) -> Node:
        """The bare tree, with the student's marks."""
        drawn = self.story.blank(node)
        drawn["cut"] = way in self.marked
        drawn["ghost"] = is_gone = is_gone or drawn["cut"]
        if way:
            key = "sheet.branch_marked" if drawn["cut"] else "sheet.branch"
            drawn["move"], drawn["says"] = way[-1], Message(key, branch=".".join(way))
        drawn["children"] = [
            self.unanswered(node.after(move), (*way, move_id(move)), is_gone)
            for move in node.moves()
        ]
        for child in drawn["children"]:
            child["label"] = ".".join((*way, child["move"]))
        return drawn

    def answered(self) -> Node:
        """The tree as alpha-beta leaves it, with the slips picked out."""
        last = len(self.story.recording.steps) - 1
        slips = {*self._missed(), *self._needless()}

        def fill(drawn: Node, way: Way) -> Node:
            drawn["cut"], drawn["ghost"] = way in self.cut, way not in self.visited
            drawn["says"] = Message("sheet.branch", branch=".".join(way)) if way else ""
            drawn["faulty"] = way in slips
            if way in self.visited and drawn["children"]:
                drawn["value"] = str(self.story.known(self.visited[way], last))
            for child in drawn["children"]:
                fill(child, (*way, child["move"]))
            return drawn

        return fill(self.unanswered(self.root, ()), ())


def _is_cut_test(statement: ast.AST) -> bool:
    return isinstance(statement, ast.If) and isinstance(statement.body[0], ast.Break)
