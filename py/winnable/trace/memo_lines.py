"""Find where a program writes and reads its memo, by reading its source."""

import ast
from types import CodeType


def memo_lines(source: str) -> tuple[dict[int, CodeType], dict[int, CodeType]]:
    """The lines `table[key] = …` and `return table[key]` of tables that are both written and looked
    in, each with code that gives the table and the key. Keys with side effects are left alone."""
    stores, reads, searched = [], [], []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Assign(targets=targets):
                stores += [(node.lineno, use) for use in targets if isinstance(use, ast.Subscript)]
            case ast.Return(value=ast.Subscript() as use):
                reads.append((node.lineno, use))
                searched.append(use.value)
            case ast.Attribute(value=table, attr="get"):
                searched.append(table)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[table]):
                searched.append(table)
    tables = {ast.unparse(use.value) for _, use in stores} & set(map(ast.unparse, searched))

    def compiled(uses: list[tuple[int, ast.Subscript]]) -> dict[int, CodeType]:
        return {
            line: compile(f"({ast.unparse(use.value)}, ({ast.unparse(use.slice)}))", "", "eval")
            for line, use in uses
            if ast.unparse(use.value) in tables and _pure(use)
        }

    return compiled(stores), compiled(reads)


def _pure(use: ast.Subscript) -> bool:
    return not any(
        isinstance(node, ast.Slice | ast.NamedExpr)
        or (
            isinstance(node, ast.Call)
            and ast.unparse(node.func) not in ("tuple", "frozenset", "str", "''.join")
        )
        for node in ast.walk(use)
    )
