"""A game file's `key` may be false, so no answer rests on it without saying so."""

import json
import re
from collections import Counter
from functools import cache
from inspect import getsource
from random import Random
from types import SimpleNamespace

import pytest

from game_files import TAKE, said
from winnable import InputError, LimitError, analyze, distance
from winnable.games.files import tic_tac_toe, wythoff
from winnable.games.game_file import file_game
from winnable.judge.homework.game_file import homework
from winnable.page import api
from winnable.page.core.game_files import new_file_game
from winnable.solve import solver
from winnable.solve.search import Values

SUMMED = getsource(wythoff) + "key = sum\n"
LINE = len(SUMMED.splitlines())
COMPLAINT = re.compile(
    rf"Line {LINE}: key gives (\d+) for both \((\d+), (\d+)\) and \((\d+), (\d+)\)"
)


def names_a_true_collision(sentence):
    shared, a, b, c, d = map(int, COMPLAINT.match(sentence).groups())
    return a + b == c + d == shared and {a, b} != {c, d}


def test_a_small_game_gets_its_true_answer_whatever_its_key(solve_file):
    answer = solve_file(SUMMED, "3 5")
    assert (answer["outcome"], answer["assumes_key"]) == ("loss", False)


@pytest.mark.usefixtures("small_budget")
class TestAKeyThatIsPlainlyFalse:
    @pytest.mark.parametrize("misere", [[], ["--misere"]])
    def test_the_terminal_names_both_positions_and_the_line(self, solve_file, misere):
        assert names_a_true_collision(solve_file(SUMMED, "60 90", *misere)["error"])
        table = solve_file(SUMMED, "(60..62, 90..92)", *misere, command="table")
        assert names_a_true_collision(table["error"])

    @pytest.mark.parametrize("question", ["position", "why", "table", "best_line", "moves"])
    def test_no_view_answers(self, ask, question):
        ask("run_rules", source=SUMMED)
        for _ in range(2):
            reply = ask(
                question,
                "own",
                "60 90",
                source=SUMMED,
                ranges="200..202 300..302",
                path=[],
                limit=9,
            )
            assert names_a_true_collision(said(reply["error"]))
            assert not {"verdict", "grid", "blocks"} & set(reply["value"] or ())

    @pytest.mark.parametrize("function", [analyze, distance])
    def test_python_raises(self, function):
        with pytest.raises(InputError, match="key gives"):
            function(SimpleNamespace(START=(60, 90), moves=wythoff.moves, key=sum))


