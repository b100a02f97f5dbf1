"""Lays the links out as the rows that the reader searches and the graphs slice."""

import functools
from collections import defaultdict

import numpy as np

from wordgames.compiler.links.grading import Links
from wordgames.compiler.matrices import Array, distinct, keys_of, matrix, pair_key, spread, unkey
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Verdict
from wordgames.engine.lexicon.label import Label, is_loose, kinds_but_echo
from wordgames.engine.lexicon.layout import BANDS, BANDS_PER_WORD, STRENGTH_BITS

OFF_GRAPH = len(BANDS)


def link_arrays(vocabulary: Vocabulary, links: Links) -> dict[str, Array]:
    labels = [Label(), *links.labels]  # the first marks a link that only a base word has
    own = links.label + 1
    keys, band = _banded(vocabulary, links.keys, own, labels)
    marks = spread(links.keys, own << STRENGTH_BITS | links.strength, keys)
    a, b = unkey(keys)
    # A word that is no node is only ever looked up from its own row.
    nodes = b < vocabulary.nodes
    rows = np.r_[b, a[nodes]] * BANDS_PER_WORD + np.r_[band, band[nodes]]
    others = np.r_[a, b[nodes]]
    order = np.lexsort((others, rows))
    arrays = {
        "labels": np.array([label.pack() for label in labels]),
        "links.starts": _starts(rows, (b.max() + 1) * BANDS_PER_WORD),
        "links": others[order],
        "marks": np.r_[marks, marks[nodes]][order],
    }
    for n, allowed in enumerate(BANDS):
        plain = [
            Verdict(x.kinds, loose=x.loose).named(allowed) in x.kinds[: x.obvious] for x in labels
        ]
        a, b = unkey(links.keys[np.array(plain)[own]])
        rows, others = np.r_[a, b], np.r_[b, a]
        arrays[f"obvious{n}.starts"] = _starts(rows, vocabulary.nodes)
        arrays[f"obvious{n}"] = others[np.lexsort((others, rows))]
    return arrays


def _starts(rows: Array, count: int) -> Array:
    starts: Array = np.r_[0, np.bincount(rows, minlength=count).cumsum()]
    return starts


def _banded(
    vocabulary: Vocabulary, keys: Array, own: Array, labels: list[Label]
) -> tuple[Array, Array]:
    """Return every linked pair's key and band. An inflected node has its base's links too."""

    @functools.cache
    def band_of(*numbers: int) -> int:
        found = [labels[number] for number in numbers]
        verdict = Verdict(kinds_but_echo(found), loose=is_loose(found))
        return next((n for n, allowed in enumerate(BANDS) if verdict.named(allowed)), OFF_GRAPH)

    a, b = unkey(keys)
    off = b >= vocabulary.nodes
    readings = _readings(vocabulary)
    size = len(vocabulary.words)
    reads = matrix(((n, r, 1) for n, its in enumerate(readings) for r in its), len(readings), size)
    linked = type(reads)((np.ones(len(a), np.float32), (a, b)), shape=(size, size))
    reached = distinct(keys_of(reads @ linked @ reads.T))
    x, y = unkey(reached)
    inherits = np.array([len(its) > 1 for its in readings])
    bands = np.array([band_of(n) for n in range(len(labels))])[spread(keys, own, reached)]

    # In the order that the reader takes them, so that the graph and the verdict agree.
    mixed = np.flatnonzero(inherits[x] | inherits[y])
    pairs = [
        (place, p, q)
        for place, ours, theirs in zip(
            mixed.tolist(), x[mixed].tolist(), y[mixed].tolist(), strict=True
        )
        if set(readings[ours]).isdisjoint(readings[theirs])
        for _, p, q in sorted(
            (i + j, min(p, q), max(p, q))
            for i, p in enumerate(readings[ours])
            for j, q in enumerate(readings[theirs])
        )
    ]
    places, p, q = np.array(pairs).T
    found = defaultdict(list)
    for place, number in zip(
        places.tolist(), spread(keys, own, pair_key(p, q)).tolist(), strict=True
    ):
        found[place].append(number)
    bands[mixed] = [band_of(*found[place]) for place in mixed.tolist()]
    # Rhyme classes bring a pair with nothing but an obvious Echo into the graphs.
    keep = (bands < OFF_GRAPH) | np.isin(reached, keys)
    bands[bands == OFF_GRAPH] = 0
    return np.r_[reached[keep], keys[off]], np.r_[bands[keep], np.full(off.sum(), OFF_GRAPH)]


def _readings(vocabulary: Vocabulary) -> list[list[int]]:
    """Return each node's own number, followed by its bases' numbers."""
    return [
        [n, *(vocabulary.number[base] for base in vocabulary.bases.get(word, ()))]
        for n, word in enumerate(vocabulary.words[: vocabulary.nodes])
    ]
