"""Everything a person reads is a Message: a catalogue key and the values that fill it in."""

import json
import re
from functools import cache
from typing import Any

_SLOT = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")  # {count} or {count|move|moves}


@cache
def _english() -> dict[str, str]:
    """The English catalogue. The page's Python never reads it, and is not sent it."""
    from pathlib import Path  # so the page's first verdict need not wait for this

    parts = Path(__file__).with_name("messages").glob("en/*.json")
    return {key: text for part in parts for key, text in json.loads(part.read_bytes()).items()}


def figure(number: float) -> str:
    """A number as prose shows it: 1000, but 10,000. A difference of decimals loses its noise."""
    if number % 1:
        return f"{number:.9f}".rstrip("0").rstrip(".")
    number = int(number)
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


class Message:
    """A sentence in no language yet. A key that the catalogue lacks is its own template."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = {
            name: figure(value) if type(value) in (int, float) else value
            for name, value in values.items()
        }

    def __str__(self) -> str:
        return _SLOT.sub(self._fill, _english().get(self.key, self.key))

    def _fill(self, slot: re.Match[str]) -> str:
        value = self.values[slot[1]]
        if slot[2] is not None:
            return slot[2] if value == "1" else slot[3]
        if isinstance(value, list):
            return _english()["list.separator"].join(map(str, value))
        return str(value)


def joined(first: Message, second: Message | None) -> Message:
    """One sentence after another."""
    return Message("list.sentences", first=first, second=second) if second else first


class Refusal(ValueError):  # noqa: N818
    """A request that cannot be answered, with a sentence that names the cause.

    Three values also guide the page: `place` is a character of the position, `line` is a line of
    a program, and `fault="rules"` says that a game file is at fault, and not the position.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = Message(key, **values)
        super().__init__(self.message)  # so the catalogue is read only if the text is needed


class InputError(Refusal):
    """The input does not describe a game or a position."""


class LimitError(Refusal):
    """The input makes sense, but is past a stated size or search budget."""


def to_json(data: object) -> str:
    """JSON text in which each Message stays a key and its values, for the page to translate."""
    return json.dumps(data, default=vars, separators=(",", ":"))


def shorten(text: str, length: int = 40) -> str:
    """The text, cut with an ellipsis where it is too long to quote."""
    return text if len(text) <= length else text[: length - 1] + "…"