@pytest.mark.parametrize(
    ("more", "difference"),
    [
        ("key = lambda n: n % 3\n", "no matching move"),  # the outcomes repeat, but not the trees
        ("key = lambda n: n % 2\ndef gain(n, after):\n    return n\n", "that scores"),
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
def test_the_sentence_says_how_the_two_differ(more, difference):
    game = file_game(module(TAKE + more))
    with pytest.raises(InputError, match=difference):
        game.with_key.check_keys([game.start])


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


def test_a_plain_answer_is_true_whatever_the_key(monkeypatch):
    """Without the key no search is allowed a move, so each plain answer comes from a proof."""
    monkeypatch.setattr("winnable.games.game_file.keys.unlike_pair", lambda *_: None)
    seen = Counter()
    for seed in range(150):
        file, positions, misere = random_file(dice := Random(seed))
        plain = file_game(file, misere=misere)
        given = {position: position[0] for position in positions}
        if is_spoilt := seed % 2:
            given[dice.choice(positions)] = dice.choice(positions)[0]
        file.key = given.get
        game = file_game(file, misere=misere)
        game.without_key.move_budget = 0
        for position in positions:
            try:
                form = game.for_solving(position)
                is_true = solver.value(form, position) == solver.value(plain, position)
            except (InputError, LimitError) as refusal:
                assert is_spoilt, (seed, refusal)
                seen["refused"] += 1
                break
            assert is_true or (is_spoilt and form.assumes_key), seed
            seen["assumed" if form.assumes_key else "plain"] += 1
        seen["proved"] += len(game.without_key.proved.values)
    assert all(seen[kind] for kind in ("refused", "assumed", "plain", "proved"))


def test_a_sound_key_need_not_find_every_likeness():
    def half_hearted(heaps):
        return wythoff.key(heaps) if sum(heaps) % 2 else heaps

    file = SimpleNamespace(START=(6, 10), moves=wythoff.moves, key=half_hearted)
    assert (analyze(file).outcome, distance(file)) == ("loss", distance(wythoff, "6 10"))


def test_a_sound_key_changes_no_answer():
    analysis = analyze(tic_tac_toe)
    assert (analysis.outcome, analysis.assumes_key) == ("draw", False)
    assert not analyze("nim", "3 4").assumes_key


def test_a_distance_that_the_key_had_in_reach_is_still_found(monkeypatch):
    monkeypatch.setattr("winnable.games.game_file.rules.FileGame.move_budget", 40_000)
    assert distance(wythoff, "20 25") is not None


# One square of Wythoff's game is made an ending, so that swapping the heaps changes the game.
ONE_SQUARE = (
    getsource(wythoff)
    + """
START, usual = (55, 89), moves
def moves(heaps):
    return [] if heaps == (45, 40) else usual(heaps)
"""
)


def test_a_key_that_is_false_in_one_place_is_not_used(solve_file, ask):
    answer = solve_file(ONE_SQUARE)
    assert (answer["outcome"], answer["distance"], answer["assumes_key"]) == ("win", 67, False)
    assert solve_file(ONE_SQUARE, "(55, 88..89)", command="table")["losing"] == ["(55, 88)"]
    ask("run_rules", source=ONE_SQUARE)
    verdict = ask("position", "own", "55 89", source=ONE_SQUARE)["value"]["verdict"]
    assert said(verdict["lines"][0]) == "The first player (Blue) wins in 67 moves."


# A position keeps its history, so without the key no position is reached twice.
HISTORY = """START = (61, "")
def moves(p):
    n, past = p
    return [(n - k, past + str(k)) for k in (1, 2, 3) if k <= n]
def key(p):
    return p[0]
"""
FOR_POINTS = HISTORY + "def gain(p, after):\n    return p[0] * after[0] % 5\n"
CYCLIC = HISTORY.replace("(n - k, past", "((n - k) % 64, past").replace(" if k <= n", "")
ASSUMING = "Assuming that the game's key function is right: "


@pytest.fixture
def small_budget(monkeypatch):
    """Also the proofs are kept short, so that the tests are quick."""
    monkeypatch.setattr("winnable.games.game_file.rules.FileGame.move_budget", 4000)
    monkeypatch.setattr("winnable.solve.proof.ProofCheck.__init__.__defaults__", (500,))


@cache
def lead(n):
    """The value of FOR_POINTS, worked out apart from the solver."""
    return max((n * (n - k) % 5 - lead(n - k) for k in (1, 2, 3) if k <= n), default=0)


def module(source):
    exec(source, names := {})
    return SimpleNamespace(**names)


def test_a_key_takes_no_algorithm_from_a_game_that_never_repeats(ask):
    scene = {"game": "own", "position": "9", "source": TAKE + "def key(n): return n % 3\n"}
    names = [each["name"] for each in ask("algorithms", **scene)["value"]["algorithms"]]
    assert names == ["backtracking", "memo", "minimax", "alphabeta", "transposition"]
    for name in names:
        assert not ask("frame", **scene, algorithm=name, step=10**6).get("error")


def test_a_short_proof_spares_the_full_search_without_the_key():
    # Each heap has a twin, so the second player can mirror.
    source = """START = (9, 9, 0)
def moves(p):
    a, b, past = p
    return ([(a - k, b, 5 * past + k) for k in (1, 2) if k <= a]
            + [(a, b - k, 5 * past + k + 2) for k in (1, 2) if k <= b])
key = lambda p: p[:2]
"""
    game = file_game(module(source))
    game.without_key.move_budget = 20_000
    game.with_key.move_budget = 100_000
    form = game.for_solving(game.start)
    assert (solver.value(form, game.start), form.assumes_key) == (-1, False)
    assert game.start in form.proved.values
    assert not form.kept(Values).answers


@pytest.mark.usefixtures("small_budget")
class TestPastTheBudget:
    @pytest.mark.parametrize(
        ("source", "outcome"),
        [(HISTORY, "win"), (FOR_POINTS, "win"), (CYCLIC, "draw")],
        ids=["plain", "points", "cyclic"],
    )
    def test_the_answer_says_that_it_assumes_the_key(self, solve_file, ask, source, outcome):
        analysis, answer = analyze(module(source)), solve_file(source)
        assert analysis.assumes_key
        assert answer["assumes_key"]
        assert answer["outcome"] == analysis.outcome == outcome
        assert answer.get("score") == analysis.score == (lead(61) if source == FOR_POINTS else None)
        assert distance(module(source)) is None
        ask("run_rules", source=source)
        scene = {"game": "own", "position": "(61, '')", "source": source}
        assert said(ask("position", **scene)["value"]["verdict"]["lines"][0]).startswith(ASSUMING)
        assert said(ask("grade", **scene, claim="win")["value"]["text"]).startswith(ASSUMING)
        assert "key.unconfirmed" in json.dumps(ask("why", **scene)["value"])
        assert all(move["result"] for move in ask("moves", **scene, limit=3)["value"]["moves"])

    def test_a_handout_and_a_table_say_so_too(self, solve_file, ask):
        assert solve_file(HISTORY, "(60..61, '')", command="table")["assumes_key"]
        assert not solve_file(HISTORY, "(0..5, '')", command="table")["assumes_key"]
        ask("run_rules", source=HISTORY)
        sheet = ask(
            "handout", "own", source=HISTORY, seed="a", rounds=0, written="(61, '')\n(5, '')"
        )
        large, small = (said(puzzle["key"][0]) for puzzle in sheet["value"]["puzzles"])
        assert large.startswith(ASSUMING)
        assert not small.startswith(ASSUMING)

    def test_a_small_position_of_the_same_game_is_plain(self):
        game = new_file_game(HISTORY, False)
        assert game.for_solving((61, "")).assumes_key
        assert not game.for_solving((9, "")).assumes_key

    def test_the_page_has_a_first_answer_while_it_is_confirmed(self, ask, monkeypatch):
        monkeypatch.setattr("winnable.solve.proof.ProofCheck.__init__.__defaults__", (5,))
        ask("run_rules", source=HISTORY)
        request = {"ask": "position", "game": "own", "position": "(15, '')", "source": HISTORY}
        headlines, reply = [], {"done": False}
        while not reply["done"]:
            text = json.dumps(request | {"resume": reply.get("resume")})
            reply = json.loads(api.handle(text, seconds=0))
            if verdict := (reply["value"] or {}).get("verdict"):
                headlines.append(said(verdict["lines"][0]))
        assert headlines[0] == ASSUMING + "The first player (Blue) wins."
        assert headlines[-1].startswith("The first player (Blue) wins")

    def test_a_short_proof_confirms_the_answer(self, solve_file):
        source = HISTORY.replace("if k <= n]", "if k <= n] + [(0, '')] * (n == 61)")
        source = source.replace("(1, 2, 3)", "(2, 3, 5)")
        # The scan for a move that is known to win would spare the search without the key.
        source += "usual = moves\nmoves = lambda p: iter(usual(p))\n"
        answer = solve_file(source)
        assert (answer["outcome"], answer["assumes_key"]) == ("win", False)
        assert answer["move"]["position"] == "(0, '')"

    def test_a_proof_that_fails_withdraws_the_verdict(self, solve_file, ask):
        source = HISTORY.replace("if k <= n]", "if k <= n and (n, len(past)) != (19, 22)]")
        error = solve_file(source)["error"]
        assert error.startswith("Line 5: ")
        assert error.endswith("Mend key, or remove it.")
        ask("run_rules", source=source)
        for question in ("position", "why"):
            reply = ask(question, "own", "(61, '')", source=source)
            assert said(reply["error"]) == error
            assert not {"verdict", "blocks"} & set(reply["value"] or ())

    def test_a_table_keeps_its_grundy_values(self, solve_file):
        answer = solve_file(HISTORY, "(0..60, '')", command="table")
        assert [row["grundy"] for row in answer["rows"]] == [n % 4 for n in range(61)]
        assert answer["assumes_key"]

    def test_a_table_compares_the_keys_of_its_own_positions(self, solve_file):
        source = HISTORY.replace("if k <= n]", "if k <= n and (n, len(past)) != (50, 0)]")
        error = solve_file(source, "(48..54, '')", command="table")["error"]
        assert "key gives 50 for both (50, '')" in error

    def test_a_table_that_disagrees_with_the_rules_is_withdrawn(self, solve_file, monkeypatch):
        monkeypatch.setattr("winnable.games.game_file.keys.unlike_pair", lambda *_: None)
        source = HISTORY.replace("return p[0]", "return 1 if p[0] == 4 else p[0]")
        answer = solve_file(source, "(0..60, '')", command="table")
        assert answer["error"].startswith("Line 5: An answer that was found with the key")
        assert "rows" not in answer

    def test_the_distance_is_not_sought_where_it_would_be_thrown_away(self, monkeypatch):
        monkeypatch.setattr(solver, "distance", lambda game, _: pytest.fail("it was sought"))
        monkeypatch.setattr(
            "winnable.games.game_file.keys.GameWithKey._is_confirmed", lambda *_: False
        )
        assert distance(module(HISTORY)) is None

    def test_a_count_uses_the_key_and_says_so(self, solve_file, ask, monkeypatch):
        monkeypatch.setattr("winnable.cli.solve.COUNT_BUDGET", 20_000)
        for name in ("COUNT_BUDGET", "QUICK_BUDGET", "CHART_BUDGET"):
            monkeypatch.setattr(f"winnable.page.growth.chart.{name}", 20_000)
        large, small = (
            solve_file(HISTORY, "minimax", f"({n}, '')", command="count") for n in (40, 3)
        )
        assert (large["calls"], large["assumes_key"]) == (52239653201, True)
        assert (small["calls"], small["assumes_key"]) == (8, False)
        ask("run_rules", source=HISTORY)
        series = ask("growth", "own", "(40, '')", source=HISTORY, method="minimax")["value"][
            "series"
        ][0]
        assert said(series["title"]).startswith(ASSUMING)
        assert "52,239,653,201" in said(series["here"])
        assert int(series["points"][-1]["exact"]) > 20_000

    def test_marks_never_rest_on_the_key(self):
        problem = homework(new_file_game(HISTORY, False))
        assert not list(problem.stretch(Random(0)))
        ring = "START = 0\nmoves = lambda n: [(n + 1) % 9000]\nkey = lambda n: n % 3\n"
        with pytest.raises(LimitError, match="Marks never rely on that function"):
            homework(new_file_game(ring, False))
