"""Who wins a game, and why. The names in __all__ are the whole public interface."""

from winnable.model.scale import Outcome
from winnable.public import (
    analyze,
    can_i_win,
    can_win,
    can_win_nim,
    distance,
    guess_cost,
    next_boards,
)
from winnable.words.text import InputError, LimitError

__all__ = [
    "InputError",
    "LimitError",
    "Outcome",
    "analyze",
    "can_i_win",
    "can_win",
    "can_win_nim",
    "distance",
    "guess_cost",
    "next_boards",
]
