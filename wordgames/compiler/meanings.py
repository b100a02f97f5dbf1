"""Which kinds of meaning link each pair has: by our lists, the dictionaries and the odds."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler import lists, safety
from wordgames.compiler.matrices import Array, Matrix, at, both_ways, key, ones
from wordgames.compiler.vocabulary import Vocabulary
from wordgames.engine.lexicon.judge import Kind

FAIR, PLAIN = 1, 2

# Log-odds, set against the agreement figures and against samples of what they let through.
ACCEPTED = {Kind.SPARK: -4.3, Kind.THREAD: -3.2, Kind.RIFT: -2.2, Kind.ROOT: -2.0}
SURE = {Kind.SPARK: -1.5, Kind.THREAD: -1.2, Kind.RIFT: -0.5, Kind.ROOT: -0.8}
DOUBTED = {Kind.SPARK: -4.0, Kind.THREAD: -2.0, Kind.RIFT: -5.0, Kind.ROOT: -5.0}
RARE_SPARK = 1.3  # added for the rarest words, whose vectors are least reliable
MANY_SENSES = 1.6  # taken off a Thread for words such as run, which many others can stand in for
THINGS = 1.0  # added to a Thread between two nouns, which are more often just of one kind

_CONSULTED = "synonym wiktionary similar parent ancestor part antonym opposed negation family half"


class Grades(NamedTuple):
    """One kind of link, for each pair."""

    accepted: Array
    sure: Array  # a person might well name it
    plain: Array
    listed: Array
    odds: Array


class Meanings(NamedTuple):
    keys: Array
    grades: dict[Kind, Grades]
    strict: Array  # true synonyms
    category: Array  # a Root of kind, rather than of part or material
    family: Array
    risky: Array


def judge(
    vocabulary: Vocabulary,
    a: Array,
    b: Array,
    odds: dict[Kind, Array],
    relations: dict[str, Matrix],
    ours: dict[str, Matrix],
    blend: Array,
) -> Meanings:
    """The pairs that have any link of meaning."""
    said = {name: at(relations[name], a, b) for name in _CONSULTED.split()}
    opposites = ones(both_ways(ours["opposites"])) + relations["antonym"]
    said["opposite's family"] = at(both_ways(opposites @ relations["family"]), a, b)
    written = {folder: at(both_ways(links), a, b) for folder, links in ours.items()}
    listed = {
        kind: np.max([written[f] for f, its in lists.FOLDERS.items() if its is kind], axis=0)
        for kind in odds
    }
    inferred = _inferred(said, listed, odds, _bars(vocabulary, a, b))

    groups = safety.among(vocabulary, lists.words("blocked/groups"))
    named = groups | safety.among(vocabulary, vocabulary.names)
    # Vectors learn stereotypes from text, so only a dictionary may link a group to a common word.
    defined = sum(said[name] for name in ("synonym", "parent", "antonym", "family", "half")) > 0
    trusted = ~(groups[a] | groups[b]) | (named[a] & named[b]) | defined
    grades = {}
    for kind, its in odds.items():
        accepted = (listed[kind] > 0) | (inferred[kind] & trusted)
        sure = accepted & ((listed[kind] > 0) | (its > SURE[kind]))
        plain = (listed[kind] == PLAIN) & (its > DOUBTED[kind])
        grades[kind] = Grades(accepted, sure, plain, listed[kind], its)

    keep = np.any([its.accepted for its in grades.values()], axis=0)
    in_dictionary = said["synonym"] + said["similar"] + said["wiktionary"] > 0
    strict = (listed[Kind.THREAD] == PLAIN) | (grades[Kind.THREAD].sure & in_dictionary)
    strict |= (said["synonym"] > 0.3) & (odds[Kind.THREAD] > ACCEPTED[Kind.THREAD])
    return Meanings(
        keys=key(a, b)[keep],
        grades={kind: Grades(*(column[keep] for column in its)) for kind, its in grades.items()},
        strict=strict[keep],
        category=(written["kinds"] > 0)[keep],
        family=(said["family"] + said["half"] > 0)[keep],
        risky=safety.risky(vocabulary, blend, relations["offensive"], a[keep], b[keep]),
    )


def _bars(vocabulary: Vocabulary, a: Array, b: Array) -> dict[Kind, Array]:
    """For each kind and each pair, the odds to beat."""
    rarity = np.interp(b, [7000, 25_000], [0, 1])
    senses = np.interp(np.maximum(vocabulary.senses[a], vocabulary.senses[b]), [5, 18], [0, 1])
    nouns = vocabulary.shares[a, 0] * vocabulary.shares[b, 0]
    raised = {
        Kind.SPARK: RARE_SPARK * rarity,
        Kind.THREAD: THINGS * nouns - MANY_SENSES * senses * (1 - rarity) + 0.4 * rarity,
    }
    return {kind: bar + raised.get(kind, 0.5 * rarity) for kind, bar in ACCEPTED.items()}


def _inferred(
    said: dict[str, Array],
    listed: dict[Kind, Array],
    odds: dict[Kind, Array],
    bars: dict[Kind, Array],
) -> dict[Kind, Array]:
    """The links that our lists needn't have. A dictionary's word for one lowers its bar."""
    spark, thread, rift, root = (
        odds[kind] - bars[kind] for kind in (Kind.SPARK, Kind.THREAD, Kind.RIFT, Kind.ROOT)
    )
    alike = (listed[Kind.THREAD] > 0) | (said["synonym"] > 0)
    alike |= odds[Kind.THREAD] > odds[Kind.RIFT] - 0.5
    negated = (said["negation"] + said["opposed"] > 0) & (rift > -2)
    # Death is the opposite of live as it is of life, but happily is no opposite of happy.
    by_family = (
        (said["opposite's family"] > 0) & (said["family"] == 0) & (spark > 0.5) & (rift > -2.5)
    )
    opposite = (said["antonym"] > 0) | (((rift > 0) | negated | by_family) & ~alike)
    opposed = opposite | (listed[Kind.RIFT] > 0)

    synonym = (thread > 0) | (said["synonym"] > 0.15) | ((said["synonym"] > 0) & (thread > -2))
    synonym |= (said["similar"] + said["wiktionary"] > 0) & (thread > -1)
    # A rose is a flower, and no synonym of it.
    synonym &= ~opposed & ((listed[Kind.ROOT] < PLAIN) | (said["synonym"] > 0.1) | (thread > 0.7))

    kind_of = (root > 0) | ((said["part"] > 0.15) & (root > -3))
    kind_of |= ((said["parent"] > 0.4) & (root > -3)) | ((said["ancestor"] > 0.25) & (root > -2))
    return {
        Kind.SPARK: (spark > 0) | ((said["family"] > 0) & (spark > -1.5)),
        Kind.THREAD: synonym,
        Kind.RIFT: opposite,
        Kind.ROOT: kind_of & ~opposed,
    }
