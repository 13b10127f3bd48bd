from winnable.judge.kinds import Number, Signature
from winnable.judge.problem import Problem, every
from winnable.words.text import Message

N = Number(1, 1000)

PROBLEM = Problem(
    number="1025",
    title=Message("title.1025"),
    statement=Message("problem.1025"),
    signature=Signature("divisorGame", {"n": N}, "bool"),
    answer=lambda n: n % 2 == 0,  # an odd number has only odd divisors, so it leaves an even one
    game="divisor",
    example="6",
    arguments_of=lambda n: (n,),
    size_unit="unit.range",
    steps=lambda n: 10_000 + 2 * n**2,
    small=every(N, range(1, 101)),
    large=every(N, (127, 128, 255, 256, 509, 512, 729, 999, 1000)),
    recurses_deeply=True,
)
