"""Proofs, and a checker for them that knows only the rules.

A proof of a value v is two strategies, each a move for every turn of its player: the mover's gets
at least v whatever the opponent does, and the opponent's allows at most v. A win needs only the
first, and a loss only the second. A line that comes back to a position never ends, so it is a
draw: a strategy proves a win only if the distance falls along every line.
"""

from collections.abc import Callable, Generator, Hashable
from enum import Enum, auto
from functools import lru_cache, partial
from math import inf
from sys import getsizeof
from typing import Any

from winnable.model.game import Game, Move
from winnable.model.scale import DRAW
from winnable.solve import solver
from winnable.solve.pace import checkpoint
from winnable.words.text import LimitError

PROOF_BUDGET = 40_000  # moves checked
_BYTES_PER_STEP = 150  # a long position costs several steps a move, in time and in memory

Node = tuple[Any, bool]  # a position, and whether it is the prover's turn
Visit = Generator[Node, float, float]


class Finding(Enum):
    """What a check of a proof came to."""

    VERIFIED = auto()
    REJECTED = auto()
    TOO_LARGE = auto()


class ProofCheck:
    """One check, which can pause and go on."""

    def __init__(
        self,
        game: Game[Any],
        position: Hashable,
        claim: int,
        strategy: Callable[[Any], Move],
        budget: int = PROOF_BUDGET,
    ) -> None:
        self.game, self.strategy = game, strategy
        self.budget = budget
        goals = {(position, True): claim, (position, False): -claim}
        self.goals = {node: least for node, least in goals.items() if least > -game.scale.best}
        self.secured: dict[Node, float] = {}  # the least that the strategy gets from each node
        self.stack: list[tuple[Node, Visit]] = []
        self.wanted: Node | None = None
        self.reply: Any = None
        self.steps = self.spent = 0

    def run(self) -> Finding:
        """Check until the proof is through, a line fails, or the budget is spent."""
        for root, least in self.goals.items():
            try:
                while self.stack or root not in self.secured:
                    self._step(root)
                    checkpoint(self.spent, self.budget)
            except LimitError:
                return Finding.TOO_LARGE
            if self.secured[root] < least:
                return Finding.REJECTED
        return Finding.VERIFIED

    def _step(self, root: Node) -> None:
        if self.spent > self.budget:
            raise LimitError("proof.too_large", limit=self.budget)
        if node := self.wanted if self.stack else root:
            self._open(node)
            self.wanted = None
        node, visit = self.stack[-1]
        try:
            self.wanted = visit.send(self.reply)
            self.steps += 1
            self.spent += 1 + getsizeof(node[0]) // _BYTES_PER_STEP
        except StopIteration as finished:
            self.reply = self.secured[node] = finished.value
            self.stack.pop()

    def _open(self, node: Node) -> None:
        if node not in self.secured:
            position, provers_turn = node
            # The strategy may pause, which it must not do inside a generator.
            is_asked = provers_turn and not self.game.is_over(position)
            move = self.strategy(position) if is_asked else None
            self.stack.append((node, self._visit(node, move)))
            self.reply = None
            # What a line gets by coming back here. In a game for points it proves nothing.
            self.secured[node] = DRAW if self.game.scale.is_timed else -inf
        else:
            self.reply = self.secured[node]

    def _visit(self, node: Node, chosen: Move | None) -> Visit:
        game, (position, provers_turn) = self.game, node
        sign = 1 if provers_turn else -1
        if game.is_over(position):
            return sign * game.result(position)
        if chosen is not None and not game.is_legal(position, chosen):
            return -inf
        least = inf
        for move in game.moves(position) if chosen is None else [chosen]:
            after = game.play(position, move)
            rest = yield after, not provers_turn
            least = min(least, sign * game.gain(position, after) + rest)
        return least


def proof_move(game: Game[Any], start: Hashable, position: Hashable) -> Move:
    """The proof's move: the verdict's at its start, and after that the cheapest to find.

    A theory vouches that the game ends. Without one, only the fastest win is sure to get there.
    """
    if position is start or game.theory.value(position) is None:
        return solver.follow_up(game, start, position)
    return next(solver.judged_moves(game, position)).move


def solver_proof(game: Game[Any], position: Hashable) -> ProofCheck:
    """The check of the proof that the page draws."""
    return game.kept(_proofs)(position)


def _proofs(game: Game[Any]) -> Callable[[Any], ProofCheck]:
    @lru_cache(maxsize=2)
    def proof(position: Hashable) -> ProofCheck:
        strategy = partial(proof_move, game, position)
        return ProofCheck(game, position, solver.value(game, position), strategy)

    return proof
