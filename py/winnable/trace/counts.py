"""Exact call counts of the textbook listings, and the bounds that the page draws beside them.

Every call of a function in the listing counts, the first included. None means out of reach.
"""

from math import perm, prod
from typing import Any

from winnable.game import Game
from winnable.games._heaps import Heaps, TakeAndBreak
from winnable.games.can_i_win import Picks
from winnable.games.flip import runs
from winnable.games.guess import Span
from winnable.solve.grundy import LEAVE_NOTHING, LEAVE_ONE, LEAVE_TWO
from winnable.trace.walks import (
    Walked,
    expand_bits,
    expand_runs,
    game_expander,
    pool_expander,
    walk,
)

_MAX_WALKED_CELLS = 400
_MAX_WALKED_RUN = 50
_MAX_WALKED_MOVES = 1000
_MAX_TABLE = 200_000
_CUT_OFFS_SAVE = 3  # with this many times more boards than budget, walking is not worth the wait
_RULES_COST = 10  # a move made by the general rules costs this many of the tuned kind


def _is_hopeless(board: str) -> bool:
    return len(board) > _MAX_WALKED_CELLS or max(runs(board)) > _MAX_WALKED_RUN


def flip_backtracking(board: str, budget: int) -> int | None:
    """By a recurrence on the runs."""
    if _is_hopeless(board):
        return None
    walked = walk(expand_runs, tuple(run for run in runs(board) if run > 1), budget)
    return walked and walked.without_memo


def flip_memo(board: str, budget: int) -> int | None:
    """One call for each move tried from each distinct board."""
    if _is_hopeless(board) or prod(map(_tilings, runs(board))) > _CUT_OFFS_SAVE * budget:
        return None
    walked = walk(expand_bits, sum(1 << i for i, sign in enumerate(board) if sign == "+"), budget)
    return walked and walked.with_memo


def flip_grundy(board: str) -> int:
    """A run of n fills the table for n and for 0 to n - 2, and size s makes 2(s - 1) calls."""
    lengths = runs(board)
    filled = max(max(lengths) - 2, 1)
    others = sum(2 * (length - 1) for length in set(lengths) if length > filled)
    return 1 + len(lengths) + filled * (filled - 1) + others


def pool_search(position: Picks, budget: int) -> Walked | None:
    """Both Can I Win listings: the outer call, then the search if the total can be reached."""
    if sum(position.free) < position.remaining:
        return Walked(1, 1)
    walked = walk(pool_expander(tuple(position.free), position.remaining), 0, budget)
    return walked and Walked(walked.without_memo + 1, walked.with_memo + 1)


def any_search(
    game: Game[Any], position: Any, budget: int, stop_at_win: bool = True
) -> Walked | None:
    """The two listings that work for every game. Without the stop, this gives their bounds."""
    too_long = len(game.format(position)) > _MAX_WALKED_CELLS
    if too_long or game.count_moves(position) > _MAX_WALKED_MOVES:
        return None
    return walk(game_expander(game), position, budget // _RULES_COST, stop_at_win)


def heap_grundy(game: TakeAndBreak, heaps: Heaps) -> int | None:
    """Each heap size that comes up is expanded once, from the largest down."""
    if max(heaps) * len(game.digits) > _MAX_TABLE:
        return None
    calls, needed, all_below = 1 + len(heaps), set(heaps), 0
    for heap in range(max(heaps), 0, -1):
        if heap in needed or heap < all_below:
            for take, digit in game.digits.items():
                rest = heap - take
                if rest >= 0 and digit & (LEAVE_ONE if rest else LEAVE_NOTHING):
                    calls += 1
                    needed.add(rest)
                if rest >= 2 and digit & LEAVE_TWO:
                    calls += rest // 2 * 2
                    all_below = max(all_below, rest)
    return calls


def guess_recursion(span: Span) -> int:
    """T(n) = 1 + 2(T(0) + ... + T(n - 1)) with T(0) = T(1) = 1, so T(n) = 3T(n - 1) from n = 3."""
    size = span.high - span.low + 1
    return 1 if size == 1 else int(5 * 3 ** (size - 2))


def guess_memo(span: Span) -> int:
    """Each range of two numbers or more is expanded once, with two calls for each guess."""
    size = span.high - span.low + 1
    return 1 + sum((size - length + 1) * 2 * length for length in range(2, size + 1))


def double_factorial_bound(size: int) -> int:
    """n pluses allow at most n - 1 moves, and each leaves n - 2 pluses."""
    return 1 if size < 2 else 1 + (size - 1) * double_factorial_bound(size - 2)


def _tilings(size: int) -> int:
    boards, following = 1, 1
    for _ in range(size):
        boards, following = following, boards + following
    return boards


def fibonacci_bound(size: int) -> int:
    """A run of n leads to F(n + 1) boards, each with at most n - 1 moves."""
    return 1 + (size - 1) * _tilings(size)


def orderings_bound(size: int) -> int:
    """Every ordered choice of numbers from the pool, and the outer call."""
    return 1 + sum(perm(size, picks) for picks in range(size + 1))


def subsets_bound(size: int) -> int:
    """Each of the 2^n sets has half of the numbers left on average."""
    return 2 + (size << (size - 1))
