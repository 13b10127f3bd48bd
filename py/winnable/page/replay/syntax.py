"""Source code in pieces that the page can colour."""

import io
import tokenize
from contextlib import suppress
from keyword import iskeyword
from typing import Literal

Kind = Literal["", "keyword", "literal", "comment", "defined"]
Piece = tuple[str, Kind]


def coloured(source: str) -> list[list[Piece]]:
    """Each line's pieces. What follows a syntax error is left plain."""
    lines = source.removesuffix("\n").split("\n")
    pieces: list[list[Piece]] = [[] for _ in lines]
    done, previous = [0] * len(lines), ""
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            kind, previous = _kind(token, previous), token.string
            (first, start), (last, end) = token.start, token.end
            for row in range(first - 1, last if kind else 0):
                left = start if row == first - 1 else 0
                right = end if row == last - 1 else len(lines[row])
                pieces[row] += [(lines[row][done[row] : left], ""), (lines[row][left:right], kind)]
                done[row] = right
    return [[*pieces[row], (line[done[row] :], "")] for row, line in enumerate(lines)]


def _kind(token: tokenize.TokenInfo, previous: str) -> Kind:
    if token.type == tokenize.NAME:
        return "keyword" if iskeyword(token.string) else "defined" if previous == "def" else ""
    if token.type == tokenize.COMMENT:
        return "comment"
    return "literal" if token.type in (tokenize.NUMBER, tokenize.STRING) else ""
