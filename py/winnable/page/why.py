"""The Why view: the argument that belongs to the game, then the proof that suits any game."""

from collections.abc import Iterator

from winnable.game import Move, Outcome
from winnable.games._heaps import HeapGame, TakeAndBreak
from winnable.games._pool import PoolGame
from winnable.games.flip import Flip
from winnable.games.guess import Guess, dearest_reply, replies
from winnable.games.nim import Nim
from winnable.page.blocks import heading, styled, table, text
from winnable.page.scene import PLAYERS, Answers, Data, Request, Scene, read_scene
from winnable.page.why_heaps import grundy_blocks, period_blocks, xor_argument, xor_table
from winnable.page.why_pools import parting
from winnable.solve import solver
from winnable.solve.guessing import best_guess, guess_total, halving_cost, range_cost
from winnable.solve.proof import Finding, solver_proof
from winnable.text import Message


def why(request: Request) -> Answers:
    """The explanation as a list of blocks, with the slow ones added as they are found."""
    scene = read_scene(request)
    if isinstance(scene.rules, Guess):
        yield {"blocks": list(_guessing(scene))}
        return
    game, position = scene.game, scene.position
    heaps = game.as_heaps if isinstance(game, Flip) else game
    by_grundy = heaps if isinstance(heaps, TakeAndBreak) and not game.misere else None
    is_won = solver.outcome(game, position) is Outcome.WIN and not game.is_over(position)
    move = next(solver.judged_moves(game, position)).move if is_won else None
    finding = Message("proof.checking")
    ending = [heading("map.heading"), {"type": "map"}] if isinstance(game, PoolGame) else []

    def so_far() -> Data:
        argument = grundy_blocks(scene, by_grundy, move) if by_grundy else _argument(scene, move)
        return {"blocks": [*argument, *_proof(scene), text(finding), *ending]}

    yield so_far()
    finding = _finding(scene)
    yield so_far()
    if by_grundy:
        ending = list(period_blocks(scene, by_grundy))
        yield so_far()
    if move and isinstance(heaps, HeapGame):  # the verdict's own move may take a search
        move = solver.best_move(game, position).move
        yield so_far()


def _argument(scene: Scene, move: Move | None) -> Iterator[Data]:
    game, position = scene.game, scene.position
    yield heading("why.reason_heading")
    if isinstance(game, Nim) and not game.misere:
        yield text(Message("why.nim"))
        yield from xor_argument(scene, int, move)
        return
    yield text(
        game.theory.reason(position) or Message("why.misere" if game.misere else "why.search")
    )
    if isinstance(game, Nim) and max(position) > 1:
        yield xor_table("why.now", scene, int)
    if isinstance(game, PoolGame) and not game.misere and not scene.played:
        yield from parting(position.largest)


def _proof(scene: Scene) -> Iterator[Data]:
    winner = scene.winner(solver.outcome(scene.game, scene.position))
    yield heading("proof.heading")
    yield text(Message("proof.idea"))
    if winner is None:
        yield text(Message("proof.draw"))
    else:
        yield text(Message("proof.reading", winner=PLAYERS[winner], loser=PLAYERS[1 - winner]))
    yield {"type": "proof"}


def _finding(scene: Scene) -> Message:
    check = solver_proof(scene.game, scene.position)
    finding = check.run()
    if finding is Finding.VERIFIED:
        return Message("proof.verified", count=check.steps)
    if finding is Finding.TOO_LARGE:
        return Message("proof.too_large", limit=check.budget)
    return Message("proof.rejected")


def _guessing(scene: Scene) -> Iterator[Data]:
    span = scene.position
    yield heading("why.reason_heading")
    yield text(Message("why.guess"))
    if span.low == span.high:
        return
    best, middle = best_guess(*span), (span.low + span.high) // 2
    near = range(max(span.low, best - 5), min(span.high, best + 5) + 1)
    rows = [
        [
            styled(value, "present" if guess == best else "")
            for value in (
                guess,
                range_cost(span.low, guess - 1),
                range_cost(guess + 1, span.high),
                guess_total(span.low, span.high, guess),
            )
        ]
        for guess in sorted({*near, middle})
    ]
    head = ["why.guess_column", "why.if_lower", "why.if_higher", "why.worst"]
    yield table(Message("why.guesses"), list(map(Message, head)), rows)
    path, rest = [], span
    while rest.low < rest.high:
        path.append(best_guess(*rest))
        rest = replies(rest, path[-1])[dearest_reply(rest, path[-1])]
    yield text(Message("why.dearest", guesses=" + ".join(map(str, path)), cost=sum(path)))
    yield heading("why.halving_heading")
    halving = halving_cost(*span)
    key = "why.halving_worse" if halving > sum(path) else "why.halving_equal"
    yield text(Message(key, halving=halving, cost=sum(path)))
