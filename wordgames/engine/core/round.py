"""A round of any game: its puzzle, its events, and the rules that all the games share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.events import Closed, Event, GaveUp, Stop, StopReason, TimedOut
from wordgames.engine.core.game import AnyGame, Modes, Move, Remark, Standing
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.words import NOT_ALLOWED, fold, read_word
from wordgames.engine.core.views import PlayView, Review, Status

LONGEST_MOVE = 200
# Some moves are free, so only this bounds the size of a stored round.
MOST_MOVES = 500


def read_move(line: str, read_entry: Callable[[str], str] = read_word) -> Move:
    """Read a bare word, or `/verb` with at most one word after it. Raises a Refusal."""
    if len(line) > LONGEST_MOVE:
        raise Refusal("That is too long to be a move.")
    text = fold(line)
    if not text.startswith("/"):
        return Move("", read_entry(line))
    verb, *rest = text[1:].split(maxsplit=1) or [""]
    if not verb:
        raise Refusal("Type a move after the slash.")
    return Move(verb, read_word(rest[0]) if rest else "")


class Round(NamedTuple):
    game: AnyGame
    puzzle: Puzzle
    modes: Modes
    salt: str
    events: tuple[Event, ...]
    state: Any  # of the game's own type

    @staticmethod
    def begin(game: AnyGame, puzzle: Puzzle, modes: Modes, salt: str) -> "Round":
        return Round(game, puzzle, modes, salt, (), game.begin(puzzle, modes, salt))

    def after(self, *events: Event) -> "Round":
        state = self.state
        for event in events:
            if isinstance(event, Stop):
                state = self.game.stop(state, event.at)
            else:
                state = self.game.apply(state, event)
        return self._replace(events=self.events + events, state=state)

    @property
    def standing(self) -> Standing:
        return self.game.standing(self.state)

    @property
    def ended(self) -> bool:
        return self.standing.status is not Status.PLAYING

    @property
    def stopped(self) -> StopReason | None:
        """What cut the round short, if anything did."""
        last = self.events[-1] if self.events else None
        return last.reason if isinstance(last, Stop) else None

    @property
    def turn(self) -> int:
        """How many moves have been accepted."""
        return len(self.events) - (self.stopped in (StopReason.TIME_UP, StopReason.CLOSED))

    def clock(self, now: Moment) -> Moment:
        """Return the time, which never runs backwards in a round, even if the machine's does."""
        return max(now, self.events[-1].at) if self.events else now

    def at(self, now: Moment) -> "Round":
        """Return the round at this time. It is this very object unless its limit has passed."""
        status, _, _, deadline = self.standing
        if status is Status.PLAYING and deadline is not None and now >= deadline:
            return self.after(TimedOut(at=deadline))
        return self

    def as_left(self) -> "Round":
        """Return the round as it would have ended had time run out at its last move."""
        return self if self.ended else self.after(TimedOut(at=self.clock(0)))

    def closed(self, now: Moment) -> "Round":
        """Return the round as a host leaves it on ending a lesson."""
        timed = self.at(now)
        return timed if timed.ended else self.after(Closed(at=self.clock(now)))

    def play(self, line: str, judge: Judge, now: Moment) -> "Round | Remark":
        """Return the round after one line of input, or a Remark if that changes nothing.

        Raises a Refusal for a move against the rules.
        """
        timed = self.at(now)
        if timed.ended:
            late = timed.stopped is StopReason.TIME_UP
            raise Refusal("Time is up." if late else "This round is over.")
        move = read_move(line, self.game.read_entry)
        at = round(self.clock(now), 3)
        if move == Move(StopReason.GIVE_UP):
            return self.after(GaveUp(at=at))
        if judge.refuses(move.word):
            raise Refusal(NOT_ALLOWED)
        if self.turn >= MOST_MOVES:
            raise Refusal(f"A round has at most {MOST_MOVES} moves. You can still give up.")
        ruling = self.game.judge(self.state, move, judge)
        return ruling if isinstance(ruling, Remark) else self.after(replace(ruling, at=at))

    def view(self, now: Moment) -> PlayView:
        """Return what the player may always see. It never holds the solution."""
        standing = self.standing
        return {
            "game": self.game.name,
            "status": standing.status,
            "score": standing.score,
            "turn": self.turn,
            "stopped": self.stopped,
            **self.game.view(self.state, self.clock(now)),
        }

    def review(self, judge: Judge) -> Review:
        opening = self.game.begin(self.puzzle, self.modes, self.salt)
        moves = self.events[:-1] if self.stopped else self.events
        return self.game.setter().review(opening, moves, judge)
