"""A problem made from a teacher's own game: write `can_win(position)`."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from winnable.judge.kinds import Kind, Signature
from winnable.judge.problem import Problem
from winnable.model.game import Game
from winnable.solve import solver
from winnable.words.text import LimitError, Message

MAX_POSITIONS = 2000
_MAX_DEPTH = 200_000
_STEPS_A_MOVE = 200  # a student's way of listing moves may be much dearer than the game's own


@dataclass(frozen=True)
class _Position(Kind[Any]):
    """A position's size is the length of its longest game, not counting repeats."""

    heights: dict[Any, int]
    annotation = "object"

    def size(self, value: Any) -> int:
        return self.heights[value]

    def allows(self, value: Any) -> bool:
        return value in self.heights

    def every(self, size: int) -> Iterator[Any]:
        return (position for position, height in self.heights.items() if height == size)

    def draw(self, dice: Random, size: int) -> Any:
        return dice.choice(list(self.every(size)))

    def smaller(self, value: Any) -> Iterator[Any]:
        yield from ()


def _heights(game: Game[Any], start: Any) -> tuple[dict[Any, int], int]:
    """Positions, each after those that it leads to, and how many moves join them. Where there are
    too many, these are the first to be finished, so none leads to a position that is left out."""
    heights: dict[Any, int] = {}
    moves, seen = 0, {start}
    stack = [(start, iter(game.options(start)))]
    while stack and len(heights) < MAX_POSITIONS:
        position, options = stack[-1]
        for after in options:
            if after not in seen:
                seen.add(after)
                stack.append((after, iter(game.options(after))))
                break
        else:
            below = [heights.get(after, 0) for after in game.options(position)]
            heights[position] = max(below, default=-1) + 1
            moves += len(below)
            stack.pop()
        if len(stack) > _MAX_DEPTH:
            raise LimitError("limit.depth", depth=_MAX_DEPTH)
    return heights, moves


def homework(game: Game[Any]) -> Problem:
    """Every answer is worked out now, so a mistake in the game is found before any marking."""
    start = game.notation.start()
    wins = {start: solver.value(game, start) > 0}
    heights, moves = _heights(game, start)
    texts = {position: game.notation.format(position) for position in (start, *heights)}
    small = sorted(heights, key=lambda each: (len(texts[each]), texts[each]))
    wins |= {position: solver.value(game, position) > 0 for position in heights}
    is_whole = start in heights
    kind = _Position({start: max(heights.values()) + 1} | heights)
    return Problem(
        number="",
        title=Message(game.name),
        statement=Message("problem.own"),
        signature=Signature("can_win", {"position": kind}, "bool"),
        answer=wins.__getitem__,
        game=game.name,
        example=texts[start],
        position_text=texts.__getitem__,
        arguments_of=lambda position: (position,),
        size_unit="unit.moves_left",
        steps=lambda height: 100_000 + _STEPS_A_MOVE * moves,
        small=lambda dice: ((position,) for position in small),
        large=lambda dice: (),
        stretch=lambda dice: () if is_whole else [(start,)],
        hint=Message("check.memo_hint"),
    )
