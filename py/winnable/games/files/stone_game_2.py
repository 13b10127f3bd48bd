"""Stone Game II. Take 1 to 2M piles from the front. M rises to the most piles taken at once."""

Position = tuple[tuple[int, ...], int]  # the piles, and M

START = ((2, 7, 9, 4, 4), 1)


def moves(position: Position) -> list[Position]:
    piles, m = position
    return [(piles[take:], max(m, take)) for take in range(1, min(2 * m, len(piles)) + 1)]


def gain(position: Position, after: Position) -> int:
    return sum(position[0]) - sum(after[0])
