memo: dict[str, bool] = {}


def can_win(board: str) -> bool:
    if board in memo:
        return memo[board]
    for i in range(len(board) - 1):
        if board[i : i + 2] == "++":
            after = board[:i] + "--" + board[i + 2 :]
            if not can_win(after):
                memo[board] = True
                return True
    memo[board] = False
    return False
