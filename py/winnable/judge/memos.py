"""Watch a Python solution's memo at work, to find a fault that no wrong answer shows."""

from collections import Counter
from typing import Any

from winnable.judge.runner import MemoFaults
from winnable.programs.loading import Program
from winnable.programs.recorder import Recording, record

_OFTEN = 2  # a position that is searched more times than this is not being remembered


def memo_faults(program: Program, arguments: tuple[Any, ...]) -> MemoFaults:
    recording = record(program, arguments)
    return MemoFaults(_ignored_false(recording), _forgets_wins(recording))


def _ignored_false(recording: Recording) -> int | None:
    searches = {
        (entry.line, repr(entry.key), bool(entry.value), step.call.number)
        for entry in recording.memo
        for step in recording.steps[entry.step : entry.step + 1]
        if step.call.children
    }
    stores = Counter(search[:3] for search in searches)
    repeated = [store for store, times in stores.items() if times > _OFTEN]
    if any(is_true for _, _, is_true in repeated):
        return None
    return min((line for line, _, _ in repeated), default=None)


def _forgets_wins(recording: Recording) -> bool:
    searches = Counter(
        (call.value, call.function, repr(call.arguments))
        for call in recording.calls
        if call.children and type(call.value) is bool
    )
    return {value for (value, *_), times in searches.items() if times > _OFTEN} == {True}
