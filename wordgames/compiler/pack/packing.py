"""Turns the words into arrays, and the arrays into the lexicon file."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from wordgames.compiler.matrices import Array
from wordgames.compiler.words.rhymes import PARTNERS
from wordgames.compiler.words.roots import Families
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon import layout

_TYPES = {"B": "<u1", "H": "<u2", "I": "<u4"}


def word_arrays(
    vocabulary: Vocabulary, families: Families, sounds: dict[Word, set[str]], familiar: set[Word]
) -> dict[str, Array]:
    words, number = vocabulary.words, vocabulary.number
    respelled = sorted(number.keys() - set(words))
    spelled = words + respelled

    def numbered(lists: Mapping[Word, Iterable[Word]]) -> list[list[int]]:
        return [sorted(number[w] for w in lists.get(word, ())) for word in words]

    flags = [
        layout.REFUSED * (word in vocabulary.refused)
        | layout.HIDDEN * (word in vocabulary.hidden)
        | layout.FAMILIAR * (word in familiar)
        | layout.NODE * (n < vocabulary.nodes)
        for n, word in enumerate(words)
    ]
    return {
        **_rows("letters", [list(word.encode()) for word in spelled]),
        "alphabetical": np.argsort(spelled),
        "respelled": np.array([number[word] for word in respelled]),
        "flags": np.array(flags),
        "zipf": np.array([round(100 * vocabulary.zipf.get(word, 0)) for word in words]),
        "stars": np.array([number[word] for word in sorted(familiar)]),
        **_rows("bases", [[number[b] for b in vocabulary.bases.get(word, ())] for word in words]),
        **_rows("roots", numbered(families.roots)),
        **_rhyme_arrays(vocabulary, sounds),
    }


def _rhyme_arrays(vocabulary: Vocabulary, sounds: dict[Word, set[str]]) -> dict[str, Array]:
    """Return each word's sounds and each sound's nodes, without sounds that only one word has."""
    members = defaultdict(list)
    for n, word in enumerate(vocabulary.words):
        for sound in sounds.get(word, ()):
            members[sound].append(n)
    shared = {s: n for n, s in enumerate(sorted(s for s in members if len(members[s]) > 1))}
    of_word = [
        sorted(shared[s] for s in sounds.get(w, ()) if s in shared) for w in vocabulary.words
    ]
    nodes = [[n for n in members[sound] if n < vocabulary.nodes] for sound in shared]
    partners = np.array([shared[PARTNERS.get(sound, sound)] for sound in shared])
    return _rows("sounds", of_word) | _rows("rhymes", nodes) | {"partners": partners}


def _rows(name: str, rows: list[list[int]]) -> dict[str, Array]:
    items = np.array([item for row in rows for item in row])
    return {f"{name}.starts": np.cumsum([0, *map(len, rows)]), name: items}


def pack(arrays: dict[str, Array]) -> bytes:
    """Return the file's bytes. Its version is a hash of all the rest."""
    start = layout.HEADER.size + layout.ENTRY.size * len(arrays)
    entries, body = b"", bytearray()
    for name, numbers in arrays.items():
        code = next(c for c, kind in _TYPES.items() if numbers.max(initial=0) <= np.iinfo(kind).max)
        data = numbers.astype(_TYPES[code]).tobytes()
        body += bytes(-(start + len(body)) % 4)
        entries += layout.ENTRY.pack(name.encode(), code.encode(), start + len(body), len(data))
        body += data
    version = hashlib.sha256(entries + body).hexdigest()[:16].encode()
    return layout.HEADER.pack(layout.MAGIC, version, len(arrays)) + entries + body
