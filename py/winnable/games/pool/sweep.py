"""Can I Win by the bit sweep: thousands of positions in each integer operation.

The smallest numbers are *low*, the rest *high*. A *block* is every position that has used one
given set of high numbers; it is a family of low subsets, so it fits in one integer (see
bitsets.py). Blocks are solved by memoised recursion over the high numbers.
"""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from winnable.games.pool.bitsets import subsets
from winnable.solve.pace import checkpoint, unpaused
from winnable.words.text import LimitError

MAX_SMALL = 20  # the largest pool for `wins_once`
LOW_NUMBERS = 14  # a block is then 2 kB, and stays in the processor's first cache
OUTCOME_BUDGET = 1 << 16  # in blocks' worth of memory: every pool up to 30, about 150 MB
DISTANCE_BUDGET = 1 << 14
_SHARED_BLOCK_COST = 1 / 24  # a block that is wholly won is only a dictionary entry
_HOPELESS = 64  # times the budget: cut-offs skip many blocks, but rarely this many
_MAX_ANSWERS = 50_000
_MAX_SWEEPS = 16

B = TypeVar("B")


class _Sweep(ABC, Generic[B]):
    """The blocks of one game, and the budget that they share."""

    budget: int

    def __init__(self, largest: int, target: int, misere: bool) -> None:
        self.target, self.misere = target, misere
        self.low = subsets(min(largest, LOW_NUMBERS))
        self.high = [(number, 1 << (number - 1)) for number in range(largest, self.low.size, -1)]
        self.blocks: dict[int, B] = {}
        self.cost = 0.0
        self.answers: dict[int, int | None] = {}  # these outlive the blocks; None is a refusal
        self.emptied_for: int | None = None
        self.goal = 1

    @abstractmethod
    def solve_block(self, used: int, remaining: int) -> B:
        """Solve and store the block of these high numbers, `remaining` short of the total."""

    @abstractmethod
    def read(self, block: B, bit: int) -> int:
        """One position's value."""

    def store(self, used: int, block: B, cost: float) -> B:
        """Keep a block, within the budget."""
        self.blocks[used] = block
        self.cost += cost
        if self.cost > self.budget:
            raise LimitError("limit.sweep")
        checkpoint(len(self.blocks), self.goal)
        return block

    def value(self, used: int, sweeps: "Sweeps") -> int:
        """The value of the position that has used these numbers, with 1 the lowest bit."""
        if used not in self.answers:
            if len(self.answers) > _MAX_ANSWERS:
                self.answers.clear()
            low_used = used & ((1 << self.low.size) - 1)
            block = self._block_within_budget(used ^ low_used, sweeps)
            self.answers[used] = None if block is None else self.read(block, self.low.bit(low_used))
        answer = self.answers[used]
        if answer is None:
            raise LimitError("limit.sweep")
        return answer

    def _block_within_budget(self, used: int, sweeps: "Sweeps") -> B | None:
        if used in self.blocks:
            return self.blocks[used]
        remaining = self.target - sum(number for number, bit in self.high if used & bit)
        needed = _count_sets([number for number, bit in self.high if not used & bit], remaining)
        if needed > _HOPELESS * self.budget:
            return None
        self.goal = max(self.goal, needed)
        sweeps.make_room(self, min(needed, self.budget))
        while True:
            if not self.blocks:
                self.emptied_for = used
            try:
                return self.solve_block(used, remaining)
            except LimitError:
                self.blocks.clear()
                self.cost = 0
                if self.emptied_for == used:  # otherwise other questions had used up the room
                    return None


def _count_sets(numbers: list[int], remaining: int) -> int:
    """How many sets of these numbers leave the game more than one pick from its end."""
    bound = max(remaining - max(numbers, default=0), 1)
    lane = len(numbers) + 2
    counts, mask = 1, (1 << lane * bound) - 1  # lane s counts the sets that sum to s
    for number in numbers:
        counts = (counts + (counts << lane * number)) & mask
    return counts % ((1 << lane) - 1)


