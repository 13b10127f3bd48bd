"""Find the smallest input on which a solution fails.

Nothing here can stop a solution that never returns. So the checker announces each batch of inputs
with a time limit, and whoever started it ends the process and calls `interrupted` if it overruns.
"""

import reprlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from winnable.judge.problems import QUICK_SECONDS, Arguments, Problem
from winnable.text import Message
from winnable.trace.programs import Failure, Output, Program, contained, explain, tidy
from winnable.trace.recorder import record

Report = dict[str, Any]
SEED = 464
_SHRINK_SECONDS = 3


class Stage(NamedTuple):
    """What the checker is about to try."""

    seconds: float
    progress: float
    size: int = 0
    finished: int = 0  # the largest size whose inputs have all finished
    input: Arguments | None = None  # if there is just one
    found: Report | None = None  # a fault that is already known, while a smaller one is sought


class _Fault(NamedTuple):
    arguments: Arguments
    expected: Any
    got: Any
    failure: Failure | None
    output: Output


def visitor_program(problem: Problem, code: str) -> Program:
    """Pasted code as a program that answers the problem."""
    return Program(tidy(code), problem.method, from_visitor=True)


def check(problem: Problem, code: str, announce: Callable[[Stage], object]) -> Report:
    """The verdict on a solution: pass, wrong, error or slow."""
    program = visitor_program(problem, code)
    announce(Stage(2 * QUICK_SECONDS, 0))
    output = Output()
    try:
        with contained(output):
            function = program.load()
    except BaseException as error:
        return _error(explain(error, program.source), output)
    small, large = list(problem.every_small()), list(problem.larger(Random(SEED)))
    finished = current = 0
    for share, cases in enumerate((small, large)):
        done = 0
        for size, batch in _batches(problem, cases):
            if size > current:
                finished, current = current, size
            progress = (share + done / len(cases)) / 2
            single = batch[0] if len(batch) == 1 else None
            stage = Stage(problem.seconds(size), progress, size, finished, single)
            announce(stage)
            if fault := _first_fault(problem, program, function, batch):
                return _diagnose(problem, program, fault, cases is small, stage, announce)
            done += len(batch)
    finished = current
    announce(Stage(2 * QUICK_SECONDS, 1, finished, finished))
    return _repeats_work(problem, program, finished) or {
        "verdict": "pass",
        "message": Message(
            "check.pass",
            small=len(small),
            small_size=_sized(problem, problem.size(small[-1])),
            large=len(large),
            large_size=_sized(problem, finished),
        ),
        "tried": len(small) + len(large),
    }


def interrupted(problem: Problem, stage: Stage, *, crashed: bool) -> Report:
    """The verdict when the process overran its stage, or died in it."""
    if stage.found:
        return stage.found
    if stage.input:
        where = Message("check.on_input", input=problem.show(tuple(stage.input)))
    elif stage.size:
        where = Message("check.on_size", size=_sized(problem, stage.size))
    else:
        where = Message("check.on_loading")
    if crashed:
        return {"verdict": "error", "message": Message("check.crashed", where=where)}
    if stage.finished:
        note = Message("check.finished", size=_sized(problem, stage.finished))
        if problem.slow_hint:
            note = Message("list.sentences", first=note, second=problem.slow_hint)
    else:
        note = Message("check.none_finished")
    message = Message("check.slow", seconds=round(stage.seconds), where=where)
    return {"verdict": "slow", "message": message, "note": note, "largest_finished": stage.finished}


def _sized(problem: Problem, size: int) -> Message:
    return Message(problem.size_unit, size=size)


def _batches(problem: Problem, cases: list[Arguments]) -> Iterator[tuple[int, list[Arguments]]]:
    for size, group in groupby(cases, problem.size):
        while batch := list(islice(group, problem.batch)):
            yield size, batch


