"""A search is held to its moves, its time and its memory."""

import tracemalloc
from itertools import count
from types import SimpleNamespace

import pytest

from winnable import LimitError, analyze, distance
from winnable.games import new_game
from winnable.games.heaps import grundy
from winnable.solve import budget


def game(start, moves):
    return SimpleNamespace(START=start, moves=moves)


@pytest.mark.slow
def test_a_game_may_be_100_000_moves_deep():
    countdown = game(100_000, lambda n: [n - 1] if n else [])
    assert (analyze(countdown).outcome, distance(countdown)) == ("loss", 100_000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (game(0, lambda n: [n + 1]), "grow without end"),
        (game(0, lambda n: [n, n + 1]), "limit of 4 MB"),  # after a cycle
        (game("", lambda s: [s + "a" * 999, s + "b" * 999] * (len(s) < 40_000)), "limit of 4 MB"),
    ],
)
def test_memory_is_bounded(monkeypatch, rules, cause):
    monkeypatch.setattr(budget, "MEGABYTES", 4)
    monkeypatch.setattr(budget, "_SAMPLE_SECONDS", 0)
    tracemalloc.start()
    with pytest.raises(LimitError, match=cause):
        analyze(rules)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 1e6 < peak < 12e6


def test_time_is_bounded(monkeypatch):
    monkeypatch.setattr(budget, "process_time", count().__next__)  # a second at each look
    with pytest.raises(LimitError, match="limit of 9 seconds"):
        analyze(game(1, lambda n: [2 * n, 2 * n + 1] * (n < 2**60)))  # wide, and never deep
    assert analyze("coins", str(list(range(60)))).score == 30


def test_the_search_for_a_period_gives_up_but_small_heaps_keep_their_values(monkeypatch):
    monkeypatch.setattr(grundy, "process_time", count(1).__next__)
    monkeypatch.setattr(grundy, "_SURE_WORK", 160_000)
    octal = new_game("octal:0.6464646464646466")
    assert octal.theory.repetition()[:2] == (None, None)
    assert len(octal.grundy.values) < 100
    with pytest.raises(LimitError, match="No period"):
        octal.grundy(10**6)
    assert octal.grundy(300) == octal.grundy.values[300]
