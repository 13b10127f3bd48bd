"""A game file's `key` is checked: a false one gets no verdict, and a sound one is never refused."""

import re
from inspect import getsource
from random import Random
from types import SimpleNamespace

import pytest
from game_files import TAKE, said

from winnable import InputError, analyze, distance
from winnable.games.files import tic_tac_toe, wythoff
from winnable.games.own import file_game, keys
from winnable.solve import solver

SUMMED = getsource(wythoff) + "key = sum\n"
LINE = len(SUMMED.splitlines())
COMPLAINT = re.compile(
    rf"Line {LINE}: key gives (\d+) for both \((\d+), (\d+)\) and \((\d+), (\d+)\)"
)


def names_a_true_collision(sentence):
    shared, a, b, c, d = map(int, COMPLAINT.match(sentence).groups())
    return a + b == c + d == shared and {a, b} != {c, d}


@pytest.mark.parametrize("misere", [[], ["--misere"]])
def test_the_terminal_names_both_positions_and_the_line(solve_file, misere):
    assert names_a_true_collision(solve_file(SUMMED, "3 5", *misere)["error"])
    table = solve_file(SUMMED, "(0..5, 0..5)", *misere, command="table")
    assert names_a_true_collision(table["error"])


@pytest.mark.parametrize("question", ["position", "why", "table", "best_line", "moves"])
def test_no_view_answers(ask, question):
    ask("run_rules", source=SUMMED)
    for _ in range(2):
        reply = ask(question, "own", "3 5", source=SUMMED, ranges="", path=[], limit=9)
        assert names_a_true_collision(said(reply["error"]))
        assert not {"verdict", "grid", "blocks"} & set(reply["value"] or ())


@pytest.mark.parametrize("function", [analyze, distance])
def test_python_raises(function):
    with pytest.raises(InputError, match="key gives"):
        function(SimpleNamespace(START=(3, 5), moves=wythoff.moves, key=sum))


@pytest.mark.parametrize(
    ("more", "difference"),
    [
        ("key = lambda n: n % 3\n", "and no move from"),  # the outcomes repeat, but not the trees
        ("key = lambda n: n % 2\ndef gain(n, after):\n    return n\n", "with a gain of"),
        (
            "moves = lambda n: [0] * (n > 0) + [1, 2] * (n > 2)\nkey = lambda n: (n + 1) // 2\n"
            "moves_again = lambda n, after: n == 2\n",
            "another",
        ),
        (
            "moves = lambda n: [0, 1] * (n > 1)\nkey = lambda n: n > 1\nscore = abs\n",
            "ends differently",
        ),
    ],
)
def test_the_sentence_says_how_the_two_differ(solve_file, more, difference):
    assert difference in solve_file(TAKE + more)["error"]


def random_file(dice):
    """A game in which each position has a twin, with a key that joins the twins."""
    size, kind = dice.randint(3, 9), dice.choice(["acyclic", "cyclic", "points"])
    reach = [range(size if kind == "cyclic" else n) for n in range(size)]
    graph = [dice.sample(each, min(dice.randint(0, 3), len(each))) for each in reach]
    sides = {
        (n, side): [(to, dice.randint(0, 1)) for to in graph[n]]
        for n in range(size)
        for side in (0, 1)
    }
    endings = [dice.randint(0, 2) for _ in range(size)]
    file = SimpleNamespace(START=(size - 1, 0), moves=sides.get)
    if kind == "points":
        file.score, file.gain = lambda p: endings[p[0]], lambda p, after: p[0] * after[0] % 3
    else:
        file.result = lambda p: ("win", "draw", "loss")[endings[p[0]]]
    return file, list(sides), kind != "points" and dice.random() < 0.5


def answers(file, positions, misere):
    game = file_game(file, misere=misere)
    for position in positions:
        yield solver.value(game, position), solver.distance(game, position)


@pytest.mark.slow
@pytest.mark.parametrize("exploring", [0, 0.25])
def test_any_key_gives_the_true_answer_or_none(monkeypatch, exploring):
    monkeypatch.setattr(keys, "_EXPLORING_SHARE", exploring)
    refused = 0
    for seed in range(300):
        file, positions, misere = random_file(dice := Random(seed))
        dice.shuffle(positions)
        truth = list(answers(file, positions, misere))
        given = {position: position[0] for position in positions}
        file.key = given.get
        assert list(answers(file, positions, misere)) == truth
        given[dice.choice(positions)] = dice.choice(positions)[0]
        try:
            for answer, true in zip(answers(file, positions, misere), truth, strict=True):
                assert answer == true, seed
        except InputError:
            refused += 1
    assert 150 < refused < 300


def test_a_sound_key_need_not_find_every_likeness():
    def half_hearted(heaps):
        return wythoff.key(heaps) if sum(heaps) % 2 else heaps

    file = SimpleNamespace(START=(6, 10), moves=wythoff.moves, key=half_hearted)
    assert (analyze(file).outcome, distance(file)) == ("loss", distance(wythoff, "6 10"))


def test_a_key_may_drop_what_grows_without_end():
    def moves(position):
        n, history = position
        return [((n + 1) % 3, history + "-" * 3000)]

    file = SimpleNamespace(START=(0, ""), moves=moves, key=lambda position: position[0])
    assert analyze(file).outcome == "draw"


def test_tic_tac_toe_is_small_enough_to_check_whole(monkeypatch):
    monkeypatch.setattr(keys, "_ROUND_SECONDS", 60)
    game = file_game(tic_tac_toe)
    assert solver.value(game, game.start) == 0
    assert len(game._round.keys) == 5478


def steps(heaps):
    a, b = heaps
    return [after for after in ((a - 1, b), (a, b - 1)) if min(after) >= 0]


def large(key, moves=steps):
    return SimpleNamespace(START=(150, 150), moves=moves, key=key, result=lambda _: "draw")


def test_a_large_game_has_a_share_checked(monkeypatch):
    monkeypatch.setattr(keys, "FIRST_ROUND", 20)
    monkeypatch.setattr(keys, "LATER_ROUND", 200)
    monkeypatch.setattr(keys, "_GAP", 10)

    def false_far_from_the_start(heaps):
        return (heaps[0] // 2 * 2, heaps[1]) if heaps[0] < 100 else heaps

    with pytest.raises(InputError, match="key gives"):
        analyze(large(false_far_from_the_start))


def test_the_share_adds_few_calls(monkeypatch):
    monkeypatch.setattr(keys, "FIRST_ROUND", 20)
    monkeypatch.setattr(keys, "LATER_ROUND", 20)
    calls = []
    analyze(large(wythoff.key, lambda heaps: calls.append(heaps) or steps(heaps)))
    assert len(calls) < 1.15 * (151 * 152 // 2)
