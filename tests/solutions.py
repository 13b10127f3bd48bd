"""Solutions as visitors write them, for the checker's tests and the benchmark."""

from textwrap import dedent, indent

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


def _method(heading, body):
    return f"class Solution:\n    def {heading}:\n{indent(dedent(body), ' ' * 8)}"


_ENDS = """
    @cache
    def lead(i, j):
        return row[i] if i == j else max(row[i] - lead(i + 1, j), row[j] - lead(i, j - 1))
    return lead(0, len(row) - 1) >= 0
"""


def stone_game_2(columns):
    return _method(
        "stoneGameII(self, piles)",
        f"""
        n = len(piles)
        table = [[0] * ({columns}) for _ in range(n + 1)]
        for i in reversed(range(n)):
            for m in range(1, {columns}):
                takes = range(1, min(2 * m, n - i) + 1)
                table[i][m] = sum(piles[i:]) - min(table[i + x][max(m, x)] for x in takes)
        return table[0][1]
        """,
    )


def chase_with_a_draw_after(turns):
    return _method(
        "catMouseGame(self, graph)",
        f"""
        n = len(graph)
        @cache
        def winner(mouse, cat, turn):
            if mouse == 0 or mouse == cat:
                return 1 if mouse == 0 else 2
            if turn >= {turns}:
                return 0
            if turn % 2:
                ends = [winner(mouse, to, turn + 1) for to in graph[cat] if to]
            else:
                ends = [winner(to, cat, turn + 1) for to in graph[mouse]]
            return next(end for end in (1 + turn % 2, 0, 2 - turn % 2) if end in ends)
        return winner(1, 2, 0)
        """,
    )


SOUND |= {
    "486": _method("PredictTheWinner(self, row)", _ENDS),
    "877": _method("stoneGame(self, row)", _ENDS),
    "913": _method(
        "catMouseGame(self, graph)",
        """
        n = len(graph)
        def moves(m, c, t):
            return [(x, c, 2) for x in graph[m]] if t == 1 else [(m, x, 1) for x in graph[c] if x]
        states = list(product(range(n), range(1, n), (1, 2)))
        won = {s: 1 if s[0] == 0 else 2 for s in states if s[0] in (0, s[1])}
        while True:
            before = len(won)
            for s in states:
                if s not in won:
                    ends = set(map(won.get, moves(*s)))
                    if s[2] in ends or ends == {3 - s[2]}:
                        won[s] = s[2] if s[2] in ends else 3 - s[2]
            if len(won) == before:
                return won.get((1, 2, 1), 0)
        """,
    ),
    "1025": _method(
        "divisorGame(self, n)",
        """
        @cache
        def wins(n):
            return any(n % x == 0 and not wins(n - x) for x in range(1, n))
        return wins(n)
        """,
    ),
    "1140": stone_game_2("n + 1"),
    "1406": _method(
        "stoneGameIII(self, row)",
        """
        @cache
        def lead(i):
            if i >= len(row):
                return 0
            return max(sum(row[i : i + k]) - lead(i + k) for k in (1, 2, 3) if i + k <= len(row))
        return "Alice" if lead(0) > 0 else "Bob" if lead(0) else "Tie"
        """,
    ),
    "1510": _method(
        "winnerSquareGame(self, n)",
        """
        @lru_cache(maxsize=None)
        def wins(left):
            for k in range(1, isqrt(left) + 1):
                if not wins(left - k * k):
                    return True
            return False
        return wins(n)
        """,
    ),
    "1690": _method(
        "stoneGameVII(self, stones)",
        """
        sums, lead = [0, *accumulate(stones)], [0] * len(stones)
        for i in reversed(range(len(stones))):
            for j in range(i + 1, len(stones)):
                lead[j] = max(sums[j + 1] - sums[i + 1] - lead[j], sums[j] - sums[i] - lead[j - 1])
        stones.clear()
        return lead[-1]
        """,
    ),
    "1908": _method(
        "nimGame(self, piles)",
        """
        @cache
        def wins(piles):
            return any(
                not wins(tuple(sorted((*piles[:i], left, *piles[i + 1 :]))))
                for i, pile in enumerate(piles)
                for left in range(pile)
            )
        piles.sort()
        return wins(tuple(piles))
        """,
    ),
}
