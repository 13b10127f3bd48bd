"""Minimax and alpha-beta, which suit every game without cycles, and alpha-beta's best case."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf
from random import Random
from typing import Any

from winnable.blocks import Block, heading, table, text
from winnable.game import Game, Move
from winnable.scale import POINTS
from winnable.text import Message
from winnable.trace.algorithms import COUNT_BUDGET, RULES_COST, Algorithm
from winnable.trace.nodes import AS_WRITTEN, BEST_FIRST, WORST_FIRST, Node
from winnable.trace.pruning import count

_WORDS = {
    "minimax": ("algorithm.minimax", "bound.nodes", "derive.minimax"),
    "alphabeta": ("algorithm.alphabeta", "bound.pruned", "derive.alphabeta"),
    "transposition": ("algorithm.transposition", "bound.tabled", "derive.transposition"),
}
_SHAPES = ((2, 4), (2, 8), (3, 3), (3, 4), (3, 6), (6, 4))  # branching and depth


def minimaxes(game: Game[Any], order: str = AS_WRITTEN) -> list[Algorithm]:
    """Minimax, alpha-beta, and alpha-beta with a table."""
    return [
        _algorithm(game, "minimax", AS_WRITTEN),
        _algorithm(game, "alphabeta", order),
        _algorithm(game, "transposition", order),
    ]


def best_first(game: Game[Any]) -> Algorithm:
    """Alpha-beta in the order that it does best in."""
    return replace(
        _algorithm(game, "alphabeta", BEST_FIRST),
        title=Message("algorithm.best_first"),
        bound_label=Message("bound.root"),
        derivation=[],
    )


def _algorithm(game: Game[Any], name: str, order: str) -> Algorithm:
    title, bound, derivation = map(Message, _WORDS[name])
    prunes = name != "minimax"

    def arguments(position: Any) -> tuple[Any, ...]:
        root = Node(game, order, position, is_max=game.look.turn(position) == 0)
        return (root, -inf, inf) if prunes else (root,)

    def calls(position: Any, budget: int) -> int | None:
        found = count(game, position, name, order, budget // RULES_COST)
        return found and found.calls

    return Algorithm(
        name=name,
        title=title,
        listing=f"trace/listings/{name}.py",
        function="search" if prunes else "minimax",
        arguments=arguments,
        calls=calls,
        bound=lambda *_: None,
        bound_label=bound,
        derivation=[derivation],
        position_of=lambda _, call: call["node"].position,
        method="minimax",
        prunes=prunes,
    )


def fewest_leaves(branching: int, depth: int) -> int:
    """Knuth and Moore's best case."""
    return int(branching ** -(-depth // 2) + branching ** (depth // 2) - 1)


class _Uniform(Game[Move]):
    """A tree with random leaves, all at one depth. A position is the way down to it."""

    scale = POINTS

    def __init__(self, branching: int, depth: int) -> None:
        super().__init__()
        self.branching, self.depth = branching, depth

    def moves(self, position: Move) -> Iterator[Move]:
        return ((branch,) for branch in range(self.branching * (len(position) < self.depth)))

    def play(self, position: Move, move: Move) -> Move:
        return position + move

    def normal_result(self, position: Move) -> int:
        return int(Random(str(position)).random() * 1_000_000)


_uniform = cache(_Uniform)


def _measured(branching: int, depth: int) -> list[int]:
    tree = _uniform(branching, depth)
    runs = [
        count(tree, (), "alphabeta", order, COUNT_BUDGET)
        for order in (WORST_FIRST, AS_WRITTEN, BEST_FIRST)
    ]
    leaves = [run.leaves for run in runs if run]
    return [branching, depth, branching**depth, *leaves, fewest_leaves(branching, depth)]


def best_case() -> list[Block]:
    """The formula, why it holds, and what alpha-beta really looks at."""
    head: list[str | Message] = [
        "b",
        "d",
        Message("best.all"),
        Message("order.worst"),
        Message("best.random"),
        Message("order.best"),
        Message("best.formula"),
    ]
    return [
        heading("best.heading"),
        text(Message("best.proofs")),
        text(Message("best.sum")),
        table(Message("best.measured"), head, [_measured(*shape) for shape in _SHAPES], "leaves"),
    ]
