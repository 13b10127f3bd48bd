from winnable.judge.kinds import Number, Numbers, Signature
from winnable.judge.problem import Problem, drawn, every, game_value
from winnable.words.text import Message

PILES = Numbers(Number(1, 10**4), 1, 100, few=(1, 2, 5))


PROBLEM = Problem(
    number="1140",
    title=Message("title.1140"),
    statement=Message("problem.1140"),
    signature=Signature("stoneGameII", {"piles": PILES}, "int"),
    answer=lambda piles: (sum(piles) + game_value("stone-game-2", (tuple(piles), 1))) // 2,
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
