from math import inf

from winnable.teach.nodes import Node


def search(node: Node, alpha: float, beta: float) -> float:
    if node.is_leaf:
        return node.score
    if node.is_max:
        value = -inf
        for child in node.children:
            value = max(value, search(child, alpha, beta))
            if value >= beta:
                break  # MIN will not come here
            alpha = max(alpha, value)
    else:
        value = inf
        for child in node.children:
            value = min(value, search(child, alpha, beta))
            if value <= alpha:
                break  # MAX will not come here
            beta = min(beta, value)
    return value
