"""The one protocol that every game meets.

A puzzle and a state are frozen. A move is judged into an event, a state is its events folded, and
a view is what the player may see of a state. Only judging needs the lexicon, so a stored round
keeps its score whatever becomes of the word lists.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word

Json = dict[str, Any]
Moment = float  # seconds since 1970, UTC

# A judged move, as stored: "do" says what happened and "at" when. The rest is the game's own.
Event = Mapping[str, Any]


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    OVER = "over"  # for a game that is scored, not won


class Move(NamedTuple):
    """One line of input: `/strike e` is ("strike", "e"), and a bare word is ("", word)."""

    verb: str
    word: Word = ""


class Remark(NamedTuple):
    """The answer to a move that is allowed but changes nothing, so is not stored."""

    text: str


class Modes(NamedTuple):
    """How a player has chosen to play a puzzle. Fixed by their first move."""

    hard: bool = False
    seconds: int | None = None  # the time limit of a blitz


class Standing(NamedTuple):
    """How a round stands."""

    status: Status
    score: int
    solved: bool  # whether it keeps a streak
    deadline: Moment | None = None  # when it will stop by itself


class Solution(NamedTuple):
    """A solver's answer, in a form that can be played through the rules to check it."""

    par: float | None
    moves: tuple[str, ...]  # these lines, in a round with default modes and SOLVERS_SALT...
    score: int  # ...end it, solved, with this score
    facts: Json  # what is published besides


SOLVERS_SALT = "par"


class Played(NamedTuple):
    """An ended round, as charts and badges see it."""

    level: str
    score: int
    solved: bool
    facts: Json  # from Game.facts


class Career(NamedTuple):
    """One player's ended rounds of one game, oldest first."""

    rounds: Sequence[Played]
    best_streak: int


class Badge(NamedTuple):
    name: str
    description: str
    earned: Callable[[Career], bool]


class Chart(NamedTuple):
    title: str
    bars: Sequence[tuple[str, int]]


class Puzzle(Protocol):
    """A NamedTuple of JSON values, stored as its `_asdict()`."""

    @property
    def level(self) -> str:
        """The difficulty or tier, or "" in a game with none."""

    @property
    def words(self) -> tuple[Word, ...]:
        """What a code carries: with the level, enough for `Game.compose` to make it again."""

    @property
    def par(self) -> float | None:
        """None if it has none, or if it is yet to be worked out by `Game.with_par`."""

    @property
    def lexicon(self) -> str:
        """The version of the word lists that set the par."""

    def _asdict(self) -> Json: ...


P = TypeVar("P", bound=Puzzle)
S = TypeVar("S")


class Setter(Protocol[P]):
    """Makes and solves one game's puzzles."""

    def daily(self, seed: str, number: int, level: str, judge: Judge) -> P:
        """The `number`th daily at this level in the calendar that `seed` names."""

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> P:
        """A fresh puzzle whose key is not in `seen`, until the pool runs out."""

    def compose(self, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> P:
        """The puzzle of these words, or a Mistake saying why not. With no level, it picks one.

        Takes a puzzle's `words`, or just the first of them, leaving the rest to `dice`.
        """

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        """Why a host's word can't be the first word of a fair puzzle, or None if it can."""

    def flaw(self, puzzle: P, judge: Judge) -> str | None:
        """Why a composed puzzle is unsolvable or unfit to set for others, or None."""

    def version(self, judge: Judge) -> str:
        """What a puzzle's `lexicon` would be if its par were set now."""

    def with_par(self, puzzle: P, judge: Judge) -> P:
        """The puzzle with its par worked out, if it was not yet."""

    def solve(self, puzzle: P, judge: Judge) -> Solution:
        """Solve it afresh, trusting nothing stored but its words."""

    def review(self, opening: Any, events: Sequence[Event], judge: Judge) -> Json:
        """What there is to learn from an ended round, given its first state and its moves."""


class Game(Protocol[P, S]):
    """One game's rules. Giving up, time limits and blocked words are common to all: see `Round`."""

    name: str
    title: str
    levels: tuple[str, ...]  # easiest first; empty if it has none
    daily_per_level: bool  # otherwise there is one daily, and the levels take turns
    lower_is_better: bool
    modes: tuple[str, ...]  # the fields of Modes that it has

    def setter(self) -> Setter[P]:
        """Imported on demand, so that resuming a round doesn't load a solver."""

    def load(self, stored: Json) -> P:
        """A puzzle from its stored form."""

    def key(self, puzzle: P) -> str:
        """Equal for two puzzles that a player would call a repeat."""

    def describe(self, puzzle: P) -> Json:
        """What may be said of a puzzle before it is played, par apart."""

    def reveal(self, puzzle: P) -> Json:
        """What `describe` keeps back."""

    def begin(self, puzzle: P, modes: Modes, salt: str) -> S:
        """The state before any move. `salt` is the round's secret source of chance."""

    def judge(self, state: S, move: Move, judge: Judge) -> Json | Remark:
        """The event that a move makes, less its time, or a Refusal. The round is in play."""

    def apply(self, state: S, event: Event) -> S:
        """The state after one of its own events."""

    def stop(self, state: S, at: Moment) -> S:
        """The state once cut short: given up, out of time, or closed by a host."""

    def standing(self, state: S) -> Standing: ...

    def view(self, state: S, now: Moment) -> Json:
        """What the player sees, with no secret even once ended. `last` tells of the last move."""

    def unveil(self, state: S) -> Json:
        """What joins the view of an ended round, unless a host is holding the solution."""

    def share(self, state: S) -> str:
        """The share text of an ended round, below its heading. It gives away no word."""

    def facts(self, state: S) -> Json:
        """A few numbers for charts, badges and boards. No word."""

    def charts(self, career: Career) -> Sequence[Chart]: ...

    def badges(self) -> Sequence[Badge]: ...


AnyGame = Game[Any, Any]
