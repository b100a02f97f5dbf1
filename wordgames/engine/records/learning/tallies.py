"""Each player's totals for each word, so that a class's grid folds only its latest month."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import NamedTuple

from msgspec.structs import astuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.learning.outcomes import (
    Grade,
    OutcomesByWord,
    days_right_after,
    is_known,
    outcomes_by_word,
)
from wordgames.engine.records.disk.caching import is_settled, stamp_of
from wordgames.engine.records.disk.tables import Table
from wordgames.engine.records.learning.shelves import Shelved, Tallies, WordTally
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


class WordHistory(NamedTuple):
    tallies: Tallies
    damaged: list[Damaged]  # the round files that had to be left out


class _Past(SummaryPart, frozen=True):
    tallies: Shelved


_PAST = Table("parts", _Past, key="name")
_NAME = "words"


def word_history(store: Store, player: Player, zone: tzinfo | None, now: Moment) -> WordHistory:
    """Return a tally of each word that the player has been taught or asked for."""
    months = months_played(store, player)
    if not months:
        return WordHistory(_no_tallies(), [])
    past, damaged = _past(store, player, months[:-1], zone, now)
    latest = month_history(store, player, months[-1], now)
    outcomes = _by_word(latest.results)
    if any((old := past.get(word)) and its[0][1].at < old.last for word, its in outcomes.items()):
        # An old round has been taken up again, so the months no longer follow one another.
        past, outcomes = _no_tallies(), _by_word(history(store, player, now).results)
    return WordHistory(_folded(past, outcomes, zone), [*damaged, *latest.damaged])


def _past(
    store: Store, player: Player, months: list[str], zone: tzinfo | None, now: Moment
) -> WordHistory:
    folder = player_folder(store, player)
    stamps = [stamp_of(f"{folder}/{month}") for month in months]
    stamp = (0, f"{digest(zone, months, stamps):x}")
    known = read_summary(store, player, _NAME, _PAST)

    def recount() -> WordHistory:
        settled = all(map(is_settled, stamps))
        found = [month_history(store, player, month, now) for month in months]
        outcomes = _by_word(result for month in found for result in month.results)
        tallies = _folded(_no_tallies(), outcomes, zone)
        damaged = [damage for month in found for damage in month.damaged]
        if settled and not damaged and (months or known):
            part = _Past(_NAME, EDITION, stamp, Shelved.of(tallies.whole()))
            update_summary(store, player, _NAME, _PAST, known, {_NAME: part})
        return WordHistory(tallies, damaged)

    if _NAME in known and known[_NAME].stamp == stamp:
        return WordHistory(Tallies(known[_NAME].tallies, lambda: recount().tallies.whole()), [])
    return recount()


def _no_tallies() -> Tallies:
    return Tallies(Shelved.of({}), dict)


def _by_word(results: Iterable[Result]) -> OutcomesByWord:
    return outcomes_by_word((result.id, each) for result in results for each in result.words)


def _folded(tallies: Tallies, outcomes: OutcomesByWord, zone: tzinfo | None) -> Tallies:
    """Add outcomes to the tallies, in place."""
    met, missed = Grade.MET, Grade.MISSED  # An enum is slow to look up.
    for word, its in outcomes.items():
        (_, oldest), (round_id, latest) = its[0], its[-1]
        old = tallies.get(word) or WordTally(oldest.at, oldest.at, round_id, met)
        first, _, _, grade, days, changes, tries, misses, typed = astuple(old)
        for _, outcome in its:
            before, days = days, days_right_after(days, outcome, zone)
            if days is not before and is_known(days) != is_known(before):
                changes += (outcome.at,)
            if outcome.grade is not met:
                grade = outcome.grade
            tries += outcome.tries
            misses += outcome.grade is missed
            typed += outcome.misspellings
        tally = WordTally(first, latest.at, round_id, grade, days, changes, tries, misses, typed)
        tallies.put(word, tally)
    return tallies
