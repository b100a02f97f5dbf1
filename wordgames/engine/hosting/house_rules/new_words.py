"""The rhymes and root of a word that the lexicon lacks. Slow to load, so done once and stored."""

from threading import Lock

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.house import ADD, Rule

MOST_RHYMES = 500
_SHORTEST_ROOT = 3

# pronouncing fills its tables on first use, and a second thread would see them half full.
_PRONOUNCING = Lock()


def rule_adding(word: Word, judge: Judge) -> Rule:
    """Return the rule that adds a new word, with its stem, family and rhymes."""
    from nltk.stem.snowball import EnglishStemmer

    stem_of = EnglishStemmer().stem
    stem = stem_of(word)
    shorter = (word[:n] + e for n in range(_SHORTEST_ROOT, len(word)) for e in ("", "e", "y"))
    nearby = (star for star in judge.stars() if star.startswith(word[:_SHORTEST_ROOT]))
    known = {other for other in (*shorter, *nearby) if other != word and judge.showable(other)}
    family = sorted(other for other in known if stem_of(other) == stem)
    return Rule(ADD, (word,), None, stem, tuple(family), _rhymes(word, judge))


def _rhymes(word: Word, judge: Judge) -> tuple[Word, ...]:
    import pronouncing

    with _PRONOUNCING:
        found = set(pronouncing.rhymes(word))
    known = filter(judge.showable, found)
    ranked = sorted(known, key=lambda other: (not judge.familiar(other), -judge.zipf(other), other))
    return tuple(ranked[:MOST_RHYMES])
