"""A table against valuing each of its positions once."""

from bench.solvers import timed
from winnable.games.files import squares
from winnable.games.own import file_game
from winnable.model.ranges import Ranges
from winnable.solve.table import Sheet

LAST = 10_000


def _plain_loop():
    values = {}
    for heap in range(LAST + 1):
        reached, value = {values[after] for after in squares.moves(heap)}, 0
        while value in reached:
            value += 1
        values[heap] = value
    return list(values.values())[1:]


def _table():
    game = file_game(squares)
    sheet = Sheet(game, Ranges(game.notation, f"1..{LAST}", LAST))
    sheet.fill()
    return sheet.grundies


def rows():
    (expected, plain), (found, seconds) = timed(_plain_loop), timed(_table)
    assert found == expected
    yield (
        "Time of the table 1..10,000 for subtract a square, over one plain pass with a dictionary",
        f"{seconds / plain:.1f}× ({seconds * 1000:.0f} ms against {plain * 1000:.0f} ms)",
        "at most 2×",
    )
