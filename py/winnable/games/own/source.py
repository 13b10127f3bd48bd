"""Run a game file's text, to get its module."""

import sys
from functools import partial
from types import ModuleType
from typing import Any

from winnable.games.own.mistakes import at_line, failure, last_line
from winnable.programs.loading import contained, new_module, tidy
from winnable.programs.watchdog import FILENAME
from winnable.words.text import Message

_MODULE = "game_file"


def _no_input(*_: object) -> str:
    raise EOFError(Message("rules.input"))


def load_source(source: str, output: Any, path: str = f"{_MODULE}.py") -> ModuleType:
    """A new module. Whatever it prints, now or in a later call, goes to `output`."""
    source = tidy(source)
    try:
        code = compile(source, FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        detail = getattr(error, "msg", None) or str(error)
        complaint = Message("run.syntax", detail=detail.rstrip(".?"))
        raise at_line(complaint, getattr(error, "lineno", None)) from None
    module = new_module(_MODULE, path, FILENAME)
    console = {"print": partial(print, file=output), "input": _no_input, "exit": sys.exit}
    vars(module).update(console)
    try:
        with contained(output):
            exec(code, vars(module))
    except (Exception, SystemExit) as error:
        raise at_line(failure(error, Message("rules.the_file")), last_line(error)) from None
    return module
