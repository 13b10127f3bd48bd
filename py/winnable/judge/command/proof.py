"""Prove that confinement works on this machine, before any homework runs."""

import os
import subprocess
import sys
from functools import cache

from winnable.judge.command.confinement import probe
from winnable.judge.command.installations import python_installation
from winnable.judge.command.temporary import temporary_folder
from winnable.judge.command.workplace import Rights, fresh_workplace
from winnable.words.text import InputError, shorten

_PROBE_SECONDS = 60


@cache
def prove(rights: Rights) -> None:
    """Refuse unless every one of the probe's attempts fails."""
    if not rights.is_trusted and (worked := leaks(rights)):
        raise InputError("check.leaks", attempts=worked)


def leaks(rights: Rights) -> list[str]:
    """The probe's attempts that work for code with these rights."""
    # macOS starts no program that may not list the root folder.
    private = [str(folder) for folder in rights.private() if folder != folder.parent]
    try:
        with (
            temporary_folder() as decoy,
            fresh_workplace(python_installation(), rights) as workplace,
        ):
            (decoy / "file").write_text("decoy")
            targets = [str(decoy), str(os.getpid()), *private]
            script = [sys.executable, "-I", "-S", probe.__file__, *targets]
            launch = workplace.launch(script, {})
            said = subprocess.run(
                launch.command,
                cwd=launch.folder,
                env=launch.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=_PROBE_SECONDS,
            ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired) as error:
        said = str(error)
    last = said.strip().rpartition("\n")[2]
    if not last.startswith(probe.DONE):
        raise InputError("check.unproved", detail=shorten(last, 300))
    return last.split()[1:]
