"""Giving a list's entry its meaning, its example, its clues and its decoys."""

import re
from collections.abc import Sequence

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.forms import are_one_word
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.learning.lists import ListEntry
from wordgames.engine.core.text.terms import Term, fold_term, holds_refused
from wordgames.engine.games.practice.gaps import gapped, holds
from wordgames.engine.games.practice.puzzle import MOST_CHOICES, Entry
from wordgames.engine.lexicon.audience import respelt
from wordgames.engine.lexicon.dictionary import meanings_of


def dressed(
    listed: ListEntry, near: Sequence[ListEntry], rest: Sequence[ListEntry], judge: Judge
) -> Entry:
    """Return an entry as a round holds it. Its decoys come from `near`, and then from `rest`."""
    meaning, example = _sense(listed, judge)

    def related(a: str, b: str) -> bool:
        return a == b or are_one_word(a, b, judge) or judge.same_root(a, b)

    clue = gapped(meaning, listed.word, related) if meaning else None
    if clue and not re.search(r"[^\W_]", clue):
        clue = None
    others = [other for other in dict.fromkeys([*near, *rest]) if other.word != listed.word]
    twins = _twins(meaning, others, judge)
    decoys = _decoys(listed, [other for other in others if other.word not in twins], judge)
    # A gap that another form of the word fills would ask for that form.
    fits = example and holds(example, listed.word)
    sentence = gapped(example, listed.word, related) if example and fits else None
    return Entry(listed.word, listed.written, meaning, example, clue, sentence, decoys, twins)


def dress_all(
    chosen: Sequence[ListEntry], source: Sequence[ListEntry], dice: Dice, judge: Judge
) -> list[Entry]:
    rest = dice.shuffled(source)
    return [dressed(listed, dice.shuffled(chosen), rest, judge) for listed in chosen]


def _sense(listed: ListEntry, judge: Judge) -> tuple[str | None, str | None]:
    """Return the meaning and an example of it. The host's meaning comes before the dictionary's."""
    senses = [
        sense
        for sense in meanings_of(listed.word, judge)
        if not holds_refused(f"{sense.text} {sense.example}", judge)
    ]
    if not listed.meaning or holds_refused(listed.meaning, judge):
        return (
            (respelt(senses[0].text, judge), respelt(senses[0].example, judge))
            if senses
            else (None, None)
        )
    for sense in senses:
        if listed.meaning in (sense.text, respelt(sense.text, judge)):
            return respelt(sense.text, judge), respelt(sense.example, judge)
    # The dictionary's example may be of another sense than the host's.
    return listed.meaning, None


def _twins(meaning: str | None, others: Sequence[ListEntry], judge: Judge) -> tuple[Term, ...]:
    def plain(text: str) -> list[str]:
        return re.findall(r"\w+", fold_term(text))

    def meaning_of(other: ListEntry) -> str:
        usual = (respelt(sense.text, judge) for sense in meanings_of(other.word, judge))
        return other.meaning or next(usual, "")

    if not meaning:
        return ()
    wanted = plain(meaning)
    return tuple(other.word for other in others if plain(meaning_of(other)) == wanted)


def _decoys(listed: ListEntry, others: Sequence[ListEntry], judge: Judge) -> tuple[str, ...]:
    """Return the first few others. A synonym comes last, since the meaning may fit it too."""

    def is_synonym(other: ListEntry) -> bool:
        return Kind.THREAD in judge.verdict(listed.word, other.word).obvious

    ranked = sorted(others[: 4 * MOST_CHOICES], key=is_synonym)
    return tuple(other.written for other in ranked[: MOST_CHOICES - 1])
