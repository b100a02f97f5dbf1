"""A round of any game: its puzzle, its events, and the rules that all the games share."""

from dataclasses import dataclass, replace
from typing import Any

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import (
    AnyGame,
    Event,
    Json,
    Modes,
    Moment,
    Move,
    Puzzle,
    Remark,
    Standing,
    Status,
)
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import NOT_ALLOWED, fold, read_word

LONGEST_MOVE = 200
# Some moves are free, so only this bounds the size of a stored round.
MOST_MOVES = 500

# The events that cut a round short. Only the first is a move of the player's.
GIVE_UP, TIME_UP, CLOSED = "giveup", "timeup", "closed"
_STOPS = (GIVE_UP, TIME_UP, CLOSED)


def read_move(line: str) -> Move:
    """A bare word, or `/verb` with at most one word after it."""
    if len(line) > LONGEST_MOVE:
        raise Refusal("That is too long to be a move.")
    text = fold(line)
    if not text.startswith("/"):
        return Move("", read_word(text))
    verb, *rest = text[1:].split(maxsplit=1) or [""]
    if not verb:
        raise Refusal("Type a move after the slash.")
    return Move(verb, read_word(rest[0]) if rest else "")


@dataclass(frozen=True)
class Round:
    game: AnyGame
    puzzle: Puzzle
    modes: Modes
    salt: str
    events: tuple[Event, ...]
    state: Any

    @staticmethod
    def begin(game: AnyGame, puzzle: Puzzle, modes: Modes, salt: str) -> "Round":
        return Round(game, puzzle, modes, salt, (), game.begin(puzzle, modes, salt))

    def after(self, *events: Event) -> "Round":
        state = self.state
        for event in events:
            if event["do"] in _STOPS:
                state = self.game.stop(state, event["at"])
            else:
                state = self.game.apply(state, event)
        return replace(self, events=self.events + events, state=state)

    @property
    def standing(self) -> Standing:
        return self.game.standing(self.state)

    @property
    def ended(self) -> bool:
        return self.standing.status is not Status.PLAYING

    @property
    def stopped(self) -> str | None:
        """What cut the round short, if anything did."""
        last: str | None = self.events[-1]["do"] if self.events else None
        return last if last in _STOPS else None

    @property
    def turn(self) -> int:
        """How many moves have been accepted."""
        return len(self.events) - (self.stopped in (TIME_UP, CLOSED))

    def clock(self, now: Moment) -> Moment:
        """The time, which within a round never runs backwards even if the machine's does."""
        return max(now, self.events[-1]["at"]) if self.events else now

    def at(self, now: Moment) -> "Round":
        """The round as time has left it: this very object, unless its limit has just passed."""
        status, _, _, deadline = self.standing
        if status is Status.PLAYING and deadline is not None and now >= deadline:
            return self.after({"do": TIME_UP, "at": deadline})
        return self

    def closed(self, now: Moment) -> "Round":
        """The round as a host leaves it on ending a lesson."""
        timed = self.at(now)
        return timed if timed.ended else self.after({"do": CLOSED, "at": self.clock(now)})

    def play(self, line: str, judge: Judge, now: Moment) -> "Round | Remark":
        """The round after one line of input, a Remark if that changes nothing, or a Refusal."""
        timed = self.at(now)
        if timed.ended:
            raise Refusal("Time is up." if timed.stopped == TIME_UP else "This round is over.")
        move = read_move(line)
        at = round(self.clock(now), 3)
        if move == Move(GIVE_UP):
            return self.after({"do": GIVE_UP, "at": at})
        if judge.refuses(move.word):
            raise Refusal(NOT_ALLOWED)
        if self.turn >= MOST_MOVES:
            raise Refusal(f"A round has at most {MOST_MOVES} moves. You can still give up.")
        ruling = self.game.judge(self.state, move, judge)
        return ruling if isinstance(ruling, Remark) else self.after({**ruling, "at": at})

    def view(self, now: Moment) -> Json:
        """What the player may see whatever the host has chosen: it never holds the solution."""
        standing = self.standing
        return {
            "game": self.game.name,
            "status": standing.status.value,
            "score": standing.score,
            "turn": self.turn,
            "stopped": self.stopped,
            **self.game.view(self.state, self.clock(now)),
        }

    def review(self, judge: Judge) -> Json:
        opening = self.game.begin(self.puzzle, self.modes, self.salt)
        moves = self.events[:-1] if self.stopped else self.events
        return self.game.setter().review(opening, moves, judge)
