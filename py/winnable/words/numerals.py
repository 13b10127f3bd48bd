"""What one written number is worth: 1,000, 1e18, 2^31 - 1, 2.5."""

import re
from typing import NamedTuple

from winnable.words.text import InputError, LimitError, shorten
from winnable.words.tokens import NUMBER

MAX_DIGITS = 30
MAX_DECIMALS = 9


class Ratio(NamedTuple):
    """A number, exactly. Its denominator is a power of ten."""

    numerator: int
    denominator: int


def exact(written: str) -> Ratio:
    """The value of a number token."""
    if written.isdecimal() and len(written) <= MAX_DIGITS and written[0] != "0":
        return Ratio(int(written), 1)
    parts, shown = (
        re.fullmatch(NUMBER, re.sub(r"\A([-+]) ", r"\1", written), re.VERBOSE),
        shorten(written),
    )
    if not parts:
        raise InputError("input.not_whole", number=shown)
    if re.fullmatch(r"0\d\d", parts["digits"]):
        raise InputError("input.spaced", number=shown)
    if len(written) > 2 * MAX_DIGITS or int(parts["exponent"] or 0) > 4 * MAX_DIGITS:
        raise LimitError("limit.number", number=shown, limit=MAX_DIGITS)
    decimals, exponent = parts["decimals"] or "", int(parts["exponent"] or 0)
    value, scale = int(parts["digits"].replace(",", "") + decimals), 10 ** len(decimals)
    if (parts["power"] or "").strip() in ("^", "**"):
        value, scale = value**exponent, scale**exponent
    elif "-" in (parts["power"] or ""):
        scale *= 10**exponent
    else:
        value *= 10**exponent
    if value >= 10**MAX_DIGITS * scale:
        raise LimitError("limit.number", number=shown, limit=MAX_DIGITS)
    signed = -value if parts["sign"] == "-" else value
    return Ratio(signed - int(parts["less"] or 0) * scale, scale)


def decimal(written: str) -> int | float:
    """The value of a number token. Within these limits, a float prints just as it was written."""
    numerator, denominator = exact(written)
    if numerator % denominator == 0:
        return numerator // denominator
    value = numerator / denominator
    if numerator * 10**MAX_DECIMALS % denominator or not 0.0001 <= abs(value) < 1_000_000:
        raise LimitError("limit.decimal", number=shorten(written), limit=MAX_DECIMALS)
    return value


def whole(written: str) -> int:
    """The value of a number token that must be whole."""
    numerator, denominator = exact(written)
    value, remainder = divmod(numerator, denominator)
    if written[-4:-3] == "." and written[-3:].isdecimal():
        raise InputError("input.dotted", number=shorten(written))
    if remainder:
        raise InputError("input.not_whole", number=shorten(written))
    return value
