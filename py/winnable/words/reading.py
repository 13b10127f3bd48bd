"""Read the numbers of a position, from the values that grammar.py finds in a text."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from winnable.words.grammar import Value, read_values, unexpected
from winnable.words.numerals import whole
from winnable.words.text import InputError, LimitError, Message, Refusal, shorten
from winnable.words.tokens import MAX_TEXT

# The words within a position. The page shows them in its own language, so both are read.
KEYWORDS = {"used": Message("word.used"), "sum": Message("word.sum"), "to": Message("word.to")}
_FROM_CHINESE = {"已用": "used", "和": "sum", "到": "to"}
AROUND_ALL = ("quoted", "call", "record")  # wrappers that are no part of a position's shape
_WRAPPERS = ("list", *AROUND_ALL)
_NAMES_OF_A_COUNT = ("", "n", "count", "len", "length", "size")
_MOST_SHOWN = 6  # numbers in a complaint

# What 1,250 is taken for: two numbers, one number, or a reason to ask.
Commas = Literal["part", "group", "unclear"]


class NamedNumber(NamedTuple):
    """A whole number, and the lower-case name that stood directly before it, if any."""

    value: int
    name: str
    starts_line: bool = False


class Contents(NamedTuple):
    """What is left of a text when the wrappers around the whole of it are taken off."""

    values: Sequence[Value]
    name: str  # the innermost name that the whole was given
    is_listed: bool  # whether brackets were among the wrappers


def without_full_stop(values: Sequence[Value]) -> Sequence[Value]:
    """The values, less the dot that may end a sentence."""
    return values[:-1] if len(values) > 1 and values[-1][:2] == ("mark", ".") else values


def contents(values: Sequence[Value], kinds: Sequence[str] = _WRAPPERS) -> Contents:
    """Take off each wrapper of these kinds that holds all the rest."""
    name, is_listed = "", False
    while len(values) == 1 and values[0].kind in kinds:
        name = values[0].name or name
        is_listed = is_listed or values[0].kind == "list"
        values = values[0].parts
    return Contents(values, name, is_listed)


def unquoted(value: Value) -> Value:
    """The one value in quotes, as in ["3", "4"], or else the value itself."""
    while value.kind == "quoted" and len(value.parts) == 1:
        value = value.parts[0]._replace(gap=value.gap, name=value.parts[0].name or value.name)
    return value


def refuse_joined(values: Sequence[Value]) -> None:
    """Numbers must stand apart: 3+4, 3 +4 and 3(4) are not two of them."""
    for before, value in pairwise(values):
        if value.gap == " " and value.text.startswith("+") and before.text[:1].isdigit():
            raise unexpected(value)
        are_lists = before.kind == value.kind == "list"
        if not value.gap and not are_lists and "word" not in (before.kind, value.kind):
            raise unexpected(value if before.kind in ("number", "grouped", *_WRAPPERS) else before)


def numbers_of(value: Value, commas: Commas) -> list[int]:
    """The number that a value is, or the numbers if its commas part it."""
    if value.kind == "number":
        return [whole(value.text)]
    if value.kind != "grouped":
        raise unexpected(value)
    if commas == "unclear":
        raise InputError("input.commas", number=shorten(value.text))
    parts = value.text.split(",") if commas == "part" else [value.text.replace(",", "")]
    return list(map(whole, parts))


def _rows(values: Sequence[Value], separator: str, commas: Commas) -> list[list[int]]:
    rows: list[list[int]] = []
    for value in values:
        if not rows or separator in value.gap:
            rows.append([])
        rows[-1] += numbers_of(value, commas)
    return rows


class Row(NamedTuple):
    numbers: list[int]
    is_counted: bool = False  # a first line gave their count, as a contest's sample does


def row_of(values: Sequence[Value], most: int = MAX_TEXT, commas: Commas = "unclear") -> Row:
    """The one list of numbers that the values make."""
    values, _, is_listed = contents(without_full_stop(values))
    refuse_joined(values)
    values = list(map(unquoted, values))
    _refuse_several(values)
    if len(values) == 2 and values[1].kind == "list":  # a count, and then a list
        lines = [numbers_of(values[0], commas), row_of(values[1:], most).numbers]
    else:
        commas = "part" if is_listed else commas
        statements = _rows(values, ";", commas)
        if len(statements) > 1 and max(map(len, statements)) > 1:
            raise InputError("input.several")
        is_one_line = is_listed or not any("\n" in value.gap for value in values[1:])
        lines = [[n for row in statements for n in row]] if is_one_line else []
        lines = lines or _rows(values, "\n", commas)
    row = _from_lines(lines)
    if row.is_counted and values[0].name.lower() not in _NAMES_OF_A_COUNT:
        raise InputError("input.several")
    if len(row.numbers) > most:
        raise LimitError("limit.numbers", limit=most)
    return row


def _refuse_several(values: Sequence[Value]) -> None:
    """One name may head the list, or each number may have its own."""
    for value in values:
        if value.kind not in ("number", "grouped", *_WRAPPERS):
            raise unexpected(value)
    names = [shorten(value.name) for value in values if value.name]
    wrapped = [value for value in values if value.kind in _WRAPPERS]
    if len(names) > 1 and (wrapped or len(names) < len(values)):
        raise InputError("input.several_names", names=names[:3])
    may_be_counted = [value.kind for value in values] == ["number", "list"]
    if wrapped and not (may_be_counted and "\n" in values[1].gap):
        raise InputError("input.several")
    if len(names) == 1 and not (values[0].name or wrapped):
        raise InputError("input.late_name", name=names[0])


def _from_lines(lines: list[list[int]]) -> Row:
    if len(lines) == 1:
        return Row(lines[0])
    numbers = [number for line in lines for number in line]
    may_be_count = lines[0] == [len(numbers) - 1]
    is_column = all(len(line) == 1 for line in lines)
    if is_column and may_be_count:
        raise InputError("input.count_or_not", rest=_shown(numbers[1:]), all=_shown(numbers))
    if is_column:
        return Row(numbers)
    if len(lines) == 2 and may_be_count:
        return Row(lines[1], is_counted=True)
    if len(lines) == 2 and len(lines[0]) == 1:
        raise InputError("input.wrong_count", first=numbers[0], count=len(lines[1]))
    raise InputError("input.lines")


def _shown(numbers: list[int]) -> str:
    return " ".join(map(str, numbers[:_MOST_SHOWN])) + " …" * (len(numbers) > _MOST_SHOWN)


def read_list(text: str, most: int = MAX_TEXT, commas: Commas = "unclear") -> list[int]:
    """The numbers of the one list in the text."""
    return row_of(read_values(text, most), most, commas).numbers


def read_sizes(text: str, most: int = MAX_TEXT, commas: Commas = "unclear") -> list[int]:
    """The numbers of the one list in the text, none of them negative."""
    return checked_sizes(read_list(text, most, commas))


def checked_sizes(sizes: list[int]) -> list[int]:
    """The numbers, unless one is negative."""
    for size in sizes:
        if size < 0:
            raise InputError("input.negative", number=size)
    return sizes


def count_remark(values: Sequence[Value]) -> Message | None:
    """What to tell the visitor if the first line of these values is taken for a count."""
    with suppress(Refusal):
        numbers, is_counted = row_of(values)
        if is_counted:
            return Message("input.counted", count=len(numbers))
    return None


def read_one(text: str) -> int:
    """The one number in the text."""
    numbers = read_numbers(text, commas="group")
    if len(numbers) != 1:
        raise InputError("input.one_number", count=len(numbers))
    return numbers[0].value


def read_numbers(text: str, keyword: str = "", commas: Commas = "part") -> list[NamedNumber]:
    """A few numbers that each have a meaning. The keyword is a name that needs no equals sign."""
    return list(_named(without_full_stop(read_values(text, 1000)), keyword, commas, ""))


def _named(
    values: Sequence[Value], keyword: str, commas: Commas, name: str
) -> Iterator[NamedNumber]:
    refuse_joined(values)
    if sum(value.kind == "call" for value in values) > 1:
        raise InputError("input.several")
    for index, value in enumerate(values):
        word = (value.text if value.kind == "word" else value.name).lower()
        name = _FROM_CHINESE.get(word, word) or name
        if value.kind == "word":
            if name != keyword or value.name:
                raise unexpected(value)
            if index + 1 == len(values) or values[index + 1].kind == "word":
                raise InputError("input.no_value", name=value.text, place=value.start + 1)
            continue
        if value.kind == "list":
            inner = _named(value.parts, keyword, commas if value.parts[1:] else "part", name)
            yield from (number._replace(starts_line=False) for number in inner)
        elif value.kind in AROUND_ALL:
            yield from _named(value.parts, keyword, commas, name if value.kind == "quoted" else "")
        else:
            first, *rest = numbers_of(value, commas)
            yield NamedNumber(first, name, "\n" in value.gap)
            yield from (NamedNumber(number, "") for number in rest)
        name = ""
