"""The names in a pasted sample, and the games that they belong to."""

from typing import NamedTuple


class Owners(NamedTuple):
    """The games of the problems that use a name, and other games in which it is just as natural."""

    games: tuple[str, ...]
    natural_in: tuple[str, ...] = ()


_NIM_GAME = "subtraction:1,2,3"

# The problems' functions and the package's own, as `folded` writes them.
FUNCTIONS = {
    "canwin": "flip",
    "generatepossiblenextmoves": "flip",
    "nextboards": "flip",
    "caniwin": "can-i-win",
    "canwinnim": _NIM_GAME,
    "nimgame": "nim",
    "getmoneyamount": "guess",
    "guesscost": "guess",
    "predictthewinner": "coins",
    "stonegame": "coins",
    "stonegameii": "stone-game-2",
    "stonegameiii": "stone-game-3",
    "winnersquaregame": "stone-game-4",
    "stonegamevii": "stone-game-7",
    "divisorgame": "divisor",
    "catmousegame": "cat-and-mouse",
}
TAKE_A_GAME = ("analyze", "distance")  # their first argument names the game
PRINTERS = ("print", "assert", "console.log", "console.writeline", "system.out.println")
ASSERTIONS = ("asserttrue", "assertfalse", "istrue", "isfalse")

# Parameters that only one problem has.
PARAMETERS = {
    "currentstate": "flip",
    "maxchoosableinteger": "can-i-win",
    "desiredtotal": "can-i-win",
    "nums": "coins",
    "stonevalue": "stone-game-3",
    "graph": "cat-and-mouse",
}
# Parameters that several problems share, or that anyone might use for a position of their own.
COMMON_PARAMETERS = {
    "s": Owners(("flip",)),
    "n": Owners((_NIM_GAME, "guess", "divisor", "stone-game-4"), ("octal", "can-i-win")),
    "piles": Owners(("coins", "stone-game-2", "nim"), ("subtraction", "octal")),
    "stones": Owners(("stone-game-7",), ("subtraction", "stone-game-3", "stone-game-4")),
}


def folded(name: str) -> str:
    """One spelling for canIWin, CanIWin and can_i_win."""
    return name.lower().replace("_", "")


def function_of(callee: str) -> str:
    """The folded name of what is called, without any object: "Solution().canWin" is "canwin"."""
    return folded(callee.replace("->", ".").rpartition(".")[2])
