"""The problems, one a file. Each is imported when it is first asked for."""

import re
from importlib import import_module

from winnable.judge.problem import Problem
from winnable.programs.entry import closest_name
from winnable.words.text import InputError, shorten

_MODULES = {
    "292": "nim_game",
    "293": "flip_game",
    "294": "flip_game_2",
    "375": "guess_number_2",
    "464": "can_i_win",
    "486": "predict_the_winner",
    "877": "stone_game",
    "913": "cat_and_mouse",
    "1025": "divisor_game",
    "1140": "stone_game_2",
    "1406": "stone_game_3",
    "1510": "stone_game_4",
    "1690": "stone_game_7",
    "1908": "game_of_nim",
}
_HOMEWORK = {"tic-tac-toe": "tic_tac_toe", "coins": "coins", "alphabeta": "alphabeta"}
NUMBERS = tuple(_MODULES)
NAMES = (*NUMBERS, *_HOMEWORK)
USUAL_FIRST = tuple(dict.fromkeys(("464", "294", *NAMES)))  # where a game has several, or none


def find_problem(name: str) -> Problem:
    """A problem by its number, or by its name."""
    wanted = name.strip().lower()
    if wanted not in NAMES:
        raise InputError("input.problem", name=shorten(name), names=list(NAMES))
    home = f"problems.{_MODULES[wanted]}" if wanted in _MODULES else f"homework.{_HOMEWORK[wanted]}"
    problem: Problem = import_module(f"winnable.judge.{home}").PROBLEM
    return problem


def fitting(code: str, other_than: Problem) -> Problem | None:
    """The problem whose function this code names."""
    names = set(re.findall(r"\w+", code))
    others = (find_problem(number) for number in NUMBERS if number != other_than.number)
    return next((other for other in others if closest_name(other.signature.method, names)), None)
