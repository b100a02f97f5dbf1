"""Which kinds of meaning link each pair has: by our lists, the dictionaries and the odds."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler import lists, safety
from wordgames.compiler.matrices import Array, Matrix, at, both_ways, dots, key, ones
from wordgames.compiler.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word

FAIR, PLAIN = 1, 2

# Log-odds, set against the agreement figures and against samples of what they let through.
ACCEPTED = {Kind.SPARK: -3.6, Kind.THREAD: -3.9, Kind.RIFT: -2.5, Kind.ROOT: -2.0}
SURE = {Kind.SPARK: -1.5, Kind.THREAD: -1.2, Kind.RIFT: -0.5, Kind.ROOT: -0.8}
DOUBTED = {Kind.SPARK: -3.0, Kind.THREAD: -2.0, Kind.RIFT: -5.0, Kind.ROOT: -3.3}
CLOSE, COMMON = 4, 0.4  # taken off a Spark for each unit of cosine, and of Zipf frequency
RARE_SPARK = 0.8  # added for the rarest words, whose vectors are least reliable
UNDER_LISTED = 0.9  # taken off a Spark for a harder word, which the lists pass over
WELL_LISTED = 0.35  # added to a Spark between familiar words, which the lists cover best
MANY_SENSES = 1.4  # taken off a Thread for words such as run, which many others can stand in for
THINGS = 1.6  # added to a Thread between two things, which are more often just of one kind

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
    in_some_sense: Array  # synonyms by a dictionary, or in a sense that a reader may not think of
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
    familiar: set[Word],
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
    listed[Kind.THREAD][listed[Kind.RIFT] > listed[Kind.THREAD]] = 0
    star = vocabulary.mask(familiar)
    harder = ~(star[a] & star[b])
    inferred = _inferred(said, listed, odds, _bars(vocabulary, harder, blend, a, b))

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
    # Cat and dog may pass as opposites, but two things are first of all seen together.
    things = vocabulary.shares[a, -1] * vocabulary.shares[b, -1] > 0.4
    grades[Kind.RIFT].sure[things & grades[Kind.SPARK].accepted & ~grades[Kind.RIFT].plain] = False

    keep = np.any([its.accepted for its in grades.values()], axis=0)
    plain_kind = (listed[Kind.ROOT] == PLAIN) & (listed[Kind.THREAD] < PLAIN)
    in_dictionary = said["synonym"] + said["similar"] + said["wiktionary"] > 0
    strict = (listed[Kind.THREAD] == PLAIN) | (grades[Kind.THREAD].sure & in_dictionary)
    strict |= (said["synonym"] > 0.3) & (odds[Kind.THREAD] > ACCEPTED[Kind.THREAD])
    # A harder word has few senses, so a listed synonym that the networks are sure of is a true one.
    likely = (listed[Kind.THREAD] > 0) & (odds[Kind.THREAD] > SURE[Kind.THREAD])
    strict |= likely & harder
    strict &= ~plain_kind | (said["synonym"] > 0.3)
    many_sensed = (np.maximum(vocabulary.senses[a], vocabulary.senses[b]) >= 12) & ~things
    many_sensed &= odds[Kind.THREAD] > ACCEPTED[Kind.THREAD] - 0.7
    return Meanings(
        keys=key(a, b)[keep],
        grades={kind: Grades(*(column[keep] for column in its)) for kind, its in grades.items()},
        strict=strict[keep],
        in_some_sense=(in_dictionary | many_sensed)[keep],
        category=(written["kinds"] > 0)[keep],
        family=(said["family"] + said["half"] > 0)[keep],
        risky=safety.risky(vocabulary, blend, relations["offensive"], a[keep], b[keep]),
    )


def _bars(
    vocabulary: Vocabulary, harder: Array, blend: Array, a: Array, b: Array
) -> dict[Kind, Array]:
    """For each kind and each pair, the odds to beat."""
    rarity = np.interp(b, [7000, 25_000], [0, 1])
    senses = np.interp(np.maximum(vocabulary.senses[a], vocabulary.senses[b]), [5, 18], [0, 1])
    things = np.sqrt(vocabulary.shares[a, -1] * vocabulary.shares[b, -1])
    zipf = np.array([vocabulary.zipf.get(word, 0) for word in vocabulary.words]).clip(3.3, 5.5)
    closeness, commonness = dots(blend, blend, a, b) - 0.25, zipf[a] + zipf[b] - 8.5
    raised = {
        Kind.SPARK: RARE_SPARK * rarity
        - CLOSE * closeness
        - COMMON * commonness
        - UNDER_LISTED * harder * (1 - rarity)
        + WELL_LISTED * ~harder,
        Kind.THREAD: THINGS * things - MANY_SENSES * senses * (1 - things) + 0.6 * rarity,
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
    plain_root = (listed[Kind.ROOT] == PLAIN) & (odds[Kind.ROOT] > odds[Kind.THREAD])
    contrasted = opposed | ((odds[Kind.RIFT] > odds[Kind.THREAD] - 0.5) & (said["synonym"] == 0))
    synonym &= ~contrasted & (~plain_root | (said["synonym"] > 0.1) | (thread > 1.5))

    kind_of = (root > 0) | ((said["part"] > 0.15) & (root > -3))
    kind_of |= ((said["parent"] > 0.4) & (root > -3)) | ((said["ancestor"] > 0.25) & (root > -2))
    # A plain Spark was listed as one because no other kind fits: a sock is no synonym of a shoe.
    just_spark = (listed[Kind.SPARK] == PLAIN) & (said["synonym"] == 0)
    synonym &= ~just_spark | (odds[Kind.THREAD] > 0)
    kind_of &= ~just_spark | (odds[Kind.ROOT] > 0)
    return {
        Kind.SPARK: (spark > 0) | ((said["family"] > 0) & (spark > -1.5)),
        Kind.THREAD: synonym,
        Kind.RIFT: opposite,
        Kind.ROOT: kind_of & ~opposed,
    }
