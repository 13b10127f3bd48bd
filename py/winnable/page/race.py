"""The race: each algorithm's calls and time on the current position."""

from collections.abc import Iterator
from time import perf_counter
from typing import TypedDict

from winnable.page.scene import read_game, read_scene
from winnable.page.subjects import SubjectRequest, read_subject
from winnable.programs.loading import explain
from winnable.solve import solver
from winnable.solve.pace import Pause, time_slice
from winnable.teach.timing import count_calls, time_once
from winnable.words.text import Message

RACE_SECONDS = 3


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
        calls, finished = count_calls(subject.program, subject.arguments, RACE_SECONDS)
        if finished:
            yield {"calls": f"{calls:,}", "seconds": time_once(subject.program, subject.arguments)}
        else:
            note = Message("race.unfinished", seconds=RACE_SECONDS, count=calls)
            yield {"note": note, "overran": RACE_SECONDS}
    except BaseException as error:
        yield {"note": explain(error, subject.program.source).message}


def _race_solver(request: SubjectRequest) -> Lap:
    scene = read_scene(request)
    cold = read_game(request, cold=True)
    start = perf_counter()
    try:
        with time_slice(RACE_SECONDS):
            solver.value(cold, scene.position)
    except Pause:
        return {"note": Message("race.out_of_time", seconds=RACE_SECONDS), "overran": RACE_SECONDS}
    return {"seconds": perf_counter() - start}
