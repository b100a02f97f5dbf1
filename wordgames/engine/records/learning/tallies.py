"""Each player's totals for each word, so that a class's grid folds only its latest month."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.learning.outcomes import (
    DaysRight,
    Grade,
    WordOutcome,
    days_right_after,
    is_known,
)
from wordgames.engine.core.text.terms import Term
from wordgames.engine.records.disk.caching import is_settled, stamp_of
from wordgames.engine.records.disk.tables import Stored, Table
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import (
    EDITION,
    Result,
    SummaryPart,
    history,
    month_history,
    months_played,
    read_summary,
    update_summary,
)
from wordgames.engine.records.store import Store


class WordTally(Stored, frozen=True, array_like=True, gc=False):
    """All that one player has done with one word."""

    first: Moment
    last: Moment
    round_id: str  # of the latest round that had it
    grade: Grade  # of the latest spelling, or MET if there has been none
    days_right: DaysRight = ()
    changes: tuple[Moment, ...] = ()  # when it became known, then unknown, and so on
    tries: int = 0
    misses: int = 0
    misspellings: tuple[Term, ...] = ()

    @property
    def known(self) -> bool:
        return is_known(self.days_right)


Tallies = dict[Term, WordTally]


class WordHistory(NamedTuple):
    tallies: Tallies
    damaged: list[Damaged]  # the round files that had to be left out


class _Past(SummaryPart, frozen=True):
    tallies: Tallies


_PAST = Table("parts", _Past, key="name")
_NAME = "words"


def word_history(store: Store, player: Player, zone: tzinfo | None, now: Moment) -> WordHistory:
    """Return a tally of each word that the player has been taught or asked for."""
    months = months_played(store, player)
    if not months:
        return WordHistory({}, [])
    past, damaged = _past(store, player, months[:-1], zone, now)
    latest = month_history(store, player, months[-1], now)
    outcomes = _in_order(latest.results)
    if any(o.word in past and o.at < past[o.word].last for _, o in outcomes):
        # An old round has been taken up again, so the months no longer follow one another.
        past, outcomes = {}, _in_order(history(store, player, now).results)
    return WordHistory(_folded(past, outcomes, zone), [*damaged, *latest.damaged])


def _past(
    store: Store, player: Player, months: list[str], zone: tzinfo | None, now: Moment
) -> WordHistory:
    folder = player_folder(store, player)
    stamps = [stamp_of(f"{folder}/{month}") for month in months]
    stamp = (0, f"{digest(zone, months, stamps):x}")
    known = read_summary(store, player, _NAME, _PAST)
    if _NAME in known and known[_NAME].stamp == stamp:
        return WordHistory(known[_NAME].tallies, [])
    settled = all(map(is_settled, stamps))
    found = [month_history(store, player, month, now) for month in months]
    tallies = _folded({}, _in_order(r for month in found for r in month.results), zone)
    damaged = [damage for month in found for damage in month.damaged]
    if settled and not damaged and (months or known):
        part = _Past(_NAME, EDITION, stamp, tallies)
        update_summary(store, player, _NAME, _PAST, known, {_NAME: part})
    return WordHistory(tallies, damaged)


def _in_order(results: Iterable[Result]) -> list[tuple[str, WordOutcome]]:
    outcomes = ((r.id, o) for r in results for o in r.words if o.grade is not Grade.UNFOUND)
    return sorted(outcomes, key=lambda pair: pair[1].at)


def _folded(
    tallies: Tallies, outcomes: Iterable[tuple[str, WordOutcome]], zone: tzinfo | None
) -> Tallies:
    """Add outcomes to the tallies, in place."""
    for round_id, outcome in outcomes:
        at, grade = outcome.at, outcome.grade
        old = tallies.get(outcome.word) or WordTally(at, at, round_id, grade)
        days = days_right_after(old.days_right, outcome, zone)
        changed = is_known(days) != old.known
        tallies[outcome.word] = WordTally(
            old.first,
            at,
            round_id,
            old.grade if grade is Grade.MET else grade,
            days,
            (*old.changes, at) if changed else old.changes,
            old.tries + outcome.tries,
            old.misses + (grade is Grade.MISSED),
            old.misspellings + outcome.misspellings,
        )
    return tallies
