def wins(numbers: list[int], remaining: int) -> bool:
    for i, number in enumerate(numbers):
        if number >= remaining:
            return True
        rest = numbers[:i] + numbers[i + 1 :]
        if not wins(rest, remaining - number):
            return True
    return False


def can_i_win(numbers: list[int], total: int) -> bool:
    if sum(numbers) < total:
        return False
    return wins(numbers, total)
