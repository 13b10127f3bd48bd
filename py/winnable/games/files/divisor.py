"""Divisor Game. Subtract from n one of its divisors, but not n itself. With no move, you lose."""

from math import isqrt

START = 6


def moves(n: int) -> list[int]:
    small = [k for k in range(1, isqrt(n) + 1) if n % k == 0]
    return [n - k for k in sorted({*small, *(n // k for k in small)}) if k < n]
