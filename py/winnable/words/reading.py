"""Read a position as people type or paste it.

One rule: blank out whatever wraps the values (a sample's headings and its output, Markdown, a
call, quotes, brackets, commas), then read what is left strictly. Blanking keeps every character
in its place, so a complaint can point into the visitor's own text.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from winnable.words.text import InputError, LimitError, Message, shorten

MAX_TEXT = 2_500_000
MAX_DIGITS = 30
# The words within a position. The page shows them in its own language, so both are read.
KEYWORDS = {"used": Message("word.used"), "sum": Message("word.sum"), "to": Message("word.to")}
_FROM_CHINESE = {"已用": "used", "和": "sum", "到": "to"}

_LOOKALIKES = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212\ufe63\u2796"), ord("-")),
    **dict.fromkeys(map(ord, "\ufe62\u2795"), ord("+")),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e\u2018\u2019«»「」"), ord('"')),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f、【】"), ord(" ")),
    ord("。"): ord("."),
}
# Compiling these would hold up the first verdict, and plain numbers need none of them.
_INPUT_HEADING = r"(?i)(?:\binput\b|输入)[*_]*+\s*+:?\**(?!\s*=)"
_OUTPUT_HEADING = r"(?i)(?:\boutput|输出)[*_]*:|\bassert\b"
_CASE_HEADING = r"(?i)(?:\bexample|\bcase|示例) ?\d+ ?:?"
_PLUGIN_HEADER = r"(?i)\btestcase example:\s*'([^']*)'"
_ANSWER = r"""(?imx)
      (?:^[ \t]*[-+*]\ +[*_]*|\*[*\ ]{0,4})?(?:\b(?:output|expected|explanation)\b|输出|解释)
    | (?:==|\ --+>|[-=]>|→)(?=\s*(?:[^-+=\s]|-\d))    # not a slip in the middle of a board
