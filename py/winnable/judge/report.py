"""A verdict, and the words that go with it."""

from typing import Any, Literal, NotRequired, TypedDict

from winnable.judge.problem import Arguments, Problem
from winnable.judge.runner import Result
from winnable.words.text import Message

Verdict = Literal["pass", "wrong", "error", "slow"]


class Details(TypedDict, total=False):
    note: Message | None
    input: list[Any]
    shown: str  # the input as the judge writes it
    game: str
    position: str
    expected: Any
    got: Any
    line: int | None
    output: str
    output_is_cut: bool
    stale_memo: bool
    largest_finished: int
    tried: int
    fits: str  # the problem that the code was written for, if it is another


class Report(Details):
    verdict: Verdict
    message: Message
    cell: NotRequired[int]  # of a notebook; `line` then counts within it


def reported(verdict: Verdict, message: Message, *details: Details) -> Report:
    report = Report(verdict=verdict, message=message)
    for more in details:
        report |= more  # type: ignore[typeddict-item]
    return report


def about_input(problem: Problem, arguments: Arguments) -> Details:
    return {
        "input": list(arguments),
        "shown": problem.show(arguments),
        "game": problem.game,
        "position": problem.position(arguments),
    }


def about_run(result: Result) -> Details:
    details: Details = {"output": result.output, "output_is_cut": result.is_cut}
    return details | {"line": result.failure.line} if result.failure else details


def sized(problem: Problem, size: int) -> Message:
    return Message(problem.size_unit, size=size)
