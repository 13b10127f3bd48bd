"""Which textbook algorithms each game has, and how to call, count, bound and draw each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import get_data
from typing import Any

from winnable.game import Game, Rules
from winnable.games._heaps import TakeAndBreak
from winnable.games.can_i_win import CanIWin, Picks
from winnable.games.flip import Flip
from winnable.games.guess import Guess, Span
from winnable.games.nim import Nim
from winnable.games.subtraction import Subtraction
from winnable.text import InputError, Message, shorten
from winnable.trace import counts
from winnable.trace.walks import Walked

COUNT_BUDGET = 4_000_000  # moves walked for one position's count

Variables = Mapping[str, Any]


@dataclass(frozen=True)
class Algorithm:
    """One listing in textbook/."""

    name: str
    title: Message
    listing: str
    function: str
    arguments: Callable[[Any], tuple[Any, ...]]
    calls: Callable[[Any, int], int | None]  # from a position and a budget
    bound: Callable[[int, int], int | None]  # from a size and a budget
    bound_label: Message
    derivation: Sequence[Message]
    position_of: Callable[[Any, Variables], Any]  # from the start and a call's arguments
    searches: bool = True  # whether a call stops at its first winning move
    masks: tuple[str, ...] = ()  # the variables that are sets of numbers, one bit each

    def source(self) -> str:
        """The code that runs."""
        return (get_data("winnable.trace", f"textbook/{self.listing}.py") or b"").decode()


def algorithms(rules: Rules[Any]) -> list[Algorithm]:
    """A game's algorithms, from the plainest to the cleverest."""
    if isinstance(rules, Guess):
        return _guess()
    assert isinstance(rules, Game)
    if not rules.misere:
        if isinstance(rules, Flip):
            return _flip()
        if isinstance(rules, CanIWin):
            return _can_i_win()
        if isinstance(rules, Nim):
            return [*_any_game(rules), _nim_xor()]
        if isinstance(rules, TakeAndBreak):
            return [*_any_game(rules), _heap_grundy(rules)]
    return _any_game(rules)


def find_algorithm(rules: Rules[Any], name: str) -> Algorithm:
    """One algorithm by name."""
    choices = {algorithm.name: algorithm for algorithm in algorithms(rules)}
    if name.lower() not in choices:
        raise InputError("input.algorithm", name=shorten(name), names=list(choices))
    return choices[name.lower()]


def _part(walked: Walked | None, name: str) -> int | None:
    return walked and (walked.with_memo if name == "memo" else walked.without_memo)


def _flip() -> list[Algorithm]:
    def search(name: str, title: str, bound_label: str, derivation: list[Message]) -> Algorithm:
        memo = name == "memo"
        bound = counts.fibonacci_bound if memo else counts.double_factorial_bound
        return Algorithm(
            name=name,
            title=Message(title),
            listing=f"flip_{name}",
            function="can_win",
            arguments=lambda board: (board,),
            calls=counts.flip_memo if memo else counts.flip_backtracking,
            bound=lambda size, _: bound(size),
            bound_label=Message(bound_label),
            derivation=derivation,
            position_of=lambda _, call: call["board"],
        )

    grundy = Algorithm(
        name="grundy",
        title=Message("algorithm.grundy"),
        listing="flip_grundy",
        function="can_win",
        arguments=lambda board: (board,),
        calls=lambda board, _: counts.flip_grundy(board),
        bound=lambda size, _: size * size + 2,
        bound_label=Message("bound.square"),
        derivation=[Message("derive.flip_grundy"), Message("derive.flip_period")],
        position_of=lambda board, call: "+" * call["run"] if "run" in call else board,
        searches=False,
    )
    backtracking = [Message("derive.flip_backtracking"), Message("derive.flip_lower")]
    return [
        search("backtracking", "algorithm.backtracking", "bound.double_factorial", backtracking),
        search("find", "algorithm.find", "bound.same", [Message("derive.flip_find")]),
        search("memo", "algorithm.memo", "bound.fibonacci", [Message("derive.flip_memo")]),
        grundy,
    ]


def _pool_arguments(position: Picks) -> tuple[Any, ...]:
    if position.remaining <= 0:
        raise InputError("input.game_over")
    return position.free, position.total - position.added


