"""The grid of players by words, the hardest words, and a list of those that were missed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import accumulate
from operator import itemgetter
from typing import TypedDict

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.terms import Term
from wordgames.engine.hosting.importing.gathering import MOST_WORDS
from wordgames.engine.hosting.knowledge.class_words import (
    TERM_WEEKS,
    WEEK,
    ClassWords,
    Pupil,
    State,
    needs_going_over,
    state_of,
)
from wordgames.engine.hosting.wordlists.word_lists import save_beside
from wordgames.engine.records.word_lists import ListedWord, ListOwner, WordList

MOST_COLUMNS = 300
HARDEST = 10
_COMMONEST = 3


class GridWord(TypedDict):
    word: Term
    spelling: str
    known: int  # by how many players


class GridRow(TypedDict):
    id: str
    name: str
    states: list[State]  # for each word
    known: int  # of the grid's words
    spelt: int  # of them, right with no help since they were last missed
    by_week: list[int]  # of all their words, how many were known on each of `weeks`


class Misspelling(TypedDict):
    text: str
    players: int


class HardWord(TypedDict):
    word: Term
    spelling: str
    tried: int  # by how many players
    missed: int  # by how many, ever
    learning: int  # how many of those don't know it yet
    misspellings: list[Misspelling]


class Grid(TypedDict):
    words: list[GridWord]
    players: list[GridRow]
    hardest: list[HardWord]
    weeks: list[str]
    warnings: list[str]


def grid(known: ClassWords) -> Grid:
    words, warnings = known.words(), list(known.warnings)
    columns = list(words)[:MOST_COLUMNS]
    if len(words) > MOST_COLUMNS:
        warnings.append(
            f"The grid shows {MOST_COLUMNS} of {len(words):,} words. The CSV has them all."
        )
    rows = [_row(known, pupil, columns) for pupil in known.pupils]
    counts = [sum(row["states"][i] == "known" for row in rows) for i in range(len(columns))]
    return {
        "words": [
            {"word": word, "spelling": words[word], "known": count}
            for word, count in zip(columns, counts, strict=True)
        ],
        "players": rows,
        "hardest": [_hard_word(known, w, words[w]) for w in hardest(known.pupils, words)[:HARDEST]],
        "weeks": [str(day) for day in term_dates(known)],
        "warnings": warnings,
    }


def hardest(pupils: Sequence[Pupil], words: Iterable[Term]) -> list[Term]:
    """Return the words that someone has missed and doesn't know yet, the most missed first."""
    ranks = []
    for word in words:
        missed = [tally for p in pupils if (tally := p.tallies.get(word)) and tally.misses]
        if learning := sum(map(needs_going_over, missed)):
            ranks.append((-learning, -sum(tally.misses for tally in missed), word))
    return [word for _, _, word in sorted(ranks)]


def save_missed(known: ClassWords, name: str | None = None) -> WordList:
    """Save a list of the missed words, with their meanings. Raises a Mistake if there are none.

    One player's list is theirs: no other player sees it.
    """
    # One player's list matches their report, which goes back beyond the term.
    words = hardest(known.pupils, known.words(None if known.scope.player_id else TERM_WEEKS))
    if not words:
        raise Mistake("There are no missed words to make a list of.")
    if len(words) > MOST_WORDS:
        raise Mistake(f"A list has at most {MOST_WORDS:,} words. Choose one list or player.")
    listed = []
    for word in words:
        had = ((tally.last, p) for p in known.pupils if (tally := p.tallies.get(word)))
        card = known.card(max(had, key=itemgetter(0))[1], word)
        spelling = None if card.written == word else card.written
        listed.append(ListedWord(word, None, card.meaning, spelling))
    # A lesson that is made from a list keeps its name, so that names nobody.
    today = day_at(known.now, known.zone)
    name = name or f"Words to go over, {today.day} {today:%b}"
    owner = ListOwner(known.group.id, known.scope.player_id) if known.scope.player_id else None
    return save_beside(known.store, name, listed, known.now, owner)


def term_dates(known: ClassWords) -> list[date]:
    """Return today, and the same weekday of each of the term's weeks, oldest first."""
    today = day_at(known.now, known.zone)
    return [today - timedelta(weeks=back) for back in range(TERM_WEEKS, -1, -1)]


def known_by_week(known: ClassWords, pupil: Pupil) -> list[int]:
    """Return how many words the pupil knew at this time of day on each of `term_dates`."""
    start, gains = known.now - TERM_WEEKS * WEEK, [0] * (TERM_WEEKS + 1)
    tallies, gains[0] = pupil.tallies.lately(start)
    for tally in tallies.values():
        if tally.last <= start:
            gains[0] += len(tally.changes) % 2
            continue
        for number, at in enumerate(tally.changes):
            week = 0 if at <= start else min(TERM_WEEKS, int(-((start - at) // WEEK)))
            gains[week] += -1 if number % 2 else 1
    return list(accumulate(gains))


def _row(known: ClassWords, pupil: Pupil, words: list[Term]) -> GridRow:
    states = [state_of(pupil.tallies.get(word)) for word in words]
    return {
        "id": pupil.member.id,
        "name": pupil.member.name,
        "states": states,
        "known": states.count("known"),
        "spelt": states.count("known") + states.count("nearly"),
        "by_week": known_by_week(known, pupil),
    }


def _hard_word(known: ClassWords, word: Term, spelling: str) -> HardWord:
    tallies = [tally for pupil in known.pupils if (tally := pupil.tallies.get(word))]
    typed = Counter(text for tally in tallies for text in set(tally.misspellings))
    commonest = known.shown(sorted(typed, key=lambda text: (-typed[text], text)))[:_COMMONEST]
    return {
        "word": word,
        "spelling": spelling,
        "tried": sum(bool(tally.tries or tally.misses) for tally in tallies),
        "missed": sum(tally.misses > 0 for tally in tallies),
        "learning": sum(map(needs_going_over, tallies)),
        "misspellings": [{"text": text, "players": typed[text]} for text in commonest],
    }
