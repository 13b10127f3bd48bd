"""The notation and the look of files/tree.py."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from winnable.games.family import Family, Preset
from winnable.games.files import tree as rules
from winnable.games.files.tree import Position
from winnable.games.own import FileGame, FileLook, FileNotation
from winnable.model.game import Move
from winnable.model.look import Cell
from winnable.model.notation import Dial, roll
from winnable.model.scale import SCORE, signed
from winnable.words.reading import MAX_DIGITS, unexpected, unwrap
from winnable.words.text import InputError, LimitError, Message, shorten

MAX_NODES = 5000
MAX_DEPTH = 20
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_TOKEN = re.compile(r"(?P<name>[^\W\d]\w*\s*[=:])|(?P<leaf>[-+]? ?\d+(?:\.\d+)?)|[^\s,;`\"']")
_PLAYER = re.compile(r"\s*(max|min)\b:?", re.IGNORECASE)


class _Notation(FileNotation):
    fields = (Message("field.tree"),)
    examples = (
        "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
        "[[[5, 6], [7, 4]], [[3, -2], [9, 8]]]",
        "[4, [6, [2, 9]], [[1, -3], 7]]",
    )
    size_label = Message("size.depth")
    random_label = Message("ui.random_tree")
    dials = (Dial(Message("field.depth"), 1, 5, 3), Dial(Message("field.branching"), 2, 5, 2))

    def parse(self, text: str) -> Position:
        source = unwrap(text)
        player = _PLAYER.match(source)
        return player[1].lower() if player else "max", _read(source, player.end() if player else 0)

    def format(self, position: Position) -> str:
        return "min " * (position[0] == "min") + _written(position[1])

    def of_size(self, size: int) -> Position:
        if 2 ** (size + 1) > MAX_NODES:
            raise LimitError("limit.tree_size", limit=MAX_NODES)
        return "max", _grown(Random(size), size, 2)

    def random(self, dice: Random, settings: Sequence[int]) -> str:
        return _written(_grown(dice, *settings))

    def deal(self, dice: Random) -> str:
        return self.random(dice, [(2, 3), (3, 2), (3, 2), (4, 2)][roll(dice, 0, 3)])


def _read(source: str, start: int) -> Any:
    """Brackets of any kind, with or without commas. The outermost pair may be left out."""
    lists: list[list[Any]] = [[]]
    openers: list[re.Match[str]] = []
    nodes = 0
    for token in _TOKEN.finditer(source, start):
        mark, place = token[0], token.start() + 1
        nodes += bool(token["leaf"]) or mark in _CLOSERS
        if nodes > MAX_NODES:
            raise LimitError("limit.tree_size", limit=MAX_NODES)
        if token["leaf"]:
            lists[-1].append(_leaf(mark))
        elif mark in _CLOSERS:
            lists.append([])
            openers.append(token)
            if len(openers) > MAX_DEPTH:
                raise LimitError("limit.tree_depth", limit=MAX_DEPTH)
        elif mark in _CLOSERS.values():
            if not openers or _CLOSERS[openers.pop()[0]] != mark:
                raise InputError("input.bracket", bracket=mark, place=place)
            if not (branches := tuple(lists.pop())):
                raise InputError("input.empty_branch", place=place)
            lists[-1].append(branches)
        elif not token["name"]:
            raise unexpected(mark, token.start())
        elif nodes:
            raise InputError("input.several")
    if openers:
        raise InputError("input.bracket", bracket=openers[-1][0], place=openers[-1].start() + 1)
    if not lists[0]:
        raise InputError("input.no_tree")
    return lists[0][0] if len(lists[0]) == 1 else tuple(lists[0])


def _leaf(written: str) -> int:
    whole, _, fraction = written.replace(" ", "").partition(".")
    if len(whole) > MAX_DIGITS:
        raise LimitError("limit.number", number=shorten(written), limit=MAX_DIGITS)
    if fraction.strip("0"):
        raise InputError("input.not_whole", number=shorten(written))
    return int(whole)


def _written(tree: Any) -> str:
    return f"[{', '.join(map(_written, tree))}]" if isinstance(tree, tuple) else str(tree)


def _grown(dice: Random, depth: int, branching: int) -> Any:
    if not depth:
        return roll(dice, -9, 20)
    return tuple(_grown(dice, depth - 1, branching) for _ in range(branching))


class _Look(FileLook):
    roles = ("MAX", "MIN")
    is_diagram = True

    def summary(self) -> Message:
        return Message("rules.tree")

    def turn(self, position: Position) -> int:
        return int(position[0] == "min")

    def cells(self, position: Position) -> list[list[Cell]]:
        tree = position[1]
        branches = tree if isinstance(tree, tuple) else (tree,)
        return [[Cell(shorten(_written(branch), 22).replace("-", "−")) for branch in branches]]

    def thumbnail(self, position: Position) -> list[list[Cell]]:
        tree = position[1]
        return [] if isinstance(tree, tuple) else [[Cell(signed(tree))]]

    def label(self, position: Position, move: Move) -> str:
        return str(move[0])

    def describe(self, position: Position, move: Move) -> Message:
        return Message("move.branch", number=move[0])

    def touched(self, position: Position, move: Move) -> Sequence[int]:
        return [move[0] - 1]

    def changed(self, position: Position, move: Move) -> Sequence[int]:
        return ()


def _game(*, misere: bool) -> FileGame:
    game = FileGame(rules, misere=misere)
    game.scale = SCORE
    return game


_PRESET = Preset(52, Message("title.tree"), "tree", _Notation.examples[0])
FAMILIES = (Family("tree", _game, _Notation, _Look, presets=[_PRESET], scale=SCORE),)
