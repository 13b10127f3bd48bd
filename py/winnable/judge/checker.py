"""Find the smallest input on which a solution fails, whatever runs it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, NamedTuple, TypedDict

from winnable.judge.problem import TIERS, Arguments, Problem, Tier
from winnable.judge.problems import fitting
from winnable.judge.report import Report, about_input, about_run, reported, sized
from winnable.judge.runner import Result, Runner, Task
from winnable.programs.loading import RECURSION_LIMIT, Program, tidy
from winnable.words.text import Message, joined

_SHRINK_STEPS = 15_000_000
_STEPS_A_TRY = 7000  # what it costs to make an input and find its answer
_SUDDEN = 20  # an input that costs this many times more than any before it is stuck, not slow
_TINY = 5  # a size at which no search is slow
_FRAMES_PER_LEVEL = 5  # a function, its cache, a generator and so on


class Trial(TypedDict):
    """What is about to be run, for whoever must give the verdict if it never ends."""

    tier: Tier
    index: int  # among the tier's inputs; -1 while loading
    found: Report | None  # a fault that is already known, while a smaller one is sought


class _Fault(NamedTuple):
    arguments: Arguments
    result: Result


def visitor_program(problem: Problem, code: str) -> Program:
    """Pasted code as a program that answers the problem."""
    return Program(tidy(code), problem.signature.method, from_visitor=True)


def check(
    problem: Problem, code: str, runner: Runner, announce: Callable[[Trial], object] = len
) -> Report:
    """The verdict on a solution: pass, wrong, error or slow."""
    report = _tried(problem, code, runner, announce)
    if report["verdict"] != "pass" or not problem.memo_probe:
        return report
    announce({"tier": "small", "index": -1, "found": report})
    if (forgotten := runner.watch(problem.memo_probe).forgotten) is not None:
        key = "check.forgets_wins" if forgotten else "check.forgets_losses"
        advice = Message(key, input=problem.show(problem.memo_probe))
        report["note"] = joined(advice, report.get("note"))
    return report


def _tried(
    problem: Problem, code: str, runner: Runner, announce: Callable[[Trial], object]
) -> Report:
    announce({"tier": "small", "index": -1, "found": None})
    if (loading := runner.start(problem.reserve)).ending != "returned":
        return not_loaded(problem, code, loading)
    costliest = 0
    for tier in TIERS:
        cases = problem.cases(tier)
        reserve = 0 if tier == "stretch" else problem.reserve
        with closing(runner.run([task(problem, case) for case in cases], reserve)) as results:
            for index, arguments in enumerate(cases):
                announce({"tier": tier, "index": index, "found": None})
                problem.expected(arguments)  # now, while a child process works on the same input
                if _is_faulty(problem, arguments, result := next(results)):
                    break
                costliest = max(costliest, result.cost)
            else:
                continue
        if result.ending == "overran" or (result.ending == "too_deep" and tier != "small"):
            is_sudden = result.cost > _SUDDEN * costliest or problem.size(arguments) <= _TINY
            return unfinished(problem, tier, index, result, is_stuck=is_sudden and tier == "small")
        return _diagnose(problem, runner, _Fault(arguments, result), tier, announce)
    return _passed(problem, [case for tier in TIERS for case in problem.cases(tier)])


def task(problem: Problem, arguments: Arguments) -> Task:
    size = problem.size(arguments)
    levels = size if problem.recurses_deeply else 0
    return Task(arguments, problem.steps(size), RECURSION_LIMIT + _FRAMES_PER_LEVEL * levels)


def not_loaded(problem: Problem, code: str, result: Result) -> Report:
    """The verdict on code that never got as far as an input."""
    if result.ending == "overran" or not result.failure:
        stuck = Message("check.stuck_loading")
        return reported("slow", stuck, about_run(result), {"largest_finished": 0})
    report = reported("error", result.failure.message, about_run(result))
    if result.failure.message.key == "run.no_function" and (other := fitting(code, problem)):
        report["note"] = Message("check.fits", number=other.number, title=other.title)
        report["fits"] = other.number
    return report


def unfinished(
    problem: Problem, tier: Tier, index: int, result: Result, *, is_stuck: bool
) -> Report:
    """The verdict when every answer was right until this input, which gave none."""
    arguments = problem.cases(tier)[index]
    done = [case for each in TIERS[: TIERS.index(tier)] for case in problem.cases(each)]
    done += problem.cases(tier)[:index]
    sizes = (problem.size(case) for case in done)
    largest = max((size for size in sizes if size < problem.size(arguments)), default=0)
    reach = Message("check.finished", size=sized(problem, largest))
    if result.ending == "too_deep" or tier == "stretch":
        gave_up = joined(Message("check.gave_up", input=problem.show(arguments)), problem.hint)
        note = joined(reach, Message("check.too_deep") if result.ending == "too_deep" else gave_up)
        return _passed(problem, done) | {"note": note, "largest_finished": largest}
    where = about_input(problem, arguments) | {"largest_finished": largest}
    if is_stuck:
        return reported("slow", Message("check.stuck"), where, about_run(result))
    note = joined(reach, problem.hint or Message("check.memo_hint"))
    return reported("slow", Message("check.slow"), where, {"note": note})


def _passed(problem: Problem, done: Sequence[Arguments]) -> Report:
    if problem.is_tried_whole and len(done) == sum(len(problem.cases(tier)) for tier in TIERS):
        return reported("pass", Message("check.pass_whole", count=len(done)), {"tried": len(done)})
    small = problem.cases("small")
    small_size = sized(problem, problem.size(small[-1]))
    if items := problem.measured.listed_items():
        small_size = Message("check.made_of", size=small_size, items=items)
    message = Message("check.pass_small", small=len(small), small_size=small_size)
    if large := done[len(small) :]:
        large_size = sized(problem, max(map(problem.size, large)))
        message = Message("check.pass", **message.values, large=len(large), large_size=large_size)
    return reported("pass", message, {"tried": len(done)})


def _is_faulty(problem: Problem, arguments: Arguments, result: Result) -> bool:
    return result.ending != "returned" or not _agrees(result.value, problem.expected(arguments))


def _agrees(got: Any, expected: Any) -> bool:
    if isinstance(expected, list):
        return isinstance(got, list) and sorted(map(repr, got)) == sorted(map(repr, expected))
    if isinstance(expected, bool):
        return isinstance(got, int) and bool(got) == expected
    return bool(got == expected)


def _diagnose(
    problem: Problem, runner: Runner, fault: _Fault, tier: Tier, announce: Callable[[Trial], object]
) -> Report:
    known = _report(problem, runner, fault, None)
    if fault.result.failure and fault.result.failure.message.key == "run.memory":
        return known  # each further try would take gigabytes, to find a size that means nothing
    needs_start, spent = True, 0

    def fails_alike(arguments: Arguments, *, alone: bool) -> _Fault | None:
        nonlocal needs_start, spent
        announce({"tier": tier, "index": -1, "found": known})
        if (alone or needs_start) and runner.start(problem.reserve).ending != "returned":
            return None
        [result] = runner.run([task(problem, arguments)], problem.reserve)
        needs_start = result.ending != "returned"
        spent += result.cost + _STEPS_A_TRY
        is_alike = result.ending == fault.result.ending and _is_faulty(problem, arguments, result)
        return _Fault(arguments, result) if is_alike else None

    if not fails_alike(fault.arguments, alone=True):
        stale = _report(problem, runner, fault, Message("check.stale"))
        return stale | {"stale_memo": True}
    if tier == "small":
        items = problem.measured.listed_items()
        note = Message("check.shortest", items=items) if items else Message("check.smallest")
        return _report(problem, runner, fault, note)
    smallest, candidates = fault, problem.smaller(fault.arguments)
    while spent < _SHRINK_STEPS and (next_one := next(candidates, None)):
        if smaller := fails_alike(next_one, alone=False):
            smallest, candidates = smaller, problem.smaller(next_one)
    # The candidates shared one copy of the program, so what it remembers may have misled them.
    confirmed = smallest is not fault and fails_alike(smallest.arguments, alone=True)
    return _report(problem, runner, confirmed or fault, Message("check.shrunk"))


def _report(problem: Problem, runner: Runner, fault: _Fault, note: Message | None) -> Report:
    arguments, result = fault
    details = about_input(problem, arguments) | about_run(result) | {"note": note}
    if result.failure:
        return reported("error", result.failure.message, details)
    expected = problem.expected(arguments)
    message = Message("check.wrong", got=result.shown, expected=runner.show(expected))
    return reported("wrong", message, details, {"expected": expected, "got": result.value})
