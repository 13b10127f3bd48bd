"""The check subcommand."""

import argparse
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from winnable.cli.command import Result, add_command, operand, refused
from winnable.judge.problems import Problem, find_problem
from winnable.judge.supervisor import check_in_child
from winnable.text import InputError, Message, Refusal


def _check(options: argparse.Namespace) -> Iterator[Result]:
    problem = find_problem(options.problem)
    for path in options.files:
        try:
            yield _check_file(problem, path)
        except Refusal as refusal:
            yield refused(refusal, file=str(path))


def _check_file(problem: Problem, path: Path) -> Result:
    try:
        code = decode_source(path.read_bytes())
    except OSError as error:
        raise InputError("input.file", file=str(path), detail=error.strerror) from None
    except (SyntaxError, UnicodeDecodeError):
        raise InputError("input.encoding", file=str(path)) from None
    report = check_in_child(problem, code)
    details = [
        report.get("shown") and Message("check.input", input=report["shown"]),
        report.get("line") and Message("check.line", line=report["line"]),
        report["message"],
        report.get("note"),
    ]
    lines = [f"{path}: {report['verdict']}", *(f"  {line}" for line in details if line)]
    return Result({"file": str(path), **report}, lines, int(report["verdict"] != "pass"))


def add_to(commands: Any) -> None:
    """Offer this subcommand."""
    check = add_command(commands, _check, "cli.check", "problem")
    check.add_argument("files", nargs="+", type=lambda word: Path(operand(word)), metavar="FILE")
