"""Stone Game III. Take 1, 2 or 3 stones from the front, and score their values."""

Row = tuple[int, ...]

START = (1, 2, 3, 7)


def moves(row: Row) -> list[Row]:
    return [row[take:] for take in (1, 2, 3) if take <= len(row)]


def gain(row: Row, after: Row) -> int:
    return sum(row[: len(row) - len(after)])
