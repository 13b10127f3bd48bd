def can_win(board: str) -> bool:
    i = board.find("++")
    while i >= 0:
        after = board[:i] + "--" + board[i + 2 :]
        if not can_win(after):
            return True
        i = board.find("++", i + 1)
    return False
