table: dict[int, int] = {}


def grundy(run: int) -> int:
    if run in table:
        return table[run]
    reached = set()
    for left in range(run - 1):
        reached.add(grundy(left) ^ grundy(run - 2 - left))
    mex = 0
    while mex in reached:
        mex += 1
    table[run] = mex
    return mex


def can_win(board: str) -> bool:
    total = 0
    for pluses in board.split("-"):
        total ^= grundy(len(pluses))
    return total != 0
