"""Giving a list's entry its clues and its decoys."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.forms import are_one_word
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.learning.lists import ListEntry
from wordgames.engine.core.text.terms import Term, fold_term
from wordgames.engine.games.practice.gaps import gapped, holds
from wordgames.engine.games.practice.puzzle import MOST_CHOICES, Entry
from wordgames.engine.games.practice.senses import sense_for


def dressed(
    listed: ListEntry, near: Sequence[ListEntry], rest: Sequence[ListEntry], judge: Judge
) -> Entry:
    """Return an entry as a round holds it. Its decoys come from `near`, and then from `rest`."""
    meaning, example, form = sense_for(listed, judge)

    def related(a: str, b: str) -> bool:
        return a == b or are_one_word(a, b, judge) or judge.same_root(a, b)

    clue = gapped(meaning, listed.word, related) if meaning else None
    if clue and not re.search(r"[^\W_]", clue):
        clue = None
    if form:
        meaning, clue = f"{meaning} ({form})", clue and f"{clue} ({form})"
    others = [other for other in dict.fromkeys([*near, *rest]) if other.word != listed.word]
    twins = _twins(listed, others, judge)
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


def _twins(listed: ListEntry, others: Sequence[ListEntry], judge: Judge) -> tuple[Term, ...]:
    wanted = _plain_meaning(listed, judge)
    return tuple(o.word for o in others if wanted and _plain_meaning(o, judge) == wanted)


@lru_cache(maxsize=2048)  # each entry of a round is compared with the whole of its list
def _plain_meaning(listed: ListEntry, judge: Judge) -> list[str]:
    meaning = listed.meaning or sense_for(listed, judge).meaning
    return re.findall(r"\w+", fold_term(meaning or ""))


def _decoys(listed: ListEntry, others: Sequence[ListEntry], judge: Judge) -> tuple[str, ...]:
    """Return the first few others. A synonym comes last, since the meaning may fit it too."""

    def is_synonym(other: ListEntry) -> bool:
        return Kind.THREAD in judge.verdict(listed.word, other.word).obvious

    ranked = sorted(others[: 4 * MOST_CHOICES], key=is_synonym)
    return tuple(other.written for other in ranked[: MOST_CHOICES - 1])
