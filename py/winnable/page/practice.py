"""Practice: positions dealt from a seed, and the marking of answers."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, NotRequired, TypedDict

from winnable.game import Game, Move
from winnable.page.scene import (
    GameRequest,
    Scene,
    SceneRequest,
    move_id,
    read_game,
    read_move,
    read_scene,
)
from winnable.scale import DRAW, LOSS, WIN, outcome_of
from winnable.solve import solver
from winnable.solve.pace import unpaused
from winnable.text import InputError, Message

_DEALS = 60


class DealRequest(GameRequest):
    seed: str
    round: int


class Deal(TypedDict):
    position: str


class GradeRequest(SceneRequest, total=False):
    claim: str
    move: str


class Mark(TypedDict):
    right: bool
    text: Message
    asksMove: NotRequired[bool]
    line: NotRequired[list[str]]
    story: NotRequired[list[Message]]


def deal(request: DealRequest) -> Iterator[Deal]:
    """A round's position."""
    game = read_game(request)
    if game.scale.is_solo:
        raise InputError("input.not_two_player", game=game.name)
    deck = _deck(game, request["seed"])
    yield {"position": deck[(request["round"] - 1) % len(deck)]}


@lru_cache(maxsize=4)
def _deck(game: Game[Any], seed: str) -> list[str]:
    """Different positions with a choice to make. Links depend on this, so it must never change."""
    dice = Random(seed)
    texts = list(dict.fromkeys(game.notation.deal(dice) for _ in range(_DEALS)))
    won: list[str] = []
    lost: list[str] = []
    with unpaused():
        for text in texts if game.scale.is_timed else ():
            results = [each.value for each in solver.judged_moves(game, game.notation.parse(text))]
            if len(results) >= 3 and LOSS in results and DRAW not in results:
                (won if WIN in results else lost).append(text)
    deck = []
    while won and lost:  # most random positions are won, which would reward guessing
        deck.append((won if dice.random() < 0.6 else lost).pop())
    return deck + won + lost or texts


def grade(request: GradeRequest) -> Iterator[Mark]:
    """Mark a `claim` about who wins, or else a `move` that is offered as a winning one."""
    scene = read_scene(request)
    value = solver.value(scene.game, scene.position)
    if "move" in request:
        yield _mark_move(scene, read_move(request["move"]))
    elif request["claim"] == outcome_of(value):
        asks_move = value > DRAW and not scene.is_over
        text = Message("practice.which_move" if asks_move else "practice.right")
        yield {"right": True, "text": text, "asksMove": asks_move}
    else:
        winner = scene.standing(value).winner
        truth = "practice.is_draw" if winner is None else "practice.is_win"
        yield {"right": False, "text": Message(truth, player=scene.player(winner or 0))}


def _mark_move(scene: Scene, move: Move) -> Mark:
    """A wrong move is followed by best play on both sides."""
    game, position, after = scene.game, scene.position, scene.after(move)
    says = game.look.describe(position, move)
    if solver.move_value(game, position, move) > DRAW:
        return {"right": True, "text": Message("practice.right_move", move=says)}
    better = game.look.describe(position, solver.best_move(game, position).move)
    text = Message("practice.wrong_move", move=says, better=better)
    line, story = [move, *solver.best_line(game, after.position)], []
    for each in line:
        says = game.look.describe(scene.position, each)
        story.append(Message("practice.ply", player=scene.player(scene.turn), move=says))
        scene = scene.after(each)
    return {"right": False, "text": text, "line": list(map(move_id, line)), "story": story}
