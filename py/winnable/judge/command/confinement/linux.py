"""Linux: Landlock guards the files, and a seccomp filter refuses what Landlock leaves open."""

import ctypes
import platform
import sys
from collections.abc import Sequence
from functools import cache
from glob import glob
from pathlib import Path

from winnable.judge.command.confinement import launcher, seccomp
from winnable.judge.command.confinement.policy import DEVICES, Policy
from winnable.words.text import InputError

# All of /usr, /etc or /proc would be too much: people keep work, passwords and arguments there.
_SOFTWARE = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/*-linux-gnu
    /usr/local/lib /usr/local/lib64 /usr/local/include
    /usr/share/icu /usr/share/java* /usr/share/nodejs /usr/share/zoneinfo /usr/share/crypto-policies
    /etc/ld.so.cache /etc/ld-musl* /etc/localtime /etc/os-release /etc/java* /etc/clang
    /etc/crypto-policies /etc/python3*
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
    /nix/store /gnu/store /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib
"""


def software() -> list[Path]:
    """What any program may need of the system."""
    return [Path(path) for pattern in _SOFTWARE.split() for path in glob(pattern)]


@cache
def landlock_version() -> int:
    """Below 1 if the kernel lacks Landlock or has it turned off."""
    ask_version = 1
    return int(ctypes.CDLL(None).syscall(launcher.CREATE_RULESET, None, None, ask_version))


def confined(command: Sequence[str], policy: Policy) -> list[str]:
    """A command that confines itself and then becomes the given one."""
    if platform.machine() not in seccomp.MACHINES or sys.maxsize < 2**32:
        raise InputError("check.no_confinement", system=f"Linux ({platform.machine()})")
    if (version := landlock_version()) < 1:
        raise InputError("check.no_landlock")
    rules = seccomp.program(
        platform.machine(),
        guards_signals=version < launcher.SCOPED_SINCE,
        allows_chmod=policy.is_compiler,
    )
    paths = [str(policy.folder), *DEVICES, "--", *map(str, policy.readable), "--"]
    start = [sys.executable, "-I", "-S", launcher.__file__, str(version), rules.hex()]
    return [*start, *paths, *command]
