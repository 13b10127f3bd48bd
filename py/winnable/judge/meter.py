"""Count a Python program's steps, and stop it when they run out.

The count is the same on every machine, which a time limit is not. A tracer would be several times
too slow, so the program is rewritten to draw on an iterator at each call and each turn of a loop.
"""

import ast
import sys
from itertools import chain, compress, repeat
from operator import length_hint
from types import CodeType
from typing import Any

from winnable.programs.loading import FILENAME

# No program can spell these names.
_FUEL, _NEXT, _COMPRESS = "<fuel>", "<next>", "<compress>"
_BLOCK = 1000  # steps that are drawn with no Python running in between


class OutOfSteps(BaseException):
    """Raised at every step past the limit, so a program that catches it gets no further."""


class Meter:
    """One copy of a program's count. Once it has run out, it stays so."""

    def __init__(self) -> None:
        self.limit = sys.maxsize
        self.has_run_out = False
        self._issued = 0
        self._block = repeat(True, 0)
        blocks = chain.from_iterable(iter(self._next_block, None))
        self.names = {_FUEL: blocks, _NEXT: next, _COMPRESS: compress}

    @property
    def steps(self) -> int:
        return self._issued - length_hint(self._block)

    def charge(self, steps: int) -> None:
        """Count work that is dearer than a step."""
        self._issued += steps

    def _next_block(self) -> Any:
        self.has_run_out |= self._issued >= self.limit
        if self.has_run_out:
            return iter(_stop, None)
        self._issued += _BLOCK
        self._block = repeat(True, _BLOCK)
        return self._block


def _stop() -> bool:
    raise OutOfSteps


def metered(source: str) -> CodeType:
    """The program, compiled to run among a meter's `names`. Its lines keep their numbers."""
    tree = ast.parse(source, FILENAME)
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.comprehension(is_async=0):
                node.iter = _call(_COMPRESS, node.iter, node.iter)
            case ast.While():
                node.test = _after_a_step(node.test)
            case ast.Lambda():
                node.body = _after_a_step(node.body)
            case ast.FunctionDef():
                step = ast.copy_location(ast.Expr(_call(_NEXT, node.body[0])), node.body[0])
                node.body.insert(ast.get_docstring(node) is not None, step)
    return compile(ast.fix_missing_locations(tree), FILENAME, "exec", dont_inherit=True)


def _call(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), [*arguments, ast.Name(_FUEL, ast.Load())], [])
    return ast.copy_location(call, place)


def _after_a_step(value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.And(), [_call(_NEXT, value), value]), value)
