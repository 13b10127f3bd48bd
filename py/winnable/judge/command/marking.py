"""Mark solution files, each in a child process of its own."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from winnable.judge.checker import check
from winnable.judge.command.children import Clock
from winnable.judge.command.compiled import CompiledProcess
from winnable.judge.command.files import Solution, read_solution
from winnable.judge.command.python import PythonProcess
from winnable.judge.problem import Problem
from winnable.judge.report import Report
from winnable.programs.loading import Program
from winnable.words.text import InputError, Refusal

_REAL_TIME = Clock()


def mark(problem: Problem, solution: Solution, clock: Clock = _REAL_TIME) -> Report:
    """The verdict on a solution, which runs with this user's rights."""
    code, language = solution.code, solution.language
    if not language:
        program = Program(code, problem.signature.method, True, str(solution.path.absolute()))
        with closing(PythonProcess(program, problem, clock)) as python:
            return solution.located(check(problem, code, python))
    if not problem.number:
        raise InputError("check.only_python", file=str(solution.path))
    with (
        TemporaryDirectory(prefix="winnable-", ignore_cleanup_errors=True) as folder,
        closing(CompiledProcess(language, problem.signature, code, Path(folder), clock)) as runner,
    ):
        return check(problem, code, runner)


def mark_all(
    problem: Problem, paths: Sequence[Path], workers: int | None = None
) -> Iterator[Report | Refusal]:
    """Each file's verdict, or why it has none, in order. The files share the machine's cores."""

    def attempt(path: Path) -> Report | Refusal:
        try:
            return mark(problem, read_solution(path))
        except Refusal as refusal:
            return refusal
        except Exception as error:  # whatever one file does, the rest are marked
            return InputError("check.cannot_run", file=str(path), detail=str(error))

    # Its threads do not hold up an exit, and the children end with this process.
    with ThreadPool(min(workers or os.cpu_count() or 1, len(paths) or 1)) as pool:
        yield from pool.imap(attempt, paths)
