"""Check a game file's `key` as it is used, since a false one would give false answers.

Two positions that share a key must end alike, or have moves with the same keys, gains and extra
turns. Comparing them brings up the keys of their options, and so more pairs. If every pair agrees,
then equal keys do mean the same game.

The check goes in rounds, each with an allowance. The first covers the whole of a small game. In a
large one, short rounds follow at seeded intervals, from wherever the search has got to. A round
also explores for itself, because a false key keeps the search away from the positions it merges.
"""

from collections.abc import Hashable
from itertools import islice
from random import Random
from sys import getsizeof
from time import process_time
from typing import Any, NamedTuple

from winnable.games.own.literals import MAX_LITERAL, least_length
from winnable.games.own.rules import MAX_MOVES, FileGame, quoted
from winnable.games.own.visitors import VisitorsGame
from winnable.words.text import InputError, Message, shorten

FIRST_ROUND = 100_000  # moves
LATER_ROUND = 1000
_GAP = 100  # keys that pass unchecked after a round, on average, for each move that it allows
_ROUND_SECONDS = 1.0  # since a file's moves may be slow
_ROUND_BYTES = 30e6
_EXPLORING_SHARE = 0.25  # of a round, after which only pairs are followed up
_LENGTH_A_MOVE = 20  # a position whose text is this long costs as much as a move
_MAX_TREE_DEPTH = 200


_Reward = tuple[int, bool]  # a move's gain, and whether it earns another turn


def _reward(game: FileGame, position: Any, after: Any) -> _Reward:
    return game.gain(position, after), game.moves_again(position, after)


class _Outlook(NamedTuple):
    """What can happen next in a position."""

    moves: dict[tuple[Hashable, _Reward], Any]  # for each key and reward, a move's position
    result: int | None  # where there is no move


class _TooLargeError(Exception):
    """A position or its tree is more than the check can look at."""


class _Allowance:
    """Lists moves for a check, and counts what that costs."""

    def __init__(self, game: FileGame, most_moves: int) -> None:
        self.game, self.most_moves = game, most_moves
        self.moves, self.seconds, self.bytes = 0, 0.0, 0

    @property
    def share_spent(self) -> float:
        return max(
            self.moves / self.most_moves, self.seconds / _ROUND_SECONDS, self.bytes / _ROUND_BYTES
        )

    def options(self, position: Any) -> list[Any]:
        length = least_length(position) or 0
        self.moves += 1 + length // _LENGTH_A_MOVE
        if length > MAX_LITERAL:  # a search need never come here, if the key drops what grows
            raise _TooLargeError
        options = list(islice(self.game.options(position), MAX_MOVES + 1))
        self.moves += len(options)
        if len(options) > MAX_MOVES:
            raise _TooLargeError
        return options


class _Trees:
    """Compares whole game trees, with no key. A sound key may miss that two options are alike."""

    def __init__(self, game: FileGame) -> None:
        self.game, self.allowance = game, _Allowance(game, FIRST_ROUND)
        self._numbers: dict[Hashable, int] = {}  # of each different tree
        self._found: dict[Hashable, int] = {}  # the number of each position's tree

    def are_proved_alike(self, first: Any, second: Any) -> bool:
        try:
            return self._number(first, 0) == self._number(second, 0)
        except _TooLargeError:
            return False

    def _number(self, position: Any, depth: int) -> int:
        if position not in self._found:
            if self.allowance.share_spent > 1 or depth > _MAX_TREE_DEPTH:
                raise _TooLargeError
            started = process_time()
            options = self.allowance.options(position)
            self.allowance.seconds += process_time() - started
            self.allowance.bytes += sum(map(getsizeof, options))
            moves = frozenset(
                (self._number(after, depth + 1), _reward(self.game, position, after))
                for after in options
            )
            tree = moves or self.game.normal_result(position)
            self._found[position] = self._numbers.setdefault(tree, len(self._numbers))
        return self._found[position]


class _FalseKeyError(Exception):
    def __init__(self, complaint: Message) -> None:
        self.complaint = complaint


