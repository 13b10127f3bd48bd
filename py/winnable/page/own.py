"""The visitor's own game: the gallery to start from, and what Run finds out about a file."""

from collections.abc import Iterator
from functools import lru_cache
from pkgutil import get_data
from typing import Any, TypedDict

from winnable.games.own import GALLERY, file_game
from winnable.games.own.source import load_source
from winnable.model.game import Game
from winnable.page.menu import NoRequest
from winnable.programs.loading import Output
from winnable.words.text import Message


class GameFile(TypedDict):
    name: str
    title: Message
    source: str


class SourceRequest(TypedDict):
    source: str


class Loaded(TypedDict):
    start: str
    hasMisere: bool


class Printed(TypedDict):
    text: str
    isCut: bool


@lru_cache(maxsize=2)
def _output(source: str) -> Output:
    return Output()


def new_own_game(source: str, misere: bool) -> Game[Any]:
    """The file run afresh, so that its own caches are cold too."""
    return file_game(load_source(source, _output(source)), misere=misere)


own_game = lru_cache(maxsize=2)(new_own_game)


def gallery(request: NoRequest) -> Iterator[list[GameFile]]:
    """The files to start from."""
    yield [GameFile(name=name, title=GALLERY[name][0], source=_text(name)) for name in GALLERY]


def _text(name: str) -> str:
    return (get_data("winnable", f"games/files/{name}.py") or b"").decode()


def run_rules(request: SourceRequest) -> Iterator[Loaded]:
    """Load a file, and forget what any earlier run worked out or printed."""
    own_game.cache_clear()
    _output.cache_clear()
    game = own_game(request["source"], False)
    yield {"start": game.notation.format(game.notation.start()), "hasMisere": game.scale.has_misere}


def printed(request: SourceRequest) -> Iterator[Printed]:
    """What the file has printed so far."""
    output = _output(request["source"])
    yield {"text": output.text, "isCut": output.is_cut}