class _Outcomes(_Sweep[int]):
    """A block is the family of positions that the player to move does not lose."""

    budget = OUTCOME_BUDGET

    def read(self, block: int, bit: int) -> int:
        return block >> bit & 1

    def solve_block(self, used: int, remaining: int) -> int:
        low, blocks = self.low, self.blocks
        live = low.sum_below(remaining)
        undecided = live
        for number, bit in self.high:
            if used & bit:
                continue
            if number >= remaining:
                if self.misere:
                    continue
                return live
            child = blocks.get(used | bit)
            undecided &= (
                self.solve_block(used | bit, remaining - number) if child is None else child
            )
            if not undecided:
                break
        if self.misere:
            return self.store(used, low.everything ^ self._lost(undecided, 0), 1)
        if not undecided:
            return self.store(used, live, _SHARED_BLOCK_COST)
        return self.store(used, low.everything ^ self._lost(undecided, low.everything ^ live), 1)

    def _lost(self, undecided: int, finished: int) -> int:
        """The lost positions: the finished ones, and the undecided with no low move to a loss.

        Any first guess converges, because each round settles at least one more subset size.
        """
        one_short = self.low.one_short
        candidates, at_most = self.low.planes(undecided), self.low.planes(undecided | finished)
        lost = [-1, -1]
        plane = int(candidates[1].bit_count() > candidates[0].bit_count())
        revised = at_most[plane]
        while revised != lost[plane]:
            lost[plane] = revised
            plane ^= 1
            revised = at_most[plane] ^ (candidates[plane] & one_short(revised, plane))
        return lost[0] | lost[1] << self.low.half


class _Distances(_Sweep[list[int]]):
    """Entry d of a block is the family of positions more than d moves from the end."""

    budget = DISTANCE_BUDGET

    def read(self, block: list[int], bit: int) -> int:
        return sum(1 for further in block if further >> bit & 1)

    def solve_block(self, used: int, remaining: int) -> list[int]:
        low = self.low
        free = [(number, bit) for number, bit in self.high if not used & bit]
        further = [low.sum_below(remaining)]
        if remaining <= 0 or (free and free[0][0] >= remaining and not self.misere):
            return [*further, 0]
        children = [
            self.blocks.get(used | bit) or self.solve_block(used | bit, remaining - number)
            for number, bit in free
        ]
        settled = low.everything ^ further[0]
        while further[-1]:
            step, undecided = len(further) - 1, further[-1]
            reached = 0
            if step % 2 == self.misere:
                # The last round settled losses: whoever can move to one wins.
                for child in children:
                    if step < len(child):
                        reached |= (child[step - 1] if step else low.everything) ^ child[step]
                undecided ^= undecided & (reached | low.before(settled))
            else:
                # It settled wins: whoever has no undecided move left has lost.
                for child in children:
                    if step < len(child):
                        reached |= child[step]
                undecided &= reached | low.before(undecided)
            settled = further[-1] ^ undecided
            further.append(undecided)
        return self.store(used, further, len(further))


class Sweeps:
    """The sweeps of recent games, within one budget. The pool must be able to reach the target."""

    def __init__(self, *, misere: bool = False) -> None:
        self.misere = misere
        self._recent: dict[tuple[object, ...], _Sweep[Any]] = {}  # the oldest first

    def wins(self, largest: int, target: int, used: int = 0) -> bool:
        """Whether the player to move wins."""
        return bool(self._sweep(_Outcomes, largest, target).value(used, self))

    def distance(self, largest: int, target: int, used: int = 0) -> int:
        """Moves left under best play."""
        return self._sweep(_Distances, largest, target).value(used, self)

    def _sweep(self, kind: type[_Outcomes | _Distances], largest: int, target: int) -> _Sweep[Any]:
        key = kind, largest, target
        known = self._recent.pop(key, None)
        self._recent[key] = known or kind(largest, target, self.misere)
        if len(self._recent) > _MAX_SWEEPS:
            del self._recent[next(iter(self._recent))]
        return self._recent[key]

    def make_room(self, keep: _Sweep[Any], wanted: float) -> None:
        """Forget the oldest other games until all of them fit in the two budgets."""
        others = [(key, sweep) for key, sweep in self._recent.items() if sweep is not keep]
        total = max(wanted, keep.cost) + sum(sweep.cost for _, sweep in others)
        for key, sweep in others:
            if total <= OUTCOME_BUDGET + DISTANCE_BUDGET:
                return
            total -= sweep.cost
            del self._recent[key]


def wins_once(largest: int, target: int, *, misere: bool) -> bool:
    """Who wins a small new game, keeping nothing, so that other work stays cached."""
    with unpaused():  # a pause would lose the work, and a slow device would never get through
        return bool(_Outcomes(largest, target, misere).solve_block(0, target) & 1)