"""
_EMPHASIS = r"(?<![-+\w*])(\*{1,3})([^\s*][^*\n]*+)(?<!\s)\1(?![-+\d*])"
_CALL = r"(?<![-+\w])[a-z_]\w*+\("
_WRAPPING = rf"""(?imx)
      (?:```|~~~)[a-z]\w*[ \t]*(?=[\r\n ])            # a fence that names its language
    | ^[ \t]*\*(?=\ )                                 # a bullet
    | (?:(?<!\S)\#|(?<![-+\d/])//|//(?![-+\d/]))      # a comment, unless it is more of the board
      (?![-+/\# ]*\+[-+ ]*+\r?$)[^\r\n]*
    | \b(?:assert|return|print|new|int|long|string|const|let|var)\s
    | {_CALL} | (?<![-+\w])[a-z_]\w*+\.(?=[a-z_])     # a call, and the object it is made on
    | \.(?=\s*\Z) | (?<=\))\.
"""

_GROUPED = re.compile(r"(?<![\d,])\d{1,3}(?:,[1-9]\d\d)++(?!,?\d)")
_NEXT_LIST = re.compile(r"\d\s*+[])}][\s,;]*+[\[({]\s*+-?\d")
_PUNCTUATION = dict.fromkeys(map(ord, "\"'`~()[]{};>"), " ")
_LABEL = r"(?<![-+\w])(?P<label>[^\W\d]\w*)\s*[=:]"
_NUMBER = r"""
    (?P<sign>[-+])?
    # 1,000 but not 20,152. Looking further ahead than a number can reach would be quadratic.
    (?P<digits>\d{1,3}(?=(?:,\d{3}){0,9},0\d\d\b)(?:,\d{3})+\b | \d+(?:_\d+)*)
    (?P<fraction>\.\d+)?
    (?:(?P<power>\ ?(?:\^|\*\*)\ ?|e\+?)(?P<exponent>\d+)(?:\ ?-\ ?(?P<less>\d+))?)?  # 2^31 - 1
"""
_TOKEN = re.compile(
    rf"{_LABEL} | (?P<word>[^\W\d]+) | {_NUMBER} | (?P<other>[^\s,])", re.IGNORECASE | re.VERBOSE
)


class Number(NamedTuple):
    """A whole number, and the lower-case name that stood directly before it, if any."""

    value: int
    name: str


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


@lru_cache(maxsize=1)  # a parser looks at one text in several ways
def unwrap(text: str) -> str:
    """The text with everything but its values, their names and their quotes blanked out."""
    if len(text) > MAX_TEXT:
        raise LimitError("limit.text", limit=MAX_TEXT)
    if not text.strip("0123456789 "):
        return text
    text = text.translate(_LOOKALIKES)
    text = re.sub(_EMPHASIS, lambda stars: stars[2].center(len(stars[0])), text)
    start, end = _span_of_input(text)
    text = " " * start + text[start:end].replace("\\n", " \n")  # as a header escapes its lines
    calls = re.findall(_CALL, text, re.IGNORECASE)
    text = re.sub(_WRAPPING, _blank, text)
    cases = [case for case in re.split(_CASE_HEADING, text) if re.search(r"[+\d]", case)]
    if len(cases) > 1 or len(set(calls)) < len(calls):
        raise InputError("input.several")
    return re.sub(_CASE_HEADING, _blank, text)


def _span_of_input(text: str) -> tuple[int, int]:
    """Where the input stands in a sample, which may have headings and an answer."""
    if header := re.search(_PLUGIN_HEADER, text):
        return header.span(1)
    headings = list(re.finditer(_INPUT_HEADING, text))
    outputs = [heading.lower() for heading in re.findall(_OUTPUT_HEADING, text)]
    if len(headings) > 1 or len(set(outputs)) < len(outputs):
        raise InputError("input.several")
    start = headings[0].end() if headings else 0
    answer = re.compile(_ANSWER).search(text, start)
    return start, answer.start() if answer else len(text)


def bare(unwrapped: str) -> str:
    """Unwrapped text with its names and punctuation blanked out too."""
    return re.sub(_LABEL, _blank, unwrapped.translate(_PUNCTUATION)).replace(",", " ")


def unexpected(character: str, index: int) -> InputError:
    """The complaint about one stray character."""
    shown = character if character.isprintable() else f"U+{ord(character):04X}"
    return InputError("input.character", character=shown, place=index + 1)


def read_numbers(text: str, keyword: str = "", most: int = MAX_TEXT) -> list[Number]:
    """Every number in the text. The keyword is a name that needs no equals sign."""
    numbers: list[Number] = []
    name = ""
    labels = set()
    for token in _TOKEN.finditer(unwrap(text).translate(_PUNCTUATION)):
        word = (token["label"] or token["word"] or "").lower()
        word = _FROM_CHINESE.get(word, word)
        if token["digits"]:
            if len(numbers) == most:
                raise LimitError("limit.numbers", limit=most)
            numbers.append(Number(_whole(token), name))
            name = ""
        elif token["label"]:
            name = word
            if token["label"] in labels:
                raise InputError("input.repeated_name", name=shorten(token["label"]))
            labels.add(token["label"])
        elif word and word == keyword:
            name = word
        else:
            raise unexpected(text[token.start()], token.start())
    return numbers


def _whole(token: re.Match[str]) -> int:
    written = shorten(token[0])
    if len(token["fraction"] or "") == len(".000") and not token["power"]:
        raise InputError("input.dotted", number=written)
    if re.fullmatch(r"0\d\d", token["digits"]):
        raise InputError("input.spaced", number=written)
    if len(token[0]) > 2 * MAX_DIGITS or int(token["exponent"] or 0) > 4 * MAX_DIGITS:
        raise LimitError("limit.number", number=written, limit=MAX_DIGITS)
    decimals = (token["fraction"] or ".")[1:]
    value, scale = int(token["digits"].replace(",", "") + decimals), 10 ** len(decimals)
    if token["power"]:
        exponent = int(token["exponent"])
        is_power = token["power"].strip() in ("^", "**")
        value, scale = (
            (value**exponent, scale**exponent) if is_power else (value * 10**exponent, scale)
        )
    value, remainder = divmod(value, scale)
    if remainder:
        raise InputError("input.not_whole", number=written)
    if value >= 10**MAX_DIGITS:
        raise LimitError("limit.number", number=written, limit=MAX_DIGITS)
    return int(-value if token["sign"] == "-" else value) - int(token["less"] or 0)


def read_list(text: str, most: int = MAX_TEXT) -> list[int]:
    """The numbers of the one list in the text."""
    numbers = read_numbers(text, most=most)
    if _NEXT_LIST.search(unwrap(text)):
        raise InputError("input.several")
    names = [number.name for number in numbers if number.name]
    if 1 < len(names) < len(numbers):  # as in "n = 3, piles = [1, 2, 3]"
        raise InputError("input.several_names", names=[shorten(name) for name in names[:3]])
    return [number.value for number in numbers]


def read_sizes(text: str, most: int = MAX_TEXT) -> list[int]:
    """The numbers of the one list in the text, none of them negative."""
    sizes = read_list(text, most)
    for size in sizes:
        if size < 0:
            raise InputError("input.negative", number=size)
    return sizes


def ungrouped(text: str) -> str:
    """The text with 1,250 made one number, for where it cannot be two."""
    return _GROUPED.sub(lambda number: number[0].replace(",", "_"), text.replace("，", ","))


def refuse_unclear_commas(text: str) -> None:
    """Where any count of numbers makes sense, 1,234 could be one or two, unless it is in a list."""
    unwrapped = unwrap(text)
    if (grouped := _GROUPED.search(unwrapped)) and not re.search(r"[\[({]", unwrapped):
        raise InputError("input.commas", number=shorten(grouped[0]))
