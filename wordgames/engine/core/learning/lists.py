"""What a game that is played on word lists is given, and what its setter must do.

A game can't read the store, so the list and the player's history are passed in.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, tzinfo
from typing import Generic, NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import day_at
from wordgames.engine.core.dice import Dice, digest
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.outcomes import EntryStanding
from wordgames.engine.core.setter import P, Setter, Solution
from wordgames.engine.core.text.terms import Term
from wordgames.engine.core.text.words import Word

NEEDS_A_LIST = "That game is played on a word list. It has no daily, Endless or code."


class ListEntry(NamedTuple):
    word: Term
    written: str  # with its capitals and accents
    meaning: str | None = None  # None leaves it to the dictionary


class Card(NamedTuple):
    """An entry as a puzzle holds it, for the host's eyes."""

    word: Term
    written: str
    meaning: str | None
    clue: str | None  # the meaning, with a gap for whatever gives the entry away
    gapped: str | None  # an example, likewise


class EntryList(NamedTuple):
    """A list to play on: a host's, a shipped one, or a player's own."""

    id: str
    name: str
    entries: tuple[ListEntry, ...]
    band: Band | None = None  # the band that a shipped list is for
    recalled: bool = False  # whether its entries' meanings are in the player's own rounds


class Learner(NamedTuple, Generic[P]):
    """What a setter may know of the player."""

    standings: Mapping[Term, EntryStanding]
    today: date
    zone: tzinfo | None
    puzzle_of: Callable[[str], P]  # returns the puzzle of one of their rounds, by its id

    def is_due(self, standing: EntryStanding) -> bool:
        return day_at(standing.due, self.zone) <= self.today


class ListSetter(Setter[P]):
    """The setter of a game whose `on_lists` is true. It refuses whatever needs a calendar."""

    round_size: int  # the most entries that a round has

    @abstractmethod
    def shipped_lists(self) -> Sequence[EntryList]:
        """Return the lists that come with the game, for every band."""

    @abstractmethod
    def deal(self, source: EntryList, learner: Learner[P], dice: Dice, judge: Judge) -> P:
        """Return the player's next round of a list. Raises a Mistake if it has no entry to use."""

    @abstractmethod
    def of_entries(self, words: Sequence[Term], source: EntryList, dice: Dice, judge: Judge) -> P:
        """Return a puzzle of these entries of a list, for a whole class. Raises a Mistake."""

    @abstractmethod
    def for_learner(self, puzzle: P, learner: Learner[P], dice: Dice) -> P:
        """Return a class's puzzle with the same entries, suited to what one player has met."""

    @abstractmethod
    def without_blocked(self, puzzle: P, dice: Dice, judge: Judge) -> P | None:
        """Return a class's puzzle less any entry that is blocked, or None if none is left."""

    @abstractmethod
    def cards(self, puzzle: P) -> list[Card]:
        """Return the puzzle's entries, in order."""

    def parts(self, words: Sequence[Term]) -> list[tuple[Term, ...]]:
        """Split entries into the fewest rounds that hold them all, as evenly as can be."""
        count = -(-len(words) // self.round_size)
        ends = [-(-len(words) * part // count) for part in range(1, count + 1)]
        return [tuple(words[start:end]) for start, end in zip([0, *ends], ends, strict=False)]

    def daily(self, seed: str, number: int, level: str, judge: Judge) -> P:
        raise Mistake(NEEDS_A_LIST)

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> P:
        raise Mistake(NEEDS_A_LIST)

    def compose(self, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> P:
        raise Mistake(NEEDS_A_LIST)

    def solve(self, puzzle: P, judge: Judge) -> Solution:
        raise Mistake(NEEDS_A_LIST)


def list_key(list_id: str, words: Collection[Term]) -> str:
    """Return the key of a puzzle that was made from a list."""
    return f"{list_id}:{digest(*sorted(words)):x}"


def is_from_list(key: str, list_id: str) -> bool:
    return key.startswith(f"{list_id}:")
