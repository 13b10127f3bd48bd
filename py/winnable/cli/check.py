"""The check subcommand. The judge is imported only when it runs."""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from winnable.cli.command import Result, add_command, operand, refused
from winnable.cli.games import open_game
from winnable.words.text import Message, Refusal, shorten

if TYPE_CHECKING:
    from winnable.judge.problem import Problem
    from winnable.judge.report import Report

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_OUTPUT_LINES = 5


def _check(options: argparse.Namespace) -> Iterator[Result]:
    from winnable.judge.command.sheet import Sheet

    problem = _problem(options.problem, options.function)
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        sheet = options.csv and stack.enter_context(closing(Sheet(Path(options.csv))))
        for result in _marked(problem, options):
            tally[result.data.get("verdict", "unread")] += 1
            if sheet:
                sheet.add(result.data)
            yield result
    if tally.total() > 1 and not options.json:
        yield Result({}, [_tally(tally)])


def _problem(name: str, function: str | None) -> "Problem":
    from winnable.judge.homework import homework
    from winnable.judge.problems import find_problem

    if name.lower().endswith(".py"):
        with open_game(name) as game:
            problem = homework(game)
    else:
        problem = find_problem(name)
    if not function:
        return problem
    return replace(problem, signature=replace(problem.signature, method=function))


def _marked(problem: "Problem", options: argparse.Namespace) -> Iterator[Result]:
    from winnable.judge.command.files import find_files
    from winnable.judge.command.marking import mark_all

    paths: list[Path] = []
    for word in options.paths:
        try:
            paths += find_files(word, problem.signature.method)
        except Refusal as refusal:
            yield refused(refusal, file=word)
    if not problem.number:  # the game file may lie among the homework
        paths = [path for path in paths if path.resolve() != Path(options.problem).resolve()]
    for path, report in zip(paths, mark_all(problem, paths), strict=True):
        yield (
            refused(report, file=str(path)) if isinstance(report, Refusal) else _said(path, report)
        )


def _said(path: Path, report: "Report") -> Result:
    line, printed = report.get("line"), report.get("output", "").splitlines()
    details = [
        "shown" in report and Message("check.input", input=report["shown"]),
        "cell" in report and Message("check.cell", cell=report["cell"], line=line),
        "cell" not in report and line and Message("check.line", line=line),
        report["message"],
        report.get("note"),
        printed and Message("check.printed"),
        *(f"  {shorten(text, 200)}" for text in printed[:_OUTPUT_LINES]),
        len(printed) > _OUTPUT_LINES and "  …",
    ]
    lines = [f"{path}: {report['verdict']}", *(f"  {text}" for text in details if text)]
    harmless = [_CONTROL.sub(lambda found: ascii(found[0])[1:-1], text) for text in lines]
    return Result({"file": str(path), **report}, harmless, int(report["verdict"] != "pass"))


def _tally(tally: Counter[str]) -> Message:
    counts = [f"{tally[name]} {name}" for name in ("pass", "wrong", "error", "slow") if tally[name]]
    unread = [Message("check.unread", count=tally["unread"])] if tally["unread"] else []
    return Message("check.tally", files=tally.total(), counts=[*counts, *unread])


def add_to(commands: Any) -> None:
    """Offer this subcommand."""
    check = add_command(commands, _check, "cli.check", "problem")
    check.add_argument(
        "paths", nargs="+", type=operand, metavar="PATH", help=str(Message("check.help_paths"))
    )
    check.add_argument("--function", metavar="NAME", help=str(Message("check.help_function")))
    check.add_argument("--csv", type=operand, metavar="FILE", help=str(Message("check.help_csv")))
