"""Record a program from outside, with a tracer: its lines, calls, memo entries and output."""

import sys
from dataclasses import dataclass, field
from inspect import isfunction
from types import CodeType, FrameType
from typing import Any, Literal, NamedTuple

from winnable.trace.memo_lines import memo_lines
from winnable.trace.programs import (
    Failure,
    Output,
    Program,
    contained,
    explain,
    is_cache,
    is_own_call,
)

MAX_STEPS = 120_000
_MAX_ITEMS = 100  # of a list or set, kept with each step
_PLAIN = frozenset({int, bool, str, float, type(None)})


class Sized(NamedTuple):
    """Stands for a value too large to copy at every step."""

    kind: str
    length: int


@dataclass(slots=True)
class Call:
    """A node of the call tree. `end` is the step at which it returned."""

    number: int
    function: str
    arguments: dict[str, Any]
    parent: "Call | None"
    start: int
    end: int | None = None
    value: Any = None
    raised: bool = False
    stored: bool = False
    hit: "Entry | None" = None
    children: list["Call"] = field(default_factory=list)


@dataclass(slots=True)
class Entry:
    """A line of the memo table, and the steps at which it was read."""

    key: Any
    value: Any
    step: int
    line: int
    hits: list[int] = field(default_factory=list)


class Step(NamedTuple):
    """Something that has just happened, and the variables after it."""

    event: Literal["call", "line", "return"]
    line: int
    call: Call
    variables: dict[str, Any]
    printed: int
    next_line: int


@dataclass
class Recording:
    """A run, or its first steps. A run that was cut short has no result."""

    steps: list[Step] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    memo: list[Entry] = field(default_factory=list)
    output: Output = field(default_factory=Output)
    finished: bool = False
    result: Any = None
    failure: Failure | None = None


class _Full(BaseException):
    pass


def _frozen(value: Any) -> Any:
    """The value as it is now, since the program may change it later."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind in (list, set, dict) and len(value) <= (8 if kind is dict else _MAX_ITEMS):
        return value.copy()
    return Sized(kind.__name__, len(value)) if isinstance(value, list | set | dict) else value


class _Tracer:
    def __init__(self, source: str, recording: Recording, max_steps: int) -> None:
        self.recording, self.max_steps = recording, max_steps
        self.stores, self.reads = memo_lines(source)
        self.stack: list[Call] = []
        self.pending: list[int | None] = []  # each call's line that has begun but not finished
        self.entries: dict[Any, Entry] = {}

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if is_own_call(frame):
            code = frame.f_code
            names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            variables = frame.f_locals
            self.open(code.co_name, {name: _frozen(variables[name]) for name in names})
            self.step("call", frame.f_lineno, self.stack[-1].arguments)
            return self.on_line
        if is_cache(frame):
            frame.f_trace_lines = False
            return self.watch_cache(len(self.recording.calls))
        return None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        call, line = self.stack[-1], self.pending[-1]
        if event == "exception":
            call.raised = True
            return self.on_line
        variables = {name: _frozen(value) for name, value in frame.f_locals.items()}
        if event == "line":
            call.raised = False
            if line is not None:
                if line in self.stores and (found := self.look_up(self.stores[line], frame)):
                    self.store(*found, line)
                    call.stored = True
                self.step("line", line, variables, frame.f_lineno)
            self.pending[-1] = frame.f_lineno
        elif event == "return":
            reads = line in self.reads and not call.stored and not call.children
            if line and reads and (found := self.look_up(self.reads[line], frame)):
                self.mark_hit(call, found[0])
            self.close(argument, frame.f_lineno, variables)
        return self.on_line

    def watch_cache(self, calls_before: int) -> Any:
        """Trace a functools cache: it was a hit if the function behind it never ran."""

        def on_return(frame: FrameType, event: str, result: Any) -> Any:
            function, values = frame.f_locals["user_function"], frame.f_locals["args"]
            if event == "return" and self.stack and isfunction(function):
                named = dict(zip(function.__code__.co_varnames, values, strict=False))
                key = tuple(value for name, value in named.items() if name != "self")
                key = key[0] if len(key) == 1 else key
                line = function.__code__.co_firstlineno
                if len(self.recording.calls) > calls_before:
                    self.store(key, result, line)
                else:
                    self.open(function.__name__, named)
                    self.mark_hit(self.stack[-1], key, result)
                    self.close(result, line, named)
            return None if event == "exception" else on_return

        return on_return

    def look_up(self, expression: CodeType, frame: FrameType) -> tuple[Any, Any] | None:
        try:
            table, key = eval(expression, frame.f_globals, frame.f_locals)
            return key, _frozen(table[key])
        except Exception:  # the line raised, or the table is of some unusual kind
            return None

    def store(self, key: Any, value: Any, line: int) -> None:
        self.entries[key] = Entry(key, value, len(self.recording.steps), line)
        self.recording.memo.append(self.entries[key])

    def mark_hit(self, call: Call, key: Any, value: Any = None) -> None:
        step = len(self.recording.steps)
        call.hit = self.entries.get(key) or Entry(key, value, step, 0)
        call.hit.hits.append(step)

    def open(self, function: str, arguments: dict[str, Any]) -> None:
        calls, parent = self.recording.calls, self.stack[-1] if self.stack else None
        call = Call(len(calls), function, arguments, parent, len(self.recording.steps))
        calls.append(call)
        if parent:
            parent.children.append(call)
        self.stack.append(call)
        self.pending.append(None)

    def close(self, value: Any, line: int, variables: dict[str, Any]) -> None:
        call = self.stack[-1]
        call.end, call.value = len(self.recording.steps), _frozen(value)
        self.step("return", line, variables)
        self.stack.pop()
        self.pending.pop()

    def step(self, event: Any, line: int, variables: dict[str, Any], next_line: int = 0) -> None:
        steps = self.recording.steps
        if len(steps) >= self.max_steps:
            raise _Full
        printed = len(self.recording.output.text)
        steps.append(Step(event, line, self.stack[-1], variables, printed, next_line))


def record(program: Program, arguments: tuple[Any, ...], max_steps: int = MAX_STEPS) -> Recording:
    """Run the program on these arguments, and keep what happened."""
    recording = Recording()
    previous = sys.gettrace()
    try:
        with contained(recording.output):
            function = program.load()
            tracer = _Tracer(program.source, recording, max_steps)
            sys.settrace(tracer.on_call)
            try:
                result = function(*arguments)
            finally:
                is_whole = sys.gettrace() is not None  # a bare except may have caught _Full
                sys.settrace(previous)
        if is_whole:
            recording.finished, recording.result = True, result
    except _Full:
        pass
    except BaseException as error:
        recording.failure = explain(error, program.source)
    return recording
