"""Why, for Can I Win: the map of outcomes."""

from winnable.games import load_game
from winnable.games.pool.reusable import Reusable, Tally
from winnable.games.pool.sweep import wins_once
from winnable.page.scene import Answers, Request, read_scene
from winnable.scale import LOSS, TONES
from winnable.solve import solver
from winnable.solve.pace import checkpoint
from winnable.text import Message

MAP_LARGEST = 20

_winners: dict[tuple[int, int, bool], tuple[int, int]] = {}  # MAP_LARGEST bounds it


def _totals(largest: int) -> range:
    return range(largest * (largest + 1) // 2 + 1)


def _both_winners(largest: int, total: int, misere: bool) -> tuple[int, int]:
    """The player who wins with each number used once, and the one with numbers reused."""
    if (largest, total, misere) not in _winners:
        once = wins_once(largest, max(total, 1), misere=misere)
        reused = solver.value(load_game("can-i-win:reusable", misere), Tally(largest, total))
        _winners[largest, total, misere] = int(not once), int(reused == LOSS)
        checkpoint(2**largest, 2 ** (MAP_LARGEST + 1))
    return _winners[largest, total, misere]


def outcome_map(request: Request) -> Answers:
    """Who wins every small pool and reachable total, filled in as it is found. A letter is the
    first of a tone. With reusable numbers it is a capital where the real game differs."""
    scene = read_scene(request)
    reuses = isinstance(scene.game, Reusable)
    rows: list[str] = []
    yield {
        "rows": rows,
        "widths": [len(_totals(largest)) for largest in range(1, MAP_LARGEST + 1)],
        "current": [scene.start.largest, min(scene.start.total, 10**6)],
        "about": Message("map.about_reusable" if reuses else "map.about"),
        "drawsBeyond": not reuses,
    }
    for largest in range(1, MAP_LARGEST + 1):
        rows.append("")
        for total in _totals(largest):
            once, reused = _both_winners(largest, total, scene.game.misere)
            letter = TONES[reused if reuses else once][0]
            rows[-1] += letter.upper() if reuses and once != reused else letter
