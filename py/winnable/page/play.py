"""The questions behind the board, the verdict, the move list and the tree."""

import re
from contextlib import suppress
from types import ModuleType
from typing import Any

from winnable.game import Game, Rules
from winnable.games import families, load_rules, split_name
from winnable.page import duel, guessing
from winnable.page.scene import Answers, Data, Request, Scene, move_id, read_move, read_scene
from winnable.reading import read_sizes
from winnable.solve import solver
from winnable.text import InputError, LimitError, Message

_MAX_COPIED = 2_000_000  # characters
_MAX_LINE = 200
_SAMPLE_HEAD = 500  # a sample names its problem early


def _presenter(scene: Scene) -> ModuleType:
    return duel if isinstance(scene.rules, Game) else guessing


def games(request: Request) -> Answers:
    """The menu, and each game's form."""
    presets = [preset for kind in families().values() for preset in kind.presets]
    presets.sort(key=lambda preset: preset.rank)
    yield {
        "presets": [preset._asdict() | {"tab": preset.rank < 10} for preset in presets],
        "setups": {family: _setup(kind) for family, kind in families().items()},
    }


def _setup(kind: type[Rules[Any]]) -> Data:
    variant = kind.variant and dict(zip(("label", "game", "on"), kind.variant, strict=True))
    return {
        "family": kind.family,
        "fields": kind.fields,
        "examples": kind.examples,
        "parameter": kind.parameter_label,
        "variant": variant,
        "twoPlayer": issubclass(kind, Game),
    }


def _sample_of_another_game(kind: type[Rules[Any]], text: str) -> str | None:
    for other in families().values():
        is_kin = other is kind or (kind.variant and kind.variant[1] == other.family)
        if other.sample_words and re.search(other.sample_words, text[:_SAMPLE_HEAD], re.I):
            return None if is_kin else other.presets[0].game
    return None


def position(request: Request) -> Answers:
    """The form, then the rules, then the board, then the verdict."""
    kind, _ = split_name(request["game"])
    answer: Data = {"setup": _setup(kind)}
    if other := _sample_of_another_game(kind, request["position"]):
        yield answer | {"belongsTo": other}
        return
    yield answer
    rules = load_rules(request["game"], request.get("misere", False))
    summary = rules.summary()
    if isinstance(rules, Game):
        summary = Message("list.sentences", first=summary, second=rules.ending())
    yield (answer := answer | {"name": rules.name, "rules": summary})
    scene = read_scene(request)
    if len(kind.fields) > 1:
        answer["values"] = rules.format(scene.start).split(" ", len(kind.fields) - 1)
    yield (answer := answer | {"board": _presenter(scene).board(scene)})
    for verdict in _presenter(scene).verdicts(scene):
        yield answer | {"verdict": verdict}


def moves(request: Request) -> Answers:
    """The first `limit` moves, best first."""
    scene = read_scene(request)
    yield from _presenter(scene).move_list(scene, request["limit"])


def tree(request: Request) -> Answers:
    """The node that `path` leads to, with its children. The root may come with more levels."""
    scene = read_scene(request)
    for move in request["path"]:
        scene = scene.after(read_move(move))
    yield from _presenter(scene).tree(scene, request)


def best_line(request: Request) -> Answers:
    """Best play on both sides, from where `path` leads."""
    scene = read_scene(request)
    for move in request["path"]:
        scene = scene.after(read_move(move))
    line: list[str] = []
    while not scene.game.is_over(scene.position) and len(line) < _MAX_LINE:
        scene = scene.after(solver.best_move(scene.game, scene.position).move)
        line.append(move_id(scene.played[-1]))
    yield {"moves": line}


def typed(request: Request) -> Answers:
    """The move that a number typed beside a large heap or run stands for."""
    numbers = read_sizes(request["text"])
    if len(numbers) != 1:
        raise InputError("input.one_number", count=len(numbers))
    move = (*(read_move(request["prefix"]) if request["prefix"] else ()), numbers[0])
    scene = read_scene(request)
    try:
        scene.after(move)
    except InputError:
        raise InputError("input.typed_move", number=numbers[0]) from None
    yield {"move": move_id(move)}


def computer(request: Request) -> Answers:
    """The computer's move. `luck` holds two numbers from 0 up to 1; `skill` is a percentage."""
    scene = read_scene(request)
    slip, choice = request["luck"]
    note = None
    if slip * 100 < request["skill"]:
        note = Message("computer.guessing")
        with suppress(LimitError):
            yield {"move": move_id(solver.best_move(scene.game, scene.position).move)}
            return
    yield {"move": move_id(solver.any_move(scene.game, scene.position, choice)), "note": note}


def next_positions(request: Request) -> Answers:
    """Every position one move away, as a list that Python and JSON both read."""
    scene = read_scene(request)
    game, now = scene.game, scene.position
    if game.count_moves(now) * (len(game.format(now)) + 20) > _MAX_COPIED:
        raise LimitError("limit.list", limit=_MAX_COPIED)
    yield {"positions": [game.format(game.play(now, move)) for move in game.moves(now)]}
