"""Properties of recordings. Exact steps are not asserted: line events differ between Pythons."""

import pytest

from listings import all_frames
from solutions import SOUND
from winnable.games import load_game
from winnable.programs.loading import Program
from winnable.programs.recorder import MAX_STEPS, record
from winnable.teach.algorithms import COUNT_BUDGET
from winnable.teach.lessons import lessons_of


def recorded(game, name, text, **options):
    rules = load_game(game)
    algorithm, position = lessons_of(rules).algorithm(name), rules.notation.parse(text)
    program = Program(algorithm.source(), algorithm.function)
    return record(program, algorithm.arguments(position), **options), algorithm, position


LESSONS = [
    *(("flip", name, "+++++++") for name in ("backtracking", "find", "memo", "grundy")),
    *(("can-i-win", name, "5 12") for name in ("backtracking", "memo")),
    ("nim", "memo", "2 2"),
    ("nim", "xor", "3 4 5"),
    ("octal:0.77", "grundy", "4"),
    ("subtraction:1,2,3", "grundy", "6"),
    ("guess", "memo", "4"),
]


@pytest.mark.parametrize(("game", "name", "text"), LESSONS)
def test_recording_is_a_well_nested_run_of_the_source(game, name, text):
    recording, algorithm, position = recorded(game, name, text)
    assert recording.finished
    assert len(recording.calls) == algorithm.calls(position, COUNT_BUDGET)
    lines, stack = algorithm.source().split("\n"), []
    for step in recording.steps:
        assert lines[step.line - 1].strip()
        if step.event == "call":
            stack.append(step.call)
        assert stack[-1] is step.call
        if step.event == "return":
            stack.pop()
    assert not stack
    assert all(call.hit.value == call.value for call in recording.calls if call.hit)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name", "text"), LESSONS)
def test_every_frame_has_a_line_a_sentence_and_a_tree(ask, game, name, text):
    for frame in all_frames(ask, game=game, position=text, algorithm=name):
        assert frame["source"].split("\n")[frame["line"] - 1].strip()
        assert frame["says"]["key"].startswith("steps.")
        assert frame["stack"]
        assert frame["tree"]["says"]


@pytest.mark.slow
def test_memo_hits_and_skipped_moves_are_told(ask):
    told = all_frames(ask, game="can-i-win", position="5 12", algorithm="memo")
    assert {"steps.hit", "steps.store", "steps.skips"} <= {frame["says"]["key"] for frame in told}
    assert any(["used", "00101 {1, 3}"] in frame["variables"] for frame in told)


def test_both_sides_of_the_cap():
    whole, *_ = recorded("flip", "memo", "9")
    exact, *_ = recorded("flip", "memo", "9", max_steps=len(whole.steps))
    short, *_ = recorded("flip", "memo", "9", max_steps=len(whole.steps) - 1)
    assert (exact.finished, exact.result) == (True, False)
    assert (short.finished, short.result, short.failure) == (False, None, None)


@pytest.mark.slow
@pytest.mark.parametrize(("run", "is_cut", "outcome"), [(12, False, "win"), (21, True, "loss")])
def test_the_cap_does_not_touch_the_verdict(ask, run, is_cut, outcome):
    frame = ask("frame", position=str(run), algorithm="backtracking", step=10**9)["value"]
    assert frame["isCut"] is is_cut
    assert (frame["count"] == MAX_STEPS >= 100_000) is is_cut
    assert ask("position", position=str(run))["value"]["verdict"]["outcome"] == outcome


def test_visitors_code_shows_cache_hits_and_output_as_it_goes(ask):
    code = SOUND["464"].replace(
        "            for pick", "            print(left)\n            for pick"
    )
    own = {"problem": "464", "code": code}
    told = all_frames(ask, game="can-i-win", position="5 12", algorithm="yours", solution=own)
    assert any(frame["says"]["key"] == "steps.hit" for frame in told)
    assert told[0]["output"] == ""
    assert told[-1]["output"].startswith("12\n11\n")


SEARCH = """
def solve(n, total):
    memo = {{}}
    def wins(used, left):
        {look}
        for i in range(1, n + 1):
            after = used | 1 << i
            if after != used:
                if i >= left:
                    {win}
                {ask}
                if not answer:
                    {win}
        {lose}
    return wins(0, total)
"""
USUAL = {
    "look": "if used in memo: return memo[used]",
    "ask": "answer = wins(after, left - i)",
    "win": "memo[used] = True; return True",
    "lose": "memo[used] = False; return False",
}
UNSTORED = {"win": "return True", "lose": "return False"}
STYLES = [
    {},
    {"look": "if used in memo: return memo.get(used)"},
    {"look": "r = memo.get(used)\n        if r is not None: return r"},
    {"look": "if (r := memo.get(used)) is not None: return r"},
    {"look": "try: return memo[used]\n        except KeyError: pass"},
    {"win": "memo[used] = 1; return True", "lose": "memo[used] = 0; return False"},
    {"ask": "answer = memo[after] = wins(after, left - i)", **UNSTORED},
    {"ask": "answer = wins(after, left - i); memo[after] = answer", **UNSTORED},
    {"ask": "answer = memo[after] = wins(after, left - i)"},
]


@pytest.mark.parametrize("style", STYLES)
def test_each_hit_points_at_the_first_call_for_its_key(style):
    recording = record(Program(SEARCH.format(**USUAL | style), "solve"), (5, 12))
    hits = [call for call in recording.calls if call.hit]
    assert len(hits) == 13
    for call in hits:
        first = next(each for each in recording.calls if each.arguments == call.arguments)
        assert call.hit.call is first
        assert first.stored.is_answer
    assert sum(len(entry.hits) for entry in {e.key: e for e in recording.memo}.values()) == 13


def test_an_answer_that_is_worked_out_again_is_no_hit():
    style = {"look": "r = memo.get(used)", "ask": "answer = memo[after] = wins(after, left - i)"}
    recording = record(Program(SEARCH.format(**USUAL | style | UNSTORED), "solve"), (5, 12))
    assert recording.finished
    assert not any(call.hit for call in recording.calls)
