"""The five judge problems: their signatures, right answers, and inputs from small to large."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any

from winnable.game import Rules, roll
from winnable.games import load_rules
from winnable.games.can_i_win import Picks
from winnable.public import can_i_win, can_win, can_win_nim, guess_cost, next_boards
from winnable.text import InputError, Message, shorten

Arguments = tuple[Any, ...]
QUICK_SECONDS = 4.0


@dataclass(frozen=True)
class Problem:
    """A problem as a judge sets it."""

    number: str
    title: Message
    statement: Message
    game: str
    method: str
    parameters: tuple[str, ...]
    annotations: tuple[str, ...]  # of the parameters, then of the result
    answer: Callable[..., Any]
    every_small: Callable[[], Iterator[Arguments]]
    larger: Callable[[Random], Iterator[Arguments]]
    smaller: Callable[..., Iterator[Arguments]]
    arguments_of: Callable[[Any], Arguments | None]  # None where no input gives that position
    size_unit: str  # a message key
    seconds: Callable[[int], float] = lambda _: QUICK_SECONDS  # allowed for one input of a size
    batch: int = 1  # inputs of one size that share that time
    slow_hint: Message | None = None
    memo_probe: Arguments | None = None  # an input on which a faulty memo repeats work

    @property
    def rules(self) -> Rules[Any]:
        return load_rules(self.game)

    def starter(self) -> str:
        """Code to begin from."""
        pairs = zip(self.parameters, self.annotations, strict=False)
        signature = ", ".join(f"{name}: {kind}" for name, kind in pairs)
        heading = f"def {self.method}(self, {signature}) -> {self.annotations[-1]}:"
        return f"class Solution:\n    {heading}\n        pass\n"

    def size(self, arguments: Arguments) -> int:
        """A board's length, or else the first number."""
        return len(arguments[0]) if isinstance(arguments[0], str) else int(arguments[0])

    def show(self, arguments: Arguments) -> str:
        """An input as the judge writes it."""
        pairs = zip(self.parameters, arguments, strict=True)
        return ", ".join(f"{name} = {value!r}".replace("'", '"') for name, value in pairs)


def _boards(longest: int) -> Iterator[Arguments]:
    for length in range(1, longest + 1):
        yield from (("".join(signs),) for signs in product("+-", repeat=length))


