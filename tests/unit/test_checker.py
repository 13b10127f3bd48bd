from dataclasses import replace
from textwrap import indent

import pytest

import solutions
from solutions import SOUND, nim_with
from winnable.judge.checker import check
from winnable.judge.exercises import EXERCISES
from winnable.judge.problems import PROBLEMS
from winnable.judge.supervisor import check_in_child


def report(number, code):
    return check(PROBLEMS[number], code, lambda stage: None)


@pytest.mark.parametrize("number", PROBLEMS)
def test_sound_solutions_pass(number):
    assert check_in_child(PROBLEMS[number], SOUND[number])["verdict"] == "pass"


@pytest.mark.parametrize("number", PROBLEMS)
def test_starters_run_and_are_wrong(number):
    assert report(number, PROBLEMS[number].starter())["verdict"] == "wrong"


FAULTS = {
    "formula": {"verdict": "wrong", "input": [4, 9], "expected": False, "got": True},
    "short-key": {"verdict": "wrong", "input": [6, 19]},
    "unhalved": {"verdict": "wrong", "input": [1, 2]},
    "halved-first": {"verdict": "wrong", "input": [1, 1]},
    "stored-false": {"verdict": "slow"},
    "pattern": {"verdict": "wrong", "input": ["+" * 13], "expected": True},
    "no-memo": {"verdict": "slow"},
    "middle": {"verdict": "wrong", "input": [4], "expected": 4, "got": 5},
}


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_each_exercise_is_caught(exercise):
    found = check_in_child(PROBLEMS[exercise.problem], exercise.code())
    assert FAULTS[exercise.name].items() <= found.items()
    assert found["verdict"] != "slow" or found["largest_finished"] >= 13


@pytest.mark.parametrize(
    "code",
    [
        SOUND["292"].replace("\n", "\r\n"),
        SOUND["292"].replace(" ", "\u00a0"),
        SOUND["292"].replace("    ", "\t"),
        indent(SOUND["292"], "      "),
        f"My answer:\n```python\n{SOUND['292']}```\nIt works.",
        SOUND["292"].removeprefix("class Solution:\n"),
        '"""Homework\n~~~~~~~~\n```\nn = 4\n```\n"""\n' + SOUND["292"],
        f"```\nInput: n = 4\n```\nMine:\n```python\n{SOUND['292']}```",
        "# mine\n" + indent(SOUND["292"], "    "),
        SOUND["292"].replace("Solution", "NimGame"),
        "import dataclasses\n@dataclasses.dataclass\nclass Pile:\n    n: 'int'\n" + SOUND["292"],
        "fact = cache(factorial)\n" + SOUND["292"],
        "sys.stdout.reconfigure(encoding='utf-8')\nread = sys.stdin.buffer.read\n" + SOUND["292"],
        "def can_win_nim(stones):\n    return stones & 3",
        "import fractions\n" + nim_with("return fractions.Fraction(n, 4).denominator > 1"),
        nim_with("seen: List[int] = defaultdict(int)", "return math.gcd(n, 4) < 4"),
        SOUND["292"] + "if __name__ == '__main__':\n    print(input())",
    ],
)
def test_code_runs_as_it_is_pasted(code):
    assert report("292", code)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("class Solution {\n  public boolean canWinNim(int n) {}\n}", None, "Only Python"),
        ("class Solution {\npublic:\n  bool canWinNim(int n) {}\n};", None, "Only Python"),
        ("```\n" + nim_with("x = 1", "return (n") + "```", 4, "cannot read"),
        (nim_with("x = []", "return x[n]"), 3, "IndexError"),
        ("def solve(n): pass", None, "canWinNim"),
        (solutions.ENDLESS_CACHE, 3, "too deep"),
        (solutions.HUGE, 2, "memory"),
        (solutions.ASKS, 2, "input()"),
        (solutions.EXITS, 2, "exit()"),
        (nim_with("import os", "os._exit(0)"), None, "Python itself stopped"),
    ],
)
def test_errors_are_plain_and_name_the_line(code, line, words):
    found = check_in_child(PROBLEMS["292"], code)
    assert (found["verdict"], found.get("line")) == ("error", line)
    assert words in str(found["message"])


def test_an_endless_loop_is_slow_even_when_it_catches_everything():
    found = check_in_child(PROBLEMS["292"], solutions.ENDLESS_AND_CATCHING)
    assert (found["verdict"], found["largest_finished"]) == ("slow", 0)


def test_a_flood_of_output_is_cut():
    found = report("292", solutions.FLOOD)
    assert (len(found["output"]), found["output_is_cut"]) == (10_000, True)


def test_a_memo_shared_between_calls_is_named():
    found = report("464", solutions.SHARED_MEMO)
    assert (found["verdict"], found["note"].key) == ("wrong", "check.stale")
    assert report("464", solutions.WRONG_FORMULA)["note"].key == "check.smallest"


@pytest.mark.parametrize(
    ("look_up", "verdict"),
    [("if used in memo: return memo[used]", "pass"), ("if memo.get(used): return True", "slow")],
)
def test_a_memo_is_blamed_only_if_it_searches_again(look_up, verdict):
    code = f"""
        def canIWin(n, total):
            memo = {{}}
            def wins(used, left):
                {look_up}
                memo[used] = False
                for pick in range(n, 0, -1):
                    if not used >> pick & 1:
                        memo[used] = pick >= left or not wins(used | 1 << pick, left - pick)
                        if memo[used]: break
                return memo[used]
            return n * (n + 1) // 2 >= total and wins(0, total)
    """
    small = replace(PROBLEMS["464"], larger=lambda dice: iter([(13, 20)]))
    assert check(small, code, lambda stage: None)["verdict"] == verdict


def test_a_wrong_value_of_a_long_run_is_caught_beside_another():
    capped = SOUND["294"].replace("(value(len(run)) for", "(min(value(len(run)), 3) for")
    assert report("294", capped)["verdict"] == "wrong"


def test_a_fault_among_large_inputs_is_shrunk():
    found = report("292", nim_with("return n % 4 != 0 or n >= 1000"))
    assert (found["input"], found["note"].key) == ([1000], "check.shrunk")


def test_293_ignores_order_but_not_repeats():
    doubled = SOUND["293"].replace("reversed(places)", "places * 2")
    assert report("293", doubled)["input"] == ["++"]


def test_a_missing_return_is_not_taken_for_false():
    found = report("292", nim_with("if n % 4:", "    return True"))
    assert (found["verdict"], found["input"], found["got"]) == ("wrong", [4], None)


def test_a_shortcut_that_fails_late_is_caught_where_it_starts():
    code = "import winnable\ndef getMoneyAmount(n): return winnable.guess_cost(n) + (n >= 124)"
    assert report("375", code)["input"] == [124]
