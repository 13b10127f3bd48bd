"""Cat and Mouse. Move along an edge. The mouse wins at node 0, and the cat by meeting it."""

# Each node's neighbours, the mouse's node, the cat's node, and who is to move.
Position = tuple[tuple[tuple[int, ...], ...], int, int, str]

HOLE = 0
START = (((2, 5), (3,), (0, 4, 5), (1, 4, 5), (2, 3), (0, 2, 3)), 1, 2, "mouse")


def moves(position: Position) -> dict[int, Position]:
    graph, mouse, cat, mover = position
    if mouse in (HOLE, cat):
        return {}
    if mover == "mouse":
        return {node: (graph, node, cat, "cat") for node in graph[mouse]}
    return {node: (graph, mouse, node, "mouse") for node in graph[cat] if node != HOLE}


def result(position: Position) -> str:
    _, mouse, cat, mover = position
    winner = "mouse" if mouse == HOLE else "cat" if mouse == cat else None
    return "win" if winner == mover else "loss"