def _long_boards(dice: Random, lengths: range, longest_run: int) -> Iterator[Arguments]:
    for length in lengths:
        for most in (5, 5, 5, longest_run):
            runs = ("+" * roll(dice, 0, most) + "-" * roll(dice, 1, 3) for _ in range(length))
            yield ("".join(runs)[:length],)
        if length <= longest_run + 3:  # a wrong Grundy value shows only beside another run
            yield from (("+" * n + "-" + "+" * (length - 1 - n),) for n in range(2, length // 2))
        yield ((("+" * longest_run + "-") * length)[:length],)


def _shorter_boards(board: str) -> Iterator[Arguments]:
    for width in (len(board) // 2, 2, 1):
        if 0 < width < len(board):
            yield from ((board[:i] + board[i + width :],) for i in range(len(board) - width + 1))


def _smaller_numbers(number: int) -> Iterator[Arguments]:
    steps = (number >> shift for shift in range(1, number.bit_length()))
    return ((number - step,) for step in dict.fromkeys([*steps, 4, 3, 2, 1]) if step < number)


def _pool_sum(largest: int) -> int:
    return largest * (largest + 1) // 2


def _small_pools() -> Iterator[Arguments]:
    return ((n, total) for n in range(1, 13) for total in range(_pool_sum(n) + 3))


def _large_pools(dice: Random) -> Iterator[Arguments]:
    hard = {18: [79], 20: [152, 300]}
    for n in range(13, 21):
        totals = [0, n, n + 1, roll(dice, n + 2, 3 * n), _pool_sum(n), _pool_sum(n) + 1]
        totals += [roll(dice, 3 * n, _pool_sum(n))] if n <= 16 else hard.get(n, [])
        yield from ((n, total) for total in sorted(set(totals)))


def _smaller_pools(largest: int, total: int) -> Iterator[Arguments]:
    if largest > 1:
        yield from ((largest - 1, max(total - less, 0)) for less in (largest, 0))
    yield from ((largest, less) for (less,) in _smaller_numbers(total))


def _large_heaps(dice: Random) -> Iterator[Arguments]:
    for bits in range(9, 32):
        start = roll(dice, 1 << (bits - 1), (1 << bits) - 5)
        yield from ((start + extra,) for extra in range(4))
    yield from ((2**31 - less,) for less in (4, 3, 2, 1))


def _pool_arguments(position: Picks) -> Arguments | None:
    return None if position.used else (position.largest, position.total)


_ALL = (
    Problem(
        number="292",
        title=Message("title.nim_game"),
        statement=Message("problem.292"),
        game="subtraction:1,2,3",
        method="canWinNim",
        parameters=("n",),
        annotations=("int", "bool"),
        answer=can_win_nim,
        every_small=lambda: ((n,) for n in range(1, 257)),
        larger=_large_heaps,
        smaller=_smaller_numbers,
        arguments_of=lambda heaps: heaps if len(heaps) == 1 else None,
        size_unit="unit.stones",
    ),
    Problem(
        number="293",
        title=Message("title.flip_one"),
        statement=Message("problem.293"),
        game="flip",
        method="generatePossibleNextMoves",
        parameters=("currentState",),
        annotations=("str", "List[str]"),
        answer=next_boards,
        every_small=lambda: _boards(10),
        larger=lambda dice: _long_boards(dice, range(20, 501, 20), longest_run=40),
        smaller=_shorter_boards,
        arguments_of=lambda board: (board,),
        size_unit="unit.cells",
        batch=256,
    ),
    Problem(
        number="294",
        title=Message("title.flip"),
        statement=Message("problem.294"),
        game="flip",
        method="canWin",
        parameters=("currentState",),
        annotations=("str", "bool"),
        answer=can_win,
        every_small=lambda: _boards(13),
        larger=lambda dice: _long_boards(dice, range(14, 61), longest_run=20),
        smaller=_shorter_boards,
        arguments_of=lambda board: (board,),
        size_unit="unit.cells",
        batch=256,
        slow_hint=Message("check.flip_hint"),
    ),
    Problem(
        number="375",
        title=Message("title.guess"),
        statement=Message("problem.375"),
        game="guess",
        method="getMoneyAmount",
        parameters=("n",),
        annotations=("int", "int"),
        answer=guess_cost,
        every_small=lambda: ((n,) for n in range(1, 61)),
        larger=lambda dice: (
            (n,) for n in sorted({roll(dice, 61, 90), roll(dice, 91, 122), 123, 124, 160, 200})
        ),
        smaller=_smaller_numbers,
        arguments_of=lambda span: (span.high,) if span.low == 1 else None,
        size_unit="unit.range",
        seconds=lambda size: QUICK_SECONDS + size**3 / 400_000,
    ),
    Problem(
        number="464",
        title=Message("title.can_i_win"),
        statement=Message("problem.464"),
        game="can-i-win",
        method="canIWin",
        parameters=("maxChoosableInteger", "desiredTotal"),
        annotations=("int", "int", "bool"),
        answer=can_i_win,
        every_small=_small_pools,
        larger=_large_pools,
        smaller=_smaller_pools,
        arguments_of=_pool_arguments,
        size_unit="unit.range",
        seconds=lambda size: QUICK_SECONDS + 2**size / 20_000,
        memo_probe=(8, 27),
    ),
)
PROBLEMS = {problem.number: problem for problem in _ALL}


def find_problem(number: str) -> Problem:
    """A problem by its number."""
    if number.strip() not in PROBLEMS:
        raise InputError("input.problem", name=shorten(number), names=list(PROBLEMS))
    return PROBLEMS[number.strip()]
