"""Proof trees, and a checker for them that knows only the rules.

A proof is a strategy: one move at each of the prover's turns. It holds if every line that follows
it, whatever the other side plays, ends at least as well for the prover as was claimed.
"""

from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any

from winnable.game import OPPOSITE, Game, Move, Outcome, P
from winnable.solve.pace import checkpoint
from winnable.solve.solver import judged_moves, outcome
from winnable.text import LimitError

PROOF_BUDGET = 40_000  # moves checked
_CELLS_PER_STEP = 200  # a long position costs several steps a move, in time and in memory


class Finding(Enum):
    """What a check of a proof came to."""

    VERIFIED = auto()
    REJECTED = auto()
    TOO_LARGE = auto()


def proof_move(game: Game[P], position: P) -> Move:
    """The one move that the proof plays at the prover's turn."""
    return next(judged_moves(game, position)).move


class ProofCheck:
    """One check, which can pause and go on."""

    def __init__(
        self,
        game: Game[Any],
        position: Hashable,
        claim: Outcome,
        strategy: Callable[[Any], Move],
        budget: int = PROOF_BUDGET,
    ) -> None:
        self.game, self.strategy = game, strategy
        self.budget = budget // (1 + len(game.format(position)) // _CELLS_PER_STEP)
        self.acceptable = {Outcome.WIN, claim} - {Outcome.LOSS}
        # A win is the mover's to prove and a loss the opponent's. A draw needs both.
        turns = {Outcome.WIN: [True], Outcome.LOSS: [False], Outcome.DRAW: [True, False]}[claim]
        self.waiting = [(position, provers_turn) for provers_turn in turns]
        self.seen = set(self.waiting)
        self.steps = 0

    def run(self) -> Finding:
        """Check until the proof is through, a line fails, or the budget is spent."""
        while self.waiting:
            position, provers_turn = self.waiting[-1]
            try:
                moves = self._moves_to_follow(position, provers_turn)
            except LimitError:
                return Finding.TOO_LARGE
            if moves is None:
                return Finding.REJECTED
            if self.steps + (1 if provers_turn else self.game.count_moves(position)) > self.budget:
                return Finding.TOO_LARGE
            self.waiting.pop()
            for move in moves:
                self.steps += 1
                node = self.game.play(position, move), not provers_turn
                if node not in self.seen:
                    self.seen.add(node)
                    self.waiting.append(node)
            checkpoint(self.steps, self.budget)
        return Finding.VERIFIED

    def _moves_to_follow(self, position: Any, provers_turn: bool) -> Iterator[Move] | None:
        game = self.game
        if game.is_over(position):
            result = game.final_outcome(position)
            for_prover = result if provers_turn else OPPOSITE[result]
            return iter(()) if for_prover in self.acceptable else None
        if not provers_turn:
            return game.moves(position)
        move = self.strategy(position)
        return iter([move]) if game.is_legal(position, move) else None


@lru_cache(maxsize=2)
def solver_proof(game: Game[Any], position: Hashable) -> ProofCheck:
    """The check of the proof that the page draws."""
    return ProofCheck(game, position, outcome(game, position), partial(proof_move, game))
