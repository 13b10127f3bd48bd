"""Can I Win: pick each number from 1 to n at most once, and bring a shared sum to the total."""

from collections.abc import Hashable, Iterator
from itertools import accumulate
from typing import NamedTuple

from winnable.games.pool.sweep import MAX_SMALL, Sweeps, wins_once
from winnable.model.game import Game
from winnable.model.rules import Move, Theory
from winnable.model.scale import DRAW, LOSS, WIN, won_if
from winnable.words.text import Message


class Picks(NamedTuple):
    """A position. Bit i of `used` says that the number i + 1 is gone."""

    largest: int
    total: int
    used: int = 0
    added: int = 0  # the sum of the used numbers

    @property
    def target(self) -> int:
        """A total of 0 still takes one pick, so it plays like a total of 1."""
        return max(self.total, 1)

    @property
    def remaining(self) -> int:
        return self.target - self.added

    @property
    def free(self) -> list[int]:
        return [i + 1 for i in range(self.largest) if not self.used >> i & 1]


class CanIWin(Game[Picks]):
    def moves(self, position: Picks) -> Iterator[Move]:
        return ((number,) for number in (position.free if position.remaining > 0 else ()))

    def play(self, position: Picks, move: Move) -> Picks:
        largest, total, used, added = position
        return Picks(largest, total, used | 1 << (move[0] - 1), added + move[0])

    def normal_result(self, position: Picks) -> int:
        return DRAW if position.remaining > 0 else LOSS

    def key(self, position: Picks) -> Hashable:
        return position if position.remaining > 0 else "reached"

    def normal_theory(self) -> Theory[Picks]:
        return _NormalSweep(misere=False)

    def misere_theory(self) -> Theory[Picks]:
        return _Sweep(misere=True)


class _Theorem(NamedTuple):
    value: int
    reason: Message
    length: int | None = None
    move: Move | None = None


class _Sweep(Theory[Picks]):
    """Arguments that hold whoever the last move favours, then the bit sweep."""

    def __init__(self, *, misere: bool) -> None:
        self.misere = misere
        self.sweeps = Sweeps(misere=misere)

    def theorem(self, position: Picks) -> _Theorem | None:
        free, remaining = position.free, position.remaining
        if remaining <= 0:
            return _Theorem(won_if(self.misere), Message("why.reached"))
        if sum(free) < remaining:
            reason = Message(
                "why.unreachable", sum=position.added + sum(free), total=position.total
            )
            return _Theorem(DRAW, reason)
        length = _picks_needed(free, remaining)
        if length == _picks_needed(free[::-1], remaining):
            last = Message("why.last_is_mover" if length % 2 else "why.last_is_other")
            key = "why.parity" if length == len(free) else "why.fixed_length"
            reason = Message(key, count=length, last=last)
            return _Theorem(won_if(length % 2 != self.misere), reason, length)
        return None

    def value(self, position: Picks) -> int:
        if theorem := self.theorem(position):
            return theorem.value
        largest, _, used, _ = position
        return won_if(self.sweeps.wins(largest, position.target, used))

    def passing_value(self, position: Picks) -> int:
        if position.used or position.largest > MAX_SMALL or self.theorem(position):
            return self.value(position)
        return won_if(wins_once(position.largest, position.target, misere=self.misere))

    def evident_win(self, position: Picks) -> Move | None:
        theorem = self.theorem(position)
        return theorem.move if theorem else None

    def distance(self, position: Picks) -> int:
        theorem = self.theorem(position)
        if theorem and theorem.length:
            return theorem.length
        return self.sweeps.distance(position.largest, position.target, position.used)

    def reason(self, position: Picks) -> Message:
        theorem = self.theorem(position)
        return theorem.reason if theorem else Message("why.sweep")


class _NormalSweep(_Sweep):
    """The arguments that need reaching the total to be a win."""

    def theorem(self, position: Picks) -> _Theorem | None:
        free, remaining = position.free, position.remaining
        if free and 0 < remaining <= free[-1]:
            pick = next(number for number in free if number >= remaining)
            return _Theorem(WIN, Message("why.one_pick", number=pick), 1, (pick,))
        if theorem := super().theorem(position):
            return theorem
        if pair := _pair_sum(free, remaining):
            return _Theorem(LOSS, Message("why.pairing", pair=pair, remaining=remaining))
        # The odd one out is what is left when the rest pair off from the two ends.
        for pair in (free[0] + free[-1], free[1] + free[-1], free[0] + free[-2]):
            pick = sum(free) - pair * (len(free) // 2)
            rest = [number for number in free if number != pick]
            if pick in free and _pair_sum(rest, remaining - pick) == pair:
                reason = Message(
                    "why.to_pairing", number=pick, pair=pair, remaining=remaining - pick
                )
                return _Theorem(WIN, reason, None, (pick,))
        return None


def _picks_needed(order: list[int], remaining: int) -> int:
    return next(count for count, added in enumerate(accumulate(order), 1) if added >= remaining)


def _pair_sum(free: list[int], remaining: int) -> int | None:
    """The sum to which all the numbers pair off, if there is one and it divides `remaining`."""
    pair = free[0] + free[-1]
    if (
        len(free) % 2
        or remaining % pair
        or any(low + high != pair for low, high in zip(free, reversed(free), strict=True))
    ):
        return None
    return pair
