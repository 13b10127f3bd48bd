"""What a problem is, and the inputs that are tried on it.

judge     The site that sets the problem, which is LeetCode for those that have a number.
step      One call, or one turn of a loop, in a solution. Work is counted in steps.
tier      One of these three groups of inputs, which are tried in this order.
small     Every input up to some size, so the first that fails is the smallest.
large     Random and hard inputs that the problem's usual solution can finish.
stretch   The rest of the judge's range. A solution must not be wrong here, but may give up.
"""

import json
from _thread import RLock
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal

from winnable.games import load_game
from winnable.games.game_file.literals import as_literal
from winnable.judge.forms import Form
from winnable.judge.kinds import Kind, Signature
from winnable.judge.meter import MAX_FILE_SECONDS
from winnable.judge.report import Details
from winnable.judge.rubric import Rubric
from winnable.judge.runner import Arguments
from winnable.programs.digest import digest
from winnable.solve import solver
from winnable.words.text import InputError, Message, shorten

Inputs = Callable[[Random], Iterable[Arguments]]
Tier = Literal["small", "large", "stretch"]
TIERS: tuple[Tier, ...] = ("small", "large", "stretch")
SEED = 464
_MAX_SHOWN = 400
SOLVING = RLock()  # files are marked in threads, and the solvers share their caches


def none(dice: Random) -> Iterable[Arguments]:
    """The inputs of a tier that a problem does without."""
    return ()


def no_input(position: Any) -> None:
    """For a problem whose solutions cannot be run on the position that the page shows."""


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A problem as a judge sets it."""

    number: str = ""  # on LeetCode
    label: str = ""  # its name, if it has no number
    title: Message
    statement: Message
    signature: Signature
    answer: Callable[..., Any]
    game: str
    example: str  # a position of the game
    arguments_of: Callable[[Any], Arguments | None] = no_input  # None if no input gives a position
    size_unit: str  # a message key
    steps: Callable[[int], int]  # allowed for one input of a size: a few times the usual solution's
    small: Inputs
    large: Inputs = none
    stretch: Inputs = none
    rubric: Rubric = field(default_factory=Rubric)
    others: tuple["Problem", ...] = ()  # further functions; a solution may define any of them
    game_file: str = ""  # its text, if one sets the problem; what it defines is not checked
    starter: str = ""  # if it is not the signature's
    form: Form | None = None
    constraint: Callable[..., bool] = lambda *arguments: True  # beyond those of the types
    position_text: Callable[..., str] | None = None  # if the game cannot read the judge's notation
    input_text: Callable[..., str] | None = None  # if the rubric passes an input in another form
    reserve: int = 5_000_000  # further steps for the whole check, as for a table that is built once
    loading: int = 0  # steps for the top of a file, beyond the reserve
    seconds: int = MAX_FILE_SECONDS
    recurses_deeply: bool = False  # the usual solution goes as deep as the input is large
    is_tried_whole: bool = False  # the tiers hold every input that the judge could give
    # What a pass says, given the inputs that were finished, if their sizes would not describe them.
    coverage: Callable[[Sequence[Arguments]], Message] | None = None
    hint: Message | None = None  # what takes a solution further
    memo_probe: Arguments | None = None  # an input on which a faulty memo repeats work
    _cases: dict[Tier, list[Arguments]] = field(default_factory=dict, init=False, compare=False)
    _answers: dict[str, Any] = field(default_factory=dict, init=False, compare=False)

    @property
    def name(self) -> str:
        return self.number or self.label

    @property
    def identity(self) -> str:
        """What a sheet of marks calls it. Every game file's problem has the same name."""
        return f"{self.name} {digest(self.game_file)}" if self.game_file else self.name

    @property
    def parts(self) -> dict[str, "Problem"]:
        """Each function that a solution may define, in the order in which they are checked."""
        return {part.signature.method: part for part in (self, *self.others)}

    def calling(self, function: str) -> "Problem":
        """The problem of one function alone. An unknown name stands for the last of them."""
        if function == "grundy" and self.others and function not in self.parts:
            raise InputError("check.no_grundy")
        part = self.parts.get(function) or (self, *self.others)[-1]
        signature = replace(part.signature, method=function)
        return replace(part, signature=signature, others=(), form=None)

    @property
    def tiers(self) -> list[Tier]:
        """Those that have inputs."""
        return [tier for tier in TIERS if getattr(self, tier) is not none]

    @property
    def measured(self) -> Kind[Any]:
        """The type whose size is the input's."""
        return next(iter(self.signature.parameters.values()))

    def size(self, arguments: Arguments) -> int:
        return self.measured.size(arguments[0])

    def allows(self, arguments: Arguments) -> bool:
        """Whether the judge could give this input."""
        pairs = zip(self.signature.parameters.values(), arguments, strict=True)
        return all(kind.allows(value) for kind, value in pairs) and self.constraint(*arguments)

    def cases(self, tier: Tier) -> list[Arguments]:
        """The same inputs every time, from small to large."""
        with SOLVING:
            if tier not in self._cases:
                inputs = getattr(self, tier)(Random(SEED))
                self._cases[tier] = sorted(filter(self.allows, inputs), key=self.size)
            return self._cases[tier]

    def expected(self, arguments: Arguments) -> Any:
        """The right answer, which is worked out once for a whole class."""
        key = repr(arguments)
        if key not in self._answers:
            with SOLVING:
                self._answers[key] = self.answer(*arguments)
        return self._answers[key]

    def smaller(self, arguments: Arguments) -> Iterator[Arguments]:
        """Simpler inputs that the judge could give."""
        for place, kind in enumerate(self.signature.parameters.values()):
            for value in kind.smaller(arguments[place]):
                if self.allows(simpler := (*arguments[:place], value, *arguments[place + 1 :])):
                    yield simpler

    def show(self, arguments: Arguments) -> str:
        """An input as the judge writes it."""
        if self.input_text:
            return self.input_text(*arguments)
        pairs = zip(self.signature.parameters, arguments, strict=True)
        return shorten(", ".join(f"{name} = {written(value)}" for name, value in pairs), _MAX_SHOWN)

    def position(self, arguments: Arguments) -> str:
        """An input as text that the game reads."""
        if self.position_text:
            return self.position_text(*arguments)
        return " ".join(value if type(value) is str else written(value) for value in arguments)

    def about(self, arguments: Arguments) -> Details:
        """What a report says of an input."""
        return {
            "input": json.loads(json.dumps(arguments, default=str)),
            "shown": self.show(arguments),
            "game": self.game,
            "position": self.position(arguments),
        }

    def sized(self, size: int) -> Message:
        return Message(self.size_unit, size=size)


def game_value(name: str, position: object) -> int:
    """The solver's value of a position of a built-in game, for the player to move."""
    return solver.value(load_game(name), position)


def written(value: Any) -> str:
    """A value as the judge writes it."""
    is_json = isinstance(value, str | list | int)
    return json.dumps(value, separators=(",", ":")) if is_json else as_literal(value)


def every(kind: Kind[Any], sizes: Iterable[int]) -> Inputs:
    """Every value of these sizes, for a function of one parameter."""
    return lambda dice: ((value,) for size in sizes for value in kind.every(size))


def drawn(kind: Kind[Any], times: dict[Iterable[int], int], *hard: Any) -> Inputs:
    """So many random values of each of some sizes, and some hard ones."""

    def inputs(dice: Random) -> Iterator[Arguments]:
        for sizes, count in times.items():
            yield from ((kind.draw(dice, size),) for size in sizes for _ in range(count))
        yield from ((value,) for value in hard)

    return inputs
