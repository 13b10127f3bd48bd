"""A two-player position's moves, as a list and as the nodes of a game tree or a proof."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import chain, islice

from winnable.game import OPPOSITE, Outcome
from winnable.page.scene import PLAYERS, TONES, Answers, Data, Request, Scene, move_id, picture
from winnable.solve import solver
from winnable.solve.solver import Judged
from winnable.text import LimitError, Message, figure

PAGE = 5
_NARROW_PAGE = 3
_WHOLE_TREE = 24  # a tree with no more nodes than this is opened all the way
_WHOLE_LEAVES = 7  # unless it would be too wide to read
_GLIMPSE = 2  # children shown of a node on the best line that nobody has opened
_MAX_FOLDED = 1000
_RESULTS = {Outcome.WIN: "result.win", Outcome.LOSS: "result.loss", Outcome.DRAW: "result.draw"}
_TIMED_RESULTS = {Outcome.WIN: "result.win_in", Outcome.LOSS: "result.loss_in"}


def _orderings(scene: Scene) -> Iterator[Iterable[Judged]]:
    """The moves as they stand, then by outcome, then by distance: each takes longer to learn."""
    game, position = scene.game, scene.position
    yield (Judged(move, None) for move in game.moves(position))
    if not scene.hidden:
        with suppress(LimitError):  # the verdict reports it, and the moves can still be played
            yield solver.judged_moves(game, position)
            if timed := solver.timed_moves(game, position):
                yield timed


def _more(total: int, shown: int) -> str | None:
    return figure(total - shown) if total > shown else None


def _edge(scene: Scene, judged: Judged) -> Data:
    game, position, move = scene.game, scene.position, judged.move
    return {
        "move": move_id(move),
        "label": game.label(position, move),
        "says": game.describe(position, move),
        "touched": list(game.touched(position, move)),
        "tone": judged.outcome and scene.tone(judged.outcome),
    }


def _result(judged: Judged) -> Message | None:
    if judged.outcome and judged.distance:
        return Message(_TIMED_RESULTS[judged.outcome], count=judged.distance)
    return Message(_RESULTS[judged.outcome]) if judged.outcome else None


def move_list(scene: Scene, limit: int) -> Answers:
    """The first moves, each with what it comes to for the player who makes it."""
    total = scene.game.count_moves(scene.position)
    for ordering in _orderings(scene):
        rows = [_edge(scene, each) | {"result": _result(each)} for each in islice(ordering, limit)]
        yield {"moves": rows, "more": _more(total, len(rows))}


def _node(scene: Scene, outcome: Outcome | None, distance: int | None) -> Data:
    game, position = scene.game, scene.position
    is_over = game.is_over(position)
    note = None
    if outcome:
        winner = scene.winner(outcome)
        if winner is None:
            note = Message("node.draw")
        else:
            key = "node.has_won" if is_over else "node.wins_in" if distance else "node.wins"
            note = Message(key, player=PLAYERS[winner], count=distance)
    return picture(game, position) | {
        "tone": outcome and scene.tone(outcome),
        "note": note,
        "leaf": is_over,
        "turn": None if is_over else {"tone": TONES[scene.turn], "name": PLAYERS[scene.turn]},
        "changed": _changed(scene),
        "same": _fingerprint(position),
        "alike": None if is_over else _fingerprint(game.key(position)),
    }


def _changed(scene: Scene) -> list[int]:
    """The cells that differ from those of the position before."""
    if not scene.played:
        return []
    old, new = ([*chain(*scene.game.thumbnail(each))] for each in (scene.before, scene.position))
    if len(old) != len(new):
        return []
    return [index for index, cell in enumerate(new) if cell[:2] != old[index][:2]]


def _fingerprint(value: object) -> str:
    # hash() differs from one worker to the next, and has only 32 bits in a browser.
    return blake2b(repr(value).encode(), digest_size=8).hexdigest()


def _folded(scene: Scene, ordering: Iterable[Judged]) -> list[tuple[Judged, int]]:
    groups: dict[object, list[Judged]] = {}
    for judged in ordering:
        key = scene.game.key(scene.game.play(scene.position, judged.move))
        groups.setdefault(_fingerprint(key), []).append(judged)
    return [(group[0], len(group)) for group in groups.values()]


def _branches(scene: Scene, ordering: Iterable[Judged], request: Request, limit: int) -> Data:
    game, position = scene.game, scene.position
    total = game.count_moves(position)
    counted: Iterable[tuple[Judged, int]] = ((judged, 1) for judged in ordering)
    rule = None
    if request.get("proof") and total:
        outcome = solver.outcome(game, position)
        if outcome is Outcome.WIN:
            total, rule = 1, Message("proof.some")
            counted = [(next(solver.judged_moves(game, position)), 1)]
        elif outcome is Outcome.LOSS:
            rule = Message("proof.every")
    elif request.get("fold") and total <= _MAX_FOLDED:
        counted = _folded(scene, ordering)
        total = len(counted)
    if total == limit + 1:  # "1 more" would take as much room as the node that it stands for
        limit = total
    children: list[Data] = []
    for judged, copies in islice(counted, limit):
        reply = judged.outcome and OPPOSITE[judged.outcome]
        child = _node(scene.after(judged.move), reply, judged.distance and judged.distance - 1)
        is_best = not children and judged.outcome is not None and not request.get("proof")
        children.append(child | _edge(scene, judged) | {"copies": copies, "best": is_best})
    return {"children": children, "more": _more(total, len(children)), "rule": rule}


def _openings(scene: Scene, request: Request, limit: int) -> Answers:
    if request.get("proof"):
        yield _branches(scene, solver.judged_moves(scene.game, scene.position), request, limit)
    else:
        for ordering in _orderings(scene):
            yield _branches(scene, ordering, request, limit)


def _is_wide(node: Data) -> bool:
    """Whether five such nodes would be too small to read. Rows of small numbers wrap."""
    rows = ("".join(cell[0] for cell in row) for row in node["rows"])
    return any((len(row) > 7 and not row.isdigit()) or "×" in row for row in rows)


def _is_small(scene: Scene) -> bool:
    game, waiting, nodes, leaves = scene.game, [scene.position], 1, 0
    while waiting:
        position = waiting.pop()
        width = game.count_moves(position)
        nodes += width
        leaves += not width
        if width > PAGE or nodes > _WHOLE_TREE or leaves > _WHOLE_LEAVES:
            return False
        waiting += (game.play(position, move) for move in game.moves(position))
    return True


def _opened(scene: Scene, node: Data, request: Request, levels: int, every_child: bool) -> Data:
    """The node with further levels open, below every child or below the first."""
    children = list(node["children"])
    for index, child in enumerate(children if every_child else children[:1]):
        if levels and not child["leaf"]:
            below = scene.after(tuple(map(int, child["move"].split("."))))
            limit = PAGE if every_child or request.get("proof") else _GLIMPSE
            *_, branches = _openings(below, request, limit)
            children[index] = _opened(below, child | branches, request, levels - 1, every_child)
    return node | {"children": children}


def tree(scene: Scene, request: Request) -> Answers:
    """A node and a page of its children."""
    game, position = scene.game, scene.position
    node = _node(scene, None, None)
    is_first_page = request["limit"] == PAGE and not _is_small(scene)
    limit = _NARROW_PAGE if is_first_page and _is_wide(node) else request["limit"]
    for branches in _openings(scene, request, limit):
        if not request["path"] and any(child["tone"] for child in branches["children"]):
            node = _node(scene, solver.outcome(game, position), None)
        yield (node := node | branches)
    if request["path"] or request["limit"] > PAGE:
        return
    if not scene.hidden:
        with suppress(LimitError):
            outcome = solver.outcome(game, position)
            length = None if request.get("proof") else solver.distance(game, position)
            yield (node := node | _node(scene, outcome, length))
    if _is_small(scene):
        yield _opened(scene, node, request, _WHOLE_TREE, every_child=True)
    elif not scene.hidden and game.count_moves(position) <= _MAX_FOLDED:
        yield _opened(scene, node, request, 2, every_child=False)
