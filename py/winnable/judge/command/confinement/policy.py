"""What a confined program may do, whatever system enforces it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


class Policy(NamedTuple):
    """A compiler runs none of the solution's code. It may start programs, and mark its output as
    one, which not every system lets a solution do."""

    folder: Path  # the only place to write
    readable: tuple[Path, ...]
    is_compiler: bool = False


def readable(software: Iterable[Path], private: Collection[Path]) -> tuple[Path, ...]:
    """The software, less every branch that leads to a private folder. A right to read a folder
    covers all that is below it, so a folder with such a branch gives way to its other entries."""
    spoilt = {above for folder in private for above in (folder, *folder.parents)}

    def parts(path: Path) -> Iterator[Path]:
        if path not in spoilt:
            yield path
        elif path not in private:
            with suppress(OSError):
                entries = (entry for entry in path.iterdir() if not entry.is_symlink())
                yield from (entry for entry in entries if entry not in spoilt)

    real = {Path(os.path.realpath(path)) for path in software if os.path.exists(path)}
    return tuple(sorted(part for path in real for part in parts(path)))
