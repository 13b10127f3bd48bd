"""What the checker needs from whatever runs a solution."""

from collections.abc import Generator, Sequence
from time import perf_counter
from typing import Any, Literal, NamedTuple, Protocol

from winnable.programs.loading import RECURSION_LIMIT, Failure

MARK = b"\x1eRESULT "  # a child process writes this before each result
_USUAL_TURNS_PER_SECOND = 8_000_000  # of the reference loop, in CPython on a laptop


class Task(NamedTuple):
    """An input, and what a solution may spend on it."""

    arguments: tuple[Any, ...]
    steps: int
    depth: int = RECURSION_LIMIT


class Result(NamedTuple):
    """How one run ended. `too_deep` blames this Python's stack, and not the solution."""

    ending: Literal["returned", "failed", "overran", "too_deep"]
    value: Any = None  # as JSON can hold it
    shown: str = ""  # as the solution's language writes it
    failure: Failure | None = None
    cost: int = 0  # in steps
    output: str = ""
    is_cut: bool = False


class MemoFaults(NamedTuple):
    forgotten: bool | None = None  # the answer whose positions are solved again and again


class Runner(Protocol):
    def start(self, steps: int) -> Result:
        """Load a fresh copy of the solution."""

    def run(self, tasks: Sequence[Task], reserve: int) -> Generator[Result, None, None]:
        """The result of each task, up to the first that does not return. Tasks that need more than
        their steps share the reserve. After that first, or if left unfinished, `start` again."""

    def watch(self, arguments: tuple[Any, ...]) -> MemoFaults:
        """What the solution's memo does wrong on this input, as far as can be seen."""

    def show(self, value: Any) -> str:
        """A right answer as the solution's language writes it."""


def python_seconds(steps: int) -> float:
    """Time enough for so many steps on a usual machine. This limit is for the work that has no
    steps to count, as in `sum(count())`."""
    return 4 + steps / 2_000_000


def slowdown(seconds: float = 0.2) -> float:
    """How many times slower than usual this machine is just now, by a reference run."""
    table: dict[int, int] = {}
    turns, start = 0, perf_counter()
    while (spent := perf_counter() - start) < seconds or not turns:
        for turn in range(5000):
            table[turn & 1023] = table.get(turn >> 1 & 1023, 0) ^ turn
        turns += 5000
    return spent * _USUAL_TURNS_PER_SECOND / turns
