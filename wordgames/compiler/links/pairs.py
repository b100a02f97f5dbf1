"""Gathers, for each pair to be judged, the facts that the rules of judging consult."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler.matrices import Array, Matrix, at, both_ways, ones
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import LISTS

WEAK, FAIR, PLAIN = 0.5, 1, 2  # the grades of our lists

RARITY = [7000, 25_000]  # over this range of numbers, a word goes from everyday to rare
BOTH_THINGS = 0.4  # the product of two words' shares of use as things that can be touched

# These come from the dictionaries and from spelling.
CONSULTED = (
    "synonym, usual synonym, wiktionary, similar, usually similar, parent, ancestor, sibling, "
    "part, antonym, opposed, negation, family, half, definition, example, gloss"
).split(", ")


class Pairs(NamedTuple):
    """Each column has one entry for each pair."""

    a: Array  # the commoner node
    b: Array
    odds: dict[Kind, Array]
    listed: dict[Kind, Array]  # 0, FAIR or PLAIN
    said: dict[str, Array]  # the strength of each relation
    cosine: Array
    busier: Array  # the logarithm of how many listed links the word with more of them has
    quieter: Array
    harder_words: Array  # how many of the two aren't familiar
    misspelt: Array  # the rarer word is mostly a misspelling of another
    things: Array  # how surely both are things that can be touched
    same_part: Array  # how much of the two words' use is as one part of speech

    def any_of(self, *relations: str) -> Array:
        found: Array = np.any([self.said[name] > 0 for name in relations], axis=0)
        return found

    @property
    def harder(self) -> Array:
        found: Array = self.harder_words > 0
        return found

    @property
    def rarity(self) -> Array:
        rarity: Array = np.interp(self.b, RARITY, [0, 1])
        return rarity

    @property
    def just_spark(self) -> Array:
        """A plain Spark was listed because no other kind fits: a sock is no synonym of a shoe."""
        found: Array = (self.listed[Kind.SPARK] == PLAIN) & (self.said["synonym"] == 0)
        return found


def describe(
    vocabulary: Vocabulary,
    a: Array,
    b: Array,
    odds: dict[Kind, Array],
    relations: dict[str, Matrix],
    ours: dict[str, Matrix],
    cosine: Array,
    familiar: set[Word],
    misspellings: set[Word],
) -> Pairs:
    opposites = ones(both_ways(ours["opposites"])) + relations["antonym"]
    kinds = ones(ours["kinds"])
    consulted = {name: relations[name] for name in CONSULTED} | {
        "opposite's family": opposites @ relations["family"],
        "listed kind": ours["kinds"],
        "listed sibling": kinds.T @ kinds,
    }
    written = {name: at(both_ways(links), a, b) for name, links in ours.items()}
    listed = {
        kind: np.max([written[name] for name, its in LISTS.items() if its is kind], axis=0)
        for kind in odds
    }
    listed[Kind.THREAD][listed[Kind.RIFT] > listed[Kind.THREAD]] = 0
    star, misspelt = vocabulary.mask(familiar), vocabulary.mask(misspellings)
    every = sum(links for name, links in ours.items() if name != "phrases")
    busy = np.log1p(ones(both_ways(every)).sum(axis=1))
    shares = vocabulary.shares
    # A word that WordNet lacks may be any part of speech.
    unknown = shares.sum(axis=1) == 0
    same_part = np.minimum(shares[a, :-1], shares[b, :-1]).sum(axis=1)
    return Pairs(
        a=a,
        b=b,
        odds=odds,
        listed=listed,
        said={name: at(both_ways(relation), a, b) for name, relation in consulted.items()},
        cosine=cosine,
        busier=np.maximum(busy[a], busy[b]),
        quieter=np.minimum(busy[a], busy[b]),
        harder_words=2 - star[a].astype(np.int8) - star[b],
        misspelt=misspelt[a] | misspelt[b],
        things=shares[a, -1] * shares[b, -1],
        same_part=np.where(unknown[a] | unknown[b], 1, same_part),
    )
