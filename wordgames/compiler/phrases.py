"""Fusion: compounds and set phrases from the dictionaries, and word pairs that behave like them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordgames.compiler import corpora, lists, network, ngrams
from wordgames.compiler.lists import Listed
from wordgames.compiler.matrices import Array, distinct, dots, key, pair_key, spread, unkey
from wordgames.compiler.safety import among, is_offensive
from wordgames.compiler.vocabulary import SHARES, Vocabulary
from wordgames.compiler.wordnet import Sense
from wordgames.engine.core.text.words import Word

# How well a phrase is attested.
HEARD, SPELLED, DEFINED, FAIR, PLAIN = range(5)

STEPS = 1200
LEAST_ODDS, LEAST_ODDS_OF_NOUNS = -1.8, -3.2  # for a pair that only running text attests
PARTICLES = {"in", "on", "up", "by", "out", "off", "over", "under", "down", "after", "through"}
# Words that are far more often just the start or end of a longer one.
STARTS = "con pro dis mis sub com per inter par ant ins res des rec ref rep"
ENDS = "able ability ably less ness ion ate age ant ism ist ally ting ted ling led red lent tin"
_STARTS, _ENDS = set(STARTS.split()), set(ENDS.split())
_TWO_WORDS = re.compile(r"([a-z]+)([ _-])([a-z]+)")


class Phrases(NamedTuple):
    """One entry for each pair of words, in order of `keys`."""

    keys: Array
    swapped: Array  # said with the higher-numbered word first
    joint: Array  # an index into "", " ", "-"
    grade: Array
    odds: Array  # that a dictionary or our lists would have it, going by its use in text
    offensive: Array
    one_word: Array  # some dictionary closes it up, however it is usually written


def gather(
    vocabulary: Vocabulary, senses: dict[str, Sense], listed: list[Listed], blend: Array
) -> Phrases:
    entries = {lemma for sense in senses.values() for lemma in sense.lemmas}
    entries |= {entry[0] for entry in corpora.wiktionary_entries()}
    single = _single_words(vocabulary, entries)
    written = _written(vocabulary, entries, single, listed)
    written_keys = key(*np.array(list(written)).T)
    grades, joints = np.array(list(written.values())).T
    heard, features = _heard(vocabulary, listed, blend)
    known = spread(written_keys, grades, heard) >= DEFINED
    counted = np.ones((len(heard), 1), np.float32)
    odds = network.log_odds(network.columns(features), known[:, None], counted, STEPS)[:, 0]
    # Two nouns together nearly always name a thing; "great film" is just two words.
    nouns = features["n of a"] * features["n of b"] * (features["cosine"] > 0)
    likely = odds > np.interp(nouns, [0.15, 0.6], [LEAST_ODDS, LEAST_ODDS_OF_NOUNS])

    # The thesaurus has many stray word pairs, so its word counts only for a pair also heard.
    ordered = distinct(written_keys[(grades > HEARD) | np.isin(written_keys, heard)], heard[likely])
    first, second = unkey(ordered)
    grade, odds = spread(written_keys, grades, ordered), spread(heard, odds, ordered, -6)
    joint = spread(written_keys, joints, ordered, 1)
    # A common compound is seldom heard as two words, so its own frequency speaks for it.
    closed = np.flatnonzero(joint == 0)
    words = np.array(vocabulary.words, object)
    spelled = words[first] + words[second]
    odds[closed] = np.maximum(
        odds[closed], [1.5 * vocabulary.zipf.get(w, 0) - 6.5 for w in spelled[closed]]
    )
    keys = pair_key(first, second)
    best_first = np.lexsort((-odds, -grade, keys))
    best = best_first[np.r_[True, np.diff(keys[best_first]) > 0]]
    offensive = np.isin(keys, _offensive(vocabulary, senses))
    one_word = np.isin(keys, keys[(grade > HEARD) & [word in single for word in spelled]])
    columns = keys, first > second, joint, grade, odds, offensive, one_word
    return Phrases(*(column[best] for column in columns))


def _single_words(vocabulary: Vocabulary, entries: set[str]) -> set[Word]:
    spelled = {
        word
        for name, its in corpora.scowl_lists().items()
        if "words" in name
        for word, size in its.items()
        if size <= 70
    }
    return spelled | set(vocabulary.words) | set(filter(corpora.is_word, entries))


def _written(
    vocabulary: Vocabulary, entries: set[str], single: set[Word], listed: list[Listed]
) -> dict[tuple[int, int], tuple[int, int]]:
    """Each attested phrase's words by number, in order, with its grade and its joint."""
    number = vocabulary.number
    thesaurus = {word for words in corpora.moby_entries().values() for word in words}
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
    for p in sorted((p for p in listed if p.folder == "phrases"), key=lambda p: p.plain):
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
    return dict(numbered)


