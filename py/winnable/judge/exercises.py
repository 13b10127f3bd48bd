"""Find-the-bug exercises: solutions with the mistakes that people really make."""

from textwrap import dedent, indent
from typing import NamedTuple

from winnable.judge.problems import find_problem
from winnable.words.text import Message


class Exercise(NamedTuple):
    """A method body with one fault, and the explanation that is kept back until asked for."""

    name: str
    problem: str
    answer: Message
    body: str

    def code(self) -> str:
        """The body in the problem's starter."""
        heading = find_problem(self.problem).signature.starter().removesuffix("        pass\n")
        return heading + indent(dedent(self.body).strip(), " " * 8) + "\n"


def _pool_search(pool_sum: str, look_up: str = "used in memo") -> str:
    return f"""
        n = maxChoosableInteger
        if {pool_sum} < desiredTotal:
            return False
        memo = {{}}

        def wins(used, remaining):
            if {look_up}:
                return memo[used]
            result = False
            for pick in range(1, n + 1):
                bit = 1 << pick
                if not used & bit and (pick >= remaining or not wins(used | bit, remaining - pick)):
                    result = True
                    break
            memo[used] = result
            return result

        return wins(0, desiredTotal)
    """


EXERCISES = (
    Exercise(
        "formula",
        "464",
        Message("bug.formula"),
        """
        n = maxChoosableInteger
        if n * (n + 1) // 2 < desiredTotal:
            return False
        return desiredTotal == 0 or desiredTotal % (n + 1) != 0
        """,
    ),
    Exercise(
        "short-key",
        "464",
        Message("bug.short_key"),
        """
        n = maxChoosableInteger
        if n * (n + 1) // 2 < desiredTotal:
            return False
        memo = {}

        def wins(free, last, remaining):
            if (last, remaining) in memo:
                return memo[last, remaining]
            result = False
            for pick in sorted(free):
                if pick >= remaining or not wins(free - {pick}, pick, remaining - pick):
                    result = True
                    break
            memo[last, remaining] = result
            return result

        return wins(set(range(1, n + 1)), 0, desiredTotal)
        """,
    ),
    Exercise("unhalved", "464", Message("bug.unhalved"), _pool_search("n * (n + 1)")),
    Exercise("halved-first", "464", Message("bug.halved_first"), _pool_search("n // 2 * (n + 1)")),
    Exercise(
        "stored-false",
        "464",
        Message("bug.stored_false"),
        _pool_search("n * (n + 1) // 2", look_up="memo.get(used)"),
    ),
    Exercise(
        "pattern",
        "294",
        Message("bug.pattern"),
        """
        runs = [run for run in currentState.split("-") if len(run) > 1]
        if len(runs) == 1 and len(runs[0]) % 4 == 1:
            return False

        @cache
        def wins(board):
            return any(
                not wins(board[:i] + "--" + board[i + 2 :])
                for i in range(len(board) - 1)
                if board[i : i + 2] == "++"
            )

        return wins(currentState)
        """,
    ),
    Exercise(
        "no-memo",
        "294",
        Message("bug.no_memo"),
        """
        for i in range(len(currentState) - 1):
            if currentState[i : i + 2] == "++":
                if not self.canWin(currentState[:i] + "--" + currentState[i + 2 :]):
                    return True
        return False
        """,
    ),
    Exercise(
        "middle",
        "375",
        Message("bug.middle"),
        """
        def cost(low, high):
            if low >= high:
                return 0
            middle = (low + high) // 2
            return middle + max(cost(low, middle - 1), cost(middle + 1, high))

        return cost(1, n)
        """,
    ),
)
