"""Stone Game VII. Remove the stone at either end, and score the sum of those that remain."""

Row = tuple[int, ...]

START = (5, 3, 1, 4, 2)


def moves(row: Row) -> list[Row]:
    return [row[1:], row[:-1]] if len(row) > 1 else []


def gain(row: Row, after: Row) -> int:
    return sum(after)
