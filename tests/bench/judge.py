"""The checker: how soon it refutes, what it adds to a sound solution, and how it uses the cores."""

import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from foreign import POOLS
from solutions import SOUND, WRONG_FORMULA
from winnable import InputError
from winnable.games import forget_games
from winnable.judge.checker import check, visitor_program
from winnable.judge.command.children import Clock
from winnable.judge.command.compiled import CompiledProcess
from winnable.judge.command.marking import mark, mark_all
from winnable.judge.command.readiness import ready
from winnable.judge.command.workplace import Rights, fresh_workplace
from winnable.judge.languages import BY_SUFFIX
from winnable.judge.problem import TIERS
from winnable.judge.problems import find_problem
from winnable.judge.submissions.files import SubmittedFile

CLASS_SIZE = 30


def _cold(number):
    """The problem with no input drawn and no answer worked out."""
    forget_games()
    return replace(find_problem(number))


def _timed(verdict, function, *arguments):
    start = perf_counter()
    assert function(*arguments)["verdict"] == verdict
    return perf_counter() - start


def _refuting(suffix):
    problem, code = _cold("464"), POOLS[suffix].replace(">= total &&", ">= total && n < 12 &&")
    try:
        installation = ready(BY_SUFFIX[suffix], Rights())
    except InputError:
        return "not run: there is no compiler"
    with fresh_workplace(installation, Rights()) as workplace:
        runner = CompiledProcess(BY_SUFFIX[suffix], problem.signature, code, workplace, Clock())
        with closing(runner):
            assert runner.compile() is None
            return f"{_timed('wrong', check, problem, code, runner):.2f} s"


def _overhead(number):
    problem = find_problem(number)
    function = visitor_program(problem, SOUND[number]).load()
    cases = [case for tier in TIERS for case in problem.cases(tier)]
    start = perf_counter()
    for case in cases:
        function(*case)
    own = perf_counter() - start
    checked = _timed("pass", mark, _cold(number), SubmittedFile(SOUND[number]))
    return f"{checked / own:.1f}× ({checked:.2f} s against {own:.2f} s)"


def _class(size):
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.py") for number in range(size)]
        for path in paths:
            path.write_text(SOUND["1140"])
        times = []
        for workers in (1, None):
            start = perf_counter()
            assert {each["verdict"] for each in mark_all(_cold("1140"), paths, workers)} == {"pass"}
            times.append(perf_counter() - start)
    return f"{times[0] / times[1]:.1f}× ({times[1]:.1f} s against {times[0]:.1f} s)"


def rows():
    seconds = _timed("wrong", mark, _cold("464"), SubmittedFile(WRONG_FORMULA))
    yield "Refuting a wrong formula for 464 in a child process", f"{seconds:.2f} s", "1 s"
    for suffix in POOLS:
        name = BY_SUFFIX[suffix].name
        yield f"Refuting {name} that fails at n = 12, compilation aside", _refuting(suffix), "1 s"
    for number in ("375", "464", "1690"):
        yield (
            f"Checking a sound {number} against its own time on the inputs",
            _overhead(number),
            "2×",
        )
    cores = os.cpu_count()
    yield (
        f"Marking {CLASS_SIZE} files on {cores} cores against one",
        _class(CLASS_SIZE),
        f"{cores}×",
    )