def _first_fault(
    problem: Problem, program: Program, function: Callable[..., Any] | None, cases: list[Arguments]
) -> _Fault | None:
    """With no function given, each input runs on a fresh copy of the program."""
    answers = [problem.answer(*arguments) for arguments in cases]
    output = Output()
    with contained(output):
        for arguments, expected in zip(cases, answers, strict=True):
            output.text, output.is_cut = "", False
            try:
                got = (function or program.load())(*arguments)
                if not _agrees(got, expected):
                    return _Fault(arguments, expected, got, None, output)
            except BaseException as error:
                return _Fault(arguments, expected, None, explain(error, program.source), output)
    return None


def _agrees(got: Any, expected: Any) -> bool:
    if isinstance(expected, list):
        is_list = isinstance(got, list | tuple | set) and all(type(item) is str for item in got)
        return is_list and sorted(got) == sorted(expected)
    if isinstance(expected, bool):
        return isinstance(got, int) and bool(got) == expected
    return isinstance(got, int | float) and got == expected


def _diagnose(
    problem: Problem,
    program: Program,
    fault: _Fault,
    is_smallest: bool,
    stage: Stage,
    announce: Callable[[Stage], object],
) -> Report:
    def alone(arguments: Arguments) -> _Fault | None:
        announce(stage._replace(found=_report(problem, fault, None)))
        return _first_fault(problem, program, None, [arguments])

    if not alone(fault.arguments):
        return _report(problem, fault, Message("check.stale")) | {"stale_memo": True}
    deadline = monotonic() + _SHRINK_SECONDS
    candidates = iter(()) if is_smallest else problem.smaller(*fault.arguments)
    while monotonic() < deadline and (arguments := next(candidates, None)):
        smaller = alone(arguments)
        if smaller and bool(smaller.failure) == bool(fault.failure):
            fault, candidates = smaller, problem.smaller(*arguments)
    return _report(problem, fault, Message("check.smallest" if is_smallest else "check.shrunk"))


def _report(problem: Problem, fault: _Fault, note: Message | None) -> Report:
    where = {
        "input": list(fault.arguments),
        "shown": problem.show(fault.arguments),
        "game": problem.game,
        "position": " ".join(map(str, fault.arguments)),
        "note": note,
    }
    if fault.failure:
        return _error(fault.failure, fault.output) | where
    shown = reprlib.Repr()
    shown.maxlist = shown.maxstring = shown.maxother = 100
    got = shown.repr(fault.got)
    return where | {
        "verdict": "wrong",
        "message": Message("check.wrong", got=got, expected=shown.repr(fault.expected)),
        "expected": fault.expected,
        "got": fault.got if _is_plain(fault.got) else got,
        **_printed(fault.output),
    }


def _is_plain(value: Any) -> bool:
    """Whether a value is small, and the same in JSON."""
    if type(value) is list:
        return len(value) <= 1000 and all(type(item) is str and _is_plain(item) for item in value)
    if type(value) is str:
        return len(value) <= 1000
    return value is None or (type(value) in (bool, int) and abs(value) < 2**53)


def _error(failure: Failure, output: Output) -> Report:
    return {"verdict": "error", "message": failure.message, "line": failure.line} | _printed(output)


def _printed(output: Output) -> Report:
    return {"output": output.text, "output_is_cut": output.is_cut}


def _repeats_work(problem: Problem, program: Program, finished: int) -> Report | None:
    """Catch a stored False that is taken for a missing entry. It only doubles the work, which is
    enough for a judge's limit but too little to tell by the clock on an unknown machine."""
    if not problem.memo_probe:
        return None
    recording = record(program, problem.memo_probe)
    searches = {
        (entry.line, entry.key, bool(entry.value), step.call.number)
        for entry in recording.memo
        for step in recording.steps[entry.step : entry.step + 1]
        if step.call.children
    }
    stores = Counter(search[:3] for search in searches)
    repeated = [store for store, times in stores.items() if times > 2]
    if not repeated or any(is_true for _, _, is_true in repeated):
        return None
    return {
        "verdict": "slow",
        "message": Message("check.repeats", input=problem.show(problem.memo_probe)),
        "note": Message("check.finished", size=_sized(problem, finished)),
        "line": min(line for line, _, _ in repeated),
        "largest_finished": finished,
    }
