"""The menu of games, and the form that each one needs."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from winnable.games import families
from winnable.games.family import UNLISTED, Family
from winnable.model.notation import Dial
from winnable.words.text import Message


class NoRequest(TypedDict):
    pass


class Preset(TypedDict):
    title: Message
    game: str
    position: str
    problems: str
    tab: bool
    listed: bool


class Switch(TypedDict):
    label: Message
    game: str
    on: bool


class Setup(TypedDict):
    family: str
    fields: Sequence[Message]
    examples: Sequence[str]
    parameter: Message | None
    variant: Switch | None
    random: Message | None
    dials: Sequence[Dial]
    question: Message  # what a hidden verdict asks
    hasMisere: bool
    misereLabel: Message
    hasOpponent: bool  # false where the page plays an adversary, and the tree is a plan
    copiesNext: bool
    isDiagram: bool


class Menu(TypedDict):
    presets: list[Preset]
    setups: dict[str, Setup]


def setup(family: Family) -> Setup:
    """What the page must know before it has a position."""
    notation, variant = family.notation, family.notation.variant
    return {
        "family": family.name,
        "fields": notation.fields,
        "examples": notation.examples,
        "parameter": notation.parameter_label,
        "variant": variant and {"label": variant.label, "game": variant.game, "on": variant.is_on},
        "random": notation.random_label,
        "dials": notation.dials,
        "question": family.scale.question,
        "hasMisere": family.scale.is_timed,
        "misereLabel": notation.misere_label,
        "hasOpponent": not family.scale.is_solo,
        "copiesNext": notation.copies_next,
        "isDiagram": family.look.is_diagram,
    }


def games(request: NoRequest) -> Iterator[Menu]:
    """The menu, and each game's form."""
    presets = [preset for family in families() for preset in family.presets]
    yield {
        "presets": [
            {
                "title": preset.title,
                "game": preset.game,
                "position": preset.position,
                "problems": preset.problems,
                "tab": preset.rank < 10,
                "listed": preset.rank < UNLISTED,
            }
            for preset in sorted(presets, key=lambda preset: preset.rank)
        ],
        "setups": {family.name: setup(family) for family in families()},
    }
