"""Check one solution in a workplace of its own, within the time that one file may take."""

import shutil
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from winnable.judge.checker import Trial, check, not_loaded, unfinished
from winnable.judge.command.children import Clock, OutOfTimeError
from winnable.judge.command.compiled import CompiledProcess
from winnable.judge.command.files import Solution
from winnable.judge.command.helpers import imports_of
from winnable.judge.command.process import ProcessRunner
from winnable.judge.command.python import PythonProcess
from winnable.judge.command.workplace import Workplace
from winnable.judge.meter import MAX_FILE_SECONDS
from winnable.judge.problem import Problem
from winnable.judge.report import Report
from winnable.judge.runner import Result
from winnable.programs.loading import Program
from winnable.words.text import InputError, Message, joined

_FAIR_SECONDS = 9  # on a usual machine; a file that got less than this cannot be called slow


def run(problem: Problem, solution: Solution, workplace: Workplace, clock: Clock) -> Report:
    if solution.language:
        signature, code = problem.signature, solution.code
        compiled = CompiledProcess(solution.language, signature, code, workplace, clock)
        return _checked(problem, solution, compiled)
    if workplace.rights.is_trusted:
        in_place = workplace._replace(folder=Path.cwd())
        return _python(problem, solution, solution.path.absolute(), in_place, clock)
    helpers, withheld = imports_of(solution, problem.signature.method)
    copy = _copied(solution, helpers, workplace.folder)
    report = _python(problem, solution, copy, workplace, clock)
    if withheld and report["verdict"] == "error":
        why = Message("check.not_copied", files=list(map(str, withheld)))
        report["note"] = joined(why, report.get("note"))
    return report


def _copied(solution: Solution, helpers: Iterable[Path], folder: Path) -> Path:
    for helper in helpers:
        copy = folder / helper.relative_to(solution.path.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(helper, copy)
    copy = folder / solution.path.name
    copy.write_text(solution.code, "utf-8", "replace")
    return copy


def _python(
    problem: Problem, solution: Solution, path: Path, workplace: Workplace, clock: Clock
) -> Report:
    program = Program(solution.code, problem.signature.method, True, str(path))
    python = PythonProcess(program, problem, workplace, clock)
    return solution.located(_checked(problem, solution, python))


def _checked(problem: Problem, solution: Solution, runner: ProcessRunner) -> Report:
    trial, clock = Trial(tier="small", index=-1, found=None), runner.clock
    allowed = clock.deadline - clock.now()
    try:
        with closing(runner):
            return check(problem, solution.code, runner, lambda next_one: trial.update(next_one))
    except OutOfTimeError:
        if found := trial["found"]:
            is_fault = found["verdict"] != "pass"
            return found | {"note": Message("check.not_shrunk")} if is_fault else found
        if trial["tier"] != "stretch" and allowed / clock.slowdown() < _FAIR_SECONDS:
            raise InputError(
                "check.busy", file=str(solution.path), seconds=MAX_FILE_SECONDS
            ) from None
        if trial["index"] < 0:
            return not_loaded(problem, solution.code, Result("overran"))
        return unfinished(problem, trial["tier"], trial["index"], Result("overran"), is_stuck=False)
