"""Which game a pasted sample is for, as far as the names in it tell."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypedDict

from winnable.games import load_game, split_name
from winnable.words import names
from winnable.words.sample import input_span
from winnable.words.text import Message, Refusal
from winnable.words.tokens import Token, plain, tokenize

_MOST_TOKENS = 60  # a sample names its problem early


class Candidate(TypedDict):
    """A game that the text may be meant for, and the position that it is there."""

    title: Message
    game: str
    position: str


class Belonging(NamedTuple):
    """The text is for another game, or for one of some candidates; or it is where it belongs."""

    game: str | None = None
    candidates: tuple[Candidate, ...] = ()
    name: str = ""  # the name that leaves the choice open


def belonging(game: str, text: str) -> Belonging:
    """Where a text that was typed into a game belongs."""
    if not any(map(str.isalpha, text[:10_000])):
        return Belonging()
    try:
        source = plain(text)
        tokens = list(islice(tokenize(source, *input_span(source)), _MOST_TOKENS))
    except Refusal:
        return Belonging()  # the game's own reading gives the same complaint
    if owner := next(_sole_owners(tokens, source), None):
        return Belonging(None if _kind(owner) == _kind(game) else owner)
    for name in (token.text for token in tokens if token.kind == "name"):
        owners, natural_in = names.COMMON_PARAMETERS.get(names.folded(name), ((), ()))
        if _kind(game) in map(_kind, (*owners, *natural_in)):
            break
        if others := list(_candidates(owners, text)):
            choices = (*others, *_candidates((game,), text))
            return Belonging(None, choices, name) if choices[1:] else Belonging(choices[0]["game"])
    return Belonging()


def _kind(game: str) -> str:
    """Games whose names differ only after the colon share their samples."""
    return game.strip().lower().partition(":")[0]


def _sole_owners(tokens: list[Token], source: str) -> Iterator[str]:
    for index, token in enumerate(tokens):
        function = names.function_of(token.text) if token.kind == "call" else ""
        if function in names.FUNCTIONS:
            yield names.FUNCTIONS[function]
        elif function in names.TAKE_A_GAME:
            quotes = [each.start for each in tokens[index:] if each.kind == "quote"]
            if quotes[1:] and quotes[0] == tokens[index + 1].start:
                yield source[quotes[0] + 1 : quotes[1]]
    for token in tokens:
        if token.kind == "name" and names.folded(token.text) in names.PARAMETERS:
            yield names.PARAMETERS[names.folded(token.text)]


def _candidates(games: tuple[str, ...], text: str) -> Iterator[Candidate]:
    for name in games:
        with suppress(Refusal):
            notation, presets = load_game(name).notation, split_name(name)[0].presets
            titles = [preset.title for preset in presets if preset.game == name]
            yield {
                "title": titles[0] if titles else Message("text.plain", text=name),
                "game": name,
                "position": notation.format(notation.parse(text)),
            }
