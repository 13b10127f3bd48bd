"""What C++, Java and JavaScript share: a solution and a harness, generated as one source file.

The harness has two mains. One answers inputs from standard input, for the command. The other holds
its inputs and prints the first failure, for the page, which cannot compile. An input is one line:
its arguments as JSON, with spaces between.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import get_data
from typing import NamedTuple

from winnable.judge.kinds import Signature
from winnable.judge.problem import Arguments, Problem, written
from winnable.programs.loading import Failure, closest_name
from winnable.words.text import InputError, Message

Tool = Callable[[list[str]], str | None]  # runs a compiler, and gives its complaint if it fails
_CHUNK = 16_000  # characters in one string literal, which every compiler limits
_NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_SECTION = re.compile(r"(?ms)^ *// if (\w+)\n(.*?)^ *// end\n")


class Source(NamedTuple):
    """A generated file, and which of its lines are the solution's."""

    text: str
    lines: range

    def own_line(self, pattern: str, report: str) -> int | None:
        """The first line of the solution that a report names, by the pattern's one group."""
        numbers = map(int, re.findall(pattern, report))
        return next((n - self.lines.start + 1 for n in numbers if n in self.lines), None)


class Entry(NamedTuple):
    """The solution's own spelling of the function, and the class that holds it, if any."""

    function: str
    owner: str | None


class Language(ABC):
    name: str
    file: str  # of the generated source, and of its template
    signs: re.Pattern[str]  # found in its code, and in no other's
    how_to_run: str  # the file that stands alone
    programs: tuple[tuple[str, ...], ...]  # one of each group must be on the PATH
    missing: str  # the key of the message that says what to install
    settings: Mapping[str, str] = {}
    place: str  # a pattern for a line of the generated file, as its tools name one

    @abstractmethod
    def slots(self, signature: Signature, code: str) -> dict[str, str]:
        """What fills the template: the solution as `code`, with its lines kept, and the call."""

    @abstractmethod
    def build(self, programs: list[str], folder: Path, run: Tool) -> list[str] | str:
        """Compile the file. Give the command that runs it, or else the compiler's complaint."""

    @abstractmethod
    def complaint(self, said: str, source: Source) -> tuple[str, int | None]:
        """The first error in what a compiler said, and the solution's line."""

    @abstractmethod
    def crash(self, last_words: str, source: Source) -> Failure:
        """Why the program died."""

    def own_output(self, printed: str) -> str:
        """What the solution printed, less the report of a crash."""
        return printed.partition("\x1eFAILED ")[0]

    def streaming(self, signature: Signature, code: str) -> Source:
        """The program that the command runs."""
        return self._filled("streaming", self.slots(signature, code))

    def standalone(self, problem: Problem, code: str, words: Mapping[str, str]) -> str:
        """One file that checks the solution by itself. `words` are what it prints."""
        cases = problem.cases("small") + problem.cases("large")
        rows = "".join(f"{line_of(case)}={_answer(problem.expected(case))};" for case in cases)
        chunks = (rows[start : start + _CHUNK] for start in range(0, len(rows), _CHUNK))
        slots = {
            "cases": ",\n".join(map(written, chunks)),
            "names": ", ".join(map(written, problem.signature.parameters)),
            **{name: written(text) for name, text in words.items()},
        }
        return self._filled("standalone", self.slots(problem.signature, code) | slots).text

    def _filled(self, main: str, slots: Mapping[str, str]) -> Source:
        def fill(text: str) -> str:
            return re.sub(r"\$(\w+)\$", lambda slot: slots[slot[1]], text)

        template = (get_data(__package__, f"{self.file}.txt") or b"").decode()
        template = _SECTION.sub(lambda section: section[2] * (section[1] == main), template)
        before, after = map(fill, template.split("$code$"))
        first, code = before.count("\n") + 1, slots["code"]
        return Source(before + code + after, range(first, first + code.count("\n") + 1))


def line_of(arguments: Arguments) -> str:
    return " ".join(map(written, arguments))


def _answer(value: object) -> str:
    """The order of a list does not matter, so every harness sorts it."""
    return written(sorted(value) if isinstance(value, list) else value)


def bare(code: str) -> str:
    """The code with its comments and strings blanked out."""
    return _NOT_CODE.sub(lambda text: re.sub(r".", " ", text[0]), code)


def entry(signature: Signature, code: str) -> Entry:
    """Where the problem's function is in the code."""
    code = bare(code)
    function = closest_name(signature.method, re.findall(r"(\w+)\s*[(=]", code))
    if not function:
        raise InputError("run.no_function", name=signature.method)
    owners: list[str | None] = []
    tokens = rf"\b(?:class|struct)\s+(\w+)[^;(){{}}]*\{{|[{{}}]|\b{function}\b"
    stack: list[str | None] = []
    for token in re.finditer(tokens, code):
        if token[0] == "}":
            del stack[-1:]
        elif token[0] != function:
            stack.append(token[1])
        elif not stack or stack[-1]:  # a definition, not a call in some function's body
            owners.append(stack[-1] if stack else None)
    return Entry(function, "Solution" if "Solution" in owners else next(iter(owners), None))


def described(detail: str, line: int | None) -> Failure:
    """An exception or a crash, in plain words where it is a common one."""
    if re.search("StackOverflow|stack-overflow|call stack size", detail):
        return Failure(Message("run.recursion"), line)
    if re.search("OutOfMemory|bad_alloc|rss limit|out.of.memory|allocation-size", detail, re.I):
        return Failure(Message("run.memory"), line)
    if not detail:
        return Failure(Message("run.died"), line)
    return Failure(Message("run.stopped", detail=detail[:300]), line)
