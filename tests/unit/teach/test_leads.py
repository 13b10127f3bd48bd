"""The memo and the table of games for points, against plain search and against real runs."""

from random import Random
from types import SimpleNamespace

import pytest

from listings import run
from plain import plain_solver
from winnable.cli.main import main
from winnable.games import load_game
from winnable.games.game_file import file_game
from winnable.teach.lessons import lessons_of


def names(game):
    return [each.name for each in lessons_of(game).algorithms()]


@pytest.mark.parametrize(
    ("name", "algorithms"),
    [
        ("coins", ["memo", "table"]),
        ("stone-game-2", ["memo"]),
        ("stone-game-3", ["memo", "table"]),
        ("stone-game-7", ["memo"]),
    ],
)
def test_a_row_has_the_lead_of_plain_search_and_still_opens_on_minimax(name, algorithms):
    game, dice = load_game(name), Random(1)
    assert names(game) == ["minimax", "alphabeta", "transposition", *algorithms]
    for length in [*range(8)] * 3:
        position = game.notation.parse(str([dice.randint(-3, 4) for _ in range(length)]))
        for algorithm in algorithms:
            assert run(game, position, algorithm)[0] == plain_solver(game)(position)[0]


def test_the_guessing_table_agrees_with_plain_recursion_on_every_range():
    game = load_game("guess")
    assert names(game)[:3] == ["recursion", "memo", "table"]
    for high in range(1, 8):
        for low in range(1, high + 1):
            span = game.notation.parse(str(high))._replace(low=low)
            assert run(game, span, "table")[0] == run(game, span, "recursion")[0]


def test_a_game_file_for_points_has_the_memo_unless_a_turn_can_repeat():
    rules = {"START": 9, "moves": lambda n: [*range(n)][-3:], "gain": lambda n, m: n * m % 5}
    game = file_game(SimpleNamespace(**rules))
    assert run(game, 9, "memo")[0] == plain_solver(game)(9)[0]
    again = file_game(SimpleNamespace(**rules, moves_again=lambda n, m: m == 4))
    assert "memo" not in names(again) + names(load_game("tree"))


def test_stone_game_2_gives_the_number_that_its_problem_asks_for(capsys):
    game = load_game("stone-game-2")
    why = lessons_of(game).states_and_moves(game.notation.parse("[2, 7, 9, 4, 4]"))
    main(["solve", "stone-game-2", "[2, 7, 9, 4, 4]"])
    assert "collects 10 of these 26" in str(why)
    assert "collects 10 of these 26" in capsys.readouterr().out
