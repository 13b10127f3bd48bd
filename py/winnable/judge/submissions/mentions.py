"""Where a text in any language, or a document, names a function that is checked."""

import re
from collections.abc import Iterable

_DEFINITIONS = (
    r"\bdef\s+NAME\s*\(",
    r"\bNAME\s*\([^()\n]*\)\s*(?:\{|=>|const\b|throws\b|noexcept\b)",
    r"\bNAME\s*=\s*(?:function\b|lambda\b|(?:\([^()\n]*\)|\w+)\s*=>)",
)


def _any_of(functions: Iterable[str]) -> str:
    """A pattern for the names, with or without underscores."""
    spellings = ("_?".join(map(re.escape, name.replace("_", ""))) for name in functions)
    return f"(?:{'|'.join(spellings)})"


def defines(text: str, functions: Iterable[str]) -> bool:
    """Whether something in it looks like the start of one of the functions."""
    pattern = "|".join(_DEFINITIONS).replace("NAME", _any_of(functions))
    return bool(re.search(pattern, text, re.IGNORECASE))


def only_calls(text: str, functions: Iterable[str]) -> bool:
    """Whether it names one of the functions, and each time as a method that it calls."""
    mentions = re.findall(rf"(\.|->)?\b{_any_of(functions)}\b(\s*\()?", text, re.IGNORECASE)
    return bool(mentions) and all(dot and bracket for dot, bracket in mentions)
