"""Tell of a line of play that goes on and on, while the search follows it.

No search can prove that a line is endless, and a sound game may be very long. So the search goes on
to the end of its budget, and meanwhile the person who wrote the rules hears where it has got to.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from winnable.words.text import Message

Listener = Callable[[Message], object]

_listeners: list[Listener] = []


@contextmanager
def hearing_warnings(listener: Listener) -> Iterator[None]:
    """Give the listener each warning. One is repeated, brought up to date, while it holds."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()


def warn(warning: Message) -> None:
    if _listeners:
        _listeners[-1](warning)
