"""Chomp.

Eat a square, with all that lies below it and
to its right. Whoever is left with only the
poisoned corner loses.
"""

Bar = tuple[int, ...]  # each row's length

START = (4, 4, 4)


def moves(bar: Bar) -> list[Bar]:
    bites = []
    for x in range(max(bar)):
        cut = tuple([min(n, x) for n in bar])
        for y, length in enumerate(bar):
            if x < length and (x or y):
                bites.append(bar[:y] + cut[y:])
    return bites


def show(bar: Bar) -> str:
    rows = ["■" * n for n in bar]
    rows = [r.ljust(bar[0], ".") for r in rows]
    return "×" + "\n".join(rows)[1:]