class _Round:
    """The positions that one round has met, and those of them that wait to be compared."""

    def __init__(self, game: FileGame, most_moves: int, trees: _Trees, dice: Random) -> None:
        self.game, self.trees, self.dice = game, trees, dice
        self.allowance = _Allowance(game, most_moves)
        self.keys: dict[Any, Hashable] = {}
        self._firsts: dict[Hashable, Any] = {}  # the first position that had each key
        self._outlooks: dict[Hashable, _Outlook | None] = {}  # of those positions, by key
        self._unexplored: list[Hashable] = []
        self._waiting: list[Any] = []  # the later positions

    def check(self, position: Any) -> None:
        """Compare every pair that a new position leads to, as far as the allowance goes."""
        allowance = self.allowance
        allowance.moves += 1
        self._meet(position)
        while (share := allowance.share_spent) < 1:
            started = process_time()
            if self._waiting:
                self._compare(self._waiting.pop())
            elif self._unexplored and share < _EXPLORING_SHARE:
                self._first_outlook(self._unexplored.pop())
            else:
                return
            allowance.seconds += process_time() - started

    def _meet(self, position: Any) -> Hashable:
        if position not in self.keys:
            key = self.keys[position] = FileGame.key(self.game, position)
            self.allowance.bytes += getsizeof(position) + getsizeof(key)
            if self._firsts.setdefault(key, position) is position:
                self._unexplored.append(key)
            else:
                self._waiting.append(position)
        return self.keys[position]

    def _outlook(self, position: Any) -> _Outlook | None:
        game = self.game
        try:
            options = self.allowance.options(position)
            cut = self.dice.randint(0, len(options))  # since the last one is explored first
            options = options[cut:] + options[:cut]
            moves = {(self._meet(to), _reward(game, position, to)): to for to in options}
        except _TooLargeError:
            return None
        except Exception:
            game.examine(position)
            raise
        return _Outlook(moves, None if moves else game.normal_result(position))

    def _first_outlook(self, key: Hashable) -> _Outlook | None:
        if key not in self._outlooks:
            self._outlooks[key] = self._outlook(self._firsts[key])
        return self._outlooks[key]

    def _compare(self, second: Any) -> None:
        key = self.keys[second]
        first = self._firsts[key]
        one, other = self._first_outlook(key), self._outlook(second)
        if not one or not other:
            return
        if one.moves.keys() == other.moves.keys() and one.result == other.result:
            return
        if self.trees.are_proved_alike(first, second):
            return
        difference = (
            self._unmatched(first, one, second, other)
            or self._unmatched(second, other, first, one)
            or Message("rules.key_ending")
        )
        pair = {"first": quoted(first), "second": quoted(second), "shared": shorten(repr(key))}
        raise _FalseKeyError(Message("rules.false_key", difference=difference, **pair))

    def _unmatched(self, here: Any, mine: _Outlook, there: Any, theirs: _Outlook) -> Message | None:
        """A move of one position that the other cannot match, if there is one."""
        for (key, (gain, is_again)), after in mine.moves.items():
            if (key, (gain, is_again)) not in theirs.moves:
                sentence = "rules.key_gain" if self.game.has_gains else "rules.key_move"
                if (key, (gain, not is_again)) in theirs.moves:
                    sentence = "rules.key_again" if is_again else "rules.key_not_again"
                named = {"here": quoted(here), "there": quoted(there), "after": quoted(after)}
                return Message(sentence, gain=gain, **named)
        return None


class KeyCheckedGame(VisitorsGame):
    """A game file whose `key` is not taken on trust. Every solver gets its keys from here."""

    def __init__(self, file: Any, *, misere: bool = False) -> None:
        super().__init__(file, misere=misere)
        self._trees, self._dice = _Trees(self), Random(0)
        self._round = self._new_round(FIRST_ROUND)
        self._to_skip = 0  # keys, before the round starts
        self._false_key: InputError | None = None

    def _new_round(self, most_moves: int) -> _Round:
        return _Round(self, most_moves, self._trees, self._dice)

    def key(self, position: Any) -> Hashable:
        if not self._to_skip:
            return self._checked_key(position)
        self._to_skip -= 1
        try:  # a call of super() would slow every search
            return self.file.key(position)  # type: ignore[no-any-return]
        except (Exception, SystemExit) as error:
            raise self.failed(error, "key", position) from None

    def _checked_key(self, position: Any) -> Hashable:
        if self._false_key:  # all that has been solved with it is spoilt
            raise self._false_key.with_traceback(None)
        current = self._round
        if position not in current.keys:
            try:
                current.check(position)
            except _FalseKeyError as error:
                self._false_key = self.mistake(error.complaint, "key")
                raise self._false_key from None
            except Exception:
                # Start again, or the position that failed would count as checked.
                self._round = self._new_round(current.allowance.most_moves)
                self.check_key(position)
                raise
            if current.allowance.share_spent >= 1:
                self._round = self._new_round(LATER_ROUND)
                # One position with very many moves may take a round far past its allowance.
                cost = LATER_ROUND * current.allowance.share_spent
                self._to_skip = int(2 * _GAP * cost * self._dice.random())
        return current.keys[position]
