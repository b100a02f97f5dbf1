"""How well a player knows each word, worked out from what their rounds made of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, tzinfo
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from wordgames.engine.core.dates import Moment, day_at
from wordgames.engine.core.text.terms import Term

DAYS_TO_KNOW = 2
_MOST_UNFOUND = 3  # from one round, so that a long solution doesn't flood a player's own list

# The days on which a word was spelt right since it was last missed, and only as many as count.
DaysRight = tuple[int, ...]


class Grade(StrEnum):
    RIGHT = "right"  # spelt at the first try, with no help
    HELPED = "helped"  # spelt at the first try, with some letters given
    MISSED = "missed"
    MET = "met"  # shown, but not yet spelt
    UNFOUND = "unfound"  # not found in a puzzle, which says nothing of its spelling


class WordOutcome(Struct, frozen=True, array_like=True, gc=False):
    """What one round made of one word. Summaries keep these, so no old round is folded again."""

    word: Term
    grade: Grade
    at: Moment = 0
    tries: int = 0
    misspellings: tuple[Term, ...] = ()


OutcomesByWord = dict[Term, list[tuple[str, WordOutcome]]]  # oldest first, with their rounds' ids


def unfound(words: Sequence[Term]) -> list[WordOutcome]:
    """Return outcomes for the first few words of a solution that the player didn't find."""
    return [WordOutcome(word, Grade.UNFOUND) for word in words[:_MOST_UNFOUND]]


def is_known(days: DaysRight) -> bool:
    return len(days) >= DAYS_TO_KNOW


def days_right_after(days: DaysRight, outcome: WordOutcome, zone: tzinfo | None) -> DaysRight:
    """Apply the rule of knowing: a miss clears a word's days, and a right spelling adds its day."""
    if outcome.grade is Grade.MISSED:
        return ()
    if outcome.grade is Grade.RIGHT and not is_known(days):
        return _with_day(days, day_at(outcome.at, zone))
    return days


def _with_day(days: DaysRight, day: date) -> DaysRight:
    return days if day.toordinal() in days else (*days, day.toordinal())


class EntryStanding(NamedTuple):
    """How a player stands on one entry, over every list that it has been in."""

    word: Term
    outcomes: tuple[WordOutcome, ...]  # oldest first
    days_right: DaysRight
    round_id: str  # of the latest round that had it, which holds its meaning

    @property
    def known(self) -> bool:
        return is_known(self.days_right)

    def is_known_if_right(self, day: date) -> bool:
        return is_known(_with_day(self.days_right, day))

    @property
    def due(self) -> Moment:
        """When it should next be asked for. This is the one slow property."""
        reviews = tuple((o.at, o.grade) for o in self.outcomes if o.grade is not Grade.MET)
        return _due(reviews) if reviews else self.outcomes[-1].at


def outcomes_by_word(outcomes: Iterable[tuple[str, WordOutcome]]) -> OutcomesByWord:
    """Group outcomes, each with its round's id. A word that was only unfound is left out."""
    by_word: OutcomesByWord = defaultdict(list)
    unspelt = Grade.UNFOUND  # An enum is slow to look up.
    for pair in sorted(outcomes, key=lambda pair: pair[1].at):
        if pair[1].grade is not unspelt:
            by_word[pair[1].word].append(pair)
    return by_word


def standings_from(
    outcomes: Iterable[tuple[str, WordOutcome]], zone: tzinfo | None
) -> dict[Term, EntryStanding]:
    """Return a standing for each word practised, given each outcome with its round's id."""
    standings = {}
    for word, pairs in outcomes_by_word(outcomes).items():
        its = tuple(outcome for _, outcome in pairs)
        days: DaysRight = ()
        for outcome in its:
            days = days_right_after(days, outcome, zone)
        standings[word] = EntryStanding(word, its, days, pairs[-1][0])
    return standings


@lru_cache(maxsize=16384)
def _due(reviews: tuple[tuple[Moment, Grade], ...]) -> Moment:
    """Ask FSRS. It has no steps within a day, because a round repeats a missed entry itself."""
    from fsrs import Card, Rating, Scheduler

    ratings = {Grade.RIGHT: Rating.Good, Grade.HELPED: Rating.Hard, Grade.MISSED: Rating.Again}
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = Card(card_id=0)
    for at, grade in reviews:
        card, _ = scheduler.review_card(card, ratings[grade], datetime.fromtimestamp(at, UTC))
    return card.due.timestamp()
