"""Families of subsets of 1..k, each family held as the bits of one integer.

A subset's bit is found from its members 2..k, read as a binary number. Whether it also holds 1
follows from its *plane*: even-sized subsets fill the low half of the integer, odd-sized ones the
high half. For k = 3:

    bit      7    6    5    4    3    2    1    0
    subset  123   3    2    1   23   13   12    -

Adding a number always changes plane, so a look ahead reads one half and writes the other.
"""

from functools import lru_cache


class Subsets:
    """The masks for one k."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.half = 1 << (size - 1)
        self.plane_mask = (1 << self.half) - 1
        lacking: list[int] = []  # for each of 2..k: the subsets without it, in either plane
        even, odd = [0, 1, 1], [0, 0, 1]  # index r: the subsets whose sum is below r
        for number in range(2, size + 1):
            width = 1 << (number - 2)
            lacking = [mask | mask << width for mask in lacking] + [(1 << width) - 1]
            even, odd = _with(number, width, even, odd), _with(number, width, odd, even)
        self._below = [low | high << self.half for low, high in zip(even, odd, strict=True)]
        self.everything = self._below[-1]
        self._shifts = [(1 << index, mask) for index, mask in enumerate(lacking)]
        even_index = 1
        for index in range(size - 1):
            even_index |= (even_index ^ ((1 << (1 << index)) - 1)) << (1 << index)
        self._lacking_one = (even_index, even_index ^ self.plane_mask)

    def bit(self, members: int) -> int:
        """Where a subset, given as a bitmask with 1 lowest, stands in a family."""
        return (members >> 1) + (self.half if members.bit_count() % 2 else 0)

    def sum_below(self, bound: int) -> int:
        """The subsets whose sum is less than the bound."""
        return self._below[max(0, min(bound, len(self._below) - 1))]

    def planes(self, family: int) -> list[int]:
        """A family's even and odd halves."""
        return [family & self.plane_mask, family >> self.half]

    def one_short(self, targets: int, plane: int) -> int:
        """The subsets in `plane` that one more number turns into a target in the other plane."""
        found = targets & self._lacking_one[plane]
        for shift, lacking in self._shifts:
            found |= targets >> shift & lacking
        return found

    def before(self, targets: int) -> int:
        """The subsets that one more number turns into a target."""
        even, odd = self.planes(targets)
        return (odd and self.one_short(odd, 0)) | (even and self.one_short(even, 1)) << self.half


def _with(number: int, width: int, same: list[int], other: list[int]) -> list[int]:
    """One step of the subset-sum recurrence: a subset lacks the number, or holds it."""
    lacks = same + same[-1:] * number
    holds = [0] * number + other
    return [low | high << width for low, high in zip(lacks, holds, strict=True)]


@lru_cache(maxsize=16)
def subsets(size: int) -> Subsets:
    """The shared masks for the numbers 1..size."""
    return Subsets(size)
