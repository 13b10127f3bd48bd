"""Hold each child, and all of them together, to a limit on memory.

A limit on the address space would stop the sanitizers and the virtual machines from starting, and
would not add up. So the memory in use is watched, and a process group that has too much is killed.
"""

import os
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock, Thread
from time import sleep
from typing import Literal

MAX_EACH = 2300 << 20  # a little over the 2 GB at which each language reports the line itself
MAX_TOGETHER = 3000 << 20  # the rest of 4 GB is for the command, and for growth between two looks
_LOOK_SECONDS = 0.02 if sys.platform == "linux" else 0.1


class CrowdedError(Exception):
    """A solution was stopped to make room for the others, through no fault of its own."""


@dataclass
class Share:
    """One process group's claim on memory."""

    has_priority: bool
    killed_as: Literal["greedy", "crowded"] | None = None


class _Watch:
    def __init__(self) -> None:
        self._shares: dict[int, Share] = {}
        self._lock = Lock()
        self._is_running = False

    def add(self, group: int, share: Share) -> None:
        with self._lock:
            self._shares[group] = share
            if not self._is_running and sys.platform != "win32":
                self._is_running = True
                Thread(target=self._run, daemon=True).start()

    def remove(self, group: int) -> None:
        with self._lock:
            self._shares.pop(group, None)

    def kill_all(self) -> None:
        for group in list(self._shares):
            with suppress(OSError):
                os.killpg(group, signal.SIGKILL)

    def _run(self) -> None:
        while self._is_running:
            sleep(_LOOK_SECONDS)
            with self._lock:
                self._look()
                if not self._shares:
                    self._is_running = False
                    return

    def _look(self) -> None:
        used = _in_use(self._shares)
        total = used.total()
        for group, size in used.most_common():
            share = self._shares[group]
            if size > MAX_EACH or (total > MAX_TOGETHER and not share.has_priority):
                share.killed_as = "greedy" if size > MAX_EACH else "crowded"
                total -= size
                del self._shares[group]
                with suppress(OSError):
                    os.killpg(group, signal.SIGKILL)


WATCH = _Watch()


def _in_use(groups: Collection[int]) -> Counter[int]:
    """The bytes that each of these process groups has in memory."""
    used: Counter[int] = Counter()
    if sys.platform == "linux":
        for process in filter(str.isdigit, os.listdir("/proc")):
            with suppress(OSError):  # it has just ended
                if (group := os.getpgid(int(process))) in groups:
                    with open(f"/proc/{process}/statm", "rb") as sizes:
                        used[group] += int(sizes.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    else:
        listed = subprocess.run(["/bin/ps", "-A", "-o", "pgid=", "-o", "rss="], capture_output=True)
        for line in listed.stdout.splitlines():
            group, kilobytes = map(int, line.split())
            if group in groups:
                used[group] += kilobytes << 10
    return used
