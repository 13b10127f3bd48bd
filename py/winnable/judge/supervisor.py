"""Run the checker in a child process, and end it if a solution overruns."""

import multiprocessing
import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from winnable.judge.checker import Report, Stage, check, interrupted
from winnable.judge.problems import PROBLEMS, Problem
from winnable.trace.programs import tidy

MAX_MEMORY = 2 << 30
_START_SECONDS = 60


def check_in_child(problem: Problem, code: str) -> Report:
    """The verdict on a solution, which runs with this user's rights."""
    tidy(code)  # a refusal belongs to the caller, not to the solution
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_child, args=(problem.number, code, sender), daemon=True)
    child.start()
    sender.close()
    stage = Stage(_START_SECONDS, 0)
    try:
        while receiver.poll(stage.seconds):
            news = receiver.recv()
            if not isinstance(news, Stage):
                return dict(news)
            stage = news
        return interrupted(problem, stage, crashed=False)
    except EOFError:
        return interrupted(problem, stage, crashed=True)
    finally:
        child.kill()
        child.join()
        receiver.close()


def _child(number: str, code: str, sender: Connection) -> None:
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    sender.send(check(PROBLEMS[number], code, sender.send))
