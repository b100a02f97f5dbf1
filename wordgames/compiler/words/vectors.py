"""Makes word vectors, in which related words lie close together."""

import math
from itertools import groupby

import numpy as np

from wordgames.compiler.matrices import Array, distinct, pair_key, unit
from wordgames.compiler.sources import downloads
from wordgames.compiler.sources.encoder import encodings
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word

WIDTH = 256
BLEND = {"spacy": 6, "mpnet": 6, "minilm": 3.5}
EVERYDAY = 12_000  # the commonest nodes, which set each space's centre and axes
REACH = 16_000  # rarer words than these are paired by the dictionaries alone
BLOCK = 500
LEAST_COSINE = 0.1  # of a pair that is judged only for being close
FIRST_LOT = 1.3  # the least Zipf frequency of the WordNet words that are encoded together


def spaces(vocabulary: Vocabulary, senses: dict[str, Sense]) -> dict[str, Array]:
    """Return a unit vector for each node, from each source and from their blend."""
    raw = {name: _encoded(name, vocabulary, senses) for name in ("mpnet", "minilm")}
    found = {name: reduced(rows) for name, rows in {"spacy": _spacy(vocabulary), **raw}.items()}
    return found | {
        "blend": reduced(np.hstack([found[n] * math.sqrt(w) for n, w in BLEND.items()]))
    }


def reduced(rows: Array) -> Array:
    """Return the rows centred and turned onto their main axes. An empty row stays empty."""
    present = np.count_nonzero(rows, axis=1) > 0
    rows = unit(rows)
    rows = (rows - rows[:EVERYDAY][present[:EVERYDAY]].mean(axis=0)) * present[:, None]
    _, axes = np.linalg.eigh(rows[:EVERYDAY].T @ rows[:EVERYDAY])
    return unit(rows @ axes[:, -WIDTH:])


def nearest(blend: Array) -> Array:
    """Return keys that pair each word with the closest of the words commoner than it."""
    keys = []
    for start in range(0, len(blend), BLOCK):
        rows = np.arange(start, min(start + BLOCK, len(blend)))
        cosines = blend[rows] @ blend[: min(rows[-1] + 1, REACH)].T
        if start < REACH:
            cosines[:, start:][np.triu_indices(len(rows))] = -1
        # Every fourth column is enough to tell how close the closest 140, or 24, are.
        count = 35 if start < EVERYDAY else 6
        least = np.partition(cosines[:, ::4], -count)[:, -count, None].clip(LEAST_COSINE)
        row, column = np.divmod(np.flatnonzero(cosines >= least), cosines.shape[1])
        keys.append(pair_key(column, rows[row]))
    return distinct(*keys)


def _encoded(model: str, vocabulary: Vocabulary, senses: dict[str, Sense]) -> Array:
    """Encode the nodes in lots, so that a change to our lists leaves most lots in the cache."""
    nodes = vocabulary.words[: vocabulary.nodes]
    lemmas = {lemma.lower() for sense in senses.values() for lemma in sense.lemmas}
    core = {
        word for word in lemmas if vocabulary.zipf.get(word, 0) >= FIRST_LOT and "-" not in word
    }
    rest = sorted(set(nodes) - core)
    sourced = groupby((w for w in rest if w in vocabulary.sourced), key=lambda word: word[0])
    added = [word for word in rest if word not in vocabulary.sourced]
    joined, others = ([w for w in added if ("-" in w) is hyphen] for hyphen in (True, False))
    lots = [sorted(core), *(list(lot) for _, lot in sourced), joined, others]
    rows = {w: row for lot in lots for w, row in zip(lot, encodings(model, lot), strict=True)}
    return np.array([rows[word] for word in nodes], np.float32)


def _spacy(vocabulary: Vocabulary) -> Array:
    import msgpack

    folder = downloads.folder("spacy")
    table = np.load(folder / "vectors", mmap_mode="r")
    row_of = msgpack.unpackb((folder / "key2row").read_bytes(), strict_map_key=False)
    rows = np.zeros((vocabulary.nodes, table.shape[1]), np.float32)
    for node, word in enumerate(vocabulary.words[: vocabulary.nodes]):
        forms = (word.title(), word) if word in vocabulary.names else (word, word.title())
        if keys := [key for key in map(_spacy_key, forms) if key in row_of]:
            rows[node] = table[row_of[keys[0]]]
    return rows


def _spacy_key(word: Word) -> int:
    """Return the MurmurHash64A by which spaCy files a word. This spares installing spaCy."""
    data, factor, mask = word.encode(), 0xC6A4A7935BD1E995, (1 << 64) - 1
    state = 1 ^ len(data) * factor & mask
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor & mask
            block = (block ^ block >> 47) * factor & mask
        state = (state ^ block) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47
