"""Finds the word pairs that running text uses as it uses set phrases."""

import numpy as np

from wordgames.compiler.links import network
from wordgames.compiler.links.phrases import DEFINED, Attested, Overheard
from wordgames.compiler.matrices import Array, distinct, dots, key, spread, unkey
from wordgames.compiler.sources import lists, ngrams
from wordgames.compiler.words.safety import among
from wordgames.compiler.words.vocabulary import SHARES, Vocabulary
from wordgames.engine.lexicon.editing.link_lists import Listed

STEPS = 1200


def estimate(
    vocabulary: Vocabulary, attested: Attested, listed: list[Listed], blend: Array
) -> Overheard:
    """Train a network to tell attested phrases by their use, and run it on every pair heard."""
    keys, features = _heard(vocabulary, listed, blend)
    known = spread(attested.keys, attested.grade, keys) >= DEFINED
    counted = np.ones((len(keys), 1), np.float32)
    odds = network.log_odds(network.columns(features), known[:, None], counted, STEPS)[:, 0]
    nouns = features["n of a"] * features["n of b"] * (features["cosine"] > 0)
    return Overheard(keys, odds, nouns)


def _heard(
    vocabulary: Vocabulary, listed: list[Listed], blend: Array
) -> tuple[Array, dict[str, Array]]:
    """Return the keys of content words found side by side in text, and the features of each."""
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