def _halves(word: Word, vocabulary: Vocabulary) -> Iterator[tuple[Word, Word]]:
    """The ways to cut a word into two ordinary ones."""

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


def _offensive(vocabulary: Vocabulary, senses: dict[str, Sense]) -> Array:
    """The keys of pairs that spell a blocked word, or a phrase with an offensive sense."""
    lemmas = (w.lower() for s in senses.values() if is_offensive(s, vocabulary) for w in s.lemmas)
    pairs = [(match[1], match[3]) for match in map(_TWO_WORDS.fullmatch, lemmas) if match]
    pairs += [(w[:cut], w[cut:]) for w in vocabulary.hidden for cut in range(2, len(w) - 1)]
    pairs += lists.pairs("blocked/pairs")
    return vocabulary.keys(pairs)


def _heard(
    vocabulary: Vocabulary, listed: list[Listed], blend: Array
) -> tuple[Array, dict[str, Array]]:
    """The keys of content words found side by side in text, and the features of each."""
    content = ~among(vocabulary, lists.words("words/function"))
    model = ngrams.spoken_model()
    content &= ~among(vocabulary, vocabulary.names) | among(
        vocabulary, (w for p in listed for w in (p.a, p.b))
    )
    nodes = [vocabulary.nearest_node(word) for word in vocabulary.words]
    content &= np.array([node is not None for node in nodes])
    usable = {word: n for word, n in vocabulary.number.items() if content[n]}

    number = np.array([usable.get(word, -1) for word in model.words])
    first, second = number[model.first], number[model.second]
    rows = np.flatnonzero((first >= 0) & (second >= 0))
    rows = rows[np.argsort(key(first[rows], second[rows]), kind="stable")]
    spoken = key(first[rows], second[rows])
    counts = sorted(
        (usable[a], usable[b], n)
        for a, b, n in ngrams.written_counts()
        if a in usable and b in usable
    )
    table = np.array(counts)
    printed = key(table[:, 0], table[:, 1])
    keys = distinct(spoken, printed)
    a, b = unkey(keys)
    keys, a, b = keys[a != b], a[a != b], b[a != b]

    articles = np.isin(model.before, [model.words.index(word) for word in ("a", "an", "the")])
    said = {
        "heard": np.ones(len(model.first)),
        "after": model.after + 6,
        "together": model.after + model.alone[model.first] + 9,
        "surprise": model.after - model.alone[model.second],
        "contexts": np.log1p(np.bincount(model.bigram, minlength=len(model.first))),
        "articles": np.bincount(model.bigram[articles], minlength=len(model.first)),
    }
    features = {name: spread(spoken, values[rows], keys) for name, values in said.items()}
    features["printed"] = spread(printed, np.log10(table[:, 2]) - 6, keys)
    features["heard reversed"] = spread(spoken, said["together"][rows], key(b, a))
    node = np.array([node or 0 for node in nodes])
    features["cosine"] = dots(blend[node], blend[node], a, b)
    for name, values in _traits(vocabulary, node, a, b).items():
        features |= {f"{name} of a": values[a], f"{name} of b": values[b]}
    return keys, features


def _traits(vocabulary: Vocabulary, node: Array, a: Array, b: Array) -> dict[str, Array]:
    words = vocabulary.words
    inflected = vocabulary.mask(vocabulary.bases)
    return {
        "zipf": np.array([vocabulary.zipf.get(word, 0) for word in words]),
        "name": vocabulary.mask(vocabulary.names),
        "node": np.arange(len(words)) < vocabulary.nodes,
        "leads": np.log1p(np.bincount(a, minlength=len(words))),
        "follows": np.log1p(np.bincount(b, minlength=len(words))),
        **{end: inflected & np.char.endswith(words, end) for end in ("s", "ed", "ing")},
        **{part: vocabulary.shares[node, n] for n, part in enumerate(SHARES)},
    }
