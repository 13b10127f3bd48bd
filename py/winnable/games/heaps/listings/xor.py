def can_win(heaps: list[int]) -> bool:
    total = 0
    for heap in heaps:
        total ^= heap
    return total != 0
