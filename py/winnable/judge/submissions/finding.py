"""Find the files that a command line names, so that none is passed over in silence."""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path

from winnable.judge.marks import SUFFIXES, is_clutter, is_solution, misnamed, unmarkable
from winnable.judge.submissions.files import read_solution
from winnable.judge.submissions.helpers import imports_of, is_submission
from winnable.words.text import InputError, Refusal


@dataclass
class Found:
    """`entries` get a row each: a file, and why it cannot be marked if that is plain already."""

    entries: list[tuple[Path, Refusal | None]] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)
    folders: set[Path] = field(default_factory=set)  # wherever the class's files are
    searched: set[Path] = field(default_factory=set)  # those of them that the marker named


def find(words: Iterable[str], functions: Collection[str], ignored: Collection[str] = ()) -> Found:
    """Each word is a file, a folder or a wildcard. `ignored` are the marker's own files."""
    found, own = Found(), set(map(os.path.realpath, ignored))
    for word in words:
        is_pattern = not os.path.exists(word) and re.search(r"[*?\[]", word)
        before = len(found.entries)
        for match in sorted(glob(word, recursive=True)) if is_pattern else [word]:
            if os.path.isdir(match):
                found.searched.add(Path(match))
                _search(Path(match), functions, own, found)
            elif os.path.realpath(match) not in own:
                found.entries.append((Path(match), unmarkable(match)))
        if len(found.entries) == before and os.path.realpath(word) not in own:
            empty = InputError("check.no_files", path=word, suffixes=list(SUFFIXES))
            found.entries.append((Path(word), empty))
    found.folders |= found.searched
    for path, refusal in found.entries:
        if not refusal and os.path.isfile(path):
            found.folders |= {path.parent, path.resolve().parent}
    return found


def _search(top: Path, functions: Collection[str], own: Collection[str], found: Found) -> None:
    paths: list[Path] = []
    closed: dict[Path, Refusal] = {}

    def cannot_open(error: OSError) -> None:
        paths.append(path := Path(error.filename))
        closed[path] = InputError("input.file", file=str(path), detail=error.strerror)

    for folder, folders, names in os.walk(top, onerror=cannot_open):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        links = [name for name in folders if os.path.islink(os.path.join(folder, name))]
        paths += (Path(folder, name) for name in sorted(names + links) if not is_clutter(name))
    paths = [path for path in paths if os.path.realpath(path) not in own]
    helpers = _helpers(top, paths, functions)
    for path in paths:
        refusal = closed.get(path) or _refusal(path)
        if refusal or (is_solution(path.name) and path not in helpers):
            found.entries.append((path, refusal))
        else:
            found.others.append(path)


def _refusal(path: Path) -> Refusal | None:
    if os.path.isdir(path):  # a link, which could lead anywhere
        return InputError("check.linked_folder", file=str(path))
    if is_solution(path.name) and not os.path.isfile(path):  # reading a pipe might never end
        return InputError("check.not_a_file", file=str(path))
    return unmarkable(str(path)) or misnamed(str(path))


def _helpers(top: Path, paths: Iterable[Path], functions: Collection[str]) -> set[Path]:
    """The modules that solutions import. What only a test imports may be a misnamed solution."""
    helpers: set[Path] = set()
    for path in paths:
        if path.suffix.lower() in (".py", ".ipynb") and os.path.isfile(path):
            with suppress(Exception):  # whatever is wrong with it is said when its turn comes
                solution = read_solution(path)
                if is_submission(solution.code, functions):
                    helpers.update(imports_of(solution, functions, [top]).helpers)
    return helpers
