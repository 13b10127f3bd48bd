"""Dots and Boxes.

Draw a line. Closing a box scores a point,
and you move again. More boxes wins.
"""

# A position is the lines not yet drawn.
START = "abcdefghijkl"

BOARD = "•a•b•\nc1d2e\n•f•g•\nh3i4j\n•k•l•"
BOXES = ["acdf", "bdeg", "fhik", "gijl"]


def moves(free: str) -> dict[str, str]:
    return {x: free.replace(x, "") for x in free}


def closed(free: str) -> list[bool]:
    return [set(b).isdisjoint(free) for b in BOXES]


def gain(free: str, after: str) -> int:
    return sum(closed(after)) - sum(closed(free))


def moves_again(free: str, after: str) -> bool:
    return gain(free, after) > 0


def show(free: str) -> str:
    marks = {}
    for x in set(START) - set(free):
        marks[x] = "━" if x in "abfgkl" else "┃"
    for n, is_closed in enumerate(closed(free)):
        marks[str(n + 1)] = "■" if is_closed else " "
    return "".join(marks.get(x, x) for x in BOARD)
