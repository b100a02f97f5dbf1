"""Finds the words that share a root. Spelling proposes a stem, and meaning must agree."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordgames.compiler.matrices import Array
from wordgames.compiler.sources import corpora, lists
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words.inflections import with_ending
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word

# These nearly always mean what they say, whatever the stem.
CLEAR = "ness less ful ly ship hood ish like able ment ism ist ize wise un- non- over- under- mis-"
SUFFIXES = (
    "ness less ful ly ship hood like ment dom ward wise some ry ty cy th let ling "
    "able ably ible al ally ial ual ance ence ancy ency ant ent ary ory ate ation ative ion ition "
    "ive ic ical ify ine ish ism ist istic ity ize ization ous ious uous y er or ee eer ess ery "
    "age en ure ed ing an ian ese ar et ette"
)
PREFIXES = "un in im il ir dis non mis re over under out pre post anti de en em be co sub super"
PREFIXES += " inter semi fore counter up a"
# A derived word's ending, and its stem's.
CHANGES = (
    "ce:t cy:t cy:te ce:ts sion:de sion:d sion:t ssion:t ssion:ed ption:be ption:ve ption:e "
    "ication:y bility:ble bly:ble ly:le ically:y ical:y ic:y ist:y ize:y ism:y ous:y ism:ist "
    "ous:on ous:ty ity:ous ive:ion or:ion ant:ate able:ate ation:ate tic:sis tic:m tic: id:or "
    "ve:f sive:de tion:ce tial:ce cial:ce ous:ce ify:y ial:y y:ous ry:er ress:er ress:or ly:e ly:l"
)

# The least cosine at which a derivation is believed, by how many witnesses it has.
BY_WITNESSES = (0.48, 0.3, 0.17, 0.08, -1)  # from none to four
COMPOUND, DISTANT = 0.33, 0.15


class Families(NamedTuple):
    roots: dict[Word, set[Word]]  # every word that a word comes from
    halves: dict[Word, set[Word]]  # the words of a compound, where it keeps their meaning


def families(vocabulary: Vocabulary, senses: dict[str, Sense], blend: Array) -> Families:
    def cosine(a: Word, b: Word) -> float:
        x, y = vocabulary.nearest_node(a), vocabulary.nearest_node(b)
        return BY_WITNESSES[1] if x is None or y is None else float(blend[x] @ blend[y])

    parents: dict[Word, set[Word]] = defaultdict(set)
    for (word, stem), witnesses in _proposals(vocabulary, senses).items():
        if cosine(word, stem) >= BY_WITNESSES[witnesses]:
            parents[word].add(stem)
    for word, stem in lists.pairs("words/roots"):
        parents[word].add(stem)
    for word, stem in lists.pairs("words/lookalikes"):
        parents[word].discard(stem)

    def ancestors(word: Word) -> set[Word]:
        """Return a word's stems and theirs. Chains drift, so each must stay near the word."""
        found = set(parents.get(word, ()))
        frontier = set(found)
        while frontier:
            above = {
                p for w in frontier for p in (*parents.get(w, ()), *vocabulary.bases.get(w, ()))
            }
            frontier = {p for p in above - found if cosine(word, p) >= DISTANT}
            found |= frontier
        return found - {word}

    halves = {
        word: {half for half in split if cosine(word, half) >= COMPOUND}
        for word in vocabulary.words[: vocabulary.nodes]
        for split in _splits(word, vocabulary)
    }
    return Families({word: ancestors(word) for word in parents}, halves)


def _proposals(vocabulary: Vocabulary, senses: dict[str, Sense]) -> dict[tuple[Word, Word], int]:
    """Return each word with a possible stem, and how many witnesses it has beyond spelling."""
    spell, known = vocabulary.spelling, vocabulary.number
    witnesses: dict[tuple[Word, Word], set[str]] = defaultdict(set)
    for word, stem, affix in (*_by_spelling(vocabulary), *corpora.derivations()):
        if word in known and stem in known and len(stem) > 1:
            clear = affix.removeprefix("-") in CLEAR.split() and len(stem) > 2
            witnesses[spell(word), spell(stem)].update(["affix"] if clear else [])
    for word, stem, _ in corpora.derivations():
        if (pair := (spell(word), spell(stem))) in witnesses:
            witnesses[pair].add("morphynet")
    glosses: dict[Word, str] = defaultdict(str)
    for sense in senses.values():
        # A liver is rarely someone who lives, so only a word's first senses bear witness.
        usual = {spell(lemma.lower()) for lemma, (rank, _) in sense.lemmas.items() if rank == 0}
        for lemma in usual:
            glosses[lemma] += " " + sense.gloss
        for word, stem, its_own in _derived(sense, vocabulary):
            witnesses[word, stem].update(["wordnet"] if its_own and word in usual else [])
    for (word, stem), found in witnesses.items():
        gloss = glosses.get(word, "")
        used = set(re.findall("[a-z]+", gloss)) - {word} if stem[:-1] in gloss else set()
        if any(stem == w or stem in vocabulary.bases.get(w, ()) for w in used):
            found.add("gloss")
    return {pair: len(found) for pair, found in witnesses.items()}


def _derived(sense: Sense, vocabulary: Vocabulary) -> Iterator[tuple[Word, Word, bool]]:
    """Yield a sense's derivations: the word, its stem, and whether the sense is the word's."""
    for pair in sense.derived:
        here, there = (vocabulary.spelling(lemma.lower()) for lemma in pair)
        stem, word = sorted((here, there), key=lambda w: (len(w), w))
        if word != stem and word[:2] == stem[:2] and vocabulary.number.keys() >= {word, stem}:
            yield word, stem, word == here


def _by_spelling(vocabulary: Vocabulary) -> Iterator[tuple[Word, Word, str]]:
    suffixes, prefixes = SUFFIXES.split(), PREFIXES.split()
    changes = [change.split(":") for change in CHANGES.split()]
    for word in vocabulary.words:
        if word in vocabulary.bases and vocabulary.node(word) is None:
            continue
        for suffix in filter(word.endswith, suffixes):
            cut = word.removesuffix(suffix)
            for stem in (cut, cut + "e", cut[:-1], cut[:-1] + "y"):
                spellings = with_ending(stem, suffix) if len(stem) > 2 else []
                if word in spellings or (len(stem) > 3 and stem == cut):
                    yield word, stem, suffix
        for ending, other in changes:
            if word.endswith(ending) and len(word) > len(ending) + 2:
                yield word, word.removesuffix(ending) + other, ""
        for prefix in filter(word.startswith, prefixes):
            if len(word) > len(prefix) + 2:
                yield word, word.removeprefix(prefix), f"{prefix}-"


def _splits(word: Word, vocabulary: Vocabulary) -> Iterator[tuple[Word, Word]]:
    if word.count("-") == 1 and vocabulary.number.keys() >= set(halves := word.split("-")):
        yield vocabulary.spelling(halves[0]), vocabulary.spelling(halves[1])
    for cut in range(3, len(word) - 2):
        if all(
            vocabulary.size.get(half, 99) <= 35 and half in vocabulary.number
            for half in (word[:cut], word[cut:])
        ):
            yield vocabulary.spelling(word[:cut]), vocabulary.spelling(word[cut:])
