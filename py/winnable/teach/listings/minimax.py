from math import inf

from winnable.teach.nodes import Node


def minimax(node: Node) -> float:
    if node.is_leaf:
        return node.score
    if node.is_max:
        value = -inf
        for child in node.children:
            value = max(value, minimax(child))
    else:
        value = inf
        for child in node.children:
            value = min(value, minimax(child))
    return value
