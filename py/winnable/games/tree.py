"""The notation and the look of files/tree.py."""

from collections.abc import Sequence
from random import Random
from typing import Any

from winnable.games.family import Family, Preset
from winnable.games.files import tree as rules
from winnable.games.files.tree import Position
from winnable.games.own import FileGame, FileLook, FileNotation
from winnable.model.look import AS_WRITTEN, Cell, Shape
from winnable.model.notation import Dial, roll
from winnable.model.rules import Move
from winnable.model.scale import signed
from winnable.model.scales import SCORE
from winnable.words.grammar import Value, read_values
from winnable.words.reading import (
    AROUND_ALL,
    contents,
    numbers_of,
    refuse_joined,
    row_of,
    unquoted,
    without_full_stop,
)
from winnable.words.text import InputError, LimitError, Message, shorten
from winnable.words.tokens import MAX_TEXT, stray

MAX_NODES = 5000
_PLAYERS = ("max", "min")
_NAMES_OF_A_TREE = ("", "tree", "root", "game", *_PLAYERS)


class _Notation(FileNotation):
    fields = (Message("field.tree"),)
    examples = (
        "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
        "[[[5, 6], [7, 4]], [[3, -2], [9, 8]]]",
        "[4, [6, [2, 9]], [[1, -3], 7]]",
    )
    longest_in_steps = MAX_TEXT  # its positions are parts of one another, and not copies
    size_label = Message("size.depth")
    random_label = Message("ui.random_tree")
    dials = (Dial(Message("field.depth"), 1, 5, 3), Dial(Message("field.branching"), 2, 5, 2))

    def parse(self, text: str) -> Position:
        values, name, _ = contents(without_full_stop(read_values(text, MAX_NODES)), AROUND_ALL)
        name = values[0].name or name if values else name
        player = name.lower() if name.lower() in _PLAYERS else "max"
        if values and values[0].kind == "word" and values[0].text.lower() in _PLAYERS:
            player, values = values[0].text.lower(), values[1:]
            name = values[0].name or name if values else name
        tree = _whole_tree(values)
        is_flat = isinstance(tree, tuple) and not any(isinstance(each, tuple) for each in tree)
        if is_flat and name.lower() not in _NAMES_OF_A_TREE:
            raise InputError("input.ungrouped_leaves", name=shorten(name))
        if _size(tree) > MAX_NODES:
            raise LimitError("limit.tree_size", limit=MAX_NODES)
        return player, tree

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


def _whole_tree(values: Sequence[Value]) -> Any:
    """The outermost pair of brackets may be left out."""
    if not values:
        raise InputError("input.no_tree")
    if all(value.kind != "list" for value in values):
        branches = tuple(row_of(values).numbers)
    elif any("\n" in value.gap and "," not in value.gap for value in values[1:]):
        raise InputError("input.several")
    else:
        is_named_whole = values[0].kind == "list"
        branches = _branches(
            [values[0]._replace(name=""), *values[1:]] if is_named_whole else values
        )
    return branches[0] if len(branches) == 1 else branches


def _branches(values: Sequence[Value]) -> tuple[Any, ...]:
    """Brackets of any kind will do, with or without commas."""
    branches: list[Any] = []
    has_only_semicolons = all(";" in value.gap for value in values[1:])  # [3 5; 2 9] is a matrix
    for index, value in enumerate(values):
        if value.name:
            raise InputError("input.late_name", name=shorten(value.name))
        if value.kind != "list":
            branches += numbers_of(unquoted(value), "part")
            if index and values[index - 1].kind != "list":
                if ";" in value.gap and not has_only_semicolons:
                    raise stray(";", value.start - len(value.gap) + value.gap.index(";"))
                refuse_joined(values[index - 1 : index + 1])
        elif value.parts:
            branches.append(_branches(value.parts))
        else:
            raise InputError("input.empty_branch", place=value.start + 1)
    return tuple(branches)


def _size(tree: Any) -> int:
    return 1 + sum(map(_size, tree)) if isinstance(tree, tuple) else 1


def _written(tree: Any) -> str:
    return f"[{', '.join(map(_written, tree))}]" if isinstance(tree, tuple) else str(tree)


def _grown(dice: Random, depth: int, branching: int) -> Any:
    if not depth:
        return roll(dice, -9, 20)
    return tuple(_grown(dice, depth - 1, branching) for _ in range(branching))


class _Look(FileLook):
    roles = ("MAX", "MIN")
    layout = AS_WRITTEN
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

    def shape(self, position: Position) -> Shape:
        return "leaf" if self.game.is_over(position) else "min" if self.turn(position) else "max"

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
