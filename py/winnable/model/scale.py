"""A value is a number. A scale says what it means: an outcome, a lead in points, or a cost."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from math import inf
from typing import ClassVar, Literal, NamedTuple

from winnable.words.text import Message

WIN, DRAW, LOSS = 1, 0, -1

Tone = Literal["blue", "orange", "draw", "cost"]
TONES: tuple[Tone, Tone] = ("blue", "orange")
PLAYERS = (Message("player.blue"), Message("player.orange"))


class Outcome(StrEnum):
    """How a game ends for one player under best play."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


def outcome_of(value: int) -> Outcome:
    """The public name of a value's sign."""
    return Outcome.WIN if value > 0 else Outcome.LOSS if value else Outcome.DRAW


def won_if(condition: object) -> int:
    """The value of a position in a game that has no draws."""
    return WIN if condition else LOSS


def signed(number: float) -> str:
    """A value as a textbook prints it."""
    return str(number).replace("inf", "∞").replace("-", "−")


class Standing(NamedTuple):
    """How a game in progress stands. Player 0 is Blue, and player 1 is Orange."""

    value: int  # of what is still to be played, for the player to move
    distance: int | None
    turn: int
    points: tuple[int, int]  # collected so far
    is_over: bool

    @property
    def lead(self) -> int:
        """How far ahead Blue ends under best play."""
        return self.points[0] - self.points[1] + (-self.value if self.turn else self.value)

    def lead_of(self, player: int) -> int:
        """How far ahead a player ends under best play."""
        return -self.lead if player else self.lead

    @property
    def winner(self) -> int | None:
        return int(self.lead < 0) if self.lead else None


class Scale(ABC):
    """The words and the colour for a value."""

    best: ClassVar[float] = inf  # nothing is better, so a search that finds it may stop
    is_timed: ClassVar[bool] = False  # only the end counts, so a position has a distance
    is_solo: ClassVar[bool] = False  # the second player is an adversary, played by the page
    question: ClassVar[Message] = Message("verdict.hidden")

    def tone(self, standing: Standing) -> Tone:
        """The colour of whoever ends ahead."""
        return "draw" if standing.winner is None else TONES[standing.winner]

    def outcome(self, standing: Standing) -> str:
        """The verdict in one word, for scripts."""
        return outcome_of(standing.lead_of(standing.turn))

    def number(self, standing: Standing) -> str | None:
        """What a node of a tree shows, where its colour is not enough."""
        return None

    def tally(self, points: tuple[int, int]) -> Message | None:
        """What has been collected so far."""
        return None

    @abstractmethod
    def headline(self, standing: Standing, players: Sequence[Message]) -> Message:
        """The verdict as a sentence."""

    @abstractmethod
    def note(self, standing: Standing) -> Message:
        """The verdict in a few words, for a node."""

    @abstractmethod
    def result(self, standing: Standing) -> Message:
        """What a move comes to for the player to move, given the standing if it is chosen."""

    def advice(self, standing: Standing, move: Message) -> Message:
        """The sentence that names the best move."""
        return Message("advice.best", move=move)

    def remark(self, standing: Standing, at_start: int) -> Message | None:
        """A line to follow the verdict. `at_start` is the value before any move was played."""
        return None

    def review(self, before: Standing | None) -> str:
        """The key of the sentence about a worse move made from here, or about a game with none."""
        return "review.points" if before else "review.no_points"


