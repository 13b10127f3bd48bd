"""Minimax and alpha-beta, which suit every game without cycles."""

from dataclasses import replace
from math import inf
from typing import Any

from winnable.model.game import Game
from winnable.teach.algorithms import RULES_COST, Algorithm
from winnable.teach.nodes import AS_WRITTEN, BEST_FIRST, Node
from winnable.teach.pruning import count
from winnable.words.text import Message

_WORDS = {
    "minimax": ("algorithm.minimax", "bound.nodes", "derive.minimax"),
    "alphabeta": ("algorithm.alphabeta", "bound.pruned", "derive.alphabeta"),
    "transposition": ("algorithm.transposition", "bound.tabled", "derive.transposition"),
}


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
        listing=f"teach/listings/{name}.py",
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
