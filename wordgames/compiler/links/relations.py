"""Gathers what the dictionaries say about pairs of nodes, as matrices of strengths."""

import re
from collections.abc import Iterator

import numpy as np

from wordgames.compiler.matrices import TINY, Matrix, both_ways, matrix, ones, scaled
from wordgames.compiler.sources import corpora, lists
from wordgames.compiler.sources.wordnet import POINTERS, Sense
from wordgames.compiler.words.roots import Families
from wordgames.compiler.words.safety import is_offensive
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word

NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non", "anti", "mis", "de", "a", "ab")
CONTRASTS = [("over", "under"), ("in", "out"), ("up", "down"), ("in", "ex"), ("im", "ex")]
CONTRASTS += [("pre", "post"), ("en", "de"), ("in", "de"), ("en", "dis"), ("hyper", "hypo")]

WIKTIONARY_WEIGHT = 0.5  # how usual a sense is taken to be for a word that only Wiktionary gives it
USUAL_SENSE = 0.33  # the square root of the share of a word's use from which a sense is usual
NAME_WEIGHT = 0.3  # how much a capitalized sense counts
ANCESTOR_DECAY = 0.8  # how much a category counts for each further step up


def from_wordnet(vocabulary: Vocabulary, senses: dict[str, Sense]) -> dict[str, Matrix]:
    """Return WordNet's relations. A link is as strong as its sense is usual for both words."""
    place = {key: n for n, key in enumerate(senses)}
    count, node = len(senses), vocabulary.node
    every = _usual_senses(vocabulary, senses)
    offensive = np.array([is_offensive(sense, vocabulary) for sense in senses.values()])
    means, taints = scaled(every.T, ~offensive).T.tocsr(), scaled(every.T, offensive).T.tocsr()
    step = {
        name: matrix(
            ((place[k], place[o], 1) for k, s in senses.items() for o in s.pointers[name]),
            count,
            count,
        )
        for name in POINTERS
    }
    antonyms = [(k, a, b, o) for k, s in senses.items() for a, b, o in s.antonyms]
    opposed = matrix(((place[k], place[o], 1) for k, _, _, o in antonyms), count, count)
    wiktionary = matrix(
        ((node(w), place[k], WIKTIONARY_WEIGHT) for k, s in senses.items() for w in s.wiktionary),
        *means.shape,
    )
    wider = means + scaled(wiktionary.T, ~offensive).T
    parents = means @ step["above"]
    ancestors, level = 0 * parents, parents
    for _ in range(7):
        level = ANCESTOR_DECAY * level @ step["above"]
        ancestors += level
    usual = means.multiply(means > USUAL_SENSE)
    around = means + means @ step["similar"]
    square = vocabulary.nodes, vocabulary.nodes
    found = {
        "synonym": means @ means.T,
        "usual synonym": usual @ usual.T,
        "usually similar": usual @ step["similar"] @ usual.T,
        "wiktionary": wider @ wiktionary.T,
        "similar": means @ step["similar"] @ means.T,
        "near": around @ step["near"] @ means.T,
        "cluster": around @ around.T,
        "parent": parents @ means.T,
        "ancestor": ancestors @ means.T,
        "sibling": parents @ parents.T,
        "part": means @ step["whole"] @ means.T,
        "inherited part": (parents @ (step["whole"] + step["whole"].T)) @ means.T,
        "other": means @ step["other"] @ means.T,
        "antonym": matrix(((node(a), node(b), 1) for _, a, b, _ in antonyms), *square),
        "opposed": means @ opposed @ means.T,
        "indirectly opposed": around @ opposed @ around.T,
        "offensive": taints @ (every + every @ both_ways(step["above"] + step["similar"])).T,
    }
    glosses = _mentions(vocabulary, [sense.gloss for sense in senses.values()])
    together = ones(glosses + ones(means).T)
    return {name: both_ways(m) for name, m in found.items()} | {
        "same gloss": both_ways(together.T @ together),
        "upward": parents @ means.T + ancestors @ means.T,
        "gloss": means @ glosses,
        "translation": _translated(means, list(senses)),
    }


def _usual_senses(vocabulary: Vocabulary, senses: dict[str, Sense]) -> Matrix:
    """Return, for each node, the square root of each sense's share of its use."""
    cells = (
        (
            vocabulary.node(lemma.lower()),
            n,
            (tally + 1 / (1 + rank)) * (1 if lemma.islower() else NAME_WEIGHT),
        )
        for n, sense in enumerate(senses.values())
        for lemma, (rank, tally) in sense.lemmas.items()
    )
    uses = matrix(cells, vocabulary.nodes, len(senses))
    return scaled(uses, 1 / uses.sum(axis=1).clip(TINY)).sqrt()


