"""Reads which words follow which, from PocketSphinx's language model and SymSpell's counts."""

import math
import struct
from typing import NamedTuple

import numpy as np

from wordgames.compiler.matrices import Array
from wordgames.compiler.sources import downloads
from wordgames.compiler.workspace import cached

_TO_LOG10 = math.log10(1.0001)  # the base of the model's logarithms
_BINS = 1 << 16  # its probabilities are indexes into tables of this size


class Model(NamedTuple):
    """Words are numbered as in `words`, and probabilities are logarithms to base 10."""

    words: list[str]
    alone: Array
    first: Array  # these three have an entry for each bigram
    second: Array
    after: Array  # the chance of the second, given the first
    before: Array  # these two have an entry for each trigram: its first word,
    bigram: Array  # and the bigram that ends it


@cached
def spoken_model() -> Model:
    """Read the model. It is a bit-packed trie, where an n-gram owns those that end in it."""
    data = (downloads.folder("sphinx") / "en-us.lm.bin").read_bytes()
    singles, pairs, triples = struct.unpack_from("<3I", data, 20)
    chances = np.frombuffer(data, "<f4", _BINS, 36) * _TO_LOG10
    start = 36 + 3 * 4 * _BINS
    unigrams = np.frombuffer(data, "<f4,<f4,<u4", singles + 1, start)
    word_bits, link_bits = singles.bit_length(), triples.bit_length()
    pair_bits, triple_bits = word_bits + 32 + link_bits, word_bits + 16
    pairs_at = start + unigrams.nbytes
    triples_at = pairs_at + ((pairs + 1) * pair_bits + 7) // 8 + 8
    words_at = triples_at + ((triples + 1) * triple_bits + 7) // 8 + 12

    second = np.arange(singles).repeat(np.diff(unigrams["f2"]))
    pair_starts = 8 * pairs_at + pair_bits * np.arange(len(second) + 1)
    owned = np.diff(_bits(data, pair_starts + word_bits + 32, link_bits)).clip(0)
    bigram = np.arange(len(second)).repeat(owned)
    return Model(
        words=data[words_at:].decode().split("\0")[:-1],
        alone=unigrams["f0"][:-1] * _TO_LOG10,
        first=_bits(data, pair_starts[:-1], word_bits),
        second=second,
        after=chances[_bits(data, pair_starts[:-1] + word_bits + 16, 16)],
        before=_bits(data, 8 * triples_at + triple_bits * np.arange(len(bigram)), word_bits),
        bigram=bigram,
    )


def _bits(data: bytes, starts: Array, width: int) -> Array:
    """Return the number of `width` bits that starts at each of these bit offsets."""
    windows: Array = np.ndarray(len(data) - 3, "<u4", data, strides=(1,))
    numbers: Array = (windows[starts // 8] >> starts % 8 & (1 << width) - 1).astype(np.int32)
    return numbers


def written_counts() -> list[tuple[str, str, int]]:
    path = downloads.folder("symspell") / "frequency_bigramdictionary_en_243_342.txt"
    return [(a, b, int(n)) for a, b, n in map(str.split, path.read_text("utf-8").splitlines())]
