"""Judges which pairs are Sparks, Threads, Rifts or Roots, by our lists, WordNet and the odds."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler.matrices import Array, Matrix, at, both_ways, key, ones
from wordgames.compiler.sources import lists
from wordgames.compiler.words import safety
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import LISTS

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
RARE_THREAD, RARE_OTHER = 0.6, 0.5
USUAL_COSINE, USUAL_ZIPFS, ZIPF_RANGE = 0.25, 8.5, (3.3, 5.5)
BOTH_THINGS = 0.4  # the product of two words' shares of use as things that can be touched
NEAR_ODDS = 0.5  # Thread and Rift are rivals when their odds are as near as this
OTHER_SENSE = 0.7  # taken off the bar at which a struck pair stays a Thread in some other sense

# WordNet's relations count from these strengths, which say how usual the sense is for both words.
USUAL_SYNONYM, KNOWN_SYNONYM, KIND_AND_SYNONYM = 0.3, 0.15, 0.1
USUAL_PART, USUAL_PARENT, USUAL_ANCESTOR = 0.15, 0.4, 0.25

# These are margins over a kind's bar.
FAMILY_SPARK = -1.5  # for two words of one root
FAMILY_OPPOSITE, FAMILY_OPPOSITE_SPARK = -2.5, 0.5  # for a word and its opposite's relative
DESPITE_KIND = 1.5  # for a Thread between a kind and its category

_CONSULTED = "synonym wiktionary similar parent ancestor part antonym opposed negation family half"


class Grades(NamedTuple):
    """Holds how well each pair fits one kind of link."""

    accepted: Array
    sure: Array  # a person might well name it
    plain: Array
    listed: Array
    odds: Array


class Judged(NamedTuple):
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
    cosine: Array,
    risky: Array,
    familiar: set[Word],
) -> Judged:
    """Return the pairs that have any of the four kinds, with their grades."""
    said = {name: at(relations[name], a, b) for name in _CONSULTED.split()}
    opposites = ones(both_ways(ours["opposites"])) + relations["antonym"]
    said["opposite's family"] = at(both_ways(opposites @ relations["family"]), a, b)
    written = {folder: at(both_ways(links), a, b) for folder, links in ours.items()}
    listed = {
        kind: np.max([written[f] for f, its in LISTS.items() if its is kind], axis=0)
        for kind in odds
    }
    listed[Kind.THREAD][listed[Kind.RIFT] > listed[Kind.THREAD]] = 0
    star = vocabulary.mask(familiar)
    harder = ~(star[a] & star[b])
    inferred = _inferred(said, listed, odds, _bars(vocabulary, harder, cosine, a, b))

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
    things = vocabulary.shares[a, -1] * vocabulary.shares[b, -1] > BOTH_THINGS
    grades[Kind.RIFT].sure[things & grades[Kind.SPARK].accepted & ~grades[Kind.RIFT].plain] = False

    keep = np.any([its.accepted for its in grades.values()], axis=0)
    plain_kind = (listed[Kind.ROOT] == PLAIN) & (listed[Kind.THREAD] < PLAIN)
    in_dictionary = said["synonym"] + said["similar"] + said["wiktionary"] > 0
    strict = (listed[Kind.THREAD] == PLAIN) | (grades[Kind.THREAD].sure & in_dictionary)
    strict |= (said["synonym"] > USUAL_SYNONYM) & (odds[Kind.THREAD] > ACCEPTED[Kind.THREAD])
    # A harder word has few senses, so a listed synonym that the networks are sure of is a true one.
    likely = (listed[Kind.THREAD] > 0) & (odds[Kind.THREAD] > SURE[Kind.THREAD])
    strict |= likely & harder
    strict &= ~plain_kind | (said["synonym"] > USUAL_SYNONYM)
    many_sensed = (np.maximum(vocabulary.senses[a], vocabulary.senses[b]) >= 12) & ~things
    many_sensed &= odds[Kind.THREAD] > ACCEPTED[Kind.THREAD] - OTHER_SENSE
    return Judged(
        keys=key(a, b)[keep],
        grades={kind: Grades(*(column[keep] for column in its)) for kind, its in grades.items()},
        strict=strict[keep],
        in_some_sense=(in_dictionary | many_sensed)[keep],
        category=(written["kinds"] > 0)[keep],
        family=(said["family"] + said["half"] > 0)[keep],
        risky=risky[keep],
    )


def _bars(
    vocabulary: Vocabulary, harder: Array, cosine: Array, a: Array, b: Array
) -> dict[Kind, Array]:
    """Return the odds that each pair must beat, for each kind."""
    rarity = np.interp(b, [7000, 25_000], [0, 1])
    senses = np.interp(np.maximum(vocabulary.senses[a], vocabulary.senses[b]), [5, 18], [0, 1])
    things = np.sqrt(vocabulary.shares[a, -1] * vocabulary.shares[b, -1])
    zipf = np.array([vocabulary.zipf.get(word, 0) for word in vocabulary.words]).clip(*ZIPF_RANGE)
    closeness, commonness = cosine - USUAL_COSINE, zipf[a] + zipf[b] - USUAL_ZIPFS
    raised = {
        Kind.SPARK: RARE_SPARK * rarity
        - CLOSE * closeness
        - COMMON * commonness
        - UNDER_LISTED * harder * (1 - rarity)
        + WELL_LISTED * ~harder,
        Kind.THREAD: THINGS * things - MANY_SENSES * senses * (1 - things) + RARE_THREAD * rarity,
    }
    return {kind: bar + raised.get(kind, RARE_OTHER * rarity) for kind, bar in ACCEPTED.items()}


def _inferred(
    said: dict[str, Array],
    listed: dict[Kind, Array],
    odds: dict[Kind, Array],
    bars: dict[Kind, Array],
) -> dict[Kind, Array]:
    """Return the links that count even if unlisted. A dictionary's support lowers the bar."""
    spark, thread, rift, root = (
        odds[kind] - bars[kind] for kind in (Kind.SPARK, Kind.THREAD, Kind.RIFT, Kind.ROOT)
    )
    alike = (listed[Kind.THREAD] > 0) | (said["synonym"] > 0)
    alike |= odds[Kind.THREAD] > odds[Kind.RIFT] - NEAR_ODDS
    negated = (said["negation"] + said["opposed"] > 0) & (rift > -2)
    # Death is the opposite of live as it is of life, but happily is no opposite of happy.
    by_family = (
        (said["opposite's family"] > 0)
        & (said["family"] == 0)
        & (spark > FAMILY_OPPOSITE_SPARK)
        & (rift > FAMILY_OPPOSITE)
    )
    opposite = (said["antonym"] > 0) | (((rift > 0) | negated | by_family) & ~alike)
    opposed = opposite | (listed[Kind.RIFT] > 0)

    synonym = (
        (thread > 0) | (said["synonym"] > KNOWN_SYNONYM) | ((said["synonym"] > 0) & (thread > -2))
    )
    synonym |= (said["similar"] + said["wiktionary"] > 0) & (thread > -1)
    # A rose is a flower, and no synonym of it.
    plain_root = (listed[Kind.ROOT] == PLAIN) & (odds[Kind.ROOT] > odds[Kind.THREAD])
    contrasted = opposed | (
        (odds[Kind.RIFT] > odds[Kind.THREAD] - NEAR_ODDS) & (said["synonym"] == 0)
    )
    synonym &= ~contrasted & (
        ~plain_root | (said["synonym"] > KIND_AND_SYNONYM) | (thread > DESPITE_KIND)
    )

    kind_of = (root > 0) | ((said["part"] > USUAL_PART) & (root > -3))
    kind_of |= ((said["parent"] > USUAL_PARENT) & (root > -3)) | (
        (said["ancestor"] > USUAL_ANCESTOR) & (root > -2)
    )
    # A plain Spark was listed as one because no other kind fits: a sock is no synonym of a shoe.
    just_spark = (listed[Kind.SPARK] == PLAIN) & (said["synonym"] == 0)
    synonym &= ~just_spark | (odds[Kind.THREAD] > 0)
    kind_of &= ~just_spark | (odds[Kind.ROOT] > 0)
    return {
        Kind.SPARK: (spark > 0) | ((said["family"] > 0) & (spark > FAMILY_SPARK)),
        Kind.THREAD: synonym,
        Kind.RIFT: opposite,
        Kind.ROOT: kind_of & ~opposed,
    }
