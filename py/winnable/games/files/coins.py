"""Coins in a row. Take turns taking the coin at either end. The larger sum wins."""

Row = tuple[int, ...]

START = (1, 5, 233, 7)


def moves(row: Row) -> list[Row]:
    return [row[1:], row[:-1]][: len(row)]


def gain(row: Row, after: Row) -> int:
    return row[0] if after == row[1:] else row[-1]
