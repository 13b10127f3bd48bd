"""The languages that a solution may be written in, beside Python."""

import re

from winnable.judge.languages.compiled import Language, bare
from winnable.judge.languages.cpp import Cpp
from winnable.judge.languages.java import Java
from winnable.judge.languages.javascript import JavaScript

CPP, JAVA, JAVASCRIPT = Cpp(), Java(), JavaScript()
BY_SUFFIX: dict[str, Language] = {
    **dict.fromkeys((".cpp", ".cc", ".cxx"), CPP),
    ".java": JAVA,
    **dict.fromkeys((".js", ".cjs", ".mjs"), JAVASCRIPT),
}


def recognised(code: str) -> Language | None:
    """The language that code is in, unless that is Python or one that is not known."""
    if "{" not in code or re.search(r"(?m)^\s*def \w+\(.*\).*:", code):
        return None
    return next((each for each in (CPP, JAVA, JAVASCRIPT) if each.signs.search(bare(code))), None)
