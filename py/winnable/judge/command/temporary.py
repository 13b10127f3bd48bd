"""Temporary folders that are deleted even if the command is told to stop."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock, current_thread, main_thread

from winnable.judge.command.memory import WATCH

_FOLDERS: set[TemporaryDirectory[str]] = set()
_MAKING = RLock()


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with _MAKING:
        _FOLDERS.add(folder := TemporaryDirectory(prefix="winnable-", ignore_cleanup_errors=True))
    try:
        yield Path(folder.name).resolve()
    finally:
        folder.cleanup()
        _FOLDERS.discard(folder)


@contextmanager
def tidying_if_stopped() -> Iterator[None]:
    """SIGTERM and SIGHUP would end the process at once. One that is ignored, as under nohup, or
    that has a handler already, is left so."""
    endings = []
    if sys.platform != "win32" and current_thread() is main_thread():
        both = (signal.SIGTERM, signal.SIGHUP)
        endings = [ending for ending in both if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in endings:
        signal.signal(ending, _tidy_and_stop)
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)


def _tidy_and_stop(ending: int, _: object) -> None:
    with _MAKING:  # other threads are still marking
        try:
            WATCH.kill_all()  # or they might write while their folders are emptied
            for folder in list(_FOLDERS):
                folder.cleanup()
        finally:
            signal.signal(ending, signal.SIG_DFL)
            signal.raise_signal(ending)