def _mentions(vocabulary: Vocabulary, texts: list[str]) -> Matrix:
    """Return the nodes that each text uses, with the earliest weighted most."""
    nodes = {word: vocabulary.nearest_node(word) for word in vocabulary.number}
    function = lists.words("words/function")
    cells = (
        (row, nodes.get(word), 3 / (3 + place))
        for row, text in enumerate(texts)
        for place, word in enumerate(
            w for w in re.findall("[a-z]+", text.lower()) if w not in function
        )
    )
    return matrix(cells, len(texts), vocabulary.nodes)


def _translated(means: Matrix, keys: list[str]) -> Matrix:
    """Relate two words if other languages have one word for both."""
    translations = corpora.wiktionary_translations()
    number: dict[str, int] = {}
    cells = [
        (row, number.setdefault(word, len(number)), 1)
        for row, key in enumerate(keys)
        for word in translations.get(key, ())
    ]
    foreign = matrix(cells, len(keys), len(number))
    return both_ways(means @ (foreign @ foreign.T).log1p() @ means.T)


def from_wiktionary(vocabulary: Vocabulary) -> dict[str, Matrix]:
    entries = [e for e in corpora.wiktionary_entries() if vocabulary.node(e[0]) is not None]
    number: dict[str, int] = {}
    cells = [
        (vocabulary.node(head), number.setdefault(word, len(number)), 1)
        for head, _, translations, _ in entries
        for word in translations
    ]
    finnish = ones(matrix(cells, vocabulary.nodes, len(number)))
    glosses = [(vocabulary.node(head), gloss) for head, _, _, texts in entries for gloss in texts]
    owners = matrix(
        ((n, row, 1) for row, (n, _) in enumerate(glosses)), vocabulary.nodes, len(glosses)
    )
    return {
        "finnish": both_ways(finnish @ finnish.T),
        "short gloss": owners @ _mentions(vocabulary, [gloss for _, gloss in glosses]),
    }


def from_meanings(vocabulary: Vocabulary) -> dict[str, Matrix]:
    """Relate each word to the words of its definitions and examples, and those to each other."""
    rows = [row for row in lists.meanings() if vocabulary.node(row[0]) is not None]
    cells = ((vocabulary.node(word), n, 1) for n, (word, _, _) in enumerate(rows))
    owners = matrix(cells, vocabulary.nodes, len(rows))
    definitions = _mentions(vocabulary, [definition for _, definition, _ in rows])
    examples = ones(_mentions(vocabulary, [example for _, _, example in rows]))
    entries = ones(definitions + examples)
    return {
        "definition": owners @ definitions,
        "example": owners @ examples,
        "same entry": both_ways(entries.T @ entries),
    }


def from_moby(vocabulary: Vocabulary) -> dict[str, Matrix]:
    nodes = {word: n for word, n in vocabulary.number.items() if n < vocabulary.nodes}
    entries = [
        (nodes[head], words) for head, words in corpora.moby_entries().items() if head in nodes
    ]
    cells = ((head, nodes[word], 1) for head, words in entries for word in words if word in nodes)
    return {"moby": ones(matrix(cells, vocabulary.nodes, vocabulary.nodes))}


def from_spelling(vocabulary: Vocabulary, families: Families) -> dict[str, Matrix]:
    node, square = vocabulary.node, (vocabulary.nodes, vocabulary.nodes)
    nodes = vocabulary.words[: vocabulary.nodes]
    roots = matrix(
        (
            (n, node(root), 1)
            for n, word in enumerate(nodes)
            for root in (word, *families.roots.get(word, ()), *vocabulary.bases.get(word, ()))
        ),
        *square,
    )
    halves = ((node(w), node(half), 1) for w, its in families.halves.items() for half in its)
    negated = ((n, node(other), 1) for n, word in enumerate(nodes) for other in _negations(word))
    return {
        "family": ones(both_ways(roots @ roots.T)),
        "half": both_ways(matrix(halves, *square)),
        "negation": ones(both_ways(matrix(negated, *square))),
    }


def _negations(word: Word) -> Iterator[Word]:
    """Yield the spellings that would be this word's opposite, if they meant what they say."""
    if len(word) > 2:
        yield from (prefix + word for prefix in NEGATIONS)
        yield from (new + word.removeprefix(old) for old, new in CONTRASTS if word.startswith(old))
    if word.endswith("ful"):
        yield word.removesuffix("ful") + "less"
