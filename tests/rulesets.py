"""Published games, written as a visitor would write a game file."""

from types import SimpleNamespace


def _lines(width, height, length):
    """For each square, the straight lines through it, as sets of bits."""
    through = {(x, y): [] for x in range(width) for y in range(height)}
    for x, y in through:
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            line = [(x + dx * step, y + dy * step) for step in range(length)]
            if all(square in through for square in line):
                for square in line:
                    through[square].append(line)
    return through


def connect_four(width, height):
    """A position is the columns, and whether the last move made four. A label is a column."""
    through = _lines(width, height, 4)

    def moves(position):
        columns, is_won = position
        if is_won:
            return {}
        mark, options = "XO"[sum(map(len, columns)) % 2], {}
        for x, column in enumerate(columns):
            if len(column) < height:
                after = (*columns[:x], column + mark, *columns[x + 1 :])
                options[x] = after, makes_four(after, through[x, len(column)], mark)
        return options

    def makes_four(columns, lines, mark):
        for line in lines:
            for x, y in line:
                if columns[x][y : y + 1] != mark:
                    break
            else:
                return True
        return False

    def result(position):
        return "loss" if position[1] else "draw"

    return SimpleNamespace(START=(("",) * width, False), moves=moves, result=result)


def hex_game(size):
    """A position is the cells, row by row. X joins top to bottom, and O left to right."""
    cells = range(size * size)
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, -1), (-1, 1))
    neighbours = [
        [
            (cell // size + down) * size + cell % size + across
            for down, across in steps
            if 0 <= cell // size + down < size and 0 <= cell % size + across < size
        ]
        for cell in cells
    ]
    sides = {"X": (cells[:size], cells[-size:]), "O": (cells[::size], cells[size - 1 :: size])}

    def has_joined(board, mark):
        near, far = sides[mark]
        reached = [cell for cell in near if board[cell] == mark]
        for cell in reached:
            if cell in far:
                return True
            for other in neighbours[cell]:
                if board[other] == mark and other not in reached:
                    reached.append(other)
        return False

    def moves(board):
        mark, other = "XO" if board.count("X") == board.count("O") else "OX"
        if has_joined(board, other):
            return {}
        return {n: board[:n] + mark + board[n + 1 :] for n in cells if board[n] == "."}

    return SimpleNamespace(START="." * size * size, moves=moves)


def domineering(size):
    """A position is the covered squares as bits, and who lays the next domino: V or H."""
    squares = range(size * size)
    dominoes = {
        "V": {f"V{n}": 1 << n | 1 << n + size for n in squares[:-size]},
        "H": {f"H{n}": 3 << n for n in squares if (n + 1) % size},
    }

    def moves(position):
        covered, player = position
        other = "H" if player == "V" else "V"
        return {
            name: (covered | domino, other)
            for name, domino in dominoes[player].items()
            if not covered & domino
        }

    return SimpleNamespace(START=(0, "V"), moves=moves)


def kalah(pits, seeds):
    """A position is the mover's pits, the other's, and whether the mover has just had a turn.

    A last seed in the store earns another turn. A last seed in an empty pit of one's own takes the
    seeds opposite, if there are any. When a side is empty, each player keeps what is on theirs.
    """

    def sown(position, pit):
        ring = [*position[0], 0, *position[1]]
        hand, ring[pit] = ring[pit], 0
        for _ in range(hand):
            pit = (pit + 1) % len(ring)
            ring[pit] += 1
        if pit < pits and ring[pit] == 1 and ring[-1 - pit]:
            ring[pit] = ring[-1 - pit] = 0
        mine, yours = tuple(ring[:pits]), tuple(ring[pits + 1 :])
        return (mine, yours, True) if pit == pits else (yours, mine, False)

    def moves(position):
        mine, yours, _ = position
        return {pit: sown(position, pit) for pit in range(pits) if mine[pit]} if any(yours) else {}

    return SimpleNamespace(
        START=((seeds,) * pits, (seeds,) * pits, False),
        moves=moves,
        gain=lambda position, after: sum(position[0] + position[1]) - sum(after[0] + after[1]),
        score=lambda position: sum(position[0]) - sum(position[1]),
        moves_again=lambda position, after: after[2],
    )
