"""Worked solutions, as a judge takes them. A problem has one file here for each language."""

from pkgutil import get_data
from typing import TypedDict

from winnable.words.text import Message

SUFFIXES = {"Python": ".py", "C++": ".cpp", "Java": ".java", "C#": ".cs"}
# The code has no comments, since these explain it in the reader's language.
EXPLANATIONS = {
    "294": [Message("worked.flip_idea"), Message("worked.flip_table"), Message("worked.flip_cost")],
    "464": [Message("worked.pool_idea"), Message("worked.pool_key"), Message("worked.pool_cost")],
}


class Version(TypedDict):
    language: str
    code: str


class WorkedSolution(TypedDict):
    explanation: list[Message]
    versions: list[Version]


def worked_solution(number: str) -> WorkedSolution | None:
    """The worked solution of a problem, if it has one."""
    if number not in EXPLANATIONS:
        return None
    versions = [
        Version(
            language=language, code=(get_data(__name__, f"{number}{suffix}.txt") or b"").decode()
        )
        for language, suffix in SUFFIXES.items()
    ]
    return {"explanation": EXPLANATIONS[number], "versions": versions}
