from winnable.game import Game, Outcome, P


def solve(game: Game[P], position: P) -> Outcome:
    if game.is_over(position):
        return game.final_outcome(position)
    best = Outcome.LOSS
    for move in game.moves(position):
        reply = solve(game, game.play(position, move))
        if reply == Outcome.LOSS:
            return Outcome.WIN
        if reply == Outcome.DRAW:
            best = Outcome.DRAW
    return best
