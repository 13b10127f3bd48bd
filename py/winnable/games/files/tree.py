"""A game tree. MAX and MIN take turns choosing a branch. A leaf is what MAX scores."""

from typing import Any, NamedTuple

Position = tuple[str, Any]  # the player to move, and a leaf, a tuple of branches or a Labelled

START = ("max", ((3, 12, 8), (2, 4, 6), (14, 5, 2)))


class Labelled(NamedTuple):
    """A leaf or a tuple of branches that has a name, or says who chooses there, or both."""

    tree: Any
    name: str = ""
    player: str = ""


def labels(tree: Any) -> Labelled:
    return tree if isinstance(tree, Labelled) else Labelled(tree)


def moves(position: Position) -> list[Position]:
    player, tree = position[0], labels(position[1]).tree
    other = "min" if player == "max" else "max"
    branches = tree if isinstance(tree, tuple) else ()
    return [(labels(branch).player or other, branch) for branch in branches]


def moves_again(position: Position, after: Position) -> bool:
    return position[0] == after[0]


def score(position: Position) -> Any:
    player, leaf = position[0], labels(position[1]).tree
    return leaf if player == "max" else -leaf
