"""A position as the page draws it, and the moves that a click on it offers."""

from typing import Any, Literal, NotRequired, TypedDict

from winnable import look
from winnable.game import Game, Move
from winnable.page.scene import Scene, move_id
from winnable.scale import TONES, Tone
from winnable.text import Message, shorten

_MAX_CLICKABLE_MOVES = 1000


class Entry(TypedDict):
    prompt: Message
    prefix: str


Kind = Literal["on", "off", "note"]
Cell = tuple[str, Kind] | tuple[str, Kind, Entry]


class Picture(TypedDict):
    rows: list[list[Cell]]
    text: str
    caption: NotRequired[str | Message | None]
    grid: NotRequired[bool]


class Offer(TypedDict):
    move: str
    says: str | Message
    touched: list[int]


class Board(Picture):
    clicks: dict[int, list[Offer]]
    turn: Tone | None
    opener: Tone  # who moves first from the typed position
    status: Message | None
    lastMove: Message | None
    tally: Message | None


def picture(game: Game[Any], position: Any, *, large: bool = False) -> Picture:
    """A position as the page draws and names it."""
    rows = game.look.cells(position) if large else game.look.thumbnail(position)
    return {
        "rows": [list(map(_cell, row)) for row in rows],
        "caption": game.look.caption(position),
        "text": shorten(game.notation.format(position), 60),
        "grid": game.look.is_grid(position),
    }


def _cell(cell: look.Cell) -> Cell:
    if not cell.entry:
        return cell.text, cell.kind
    prompt, prefix, low, high = cell.entry
    prompt = Message("entry.range", prompt=prompt, low=low, high=high)
    return cell.text, cell.kind, {"prompt": prompt, "prefix": move_id(prefix)}


def offer(scene: Scene, move: Move) -> Offer:
    """A move, in words and on the board."""
    game, position = scene.game, scene.position
    says, touched = game.look.describe(position, move), game.look.touched(position, move)
    return {"move": move_id(move), "says": says, "touched": list(touched)}


def board(scene: Scene) -> Board:
    """The picture, whose turn it is, and the moves that a click on each cell offers."""
    game, position = scene.game, scene.position
    clicks: dict[int, list[Offer]] = {}
    if game.count_moves(position) <= _MAX_CLICKABLE_MOVES:
        for each in (offer(scene, move) for move in game.moves(position)):
            if each["touched"]:
                clicks.setdefault(each["touched"][0], []).append(each)
    has_turn = not (scene.is_over or game.scale.is_solo)
    status = None if scene.played or scene.is_over else game.look.prompt()
    return {
        **picture(game, position, large=True),
        "clicks": clicks,
        "turn": TONES[scene.turn] if has_turn else None,
        "opener": TONES[game.look.turn(scene.start)],
        "status": Message("turn.of", player=scene.player(scene.turn)) if has_turn else status,
        "lastMove": _last_move(scene) if scene.played else None,
        "tally": game.scale.tally(scene.points) if scene.played and game.has_gains else None,
    }


def _last_move(scene: Scene) -> Message:
    move = scene.game.look.describe(*scene.last[-1])
    if scene.game.scale.is_solo:
        return Message("turn.answered", move=move)
    return Message("turn.last", player=scene.player(1 - scene.turn), move=move)
