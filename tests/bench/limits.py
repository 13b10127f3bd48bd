"""The largest positions of docs/limits.md, each run as a command in a new process."""

import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

TARGET = "10 s, 400 MB"
# A child reports its own peak: on Linux, getrusage would count its parent's too.
CHILD = """
import re, sys, time
from pathlib import Path
from winnable.cli.main import main
status = main(sys.argv[1:])
peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
print("\\n", status, time.process_time(), peak)
"""
GRID = """
START = (999, 999)
def moves(p):
    return [q for q in ((p[0] - 1, p[1]), (p[0], p[1] - 1)) if min(q) >= 0]
def result(p):
    return "draw"
"""
GROWING = """
START = (0, {})
def moves(p):
    count, load = p
    return [(count + 1, {} if count > 40 else load)]
"""
FILES = {
    "grid.py": GRID,
    "doubling.py": GROWING.format("'ab'", "load + load"),
    "squaring.py": GROWING.format(3, "load * load"),
}


def _numbers(count, largest):
    return Random(count).choices(range(1, largest + 1), k=count)


def _graph(nodes):
    """Every edge, but the mouse is not next to the hole."""
    joined = [[b for b in range(nodes) if b != a and {a, b} != {0, 1}] for a in range(nodes)]
    return str(joined)


def _tree(levels, width):
    """A line of that many levels, with a row of leaves beside each."""
    tree = _numbers(width, 99)
    for _ in range(levels - 1):
        tree = [*_numbers(width, 99), tree]
    return str(tree)


ROW = str(_numbers(500, 10_000))
HEAPS = str(_numbers(1000, 10**18))
AMOUNTS = ",".join(map(str, range(1, 201)))
# The work, then the command's words and its standard input.
ANSWERED = {
    "Flip Game, a run of 1,000,000": ("solve flip", "+" * 10**6),
    "Flip Game, 1,000,000 cells of short runs": ("solve flip", "+++-" * 250_000),
    "Flip Game, 2,500,000 characters of text": ("solve flip", " " * 1_500_000 + "+" * 10**6),
    "Flip Game, a run of 60 with its distance": ("solve flip", "60"),
    "Misère Flip Game, a run of 50": ("solve flip --misere", "50"),
    "Can I Win (20, 160) with its distance": ("solve can-i-win", "20 160"),
    "Can I Win (30, 300)": ("solve can-i-win", "30 300"),
    "Can I Win (30, 360)": ("solve can-i-win", "30 360"),
    "Misère Can I Win (30, 360)": ("solve can-i-win --misere", "30 360"),
    "Can I Win (40, 150)": ("solve can-i-win", "40 150"),
    "The 100 game (100, 10¹⁸)": ("solve can-i-win:reusable", "100 10^18"),
    "Nim, 1,000 heaps of up to 10¹⁸": ("solve nim", HEAPS),
    "Misère Nim, the same heaps": ("solve nim --misere", HEAPS),
    "Subtraction with 200 amounts, the same heaps": (f"solve subtraction:{AMOUNTS}", HEAPS),
    "Kayles, the same heaps": ("solve octal:0.77", HEAPS),
    "A heap of 30,000 in 0.6, which has no known period": ("solve octal:0.6", "30000"),
    "A heap of 1,000,000 with the amounts 1 and 999,999": ("solve subtraction:1,999999", "10^6"),
    "Misère Nim Game, 200,000 counters": ("solve subtraction:1,2,3 --misere", "200000"),
    "Guess Number II at 1,000": ("solve guess", "1000"),
    "Coins, a row of 500": ("solve coins", ROW),
    "A tree of 5,000 nodes and 20 levels": ("solve tree", _tree(20, 249)),
    "Cat and Mouse on 50 nodes": ("solve cat-and-mouse", _graph(50)),
    "Divisor Game at 100,000": ("solve divisor", "100000"),
    "Misère Divisor Game at 100,000": ("solve divisor --misere", "100000"),
    "Stone Game II, 500 piles": ("solve stone-game-2", ROW),
    "Stone Game III, 500 stones": ("solve stone-game-3", ROW),
    "Stone Game IV at 100,000": ("solve stone-game-4", "100000"),
    "Misère Stone Game IV at 100,000": ("solve stone-game-4 --misere", "100000"),
    "Stone Game VII, 500 stones": ("solve stone-game-7", ROW),
    "A game file of 1,000,000 positions": ("solve grid.py", ""),
    "A table of 250,000 positions": ("table nim", "0..499 0..499"),
    "A table of 100,000,000 characters": ("table flip", "1..10000"),
}
REFUSED = {
    "A position that doubles after the 40th move": ("solve doubling.py", ""),
    "An integer that is squared after the 40th move": ("solve squaring.py", ""),
    "Misère Flip Game, a run of 100": ("solve flip --misere", "100"),
}


def measured(words, text, status, folder):
    started = perf_counter()
    command = [sys.executable, "-c", CHILD, *words.split()]
    child = subprocess.run(command, input=text, cwd=folder, capture_output=True, text=True)
    seconds = perf_counter() - started
    found, busy, kilobytes = child.stdout.split()[-3:]
    answer = "refused" if int(found) else "answered"
    figures = f"{seconds:.1f} s ({float(busy):.1f} s busy) and {int(kilobytes) // 1000} MB"
    is_met = int(found) == status and seconds <= 10 and int(kilobytes) <= 400_000
    return f"{answer} in {figures}" if is_met else f"**{answer} in {figures}**"


def rows(only=""):
    if sys.platform != "linux":
        return
    with TemporaryDirectory() as folder:
        for name, source in FILES.items():
            Path(folder, name).write_text(source)
        for status, cases in ((0, ANSWERED), (2, REFUSED)):
            for work, (words, text) in cases.items():
                if only in work:
                    yield work, measured(words, text, status, folder), TARGET
