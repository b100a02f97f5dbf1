"""Keeps slurs, sexual senses and stereotypes out of what the games put forward."""

from collections.abc import Iterable

import numpy as np

from wordgames.compiler.matrices import Array, Matrix, at
from wordgames.compiler.sources import lists
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words.offensive_senses import is_labelled_offensive
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word

NEAR_BLOCKED = 0.55  # a mean cosine with the closest of the commoner blocked words


def is_offensive(sense: Sense, vocabulary: Vocabulary) -> bool:
    """Return whether a sense is a slur, is sexual, or is shared with a word that is refused."""
    refused = not vocabulary.refused.isdisjoint(sense.lemmas)
    return refused or is_labelled_offensive(sense)


def among(vocabulary: Vocabulary, words: Iterable[Word]) -> Array:
    """Return, for each word's number, whether it is one of `words` or an inflection of one."""
    chosen = set(map(vocabulary.spelling, words))
    return np.array(
        [
            w in chosen or not chosen.isdisjoint(vocabulary.bases.get(w, ()))
            for w in vocabulary.words
        ]
    )


def risky(vocabulary: Vocabulary, blend: Array, offensive: Matrix, a: Array, b: Array) -> Array:
    """Return, for each pair of nodes, whether the link might rest on an offensive sense."""
    hidden = [
        n for n, w in enumerate(vocabulary.words[: vocabulary.nodes]) if w in vocabulary.hidden
    ]
    closest = np.partition(blend @ blend[hidden[:500]].T, -3)[:, -3:].mean(axis=1)
    delicate = among(vocabulary, lists.words("blocked/delicate"))[: vocabulary.nodes]
    delicate |= closest > NEAR_BLOCKED
    found: Array = (at(offensive, a, b) > 0) | (delicate[a] & delicate[b])
    return found
