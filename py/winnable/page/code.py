"""The Your code view."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from winnable.judge import checker
from winnable.judge.checker import Trial
from winnable.judge.exercises import EXERCISES
from winnable.judge.meter import PYTHON, slowdown
from winnable.judge.problem import TIERS, Problem
from winnable.judge.problems import NUMBERS, USUAL_FIRST, find_problem
from winnable.judge.python import PythonRunner
from winnable.judge.report import Report, reported
from winnable.judge.runner import Result
from winnable.judge.worked import WorkedSolution, worked_solution
from winnable.page.menu import NoRequest
from winnable.page.subjects import OwnCode
from winnable.programs.loading import Failure, tidy
from winnable.solve.pace import unpaused
from winnable.words.text import InputError, Message

_ONE_BY_ONE = 400  # a tier's later inputs are announced in batches of this many, which is cheaper


class BugHunt(TypedDict):
    code: str
    answer: Message


class ProblemCard(TypedDict):
    number: str
    title: Message
    statement: Message
    game: str
    example: str
    starter: str
    exercises: list[BugHunt]
    worked: WorkedSolution | None


class ProblemList(TypedDict):
    problems: list[ProblemCard]
    usual: list[str]  # their numbers; a game opens on the first of its own


class Stage(TypedDict):
    """What the checker is about to run. The page ends the worker if that takes too long."""

    seconds: float
    progress: float
    trial: Trial


class CheckRequest(TypedDict):
    own: OwnCode
    words: dict[str, str]  # for a file to print, in the visitor's language
    announce: Callable[[Stage], object]


class ReadyFile(TypedDict):
    """Code in a language that the page cannot run, made into a file that checks itself."""

    language: str
    name: str
    text: str
    command: str


class InterruptedRequest(TypedDict):
    problem: str
    trial: Trial
    crashed: bool


def problems(request: NoRequest) -> Iterator[ProblemList]:
    """Each problem with its starter and its exercises."""
    yield {
        "problems": [_card(find_problem(number)) for number in NUMBERS],
        "usual": list(USUAL_FIRST),
    }


def _card(problem: Problem) -> ProblemCard:
    return {
        "number": problem.number,
        "title": problem.title,
        "statement": problem.statement,
        "game": problem.game,
        "example": problem.example,
        "starter": problem.signature.starter(),
        "exercises": [
            {"code": exercise.code(), "answer": exercise.answer}
            for exercise in EXERCISES
            if exercise.problem == problem.number
        ],
        "worked": worked_solution(problem.number),
    }


def check(request: CheckRequest) -> Iterator[Report | ReadyFile]:
    """The verdict on the visitor's code. It cannot pause; the page ends the worker instead."""
    problem, code = find_problem(request["own"]["problem"]), tidy(request["own"]["code"])
    with unpaused():
        answer = _for_elsewhere(problem, code, request["words"]) or _checked(problem, code, request)
    yield answer


def _for_elsewhere(problem: Problem, code: str, words: dict[str, str]) -> Report | ReadyFile | None:
    from winnable.judge.languages import NAMES, recognised
    from winnable.judge.languages.signs import language_name

    if (name := language_name(code)) not in NAMES:
        raise InputError("check.unsupported", language=name, languages=list(NAMES))
    if not (language := recognised(code)):
        return None
    try:
        text = language.standalone(problem, code, words)
    except InputError as refusal:
        failure = Failure(refusal.message, None)
        return checker.not_loaded(problem, code, Result("failed", failure=failure))
    return ReadyFile(
        language=language.name, name=language.file, text=text, command=language.how_to_run
    )


def _checked(problem: Problem, code: str, request: CheckRequest) -> Report:
    pace = max(slowdown(seconds=0.02), 1)

    def announce(trial: Trial) -> None:
        tier, index = trial["tier"], trial["index"]
        if index < _ONE_BY_ONE or index % _ONE_BY_ONE == 0:
            cases = problem.cases(tier)
            steps = problem.steps(problem.size(cases[index])) + problem.reserve
            progress = (TIERS.index(tier) + max(index, 0) / len(cases)) / len(TIERS)
            seconds = PYTHON.seconds(steps) * pace
            request["announce"]({"seconds": seconds, "progress": progress, "trial": trial})

    runner = PythonRunner(checker.visitor_program(problem, code))
    return checker.check(problem, code, runner, announce)


def interrupted(request: InterruptedRequest) -> Iterator[Report]:
    """The verdict when the page had to end a check, or its worker died."""
    problem, trial = find_problem(request["problem"]), request["trial"]
    tier, index = trial["tier"], trial["index"]
    crash = Message("run.crashed")
    if trial["found"]:
        yield trial["found"]
    elif not request["crashed"] and index < 0:
        yield checker.not_loaded(problem, "", Result("overran"))
    elif request["crashed"] and not (problem.recurses_deeply and tier != "small"):
        is_exact = 0 <= index < _ONE_BY_ONE
        arguments = problem.cases(tier)[index]
        yield reported("error", crash, problem.about(arguments) if is_exact else {})
    else:
        result = Result("too_deep" if request["crashed"] else "overran")
        is_stuck = tier == "small" and index < _ONE_BY_ONE
        yield checker.unfinished(problem, tier, index, result, is_stuck=is_stuck)
