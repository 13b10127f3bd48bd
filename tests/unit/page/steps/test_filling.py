"""The picture of a table that fills in, and the visitor's choice of tables and sets of bits."""

from functools import partial

import pytest

import traced
from game_files import said
from listings import all_frames, yours
from winnable.programs.loading import Program
from winnable.programs.recorder import record

BY_RANGES = """\
def canWinNim(n):
    dp = [[0] * SIDE for _ in range(SIDE)]
    dp[0][-1] = 5
    dp[1][0] += max(dp[0][k] for k in (1, -1)) + (dp[2][2] if n < 0 else 0)
    return dp[1][0] > 0
"""
BY_MASKS = """\
def canWinNim(n):
    def dfs(used, left):
        return True
    return dfs(26, 8)
"""


def cells(frame, style="slot"):
    """The text of each cell that has a style, by its row's heading and its column's."""
    table = frame["table"]
    return {
        (row[0]["text"], column): cell["text"]
        for row in table["rows"]
        for column, cell in zip(table["head"], row, strict=True)
        if style in cell["style"]
    }


@pytest.fixture
def frames(ask):
    return partial(all_frames, ask)


def writes(frames):
    return [each for each in frames if each["says"]["key"] in ("cells.write", "steps.store")]


def test_a_range_of_coins_reads_the_two_ranges_inside_it(frames):
    run = frames(game="coins", position="[1, 5, 233, 7]", algorithm="table")
    assert set(cells(run[0]).values()) == {""}
    last = writes(run)[-1]
    assert said(last["says"]) == "Write `222` in `table[0][3]`."
    assert said(last["tally"]) == "`10` cells filled so far"
    assert cells(last, "written") == {("0", "3"): "222"}
    assert cells(last, "read") == {("1", "3"): "-221", ("0", "2"): "229"}
    assert cells(run[last["step"] - 1], "written") == {("0", "3"): ""}


def test_a_grundy_value_reads_what_its_own_calls_return(frames):
    last = writes(frames(game="flip", position="+++++", algorithm="grundy"))[-1]
    assert cells(last, "written") == {("", "5"): "0"}
    assert cells(last, "read") == {("", "0"): "0", ("", "1"): "0", ("", "2"): "1", ("", "3"): "1"}


@pytest.mark.parametrize(
    ("game", "position"), [("coins", [1] * 30), ("stone-game-3", [2] * 130), ("guess", 15)]
)
def test_a_large_table_keeps_the_cell_being_written_in_sight(ask, game, position):
    position = str(position)
    for step in (40, 400, 1200):
        frame = ask("frame", game=game, position=position, algorithm="table", step=step)["value"]
        assert len(cells(frame, "written")) == 1
        assert len(cells(frame)) <= 144


@pytest.mark.parametrize("side", [3, 13])
def test_a_visitors_list_marks_exactly_the_cells_that_were_used(frames, side):
    request = yours(BY_RANGES.replace("SIDE", str(side)))
    plain, run = frames(**request), frames(**request, tabled="dp")
    assert [each["says"] for each in run] == [each["says"] for each in plain]
    assert (plain[3]["lists"], plain[3]["table"], run[0]["table"]) == (["dp"], None, None)
    assert cells(run[3], "written") == {("1", "0"): "5"}
    far = {("0", "2"): "5"} if side == 3 else {}  # the other is outside the part that is drawn
    assert cells(run[3], "read") == {("0", "1"): "0", **far}


@pytest.mark.parametrize("name", ["grid", "queue", "dp"])
def test_watching_a_variable_changes_no_step(name):
    program = Program(traced.TABLES, "canWinNim", from_visitor=True)
    plain, watched = record(program, (3,)), record(program, (3,), table=name)
    assert watched.finished
    assert [each.variables for each in watched.steps] == [each.variables for each in plain.steps]


@pytest.mark.parametrize(
    ("bits", "call"),
    [({}, "dfs(26, 8)"), ({"used": 0}, "dfs({1, 3, 4}, 8)"), ({"used": 1}, "dfs({2, 4, 5}, 8)")],
)
def test_an_integer_is_a_set_of_bits_only_by_choice(frames, bits, call):
    frame = frames(**yours(BY_MASKS), bits=bits)[2]
    assert (frame["stack"][0], frame["masks"]) == (call, ["used", "left"])
    assert frame["variables"][0][1] == ("0b11010 = " if bits else "") + call[4:-4]


def test_a_mistake_in_a_watched_list_is_reported_as_it_is_without_watching():
    program = Program("def f(n):\n    dp = [[0]]\n    dp[0][n] = 1", "f", from_visitor=True)
    failure = record(program, (3,), table="dp").failure
    assert (str(failure.message), failure.line) == (str(record(program, (3,)).failure.message), 3)


def test_a_lead_is_told_with_the_numbers_that_make_it(frames):
    run = frames(game="coins", position="[1, 5, 233, 7]", algorithm="table")
    told = [said(each["says"]).split(":")[0] for each in run]
    assert "Now `left = 1 - 228 = -227`" in told
    assert "Now `right = 233 - 4 = 229`" in told
    assert "Now `left = 1 - (-221) = 222`" in told


def test_a_filled_list_is_offered_and_a_cell_that_is_read_too_early_stands_out(frames):
    code = "def canWinNim(n):\n  a, t = [7], [0, 0]\n  t[0] = t[1] + a[0]\n  t[1] = 0\n  return 1"
    run = frames(**yours(code), tabled="t")
    assert run[0]["filled"] == {"t": 2}
    assert cells(run[2], "later") == cells(run[2], "read") == {("", "1"): "0"}
    assert cells(run[3], "later") == {}


@pytest.mark.parametrize("line", ["functools.cache(len)([n])", "{}[[n]]", "{(1, [n])}"])
def test_a_list_that_is_used_as_a_key_is_explained(line):
    program = Program(f"import functools\ndef f(n):\n    {line}", "f", from_visitor=True)
    assert "A cached function cannot take a list" in str(record(program, (3,)).failure.message)
