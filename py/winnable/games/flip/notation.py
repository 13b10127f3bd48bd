"""How a Flip board is typed: as signs, or as the lengths of its runs."""

import re
from collections.abc import Sequence
from itertools import islice
from random import Random

from winnable.games.flip.rules import Flip, runs
from winnable.games.heaps.notation import heap_tables
from winnable.model.notation import Notation, Quantity, numbered, roll
from winnable.words.reading import bare, read_sizes, refuse_unclear_commas, unexpected, unwrap
from winnable.words.text import InputError, LimitError, Message

MAX_CELLS = 1_000_000


class FlipNotation(Notation[str]):
    game: Flip
    fields = (Message("field.board"),)
    examples = ("++++", "+++++", "++-++++", "9", "60")
    sample_words = r"current_?state|can_?win\s*\(|\bs\s*=\s*\W?[-+]{2}"
    size_label = Message("size.run")
    copies_next = True

    def parse(self, text: str) -> str:
        is_clean = text.count("+") + text.count("-") == len(text)
        board = text if is_clean else _read_board(text)
        if len(board) > MAX_CELLS:
            raise LimitError("limit.cells", count=len(board), limit=MAX_CELLS)
        return board

    def format(self, position: str) -> str:
        return position

    def numbers(self, position: str) -> Sequence[Quantity]:
        lengths = [len(run[0]) for run in islice(re.finditer(r"\++", position), 3)]
        is_plain = position.count("-") < 2  # then an empty run was typed as a 0
        sizes = runs(position) if is_plain else lengths or [0]
        return numbered(sizes, "table.run", "table.nth_run")

    def tables(self, position: str) -> Sequence[str]:
        return heap_tables(self.game.as_heaps, len(self.numbers(position)))

    def deal(self, dice: Random) -> str:
        return "-".join("+" * roll(dice, 2, 7) for _ in range(roll(dice, 1, 3)))


def _read_board(text: str) -> str:
    unwrapped = unwrap(text)
    quoted = re.findall(r"""["']([-+]+)["']""", unwrapped)
    if len(quoted) == 1:  # then a line of dashes is Markdown's rule
        unwrapped = re.sub(r"(?m)^-{3,}\s*$", lambda rule: " " * len(rule[0]), unwrapped)
    signs = bare(unwrapped)
    lines = re.findall(r"[-+][^\r\n]*", signs)
    if any(len(parts) > 1 and re.search("[-+]{2}", " ".join(parts)) for parts in (quoted, lines)):
        raise InputError("input.several")
    if re.match(r"\s*(?:\d|-\d+\s*$)", signs):
        refuse_unclear_commas(text)
        lengths = read_sizes(text)
        cells = sum(lengths) + len(lengths) - 1
        if cells > MAX_CELLS:
            raise LimitError("limit.cells", count=cells, limit=MAX_CELLS)
        return "-".join("+" * length for length in lengths)
    if stray := re.search(r"[^-+\s]", signs):
        if stray[0] == "—":
            raise InputError("input.long_dash", place=stray.start() + 1)
        raise unexpected(text[stray.start()], stray.start())
    if text.strip() and not signs.strip() and not re.search("\"\"|''", unwrapped):
        raise InputError("input.no_board")
    _refuse_unclear_gaps(text, unwrapped, signs)
    return "".join(signs.split())


def _refuse_unclear_gaps(text: str, unwrapped: str, signs: str) -> None:
    """Single cells may be listed. Other gaps must be spaces or commas, and next to a minus."""
    is_list = not re.search("[-+]{2}", signs)
    start, end = len(signs) - len(signs.lstrip()), len(signs.rstrip())
    stray = re.compile(r"""[^-+\s,;"'`]""" if is_list else r"[^-+\s,]").search(
        unwrapped, start, end
    )
    if stray:
        raise unexpected(text[stray.start()], stray.start())
    if not is_list and (gap := re.search(r"\+\s++\+", signs)):
        raise InputError("input.gap", place=gap.start() + 2)
