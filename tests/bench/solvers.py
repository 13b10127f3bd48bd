"""The solvers against plain implementations. `hard_totals` also runs in the browser."""

import shutil
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from plain import bitmask_search, cubic_table
from winnable import analyze, can_i_win, guess_cost
from winnable.games import forget_games
from winnable.games.pool.bitsets import subsets
from winnable.words.reading import read_sizes

TICK = 1e-4  # seconds; a browser's clock is no finer, and shows quicker work as taking none


def timed(function, *arguments, runs=5):
    """The answer, and the least seconds with every cache emptied before each run."""
    times = []
    for _ in range(runs):
        forget_games()
        subsets.cache_clear()
        start = perf_counter()
        answer = function(*arguments)
        times.append(perf_counter() - start)
    return answer, max(min(times), TICK)


def ratio(plain, fast):
    assert plain[0] == fast[0]
    return f"{plain[1] / fast[1]:,.0f}× ({fast[1] * 1000:.3g} ms against {plain[1] * 1000:,.0f} ms)"


def in_turns(*works):
    """The best of three turns at each, so that a slow spell of the machine falls on them all."""
    turns = [[work() for work in works] for _ in range(3)]
    return map(min, zip(*turns, strict=True))


def hard_totals(where, target):
    for total in (152, 160, 189):
        plain = partial(timed, bitmask_search, 20, total, runs=1)
        measured = ratio(*in_turns(plain, partial(timed, can_i_win, 20, total)))
        yield f"Can I Win (20, {total}) against the bitmask memo, {where}", measured, target


def _against_cpp(largest, total):
    if not (compiler := shutil.which("c++")):
        return "not run: there is no C++ compiler"
    with TemporaryDirectory() as folder:
        program, source = Path(folder, "search"), Path(__file__).with_name("search.cpp")
        subprocess.run([compiler, "-O2", "-o", program, source], check=True)

        def compiled():
            answer, seconds = subprocess.check_output([program, str(largest), str(total)]).split()
            return int(answer), float(seconds)

        return ratio(*in_turns(compiled, partial(timed, can_i_win, largest, total, runs=1)))


def _winning_move(boards):
    return next(analyze("flip", boards.pop()).moves)


def rows():
    yield from hard_totals("CPython", "200×")
    yield "Can I Win (26, 250) against that search in C++ -O2", _against_cpp(26, 250), "8×"
    times = [
        timed(
            _winning_move, ["++-" * (cells // 3 - 2) + "++++" + "-" * n for n in range(3)], runs=3
        )
        for cells in (10_000, 100_000, 1_000_000)
    ]
    measured = ", ".join(f"{seconds * 1000:.1f}" for _, seconds in times) + " ms"
    yield "Flip Game on 10⁴, 10⁵ and 10⁶ cells of short runs, CPython", measured, "linear"
    short, long = (timed(read_sizes, f"[{'100, ' * n}]", runs=1)[1] for n in (5_000, 50_000))
    yield "Reading a list ten times as long, CPython", f"{long / short:.1f}× the time", "linear"
    plain = partial(timed, lambda: cubic_table(200)[1][200], runs=2)
    measured = ratio(*in_turns(plain, partial(timed, guess_cost, 200)))
    yield "Guess Number II at 200 against the cubic table, CPython", measured, "5×"
