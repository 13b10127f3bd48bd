"""The languages that a solution may be written in, beside Python."""

from winnable.judge.languages.compiled import Language
from winnable.judge.languages.cpp import Cpp
from winnable.judge.languages.csharp import CSharp
from winnable.judge.languages.java import Java
from winnable.judge.languages.javascript import JavaScript
from winnable.judge.languages.signs import language_name

CPP, JAVA, CSHARP, JAVASCRIPT = Cpp(), Java(), CSharp(), JavaScript()
BY_SUFFIX: dict[str, Language] = {
    **dict.fromkeys((".cpp", ".cc", ".cxx"), CPP),
    ".java": JAVA,
    ".cs": CSHARP,
    **dict.fromkeys((".js", ".cjs", ".mjs"), JAVASCRIPT),
}
_BY_NAME = {language.name: language for language in BY_SUFFIX.values()}
NAMES = ("Python", *_BY_NAME)


def recognised(code: str) -> Language | None:
    """The language that code is in, unless that is Python or one that cannot be checked."""
    return _BY_NAME.get(language_name(code))
