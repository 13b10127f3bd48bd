"""Programs whose steps are easy to misreport. CPython and the browser's Python both run them."""

TESTS = """\
def canWinNim(n):
    if (n > 100 or
            n % 4):
        n = 1
    if n == 2: n = 3
    while (n and
           n < 3): n += 1
    try:
        if 1 / (n - 3):
            pass
    except ZeroDivisionError:
        return sum([k for k in (j for j in range(n))]) == 3
"""
TESTS_TOLD = [
    "Call `canWinNim(3)`.",
    "The test `n > 100 or n % 4` is true.",
    "Now `n = 1`.",
    "The test `n == 2` is false.",
    "The test `n and n < 3` is true.",
    "Now `n = 2`.",
    "The test `n and n < 3` is true.",
    "Now `n = 3`.",
    "The test `n and n < 3` is false.",
    "Line 8 has run.",
    "Line 9 raises an exception.",
    "Line 11 has run.",
    "`canWinNim(3)` returns `True`.",
]

TABLES = """\
from collections import deque

def canWinNim(n):
    grid = [[0] * 2 for _ in range(2)]
    queue = deque([(1, [])])
    grid[1][0] = 7
    queue[0][1].append(2)
    dp = {}
    for size in range(n):
        for l in range(n - size):
            r = l + size
            dp[l, r] = min([k + l
                            for k in range(l, r + 1)])
    dp[0, 0] += 5
    return dp[0, n - 1] == dp.get((0, 0))
"""
