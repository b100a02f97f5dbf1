"""A Practice puzzle. It holds all that it asks, so a list can change without harming a round."""

from enum import StrEnum
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.terms import Term

ROUND_SIZE = 10
MOST_EARLIER = 3  # entries from the player's earlier lists
MOST_CHOICES = 4
TRIES = 3


class Step(StrEnum):
    MEET = "meet"
    CHOOSE = "choose"
    SPELL = "spell"
    COPY = "copy"


class Stage(StrEnum):
    """How the player stood on an entry when the round was dealt."""

    NEW = "new"
    MET = "met"
    NEARLY = "nearly"  # spelling it at the first try now makes it known
    KNOWN = "known"


class Entry(NamedTuple):
    word: Term
    written: str
    meaning: str | None
    example: str | None
    clue: str | None  # the meaning, with a gap for whatever gives the entry away
    gapped: str | None  # the example, likewise
    decoys: tuple[str, ...]  # as written: the entries that it is chosen from among
    twins: tuple[Term, ...]  # the entries of its list that have the same meaning
    stage: Stage = Stage.NEW
    earlier: bool = False  # whether it comes from one of the player's earlier lists


class Task(NamedTuple):
    entry: int  # its place in the puzzle
    step: Step


class PracticePuzzle(NamedTuple):
    list_id: str
    list_name: str
    entries: tuple[Entry, ...]
    plan: tuple[Task, ...]
    band: Band = Band.ADULT
    early: bool = False  # whether it was dealt with nothing of its list due or new

    @property
    def words(self) -> tuple[Term, ...]:
        return tuple(entry.word for entry in self.entries)

    @property
    def level(self) -> str:
        return ""

    @property
    def par(self) -> None:
        return None

    @property
    def lexicon(self) -> str:
        return ""


def asking(place: int, entry: Entry) -> tuple[Task, ...]:
    """Return the tasks that ask for an entry's spelling.

    One with no meaning is looked at first. So it needs no voice, and is never given by a sound
    that another word shares.
    """
    spell = Task(place, Step.SPELL)
    return (spell,) if entry.clue else (Task(place, Step.MEET), spell)
