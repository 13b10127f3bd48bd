from itertools import accumulate

from winnable.judge.kinds import Number, Numbers, Signature
from winnable.judge.problem import Problem, drawn, every
from winnable.words.text import Message

PILES = Numbers(Number(1, 10**4), 1, 100, few=(1, 2, 5))


def most_stones(piles: list[int]) -> int:
    # most[left][m] is what the mover collects from the last `left` piles.
    most: list[list[int]] = []
    for left, stones in enumerate(accumulate(reversed(piles), initial=0)):
        row = [stones] * (len(piles) + 1)
        for m in range(1, (left + 1) // 2):
            row[m] -= min(most[left - take][max(m, take)] for take in range(1, 2 * m + 1))
        most.append(row)
    return most[-1][1]


PROBLEM = Problem(
    number="1140",
    title=Message("title.1140"),
    statement=Message("problem.1140"),
    signature=Signature("stoneGameII", {"piles": PILES}, "int"),
    answer=most_stones,
    game="stone-game-2",
    example="[2, 7, 9, 4, 4]",
    arguments_of=lambda position: (list(position[0]),) if position[1] == 1 else None,
    size_unit="unit.piles",
    steps=lambda n: 10_000 + 5 * n**3,
    small=every(PILES, range(1, 7)),
    large=drawn(
        PILES,
        {range(2, 17): 8, (25, 40, 64, 99, 100): 1},
        *PILES.extremes(15),
        *PILES.extremes(40),
        [10**4] * 100,
        [1, 10**4, 1, 10**4, 10**4, 10**4],  # a mover falls more than a whole pile behind
    ),
)
