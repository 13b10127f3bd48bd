def can_win(heaps: list[int], takes: list[int]) -> bool:
    table: dict[int, int] = {}

    def grundy(heap: int) -> int:
        if heap in table:
            return table[heap]
        reached = set()
        for take in takes:
            if take <= heap:
                reached.add(grundy(heap - take))
        mex = 0
        while mex in reached:
            mex += 1
        table[heap] = mex
        return mex

    total = 0
    for heap in heaps:
        total ^= grundy(heap)
    return total != 0