class _Outcomes(Scale):
    best = WIN
    is_timed = True

    def headline(self, standing: Standing, players: Sequence[Message]) -> Message:
        if standing.winner is None:
            return Message("verdict.drawn" if standing.is_over else "verdict.draw")
        key = "verdict.wins_in" if standing.distance else "verdict.wins"
        key = "verdict.has_won" if standing.is_over else key
        return Message(key, player=players[standing.winner], count=standing.distance)

    def note(self, standing: Standing) -> Message:
        if standing.winner is None:
            return Message("node.draw")
        key = "node.wins_in" if standing.distance else "node.wins"
        key = "node.has_won" if standing.is_over else key
        return Message(key, player=PLAYERS[standing.winner], count=standing.distance)

    def result(self, standing: Standing) -> Message:
        if standing.value == DRAW:
            return Message("result.draw")
        wins = standing.value == WIN
        if standing.distance is None:
            return Message("result.win" if wins else "result.loss")
        return Message("result.win_in" if wins else "result.loss_in", count=standing.distance)

    def advice(self, standing: Standing, move: Message) -> Message:
        if standing.value == DRAW:
            key = "advice.hold"
        elif standing.value == WIN:
            key = "advice.best" if standing.distance else "advice.winning"
        else:
            key = "advice.stall" if standing.distance else "advice.none"
        return Message(key, move=move, player=PLAYERS[standing.turn])

    def review(self, before: Standing | None) -> str:
        if before is None:
            return "review.clean"
        return "review.blunder" if before.value == WIN else "review.draw"


class _Points(Scale):
    def number(self, standing: Standing) -> str:
        return signed(standing.lead)

    def tally(self, points: tuple[int, int]) -> Message:
        return Message("turn.points", blue=signed(points[0]), orange=signed(points[1]))

    def headline(self, standing: Standing, players: Sequence[Message]) -> Message:
        if standing.winner is None:
            return Message("verdict.drawn" if standing.is_over else "verdict.tie")
        key = "verdict.has_won_by" if standing.is_over else "verdict.wins_by"
        return Message(key, player=players[standing.winner], lead=abs(standing.lead))

    def note(self, standing: Standing) -> Message:
        if standing.winner is None:
            return Message("node.draw")
        return Message("node.wins_by", player=PLAYERS[standing.winner], lead=abs(standing.lead))

    def result(self, standing: Standing) -> Message:
        if standing.winner is None:
            return Message("result.draw")
        key = "result.win_by" if standing.winner == standing.turn else "result.loss_by"
        return Message(key, lead=abs(standing.lead))

    def remark(self, standing: Standing, at_start: int) -> Message | None:
        return None if standing.is_over else Message("verdict.value", value=signed(standing.lead))


class _Score(_Points):
    """One score, which Blue wants high and Orange low. It has a value, and no winner is named."""

    question = Message("score.question")

    def headline(self, standing: Standing, players: Sequence[Message]) -> Message:
        key = "score.reached" if standing.is_over else "score.value"
        return Message(key, value=signed(standing.lead))

    def note(self, standing: Standing) -> Message:
        return Message("score.worth", value=signed(standing.lead))

    def result(self, standing: Standing) -> Message:
        return self.note(standing)

    def remark(self, standing: Standing, at_start: int) -> None:
        return None


class _Cost(Scale):
    """Blue pays for each move, and an adversary makes the total as large as it can."""

    is_solo = True
    question = Message("cost.question")

    def tone(self, standing: Standing) -> Tone:
        return "cost"

    def outcome(self, standing: Standing) -> str:
        return "cost"

    def tally(self, points: tuple[int, int]) -> Message:
        return Message("cost.so_far", paid=-points[0])

    def headline(self, standing: Standing, players: Sequence[Message]) -> Message:
        if standing.is_over:
            return Message("cost.paid", paid=-standing.lead)
        return Message("cost.more" if standing.points[0] else "cost.needed", cost=-standing.value)

    def note(self, standing: Standing) -> Message:
        return Message("cost.free") if standing.is_over else self.result(standing)

    def result(self, standing: Standing) -> Message:
        return Message("result.cost", cost=-standing.value)

    def remark(self, standing: Standing, at_start: int) -> Message | None:
        return Message("cost.par", cost=-at_start) if standing.is_over else None


OUTCOMES, POINTS, SCORE, COST = _Outcomes(), _Points(), _Score(), _Cost()
