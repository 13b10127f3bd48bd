"""The Your code view."""

from winnable.judge import checker
from winnable.judge.exercises import EXERCISES
from winnable.judge.problems import PROBLEMS, find_problem
from winnable.page.scene import Answers, Request
from winnable.solve.pace import unpaused


def problems(request: Request) -> Answers:
    """Each problem with its starter and its exercises."""
    yield {
        "problems": [
            {
                "number": problem.number,
                "title": problem.title,
                "statement": problem.statement,
                "game": problem.game,
                "example": problem.rules.examples[0],
                "starter": problem.starter(),
                "exercises": [
                    {"code": exercise.code(), "answer": exercise.answer}
                    for exercise in EXERCISES
                    if exercise.problem == problem.number
                ],
            }
            for problem in PROBLEMS.values()
        ]
    }


def check(request: Request) -> Answers:
    """The verdict on the visitor's code. It cannot pause; the page ends the worker instead."""
    problem = find_problem(request["own"]["problem"])
    with unpaused():
        report = checker.check(
            problem, request["own"]["code"], lambda stage: request["announce"](stage._asdict())
        )
    yield report


def interrupted(request: Request) -> Answers:
    """The verdict when the page had to end a check, or its worker died."""
    stage = checker.Stage(**request["stage"])
    yield checker.interrupted(find_problem(request["problem"]), stage, crashed=request["crashed"])
