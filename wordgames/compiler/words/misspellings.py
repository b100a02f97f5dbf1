"""Finds the rare words that text mostly uses by mistake, as it uses calender for calendar."""

from collections import defaultdict

from wordgames.compiler.matrices import Array, Matrix, both_ways
from wordgames.compiler.sources import lists
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word

RARER = 0.9  # how much lower its Zipf frequency is than the intended word's
RARE = 3.2  # the highest that its own can be
ALIKE = 0.55  # the cosine from which the two are used alike
SHORTEST = 5
# Any of these relations makes the likeness a real one.
_RELATED = ("synonym", "similar", "parent", "sibling", "antonym", "family", "gloss")


def find(vocabulary: Vocabulary, blend: Array, relations: dict[str, Matrix]) -> set[Word]:
    """Return the nodes that are one slip from a commoner word, and used like it for no reason."""
    nodes, zipf = vocabulary.words[: vocabulary.nodes], vocabulary.zipf
    related = both_ways(sum(relations[name] for name in _RELATED))
    # Two words are one slip apart if they become the same when each loses at most one letter.
    commoner: dict[str, list[int]] = defaultdict(list)
    taught = {word for word, _, _ in lists.meanings()}
    found = set()
    for n, word in enumerate(nodes):
        if len(word) < SHORTEST or word in vocabulary.names:
            continue
        shapes = {word, *(word[:cut] + word[cut + 1 :] for cut in range(1, len(word)))}
        near = {other for shape in shapes for other in commoner[shape]}
        doubted = zipf.get(word, 0) <= RARE and word not in taught
        if doubted and any(
            zipf.get(nodes[other], 0) - zipf.get(word, 0) >= RARER
            and blend[n] @ blend[other] >= ALIKE
            and not related[n, other]
            for other in near
        ):
            found.add(word)
        for shape in shapes:
            commoner[shape].append(n)
    return found
