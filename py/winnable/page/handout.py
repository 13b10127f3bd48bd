"""A sheet of practice positions for paper, and its key."""

from collections.abc import Iterator
from typing import TypedDict, cast

from winnable.page.board import picture
from winnable.page.branches import TreeRequest, tree
from winnable.page.nodes import Node, node_of
from winnable.page.practice import deal
from winnable.page.scene import GameRequest, Scene, SceneRequest, read_game, read_scene
from winnable.page.verdict import verdicts
from winnable.solve import solver
from winnable.words.text import Message

_ROUNDS = 8


class HandoutRequest(GameRequest):
    seed: str


class Puzzle(TypedDict):
    figure: Node
    key: list[Message]


class Handout(TypedDict):
    rules: Message
    task: Message
    puzzles: list[Puzzle]


def handout(request: HandoutRequest) -> Iterator[Handout]:
    """The first rounds of a practice set. A game that deals fewer positions repeats none."""
    deals = (next(deal({**request, "round": number})) for number in range(1, _ROUNDS + 1))
    texts = dict.fromkeys(each["position"] for each in deals)
    rounds = [cast(SceneRequest, {**request, "position": text}) for text in texts]
    game = read_game(request)
    yield {
        "rules": game.look.rules(),
        "task": game.scale.task,
        "puzzles": [{"figure": _figure(each), "key": _key(read_scene(each))} for each in rounds],
    }


def _figure(request: SceneRequest) -> Node:
    """The position, with nothing that gives its answer away."""
    scene = read_scene(request)
    if scene.game.look.is_diagram:
        *_, whole = tree(cast(TreeRequest, {**request, "hidden": True, "path": []}))
        return {**whole, "text": request["position"]}  # uncut, for the key
    board = picture(scene.game, scene.position, large=True)
    return {**node_of(scene), "rows": board["rows"], "grid": True, "leaf": True}


def _key(scene: Scene) -> list[Message]:
    """The verdict, and every move that would be marked right."""
    game, start = scene.game, scene.position
    headline, value = next(verdicts(scene))["lines"][0], solver.value(game, start)
    if value == -game.scale.best or scene.is_over:
        return [headline]
    best = [each.move for each in solver.judged_moves(game, start) if each.value == value]
    moves = [game.look.describe(start, move) for move in best]
    return [headline, Message("handout.moves", count=len(moves), moves=moves)]
