"""Subtract a square.

Take 1, 4, 9, 16, ... counters. Whoever takes
the last one wins.
"""

START = 20


def moves(n: int) -> list[int]:
    roots = range(1, int(n**0.5) + 1)
    return [n - k * k for k in roots]
