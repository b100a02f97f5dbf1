"""Finds Fusions: the dictionaries' compounds and set phrases, and pairs that behave like them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordgames.compiler.matrices import Array, distinct, key, pair_key, spread, unkey
from wordgames.compiler.sources import corpora, lists
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words.safety import is_offensive
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import Listed

# How well a phrase is attested.
HEARD, SPELLED, DEFINED, FAIR, PLAIN = range(5)

LEAST_ODDS, LEAST_ODDS_OF_NOUNS = -1.8, -3.2  # for a pair that only running text attests
NOUNS = 0.15, 0.6  # over this range of being two nouns, the first of those gives way to the second
UNHEARD_ODDS = -6
PER_ZIPF, AT_NO_ZIPF = 1.5, -6.5  # turn a one-word compound's frequency into odds
PARTICLES = {"in", "on", "up", "by", "out", "off", "over", "under", "down", "after", "through"}
# Words that are far more often just the start or end of a longer one.
STARTS = "con pro dis mis sub com per inter par ant ins res des rec ref rep"
ENDS = "able ability ably less ness ion ate age ant ism ist ally ting ted ling led red lent tin"
_STARTS, _ENDS = set(STARTS.split()), set(ENDS.split())
_TWO_WORDS = re.compile(r"([a-z]+)([ _-])([a-z]+)")


class Phrases(NamedTuple):
    """Each column has one entry for each pair of words, in order of `keys`."""

    keys: Array
    swapped: Array  # said with the higher-numbered word first
    joint: Array  # an index into "", " ", "-"
    grade: Array
    odds: Array  # that a dictionary or our lists would have it, going by its use in text
    offensive: Array
    one_word: Array  # some dictionary closes it up, however it is usually written


class Dictionaries(NamedTuple):
    """What the sources spell."""

    entries: set[str]  # headwords, with their spaces and hyphens
    single: set[Word]  # everything that is written as one word
    thesaurus: set[str]


class Attested(NamedTuple):
    """The phrases that a dictionary or our lists have. Keys are in the order of speaking."""

    keys: Array
    grade: Array
    joint: Array


class Overheard(NamedTuple):
    """The pairs that are side by side in text. Keys are in the order of speaking."""

    keys: Array
    odds: Array
    nouns: Array  # how surely the words are two related nouns, from 0 to 1


def read_dictionaries(vocabulary: Vocabulary, senses: dict[str, Sense]) -> Dictionaries:
    entries = {lemma for sense in senses.values() for lemma in sense.lemmas}
    entries |= {entry[0] for entry in corpora.wiktionary_entries()}
    thesaurus = {word for words in corpora.moby_entries().values() for word in words}
    return Dictionaries(entries, _single_words(vocabulary, entries), thesaurus)


def choose(
    vocabulary: Vocabulary,
    attested: Attested,
    overheard: Overheard,
    single: set[Word],
    offensive: Array,
) -> Phrases:
    """Return the best attested phrase of each pair of words that makes one."""
    written_keys, grades, joints = attested
    heard, odds, nouns = overheard
    # Two nouns together nearly always name a thing; "great film" is just two words.
    likely = odds > np.interp(nouns, NOUNS, [LEAST_ODDS, LEAST_ODDS_OF_NOUNS])

    # The thesaurus has many stray word pairs, so its word counts only for a pair also heard.
    ordered = distinct(written_keys[(grades > HEARD) | np.isin(written_keys, heard)], heard[likely])
    first, second = unkey(ordered)
    grade, odds = spread(written_keys, grades, ordered), spread(heard, odds, ordered, UNHEARD_ODDS)
    joint = spread(written_keys, joints, ordered, 1)
    # A common compound is seldom heard as two words, so its own frequency speaks for it.
    closed = np.flatnonzero(joint == 0)
    words = np.array(vocabulary.words, object)
    spelled = words[first] + words[second]
    odds[closed] = np.maximum(
        odds[closed], [PER_ZIPF * vocabulary.zipf.get(w, 0) + AT_NO_ZIPF for w in spelled[closed]]
    )
    keys = pair_key(first, second)
    best_first = np.lexsort((-odds, -grade, keys))
    best = best_first[np.r_[True, np.diff(keys[best_first]) > 0]]
    one_word = np.isin(keys, keys[(grade > HEARD) & [word in single for word in spelled]])
    columns = keys, first > second, joint, grade, odds, np.isin(keys, offensive), one_word
    return Phrases(*(column[best] for column in columns))


def with_british(
    vocabulary: Vocabulary, found: Phrases, british: list[tuple[Word, Word]]
) -> Phrases:
    """Add "leaky tap" for "leaky faucet". Such a phrase is graded as merely heard."""
    low, high = unkey(found.keys)
    first, second = np.where(found.swapped, high, low), np.where(found.swapped, low, high)
    spaced, number = (found.joint > 0) & ~found.offensive, vocabulary.number
    pairs = set()
    for ours, theirs in ((number[a], number[b]) for a, b in british if {a, b} <= number.keys()):
        pairs |= {(ours, other) for other in second[spaced & (first == theirs)].tolist()}
        pairs |= {(other, ours) for other in first[spaced & (second == theirs)].tolist()}
    a, b = np.array(sorted(pairs), int).reshape(-1, 2).T
    constant = (np.full(len(a), value) for value in (1, HEARD, UNHEARD_ODDS, False, False))
    columns = list(map(np.concatenate, zip(found, (pair_key(a, b), a > b, *constant), strict=True)))
    _, firsts = np.unique(columns[0], return_index=True)
    return Phrases(*(column[firsts] for column in columns))


def _single_words(vocabulary: Vocabulary, entries: set[str]) -> set[Word]:
    spelled = {
        word
        for name, its in corpora.scowl_lists().items()
        if "words" in name
        for word, size in its.items()
        if size <= 70
    }
    return spelled | set(vocabulary.words) | set(filter(corpora.is_word, entries))


def attest(vocabulary: Vocabulary, dictionaries: Dictionaries, listed: list[Listed]) -> Attested:
    """Return the phrases that the dictionaries or our lists have."""
    number = vocabulary.number
    entries, single, thesaurus = dictionaries
    function = lists.words("words/function") - PARTICLES
    found: dict[tuple[Word, Word], tuple[int, int]] = {}
    for grade, texts in ((HEARD, thesaurus), (DEFINED, entries)):
        for match in filter(None, map(_TWO_WORDS.fullmatch, sorted(map(str.lower, texts)))):
            if function.isdisjoint((match[1], match[3])) or grade == DEFINED:
                found[match[1], match[3]] = grade, 2 if match[2] == "-" else 1
    # A plural needs no entry: its parts are judged by their bases.
    for word in sorted(w for w in single if not (w[-1] == "s" and w[:-1] in single)):
        for pair in _halves(word, vocabulary):
            if not function.isdisjoint(pair) and vocabulary.size.get(word, 99) > 20:
                continue
            if pair not in found or vocabulary.size.get(word, 99) <= 50:
                found[pair] = max(found.get(pair, (HEARD,))[0], SPELLED), 0
    for p in sorted((p for p in listed if p.list_name == "phrases"), key=lambda p: p.plain):
        _, joint = found.get((p.a, p.b), (0, int(vocabulary.size.get(p.a + p.b, 99) > 70)))
        found[p.a, p.b] = PLAIN if p.plain else FAIR, joint
    numbered = sorted(
        ((number[a], number[b]), value)
        for (a, b), value in found.items()
        if a in number
        and b in number
        and number[a] != number[b]
        and a + b not in vocabulary.refused
    )
    phrases = dict(numbered)
    return Attested(key(*np.array(list(phrases)).T), *np.array(list(phrases.values())).T)


def _halves(word: Word, vocabulary: Vocabulary) -> Iterator[tuple[Word, Word]]:
    """Yield the ways to cut a word into two ordinary ones."""

    def ordinary(half: Word) -> bool:
        largest = 35 if len(half) == 3 else 50
        return half in PARTICLES or (len(half) > 2 and vocabulary.size.get(half, 99) <= largest)

    for cut in range(2, len(word) - 1):
        a, b = word[:cut], word[cut:]
        if ordinary(a) and ordinary(b) and a not in _STARTS and b not in _ENDS:
            inflected = word in vocabulary.bases and (
                b not in vocabulary.bases or word not in vocabulary.size
            )
            if not inflected and (a != "in" or vocabulary.size.get(b, 99) <= 10):
                yield a, b


def offensive_pairs(vocabulary: Vocabulary, senses: dict[str, Sense]) -> Array:
    """Return the keys of pairs that spell a blocked word, or a phrase with an offensive sense."""
    lemmas = (w.lower() for s in senses.values() if is_offensive(s, vocabulary) for w in s.lemmas)
    pairs = [(match[1], match[3]) for match in map(_TWO_WORDS.fullmatch, lemmas) if match]
    pairs += [(w[:cut], w[cut:]) for w in vocabulary.hidden for cut in range(2, len(w) - 1)]
    pairs += lists.pairs("blocked/pairs")
    return vocabulary.keys(pairs)
