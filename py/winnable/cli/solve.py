"""The subcommands about one game: solve, count and period."""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

from winnable.cli.command import Result, add_command, operand
from winnable.game import Game, Outcome, Rules
from winnable.games import load_rules
from winnable.games._heaps import TakeAndBreak
from winnable.games.flip import Flip
from winnable.solve import solver
from winnable.solve.guessing import best_guess, range_cost
from winnable.text import InputError, LimitError, Message, shorten
from winnable.trace.algorithms import COUNT_BUDGET, find_algorithm

_VERDICTS = {Outcome.WIN: "cli.win", Outcome.LOSS: "cli.loss", Outcome.DRAW: "cli.draw"}
_UNTIMED_ADVICE = {
    Outcome.WIN: "advice.winning",
    Outcome.LOSS: "cli.any",
    Outcome.DRAW: "advice.hold",
}


def _position(rules: Rules[Any], words: list[str]) -> Any:
    text = " ".join(words) if words else sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    if not text.strip():
        raise InputError("input.blank")
    return rules.parse(text)


def _solve(options: argparse.Namespace) -> Iterator[Result]:
    rules = load_rules(options.game, options.misere)
    position = _position(rules, options.position)
    data: dict[str, Any] = {"game": rules.name, "position": rules.format(position)}
    if not isinstance(rules, Game):
        cost = range_cost(*position)
        guess = best_guess(*position) if cost else None
        line = Message("cli.cost" if guess else "cli.no_cost", cost=cost, guess=guess)
        yield Result(data | {"cost": cost, "guess": guess}, [line])
        return
    outcome, distance = solver.outcome(rules, position), solver.distance(rules, position)
    data |= {"outcome": outcome, "distance": distance, "move": None}
    read = Message("cli.read", position=shorten(data["position"], 70))
    lines = [read, Message(_VERDICTS[outcome])]
    if distance is not None:
        lines.append(Message("cli.distance", count=distance))
    if not rules.is_over(position):
        move = solver.best_move(rules, position).move
        after = rules.format(rules.play(position, move))
        data["move"] = {"label": rules.label(position, move), "position": after}
        key = "advice.best" if distance else _UNTIMED_ADVICE[outcome]
        advice = Message(key, move=rules.describe(position, move))
        lines.append(Message("cli.move", advice=advice, after=shorten(after, 70)))
    yield Result(data, lines)


def _count(options: argparse.Namespace) -> Iterator[Result]:
    rules = load_rules(options.game, options.misere)
    algorithm = find_algorithm(rules, options.algorithm)
    position = _position(rules, options.position)
    algorithm.arguments(position)  # refuses a position that the listing cannot be given
    calls = algorithm.calls(position, COUNT_BUDGET)
    if calls is None:
        raise LimitError("limit.count", limit=COUNT_BUDGET)
    data = {"game": rules.name, "algorithm": algorithm.name, "position": rules.format(position)}
    yield Result(data | {"calls": calls}, [Message("count.calls", count=calls)])


def _period(options: argparse.Namespace) -> Iterator[Result]:
    rules = load_rules(options.game)
    heaps = rules.as_heaps if isinstance(rules, Flip) else rules
    if not isinstance(heaps, TakeAndBreak):
        raise InputError("input.no_sequence", game=rules.name)
    proof = heaps.grundy.find_period()
    data = {
        "game": rules.name,
        "preperiod": proof and proof.preperiod,
        "period": proof and proof.period,
        "searched": len(heaps.grundy.values) - 1,
    }
    yield Result(data, [heaps.grundy.summary()])


def add_to(commands: Any) -> None:
    """Offer these subcommands."""
    solve = add_command(commands, _solve, "cli.solve", "game")
    for sub in (solve, add_command(commands, _count, "cli.count", "game", "algorithm")):
        sub.add_argument(
            "position",
            nargs="*",
            type=operand,
            metavar="POSITION",
            help=str(Message("cli.position")),
        )
        sub.add_argument("--misere", action="store_true", help=str(Message("switch.misere")))
    add_command(commands, _period, "cli.period", "game")
