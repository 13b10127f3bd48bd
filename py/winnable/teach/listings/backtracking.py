from winnable.model.game import Game
from winnable.model.rules import P
from winnable.model.scale import Outcome, outcome_of


def solve(game: Game[P], position: P) -> Outcome:
    if game.is_over(position):
        return outcome_of(game.result(position))
    best = Outcome.LOSS
    for move in game.moves(position):
        reply = solve(game, game.play(position, move))
        if reply == Outcome.LOSS:
            return Outcome.WIN
        if reply == Outcome.DRAW:
            best = Outcome.DRAW
    return best
