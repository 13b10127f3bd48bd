memo: dict[tuple[int, int], int] = {}


def cost(low: int, high: int) -> int:
    if low >= high:
        return 0
    if (low, high) in memo:
        return memo[low, high]
    totals = []
    for guess in range(low, high + 1):
        worst = max(cost(low, guess - 1), cost(guess + 1, high))
        totals.append(guess + worst)
    memo[low, high] = min(totals)
    return min(totals)
