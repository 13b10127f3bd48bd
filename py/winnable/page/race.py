"""The race: each algorithm's calls and time on the current position."""

from collections.abc import Iterator
from time import perf_counter
from typing import TypedDict

from winnable.page.scene import read_game, read_scene
from winnable.page.subjects import Subject, SubjectRequest, read_subject
from winnable.programs.loading import explain
from winnable.solve import solver
from winnable.solve.pace import Pause, time_slice, unpaused
from winnable.teach.algorithms import COUNT_BUDGET
from winnable.teach.timing import count_calls, time_once
from winnable.words.text import Message

RACE_SECONDS = 3
_COUNTING_SECONDS = 8


class Lap(TypedDict, total=False):
    calls: str
    seconds: float
    note: Message | None
    overran: float


def race(request: SubjectRequest) -> Iterator[Lap]:
    """One runner's calls and time. With no algorithm named, it is this site's own solver."""
    if not request.get("algorithm"):
        yield _race_solver(request)
        return
    subject = read_subject(request)
    try:
        seconds = time_once(subject.program, subject.arguments, RACE_SECONDS)
        lap: Lap = _out_of_time() if seconds is None else {"seconds": seconds}
        if seconds is not None and (calls := _calls(subject)):
            lap["calls"] = f"{calls:,}"
    except BaseException as error:
        lap = {"note": explain(error, subject.program.source).message}
    yield lap


def _calls(subject: Subject) -> int | None:
    """Counting slows a run several times over, so it is kept apart from the run that is timed."""
    if subject.algorithm:
        with unpaused():
            return subject.algorithm.calls(subject.scene.position, COUNT_BUDGET)
    calls, finished = count_calls(subject.program, subject.arguments, _COUNTING_SECONDS)
    return calls if finished else None


def _out_of_time() -> Lap:
    return {"note": Message("race.out_of_time", seconds=RACE_SECONDS), "overran": RACE_SECONDS}


def _race_solver(request: SubjectRequest) -> Lap:
    scene = read_scene(request)
    cold = read_game(request, cold=True)
    start = perf_counter()
    try:
        with time_slice(RACE_SECONDS):
            solver.value(cold, scene.position)
    except Pause:
        return _out_of_time()
    return {"seconds": perf_counter() - start}
