from math import inf

from winnable.teach.nodes import Node

# The least and the most that each node can be worth.
table: dict[Node, tuple[float, float]] = {}


def search(node: Node, alpha: float, beta: float) -> float:
    if node.is_leaf:
        return node.score
    low, high = table.get(node, (-inf, inf))
    if low == high or low >= beta:
        return low
    if high <= alpha:
        return high
    first_alpha, first_beta = alpha, beta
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
    if value > first_alpha:
        low = value
    if value < first_beta:
        high = value
    table[node] = low, high
    return value
