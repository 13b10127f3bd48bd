"""A filter that refuses the system calls which Landlock, in some or all versions, lets through.

Landlock guards the contents of files. It leaves open the emptying of a file before version 3, TCP
before 4 and other sockets for longer, commands to devices before 5, and signals before 6. No
version guards a file's mode, owner or times, or what the kernel keeps for other programs.

The filter is a classic BPF program. Each rule is a block that is skipped unless the call is its
own, and that ends in a verdict.
"""

import struct
from collections.abc import Iterable
from errno import EACCES, ENOSYS, ENOTTY, EPERM

from winnable.judge.command.confinement.launcher import OWN_PID

MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}  # as the kernel's audit names them

# A call's number on each of the machines, or None where it has no such call.
_Calls = dict[str, tuple[int | None, int | None]]
_CONNECTIONS: _Calls = {"socket": (41, 198), "connect": (42, 203), "bind": (49, 200)}
_MODES: _Calls = {"chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53)}
_TIMES: _Calls = {
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
}
_REFUSED: _Calls = {
    # Leaving the process group, which is what is killed at the end.
    "setpgid": (109, 154),
    "setsid": (112, 157),
    "unshare": (272, 97),
    # Changing or watching a file without opening it.
    "truncate": (76, 45),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "getxattr": (191, 8),
    "lgetxattr": (192, 9),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "inotify_add_watch": (254, 27),
    "fanotify_init": (300, 262),
    # What the user's other programs keep in the kernel, or what would stay there afterwards.
    "shmget": (29, 194),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "semget": (64, 190),
    "semop": (65, 193),
    "semctl": (66, 191),
    "semtimedop": (220, 192),
    "msgget": (68, 186),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "syslog": (103, 116),
    "perf_event_open": (298, 241),
    "bpf": (321, 280),
    # Slowing the user's other programs.
    "setpriority": (141, 140),
    "sched_setscheduler": (144, 119),
    "sched_setattr": (314, 274),
    "ioprio_set": (251, 30),
}
_SIGNALS: _Calls = {
    "kill": (62, 129),
    "tkill": (200, 130),
    "tgkill": (234, 131),
    "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
}
_OPEN, _OPENAT, _IOCTL, _FCNTL = (2, None), (257, 56), (16, 29), (72, 25)
_SOCKETPAIR, _PRLIMIT = (53, 199), (302, 261)
# From here on all machines share their numbers. The C library does without these calls when the
# kernel seems to lack them, so all are refused but a few, and so is any that is yet to be invented.
_FIRST_RECENT = 424
_HARMLESS_RECENT = {"clone3": 435, "close_range": 436, "faccessat2": 439, "epoll_pwait2": 441}

_HARMLESS_IOCTLS = {"FIONREAD": 0x541B, "FIONBIO": 0x5421, "FIONCLEX": 0x5450, "FIOCLEX": 0x5451}
_SET_OWNER = (8, 15)  # fcntl can have a signal sent to any process
_ACCESS_MODE, _TRUNCATING, _SOCKET_TYPE, _STREAM = 3, 0o1000, 0xF, 1

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER_AT, _MACHINE_AT, _ARGUMENTS_AT = 0, 4, 16
_Block = list[bytes]


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)


_ALLOW = _step(_RETURN, 0x7FFF0000)


def _refuse(error: int) -> bytes:
    return _step(_RETURN, 0x00050000 | error)


_IGNORE = _refuse(0)  # the call is not made, and seems to have worked


def _if_among(values: Iterable[int], verdict: bytes) -> _Block:
    return [step for value in values for step in (_step(_IF_EQUAL, value, 0, 1), verdict)]


def _argument(place: int, mask: int = 0xFFFFFFFF) -> _Block:
    return [_step(_LOAD, _ARGUMENTS_AT + 8 * place), _step(_AND, mask)]


def _only(argument: _Block, values: Iterable[int], error: int = EPERM) -> _Block:
    return [*argument, *_if_among(values, _ALLOW), _refuse(error)]


def _never(argument: _Block, values: Iterable[int]) -> _Block:
    return [*argument, *_if_among(values, _refuse(EACCES)), _ALLOW]


def _opening(flags_place: int) -> _Block:
    """Before version 3, Landlock lets a file be emptied by opening it for reading. No version
    checks a file that is opened for neither reading nor writing."""
    flags = _argument(flags_place, _ACCESS_MODE | _TRUNCATING)
    return _never(flags, [_TRUNCATING, _ACCESS_MODE, _ACCESS_MODE | _TRUNCATING])


def program(machine: str, *, guards_signals: bool, allows_chmod: bool) -> bytes:
    """The filter. Where it guards signals, the first process may signal only itself."""
    # Copying a file sets the copy's mode and times, and a filter cannot tell which file is meant.
    ignored = _TIMES if allows_chmod else _TIMES | _MODES
    rules = [
        *((call, [_refuse(EACCES)]) for call in _CONNECTIONS.values()),
        *((call, [_refuse(EPERM)]) for call in _REFUSED.values()),
        *((call, [_IGNORE]) for call in ignored.values()),
        (_OPEN, _opening(1)),
        (_OPENAT, _opening(2)),
        (_IOCTL, _only(_argument(1), _HARMLESS_IOCTLS.values(), ENOTTY)),
        (_FCNTL, _never(_argument(1), _SET_OWNER)),
        # Node and asyncio use a pair as a pipe. One for datagrams could send to any address.
        (_SOCKETPAIR, _only(_argument(1, _SOCKET_TYPE), [_STREAM])),
        (_PRLIMIT, _only(_argument(0), [0, OWN_PID])),
    ]
    if guards_signals:
        rules += [(call, _only(_argument(0), [OWN_PID])) for call in _SIGNALS.values()]
    steps = [
        _step(_LOAD, _MACHINE_AT),
        _step(_IF_EQUAL, MACHINES[machine], 1, 0),
        _refuse(ENOSYS),
        _step(_LOAD, _NUMBER_AT),
        *_if_among(_HARMLESS_RECENT.values(), _ALLOW),
        _step(_IF_AT_LEAST, _FIRST_RECENT, 0, 1),
        _refuse(ENOSYS),
    ]
    for numbers, block in rules:
        if (number := numbers[list(MACHINES).index(machine)]) is not None:
            steps += [_step(_IF_EQUAL, number, 0, len(block)), *block]
    return b"".join([*steps, _ALLOW])
