"""Solutions as visitors write them, for the checker's tests and the benchmark."""

SOUND = {
    "292": "class Solution:\n    def canWinNim(self, n: int) -> bool:\n        return n % 4 != 0\n",
    "293": """
class Solution:
    def generatePossibleNextMoves(self, s: str) -> List[str]:
        places = [i for i in range(len(s) - 1) if s[i : i + 2] == "++"]
        return [s[:i] + "--" + s[i + 2 :] for i in reversed(places)]
""",
    "294": """
class Solution:
    def canWin(self, board: str) -> bool:
        @cache
        def value(run):
            reached = {value(left) ^ value(run - 2 - left) for left in range(run - 1)}
            return next(each for each in count() if each not in reached)

        return reduce(xor, (value(len(run)) for run in board.split("-"))) != 0
""",
    "375": """
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        cost = [[0] * (n + 2) for _ in range(n + 2)]
        for low in range(n - 1, 0, -1):
            for high in range(low + 1, n + 1):
                cost[low][high] = min(
                    g + max(cost[low][g - 1], cost[g + 1][high]) for g in range(low, high + 1)
                )
        return cost[1][n]
""",
    "464": """
class Solution:
    def canIWin(self, most: int, goal: int) -> bool:
        if most * (most + 1) // 2 < goal:
            return False

        @lru_cache(None)
        def wins(used, left):
            for pick in range(1, most + 1):
                bit = 1 << pick
                if not used & bit and (pick >= left or not wins(used | bit, left - pick)):
                    return True
            return False

        return wins(0, goal)
""",
}

WRONG_FORMULA = """def canIWin(n, total):
    return n * (n + 1) // 2 >= total and (total == 0 or total % (n + 1) != 0)
"""

SHARED_MEMO = """
memo = {}

def can_i_win(n, total, used=0):
    if n * (n + 1) // 2 < total:
        return False
    if used not in memo:
        free = [pick for pick in range(1, n + 1) if not used >> pick & 1]
        memo[used] = any(p >= total or not can_i_win(n, total - p, used | 1 << p) for p in free)
    return memo[used]
"""

ONLY_LOSSES = """
def canIWin(n, total):
    lost = set()

    def wins(used, left):
        if used in lost:
            return False
        for pick in range(1, n + 1):
            if not used >> pick & 1 and (pick >= left or not wins(used | 1 << pick, left - pick)):
                return True
        lost.add(used)
        return False

    return n * (n + 1) // 2 >= total and wins(0, total)
"""


def nim_with(*lines):
    """A solution to 292 whose body is these lines."""
    return "def canWinNim(n):\n" + "".join(f"    {line}\n" for line in lines)


ENDLESS = nim_with("while True:", "    pass")
ENDLESS_AND_CATCHING = nim_with(
    "while True:",
    "    try:",
    "        sum(step for step in count())",
    "    except:",
    "        pass",
)
ENDLESS_CACHE = "@cache\n" + nim_with("return canWinNim(n + 1)")
FLOOD = nim_with("for _ in range(200_000): print('flood' * 20)", "return None")
HUGE = nim_with("return len([0] * 2_000_000_000)")
ASKS = nim_with("return input()")
EXITS = nim_with("sys.exit(3)")