def _pool_position(start: Picks, call: Variables) -> Picks:
    if "used" in call:
        used = start.used | call["used"]
    else:
        used = (1 << start.largest) - 1 - sum(1 << (number - 1) for number in call["numbers"])
    added = start.total - call["remaining"] if "remaining" in call else start.added
    return start._replace(used=used, added=added)


def _can_i_win() -> list[Algorithm]:
    def search(name: str, title: str, bound_label: str, derivation: list[str]) -> Algorithm:
        bound = counts.subsets_bound if name == "memo" else counts.orderings_bound
        return Algorithm(
            name=name,
            title=Message(title),
            listing=f"pool_{name}",
            function="can_i_win",
            arguments=_pool_arguments,
            calls=lambda position, budget: _part(counts.pool_search(position, budget), name),
            bound=lambda size, _: bound(size),
            bound_label=Message(bound_label),
            derivation=list(map(Message, derivation)),
            position_of=_pool_position,
            masks=("used", "bit") if name == "memo" else (),
        )

    memo = ["derive.pool_memo", "derive.pool_key", "derive.pool_sweep"]
    return [
        search("backtracking", "algorithm.backtracking", "bound.orderings", ["derive.pool_plain"]),
        search("memo", "algorithm.bitmask", "bound.subsets", memo),
    ]


def _any_game(game: Game[Any]) -> list[Algorithm]:
    def search(name: str, title: str, bound_label: str, derivation: str) -> Algorithm:
        return Algorithm(
            name=name,
            title=Message(title),
            listing=f"any_{name}",
            function="solve",
            arguments=lambda position: (game, position),
            calls=lambda position, budget: _part(counts.any_search(game, position, budget), name),
            bound=lambda size, budget: _part(
                counts.any_search(game, game.of_size(size), budget, stop_at_win=False), name
            ),
            bound_label=Message(bound_label),
            derivation=[Message(derivation)],
            position_of=lambda _, call: call["position"],
        )

    return [
        search("backtracking", "algorithm.backtracking", "bound.tree", "derive.any_backtracking"),
        search("memo", "algorithm.memo", "bound.graph", "derive.any_memo"),
    ]


def _nim_xor() -> Algorithm:
    return Algorithm(
        name="xor",
        title=Message("algorithm.xor"),
        listing="nim_xor",
        function="can_win",
        arguments=lambda heaps: (list(heaps),),
        calls=lambda *_: 1,
        bound=lambda *_: 1,
        bound_label=Message("bound.one"),
        derivation=[Message("derive.nim_xor")],
        position_of=lambda heaps, _: heaps,
        searches=False,
    )


def _heap_grundy(game: TakeAndBreak) -> Algorithm:
    takes, splits = len(game.digits), game.grundy.splits
    rules = list(game.digits) if isinstance(game, Subtraction) else game.digits
    return Algorithm(
        name="grundy",
        title=Message("algorithm.grundy"),
        listing=f"{game.family}_grundy",
        function="can_win",
        arguments=lambda heaps: (list(heaps), rules),
        calls=lambda heaps, _: counts.heap_grundy(game, heaps),
        bound=lambda size, _: 2 + takes * size * (size + 1 if splits else 1),
        bound_label=Message("bound.table_square" if splits else "bound.table", takes=takes),
        derivation=[Message("derive.heap_split" if splits else "derive.heap_table")],
        position_of=lambda heaps, call: (call["heap"],) if "heap" in call else heaps,
        searches=False,
    )


def _guess() -> list[Algorithm]:
    def search(name: str, title: str, bound_label: str, derivation: str) -> Algorithm:
        memo = name == "memo"
        calls = counts.guess_memo if memo else counts.guess_recursion
        return Algorithm(
            name=name,
            title=Message(title),
            listing=f"guess_{name}",
            function="cost",
            arguments=tuple,
            calls=lambda span, _: calls(span),
            bound=lambda size, _: size**3 if memo else 3**size,
            bound_label=Message(bound_label),
            derivation=[Message(derivation)],
            position_of=lambda _, call: Span(call["low"], call["high"]),
            searches=False,
        )

    return [
        search("recursion", "algorithm.recursion", "bound.power", "derive.guess_recursion"),
        search("memo", "algorithm.memo", "bound.cube", "derive.guess_memo"),
    ]
