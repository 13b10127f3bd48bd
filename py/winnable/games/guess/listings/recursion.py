def cost(low: int, high: int) -> int:
    if low >= high:
        return 0
    totals = []
    for guess in range(low, high + 1):
        worst = max(cost(low, guess - 1), cost(guess + 1, high))
        totals.append(guess + worst)
    return min(totals)
