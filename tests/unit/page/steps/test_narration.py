"""What Steps says and shows of a visitor's code."""

import pytest

import traced
from listings import all_frames, yours
from winnable.words.text import Message


@pytest.fixture
def frames(ask):
    return lambda code: all_frames(ask, **yours(code))


def said(message):
    return str(Message(message["key"], **message["values"]))


def test_a_step_is_a_statement_however_it_is_laid_out(frames):
    told = frames(traced.TESTS)
    assert [said(frame["says"]) for frame in told] == traced.TESTS_TOLD
    assert (told[1]["line"], told[1]["lastLine"]) == (2, 3)


def test_tables_are_shown_as_they_were_at_each_step(frames):
    told = frames(traced.TABLES)
    assert [said(frame["says"]) for frame in told[1:5]] == [
        "Now `grid = [[0, 0], [0, 0]]`.",
        "Now `queue = deque([(1, [])])`.",
        "Now `grid = [[0, 0], [7, 0]]`.",
        "Now `queue = deque([(1, [2])])`.",
    ]


def test_each_memo_entry_counts_once(frames):
    told = frames(traced.TABLES)
    assert sum(frame["says"]["key"] == "steps.store" for frame in told) == 7
    assert said(told[-1]["memo"]["caption"]).startswith("Table: 6 entries")
    assert [row["key"] for row in told[-1]["memo"]["rows"]][:2] == ["(0, 0)", "(0, 2)"]


def test_a_table_of_lists_is_keyed_by_both_indexes_and_a_last_statement_counts(frames):
    code = """
def canWinNim(n):
    dp = [[None] * 2 for _ in range(2)]
    def fill(i):
        dp[i][0] = i
    def read(i):
        return dp[i][0]
    fill(0), fill(1)
    return read(0) == 0
"""
    rows = frames(code)[-1]["memo"]["rows"]
    assert [(row["key"], row["value"], row["hits"]) for row in rows] == [
        ("(1, 0)", "1", "0"),
        ("(0, 0)", "0", "0"),
    ]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("\n\n# why\ndef canWinNim(n):\n\n    x = [1,\n 2]; y = 0\n    return x[n]", 8),
        ("\n\ndef canWinNim(n):\n\n    return (", 5),
        ("\n\ndef canWinNim(n):\n\n    break", 5),
    ],
)
def test_a_failure_names_the_visitors_own_line(frames, code, line):
    assert frames(code)[-1]["failedLine"] == line


def test_jumps_lead_to_each_call_and_each_hit(ask):
    request = {"position": "8", "algorithm": "memo"}
    last = ask("frame", step=10**6, **request)["value"]
    for kind, (key, count) in enumerate([("steps.call", "calls"), ("steps.hit", "hits")]):
        frame, landed = ask("frame", step=0, **request)["value"], []
        while step := frame["jumps"][kind]["step"]:
            frame = ask("frame", step=step, **request)["value"]
            landed.append(frame["says"]["key"])
        assert landed == [key] * (int(last["tally"]["values"][count]) - (count == "calls"))
        assert landed
