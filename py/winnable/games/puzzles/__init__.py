"""The games of the judge's problems. The page lists them by problem, and not in its menu."""

from winnable.games.puzzles import chase, numbers, stones

FAMILIES = (*numbers.FAMILIES, *stones.FAMILIES, *chase.FAMILIES)
