"""How a feature registers the questions that the page may ask it.

A question is a generator function with one parameter, `request`, and its name is the request's
`ask`. The build turns its annotations into the page's types, and tells the page where it lives and
what it needs. So the page imports a module only when one of its questions is first asked.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack

Handler = Callable[[Any], Iterator[object]]
H = TypeVar("H", bound=Handler)


class Needs(TypedDict, total=False):
    """What the page must do differently for a question. Most questions need nothing."""

    seconds: int  # how long the page waits for a reply before it ends the worker
    cannot_pause: bool  # it answers in one piece, so Stop has to end the worker
    answers_early: bool  # each of its answers is waited for, so the slice ends soon after one
    uses_watchdog: bool  # it stops a program by the clock, even with no game file in the request
    runs_alone: bool  # it gets a new Python, which is ended afterwards


class Question(NamedTuple):
    handler: Handler
    needs: Needs


class NoRequest(TypedDict):
    """The request of a question that takes no values."""


QUESTIONS: dict[str, Question] = {}


def question(**needs: Unpack[Needs]) -> Callable[[H], H]:
    """Register the function that this decorates as a question."""

    def register(handler: H) -> H:
        known = QUESTIONS.setdefault(handler.__name__, Question(handler, needs))
        if known.handler is not handler:
            raise TypeError(f"{known.handler.__module__} already answers {handler.__name__}")
        return handler

    return register


def every_question() -> dict[str, Question]:
    """Import every feature, and give all of their questions. The build and the tests use this."""
    page = import_module("winnable.page")
    for module in walk_packages(page.__path__, f"{page.__name__}."):
        import_module(module.name)
    return QUESTIONS
