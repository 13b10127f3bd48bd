"""Homework as students write it: tic-tac-toe players, coin players and alpha-beta searches."""

BOARD = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return board[a]

def turn(board):
    return "X" if board.count("X") == board.count("O") else "O"

def children(board):
    mark = turn(board)
    return [board[:i] + mark + board[i + 1:] for i in range(9) if board[i] == "."]
"""

NEGAMAX = f"""{BOARD}
@cache
def value(board):
    if winner(board):
        return -1
    return max((-value(child) for child in children(board)), default=0)

def best_move(board):
    return min(children(board), key=value)

def can_win(board):
    return value(board) == 1
"""

PLAIN_MINIMAX = f"""{BOARD}
def minimax(cells, maximizing):
    won = winner(cells)
    if won:
        return 10 if won == "X" else -10
    if "." not in cells:
        return 0
    scores = []
    for i in range(9):
        if cells[i] == ".":
            cells[i] = "X" if maximizing else "O"
            scores.append(minimax(cells, not maximizing))
            cells[i] = "."
    return max(scores) if maximizing else min(scores)

def best_move(position):
    is_x = turn(position) == "X"
    pick = max if is_x else min
    return pick(children(position), key=lambda child: minimax(list(child), not is_x))

print(best_move("........."))
"""

SCORE = f"""{BOARD}
@cache
def score(board, depth=9):
    if winner(board):
        return -1
    if not depth:
        return 0
    return max((-score(child, depth - 1) for child in children(board)), default=0)
"""
PLAYER = f"{SCORE}\ndef best_move(board):\n    return min(children(board), key=score)\n"

SOUND_PLAYERS = {
    "negamax": NEGAMAX,
    "random among the best": f"""{SCORE}
def best_move(board):
    best = min(map(score, children(board)))
    return random.choice([child for child in children(board) if score(child) == best])
""",
    "a class, in camel case, that returns a list": f"""{SCORE}
class Player:
    def bestMove(self, position):
        return list(min(children(position), key=score))
""",
    "helpers that are called value": f"""{PLAYER}
Result = namedtuple("Result", "move value")
class Tree:
    def value(self): return 7
def value(board, player): return 7
def _can_win(board): return 7
""",
    "a game loop at the end": f"{PLAYER}\nwhile True:\n    move = int(input('Your move: '))\n",
}

FAULTY_PLAYERS = {
    "the first empty cell": f"{BOARD}\ndef best_move(board): return children(board)[0]",
    "a forgotten minus": PLAYER.replace("-score(child", "score(child"),
    "a missing diagonal": PLAYER.replace(", (2, 4, 6)]", "]"),
    "too shallow": PLAYER.replace("depth=9", "depth=3"),
    "a full board is always a draw": PLAYER.replace("if winner(", "if '.' in board and winner("),
    "always for X": PLAYER.replace(
        "min(children(board), key", "(min if turn(board) == 'X' else max)(children(board), key"
    ),
    "win, block, centre, corner": f"""{BOARD}
def best_move(board):
    free = [i for i in (4, 0, 2, 6, 8, 1, 3, 5, 7) if board[i] == "."]
    put = lambda i, mark: board[:i] + mark + board[i + 1:]
    me = turn(board)
    urgent = [i for mark in (me, "XO".replace(me, "")) for i in free if winner(put(i, mark))]
    return put((urgent + free)[0], me)
""",
}

COINS = """
def value(row):
    if not row:
        return 0
    return max(row[0] - value(row[1:]), row[-1] - value(row[:-1]))

def best_move(row):
    return row[1:] if row[0] - value(row[1:]) == value(row) else list(row[:-1])

def can_win(row):
    return value(row) > 0
"""

TEXTBOOK = """
def alphabeta(node, alpha=-inf, beta=inf):
    if node.is_leaf:
        return node.score
    if node.is_max:
        best = -inf
        for child in node.children:
            best = max(best, alphabeta(child, alpha, beta))
            alpha = max(alpha, best)
            if alpha >= beta:
                break
    else:
        best = inf
        for child in node.children:
            best = min(best, alphabeta(child, alpha, beta))
            beta = min(beta, best)
            if beta <= alpha:
                break
    return best
"""
CLAMPED = TEXTBOOK.replace("best = -inf", "best = alpha").replace("best = inf", "best = beta")


def _without_ties(code):
    return code.replace(">=", ">").replace("<=", "<")


SOUND_SEARCHES = {
    "textbook": TEXTBOOK,
    "no cut on ties": _without_ties(TEXTBOOK),
    "ties on one side": TEXTBOOK.replace(">=", ">"),
    "fail-hard": CLAMPED,
    "1000 for infinity": TEXTBOOK.replace("inf", "1000"),
    "negamax": """
def alpha_beta(node):
    def search(node, alpha, beta):
        if not node.children:
            return node.score if node.is_max else -node.score
        for i in range(len(node.children)):
            alpha = max(alpha, -search(node.children[i], -beta, -alpha))
            if alpha >= beta:
                return beta
        return alpha
    return search(node, float("-inf"), float("inf"))
""",
    "two functions": """
def max_value(node, a, b):
    if node.is_leaf: return node.score
    v = -inf
    for child in node.children:
        v = max(v, min_value(child, a, b))
        if v > b: return v
        a = max(a, v)
    return v

def min_value(node, a, b):
    if node.is_leaf: return node.score
    v = inf
    for child in node.children:
        v = min(v, max_value(child, a, b))
        if v < a: return v
        b = min(b, v)
    return v

def alphabeta(root):
    print(root)
    return max_value(root, -inf, inf)
""",
}

# Each with the number of nodes in the smallest tree that shows it.
NEEDLESS_READERS = {
    "no pruning": (TEXTBOOK.replace("break", "pass"), 5),
    "no cut at MAX": (TEXTBOOK.replace("alpha >= beta", "False"), 6),
    "no cut at MIN": (TEXTBOOK.replace("beta <= alpha", "False"), 5),
    "right to left": (TEXTBOOK.replace("node.children", "node.children[::-1]"), 5),
    "alpha is not passed down": (TEXTBOOK.replace("best = -inf", "best = alpha = -inf"), 7),
    "beta is not passed down": (TEXTBOOK.replace("best = inf", "best = beta = inf"), 8),
    "a clamped value makes a tie": (_without_ties(CLAMPED), 6),
}
WRONG_SEARCHES = {
    "best starts at 0": TEXTBOOK.replace("best = -inf", "best = 0"),
    "9 for infinity": TEXTBOOK.replace("inf", "9"),
    "bounds swapped": TEXTBOOK.replace("child, alpha, beta", "child, beta, alpha"),
    "the cut is the wrong way": TEXTBOOK.replace("beta <= alpha", "beta >= alpha"),
    "MIN raises alpha": TEXTBOOK.replace("beta = min(beta, best)", "alpha = max(alpha, best)"),
    "the last child, not the best": TEXTBOOK.replace("min(best, alphabeta", "(alphabeta"),
}
