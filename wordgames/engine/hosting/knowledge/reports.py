"""What the host takes away: a row for each player and word, and a page for each parent."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.text.terms import Term
from wordgames.engine.hosting.knowledge.class_words import ClassWords, Pupil, State, state_of
from wordgames.engine.hosting.knowledge.grid import hardest, known_by_week, term_dates
from wordgames.engine.hosting.results.cells import csv_file

# With these, the longest entries still fit one sheet.
_MOST_TO_GO_OVER = 8
_LEARNT_LENGTH = 300  # characters
_MOST_MISSPELLINGS = 2
_LONGEST_MEANING = 90


class WordRow(TypedDict):
    player: str
    name: str
    word: Term
    known: bool
    state: State
    tries: int
    misses: int  # in how many rounds
    misspellings: list[str]  # each one once, oldest first
    last: str


class WordToGoOver(TypedDict):
    spelling: str
    meaning: str | None
    misspellings: list[str]  # the latest


class Report(TypedDict):
    id: str
    name: str
    met: int
    known: int
    by_week: list[int]
    learnt: list[str]  # the latest
    to_go_over: list[WordToGoOver]  # the most missed
    missed: int  # how many there are to go over in all


class Reports(TypedDict):
    group: str
    weeks: list[str]
    reports: list[Report]
    warnings: list[str]


def word_rows(known: ClassWords) -> list[WordRow]:
    """Return a row for each word that each player has had, by name and then by word."""
    words = sorted(known.words(weeks=None))
    return [
        {
            "player": pupil.member.id,
            "name": pupil.member.name,
            "word": word,
            "known": tally.known,
            "state": state_of(tally),
            "tries": tally.tries,
            "misses": tally.misses,
            "misspellings": known.shown(dict.fromkeys(tally.misspellings)),
            "last": str(day_at(tally.last, known.zone)),
        }
        for pupil in known.pupils
        for word in words
        if (tally := pupil.tallies.get(word))
    ]


def words_csv(rows: Iterable[WordRow], separator: str = ",") -> bytes:
    header = ("Name", "Word", "Known", "State", "Tries", "Misses", "Misspellings", "Last")
    lines = (
        (
            *(row["name"], row["word"], "yes" if row["known"] else "no", row["state"]),
            *(row["tries"], row["misses"], " / ".join(row["misspellings"]), row["last"]),
        )
        for row in rows
    )
    return csv_file(header, lines, separator)


def reports(known: ClassWords) -> Reports:
    words = known.words(weeks=None)
    return {
        "group": known.group.name,
        "weeks": [str(day) for day in term_dates(known)],
        "reports": [_report(known, pupil, words) for pupil in known.pupils],
        "warnings": known.warnings,
    }


def _report(known: ClassWords, pupil: Pupil, words: Iterable[Term]) -> Report:
    tallies = {word: tally for word in words if (tally := pupil.tallies.get(word))}
    learnt = sorted((w for w in tallies if tallies[w].known), key=lambda w: -tallies[w].changes[-1])
    missed = hardest([pupil], tallies)
    return {
        "id": pupil.member.id,
        "name": pupil.member.name,
        "met": len(tallies),
        "known": len(learnt),
        "by_week": known_by_week(known, pupil),
        "learnt": [known.card(pupil, word).written for word in _first_few(learnt)],
        "to_go_over": [_to_go_over(known, pupil, word) for word in missed[:_MOST_TO_GO_OVER]],
        "missed": len(missed),
    }


def _first_few(words: Iterable[Term]) -> Iterator[Term]:
    room = _LEARNT_LENGTH
    for word in words:
        room -= len(f"{word}, ")
        if room < 0:
            return
        yield word


def _to_go_over(known: ClassWords, pupil: Pupil, word: Term) -> WordToGoOver:
    card = known.card(pupil, word)
    typed = known.shown(dict.fromkeys(reversed(pupil.tallies.whole()[word].misspellings)))
    meaning = card.meaning
    if meaning and len(meaning) > _LONGEST_MEANING:
        meaning = meaning[:_LONGEST_MEANING].rsplit(" ", 1)[0] + "…"
    return {
        "spelling": card.written,
        "meaning": meaning,
        "misspellings": typed[:_MOST_MISSPELLINGS],
    }
