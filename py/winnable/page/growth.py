"""The Growth view: exact call counts by size, and a race on the current position."""

from collections.abc import Iterator
from math import log10
from time import perf_counter
from typing import Any

from winnable.game import Game
from winnable.games import new_game
from winnable.judge.checker import visitor_program
from winnable.judge.problems import find_problem
from winnable.page.scene import Answers, Data, Request, read_scene
from winnable.page.subjects import read_subject
from winnable.solve import solver
from winnable.solve.pace import Pause, time_slice
from winnable.text import Message, Refusal
from winnable.trace.algorithms import COUNT_BUDGET, Algorithm
from winnable.trace.programs import explain
from winnable.trace.timing import count_calls, time_once

MAX_SIZE = 40
CHART_BUDGET = 250_000  # moves walked for one point
RACE_SECONDS = 3
_OWN_POINT_SECONDS = 1


def _point(size: int, calls: int) -> Data:
    return {"size": size, "exact": str(calls), "text": f"{calls:,}", "log": log10(max(calls, 1))}


def _samples(game: Game[Any]) -> Iterator[tuple[int, Any]]:
    for size in range(1, MAX_SIZE + 1):
        try:
            yield size, game.notation.of_size(size)
        except Refusal:
            continue


def growth(request: Request) -> Answers:
    """Each algorithm's curve and bound, and its count for the current position."""
    scene = read_scene(request)
    game = scene.game
    pairs: list[tuple[Algorithm, Data]] = [
        (
            algorithm,
            {
                "name": algorithm.name,
                "title": algorithm.title,
                "boundLabel": algorithm.bound_label,
                "derivation": algorithm.derivation,
                "points": [],
                "bounds": [],
                "here": None,
            },
        )
        for algorithm in game.lessons.algorithms()
    ]
    samples = list(_samples(game))
    # What is yielded is filled in afterwards, so a pause shows all that has been counted.
    yield {
        "sizeLabel": game.notation.size_label,
        "series": [series for _, series in pairs],
        "current": next((size for size, sample in samples if sample == scene.position), None),
    }
    is_over = scene.is_over and bool(scene.played)

    def count_here(budget: int, otherwise: Message | None) -> None:
        for algorithm, series in pairs:
            if series["here"] is None:
                calls = None if is_over else algorithm.calls(scene.position, budget)
                counted = calls and Message("count.calls", count=f"{calls:,}")
                series["here"] = counted or otherwise

    count_here(CHART_BUDGET, Message("input.game_over") if is_over else None)
    for algorithm, series in pairs:
        for size, sample in samples:
            if (calls := algorithm.calls(sample, CHART_BUDGET)) is None:
                break
            series["points"].append(_point(size, calls))
            has_ended = len(series["bounds"]) < len(series["points"]) - 1
            if not has_ended and (bound := algorithm.bound(size, CHART_BUDGET)):
                series["bounds"].append(_point(size, bound))
    count_here(COUNT_BUDGET, Message("count.out_of_reach"))


def own_growth(request: Request) -> Answers:
    """The curve of the visitor's code, by real runs, as far as they are quick."""
    problem = find_problem(request["own"]["problem"])
    program = visitor_program(problem, request["own"]["code"])
    points: list[Data] = []
    for size, sample in _samples(problem.rules):
        try:
            calls, finished = count_calls(
                program, problem.arguments_of(sample) or (), _OWN_POINT_SECONDS
            )
        except BaseException as error:
            yield {"points": points, "note": explain(error, program.source).message}
            return
        if not finished:
            break
        points.append(_point(size, calls))
    yield {"points": points}


def race(request: Request) -> Answers:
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


def _race_solver(request: Request) -> Data:
    scene = read_scene(request)
    cold = new_game(request["game"], scene.game.misere)
    start = perf_counter()
    try:
        with time_slice(RACE_SECONDS):
            solver.value(cold, scene.position)
    except Pause:
        return {"note": Message("race.out_of_time", seconds=RACE_SECONDS), "overran": RACE_SECONDS}
    return {"seconds": perf_counter() - start}
