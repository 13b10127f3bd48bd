"""A game tree. MAX and MIN take turns choosing a branch. A leaf is what MAX scores."""

from typing import Any

Position = tuple[str, Any]  # the player to move, and a leaf or a tuple of branches

START = ("max", ((3, 12, 8), (2, 4, 6), (14, 5, 2)))


def moves(position: Position) -> list[Position]:
    player, tree = position
    branches = tree if isinstance(tree, tuple) else ()
    return [("min" if player == "max" else "max", branch) for branch in branches]


def score(position: Position) -> int:
    player, leaf = position
    return int(leaf if player == "max" else -leaf)
