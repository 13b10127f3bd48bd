def can_win(board: str) -> bool:
    for i in range(len(board) - 1):
        if board[i : i + 2] == "++":
            after = board[:i] + "--" + board[i + 2 :]
            if not can_win(after):
                return True
    return False
