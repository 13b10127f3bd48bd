"""Guess Number Higher or Lower II. A turn is two moves: a guess, which costs its own value, and
an adversary's answer. The adversary never says "right" while it has a choice."""

from collections.abc import Iterator
from typing import NamedTuple

from winnable.games.guess.costs import Costs, halving_cost
from winnable.model.game import Game
from winnable.model.rules import Move, Theory
from winnable.model.scales import COST
from winnable.words.text import Message

LOWER, HIGHER = 0, 1


class Span(NamedTuple):
    """The numbers that the hidden one may still be, and any guess that waits for its answer."""

    low: int
    high: int
    guess: int = 0


class Guess(Game[Span]):
    scale = COST
    has_gains = True

    def __init__(self, *, misere: bool = False) -> None:
        super().__init__(misere=misere)
        self.cost = Costs()

    def moves(self, position: Span) -> Iterator[Move]:
        low, high, guess = position
        if guess:
            return iter([(LOWER,)] * (low < guess) + [(HIGHER,)] * (guess < high))
        return ((number,) for number in range(low, high + 1) if low < high)

    def play(self, position: Span, move: Move) -> Span:
        low, high, guess = position
        if not guess:
            return Span(low, high, move[0])
        return Span(low, guess - 1) if move[0] == LOWER else Span(guess + 1, high)

    def gain(self, position: Span, after: Span) -> int:
        return -after.guess

    def normal_result(self, position: Span) -> int:
        return 0

    def normal_theory(self) -> Theory[Span]:
        return _ByTable(self)


class _ByTable(Theory[Span]):
    def __init__(self, game: Guess) -> None:
        self.game = game

    def value(self, position: Span) -> int:
        (low, high, guess), cost = position, self.game.cost
        return max(cost(low, guess - 1), cost(guess + 1, high)) if guess else -cost(low, high)

    def best_move(self, position: Span) -> Move | None:
        """The adversary's answer: the side that costs more, or else holds more numbers."""

        def burden(answer: Move) -> tuple[int, int]:
            low, high, _ = self.game.play(position, answer)
            return self.game.cost(low, high), high - low

        return max(self.game.moves(position), key=burden) if position.guess else None

    def remark(self, position: Span) -> Message:
        return Message("guess.halving", cost=halving_cost(position.low, position.high))
