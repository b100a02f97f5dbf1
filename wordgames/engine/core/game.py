"""The descriptor that every game fills in. Shared code knows a game by this alone.

A puzzle and a state are frozen. A move is judged into an event, a state is its events folded, and
a view is what the player may see of a state. Only judging needs the lexicon, so a stored round
keeps its score whatever becomes of the word lists.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, cast

from msgspec import convert

from wordgames.engine.core.bands import BANDS_BY_AGE, Band
from wordgames.engine.core.career import Badge, Career, Chart, F
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.events import Closed, Event, GaveUp, TimedOut
from wordgames.engine.core.judge import Judge, Kinds
from wordgames.engine.core.learning.outcomes import WordOutcome
from wordgames.engine.core.setter import Classroom, P, Setter
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.core.views import BandInfo, Details, GameInfo, GameView, Status

Json = dict[str, Any]  # only for JSON that has just been read, and is yet to be checked

S = TypeVar("S")
E = TypeVar("E", bound=Event)


class Move(NamedTuple):
    """One line of input: `/strike e` is ("strike", "e"), and a bare word is ("", word)."""

    verb: str
    word: Word = ""


class Remark(NamedTuple):
    """The answer to a move that is allowed but changes nothing, and so is not stored."""

    text: str


class Modes(NamedTuple):
    """How a player has chosen to play a puzzle. Their first move fixes it."""

    hard: bool = False
    seconds: int | None = None  # the time limit of a blitz
    test: bool = False  # no marks or help until the end, or in a lesson until the host ends it


class Standing(NamedTuple):
    """How a round stands."""

    status: Status
    score: int
    solved: bool  # whether it keeps a streak
    deadline: Moment | None = None  # when it will stop by itself


class Appealable(NamedTuple):
    """What a player may ask their host to allow, as a round stands."""

    board: Sequence[Word]  # the words that an appealed word may link to
    anchor: Word  # the one that is meant if the player names none
    kinds: Kinds  # the kinds of link that count in this round
    listed: Sequence[Word] = ()  # the words that the view offers for appeal
    only_listed: str = ""  # if no other word may be appealed, a sentence that says so


class TeamTurn(NamedTuple):
    """What a move means for the team that made it, when teams share a round."""

    points: int
    passes: bool = True  # whether the next team is then up


WINNING_POINTS = 10


class Game(ABC, Generic[P, S, E, F]):
    """One game, with the types of its puzzle, state, events and facts.

    Giving up, time limits and blocked words are the same in every game: see `Round`.
    """

    name: str
    title: str
    pitch: str  # one sentence that says what the player does
    on_lists: bool = False  # played on word lists, with no daily or ranking: see ListSetter
    levels: tuple[str, ...] = ()  # easiest first
    level_name: str = ""  # what it calls a level, in options and JSON
    level_plural: str = ""
    level_follows_words: bool = False  # whether a host's own words decide the level
    daily_per_level: bool = False  # otherwise there is one daily, and the levels take turns
    has_level_boards: bool = False  # whether each level has a board of best rounds
    lower_is_better: bool = False
    modes: tuple[str, ...] = ()  # the fields of Modes that it has
    par_name: str = "Par"
    word_labels: tuple[str, ...]  # what it calls each word of a host's own puzzle
    example_words: tuple[Word, ...]  # a puzzle of that kind, for help texts
    link_kinds: Kinds = frozenset()  # every kind of link that it ever counts
    label_fields: tuple[str, ...] = ()  # the fields of its views that hold labels, not played words
    picking_order: int = 0  # the lowest has first pick of a lesson's word list
    # What `team_turn` does, as the room is told.
    team_scoring: str = f"A move scores what it gains. Solving the puzzle scores {WINNING_POINTS}."

    puzzle_type: type[P]
    event_types: Any  # the union of its events

    @abstractmethod
    def setter(self) -> Setter[P]:
        """Import and return the setter. Resuming a round must not load a solver."""

    @abstractmethod
    def classroom(self) -> Classroom[P, S]:
        """Import and return what a lesson needs of the game."""

    @abstractmethod
    def key(self, puzzle: P) -> str:
        """Return text that is equal for two puzzles that a player would call a repeat."""

    @abstractmethod
    def describe(self, puzzle: P) -> Details:
        """Return what may be said of a puzzle before it is played, apart from its par."""

    @abstractmethod
    def reveal(self, puzzle: P) -> Details:
        """Return what `describe` keeps back."""

    @abstractmethod
    def begin(self, puzzle: P, modes: Modes, salt: str) -> S:
        """Return the state before any move. `salt` is the round's secret source of chance."""

    @abstractmethod
    def judge(self, state: S, move: Move, judge: Judge) -> E | Remark:
        """Return the event that a move makes in a round that is in play. Raises a Refusal."""

    @abstractmethod
    def apply(self, state: S, event: E) -> S:
        """Return the state after one of the game's own events."""

    @abstractmethod
    def stop(self, state: S, at: Moment) -> S:
        """Return the state once it is given up, out of time, or closed by a host."""

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    @abstractmethod
    def view(self, state: S, now: Moment) -> GameView:
        """Return what the player sees. It holds no secret, even when the round has ended."""

    @abstractmethod
    def unveil(self, state: S) -> Details:
        """Return what joins the view of an ended round, unless a host is holding the solution."""

    @abstractmethod
    def share(self, state: S) -> str:
        """Return an ended round's share text, less its heading. It gives away no word."""

    @abstractmethod
    def facts(self, state: S) -> F:
        """Return a few numbers for charts, badges and boards. They hold no word."""

    @abstractmethod
    def charts(self, career: Career[F]) -> Sequence[Chart]: ...

    @abstractmethod
    def badges(self) -> Sequence[Badge[F]]: ...

    def levels_for(self, band: Band) -> tuple[str, ...]:
        """Return the levels that a band has enough words for."""
        return self.levels

    def appealable(self, state: S) -> Appealable | None:
        """Return what can be appealed, or None if the game has no links."""
        return None

    def words_to_define(self, review: Any) -> Sequence[tuple[Word, Word]]:
        """Return the words of a review that are worth defining, each with one that it links to."""
        return ()

    def why_not_define(self, state: S, word: str) -> str | None:
        """Say why a word's meaning would give too much away in a round in play, or return None."""
        return None

    def read_entry(self, text: str) -> str:
        """Return what a line with no slash enters, by default one word. Raises a Refusal."""
        return read_word(text)

    def word_outcomes(self, state: S) -> Sequence[WordOutcome]:
        """Return the words that the round tested, or that the player failed to find."""
        return ()

    def full_marks(self, facts: F) -> int | None:
        """Return what a round's score is out of, if it is a mark."""
        return None

    def team_turn(self, before: S, event: E, after: S) -> TeamTurn:
        """Return what a move is worth to a team. By default each move is a turn, and none costs."""
        old, new = self.standing(before), self.standing(after)
        gain = 0 if self.lower_is_better else max(0, new.score - old.score)
        return TeamTurn(gain + WINNING_POINTS * (new.status is Status.WON))

    def load(self, stored: Mapping[str, Any]) -> P:
        """Return a puzzle from its stored form. Raises TypeError or ValueError if it is damaged."""
        return convert(list(self.puzzle_type(**stored)._asdict().values()), self.puzzle_type)

    def load_events(self, stored: object) -> tuple[Event, ...]:
        """Return a round's events from their stored form. Raises ValueError if they are damaged."""
        kinds = self.event_types | GaveUp | TimedOut | Closed
        return convert(stored, tuple[kinds, ...])  # type: ignore[valid-type]

    @property
    def short_title(self) -> str:
        """The last word of the title, so that several fit across a phone."""
        return self.title.split()[-1]

    @property
    def bands(self) -> list[BandInfo]:
        """Every band, youngest first, with the game's levels in it."""
        return [BandInfo(band=b, label=b.label, levels=self.levels_for(b)) for b in BANDS_BY_AGE]

    def info(self) -> GameInfo:
        return cast(GameInfo, {field: getattr(self, field) for field in GameInfo.__annotations__})


AnyGame = Game[Any, Any, Any, Any]
