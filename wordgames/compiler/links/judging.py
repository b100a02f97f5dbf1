"""Judges which pairs are Sparks, Threads, Rifts or Roots, by our lists, WordNet and the odds."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler.links import threads
from wordgames.compiler.links.pairs import BOTH_THINGS, FAIR, PLAIN, Pairs
from wordgames.compiler.matrices import Array, key
from wordgames.compiler.sources import lists
from wordgames.compiler.words import safety
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind

# These are log-odds, set against the agreement figures and samples of what they let through.
ACCEPTED = {Kind.SPARK: -2.4, Kind.RIFT: -2.5, Kind.ROOT: -2.0}
SURE = {Kind.SPARK: -1.5, Kind.THREAD: threads.SURE, Kind.RIFT: -0.5, Kind.ROOT: -0.8}
DOUBTED = {Kind.SPARK: -3.0, Kind.THREAD: -2.0, Kind.RIFT: -5.0, Kind.ROOT: -3.3}
RARE = 0.5  # is added to the bar of a Rift or Root for the rarest words

# People think of close, common and much-linked words. So much is taken off a Spark's bar for each
# unit by which a pair is above the usual in cosine, Zipf frequency and logarithm of listed links.
CLOSE, USUAL_COSINE = 5.5, 0.25
COMMONER, RARER, USUAL_ZIPFS = 1.0, 0.4, (4.6, 3.8)
ZIPF_RANGE = 2.5, 5.3
BUSIER, QUIETER, USUAL_LINKS = 0.85, 0.4, (3.7, 2.5)
# The lists pass over harder words, so these are taken off if one or both are harder.
ONE_HARDER, BOTH_HARDER = 4.0, 3.0
VAGUE = 0.8  # is added for a function word, a name or an inflection, whose vectors say less
HIGHEST_BAR = -2.4  # for a pair with a harder word, at the usual cosine
RARE_SPARK = 0.7  # is added for the rarest words, whose vectors are least reliable

# WordNet's relations count from these strengths, which say how usual the sense is for both words.
USUAL_PART, USUAL_PARENT, USUAL_ANCESTOR = 0.15, 0.4, 0.25

# These are margins over a kind's bar.
FAMILY_SPARK = -1.5  # for two words of one root
FAMILY_OPPOSITE, FAMILY_OPPOSITE_SPARK = -2.5, 0.5  # for a word and its opposite's relative
NEGATED, IN_WORDNET, FAR_IN_WORDNET = -2, -3, -2


class Grades(NamedTuple):
    """Holds how well each pair fits one kind of link."""

    accepted: Array
    sure: Array  # a person might well name it
    plain: Array
    listed: Array
    odds: Array
    defined: Array  # a dictionary supports it
    inherited: Array  # it is accepted only by a rule


class Judged(NamedTuple):
    """Each column has one entry for each linked pair, in order of `keys`."""

    keys: Array
    grades: dict[Kind, Grades]
    strict: Array  # true synonyms
    faint: Array  # synonyms only in a rare sense, or by a rule
    in_some_sense: Array  # synonyms by a dictionary, or in a sense that a reader may not think of
    category: Array  # a Root of kind, rather than of part or material
    family: Array
    risky: Array


def judge(vocabulary: Vocabulary, pairs: Pairs, risky: Array) -> Judged:
    """Return the pairs that have any of the four kinds, with their grades."""
    said, listed, odds = pairs.said, pairs.listed, pairs.odds
    spark = odds[Kind.SPARK] - _spark_bar(vocabulary, pairs)
    opposite = _opposite(pairs, spark)
    opposed = opposite | (listed[Kind.RIFT] > 0)
    synonyms = threads.judge(vocabulary, pairs, opposed)
    inferred = {
        Kind.SPARK: (spark > 0) | ((said["family"] > 0) & (spark > FAMILY_SPARK)),
        Kind.THREAD: synonyms.inferred,
        Kind.RIFT: opposite,
        Kind.ROOT: _kind_or_part(pairs) & ~opposed,
    }
    defined = {
        Kind.SPARK: pairs.any_of("definition", "gloss"),
        Kind.THREAD: pairs.any_of("synonym", "similar", "wiktionary"),
        Kind.RIFT: pairs.any_of("antonym", "opposed"),
        Kind.ROOT: pairs.any_of("parent", "ancestor", "part"),
    }
    trusted = _trusted(vocabulary, pairs)
    grades = {}
    for kind, its in odds.items():
        accepted = (listed[kind] > 0) | (inferred[kind] & trusted)
        sure = accepted & ((listed[kind] > 0) | (its > SURE[kind]))
        plain = (listed[kind] == PLAIN) & (its > DOUBTED[kind])
        never = np.zeros_like(plain)
        grades[kind] = Grades(accepted, sure, plain, listed[kind], its, defined[kind], never)
    # Cat and dog may pass as opposites, but two things are first of all seen together.
    things = pairs.things > BOTH_THINGS
    grades[Kind.RIFT].sure[things & grades[Kind.SPARK].accepted & ~grades[Kind.RIFT].plain] = False
    grades[Kind.THREAD].sure[synonyms.faint] = False
    grades[Kind.THREAD].plain[~synonyms.strict] = False

    keep = np.any([its.accepted for its in grades.values()], axis=0)
    return Judged(
        keys=key(pairs.a, pairs.b)[keep],
        grades={kind: Grades(*(column[keep] for column in its)) for kind, its in grades.items()},
        strict=(synonyms.strict & grades[Kind.THREAD].accepted)[keep],
        faint=synonyms.faint[keep],
        in_some_sense=synonyms.in_some_sense[keep],
        category=(said["listed kind"] >= FAIR)[keep],
        family=pairs.any_of("family", "half")[keep],
        risky=risky[keep],
    )


def _trusted(vocabulary: Vocabulary, pairs: Pairs) -> Array:
    """Return the pairs for which the vectors can be believed, or which don't depend on them."""
    a, b = pairs.a, pairs.b
    groups = safety.among(vocabulary, lists.words("blocked/groups"))
    named = groups | safety.among(vocabulary, vocabulary.names)
    # Vectors learn stereotypes from text, so only a dictionary may link a group to a word.
    believed = ~(groups[a] | groups[b]) | (named[a] & named[b])
    trusted: Array = believed | pairs.any_of("synonym", "parent", "antonym", "family", "half")
    return trusted


def _spark_bar(vocabulary: Vocabulary, pairs: Pairs) -> Array:
    zipf = np.array([vocabulary.zipf.get(word, 0) for word in vocabulary.words]).clip(*ZIPF_RANGE)
    inflections = vocabulary.bases.keys() - lists.words("words/familiar")
    vague = vocabulary.mask(inflections | vocabulary.names | lists.words("words/function"))
    bar: Array = (
        ACCEPTED[Kind.SPARK]
        + RARE_SPARK * pairs.rarity
        - np.choose(pairs.harder_words, [0, ONE_HARDER, BOTH_HARDER])
        + VAGUE * pairs.harder * (vague[pairs.a] | vague[pairs.b])
        - CLOSE * (pairs.cosine - USUAL_COSINE)
        - COMMONER * (zipf[pairs.a] - USUAL_ZIPFS[0])
        - RARER * (zipf[pairs.b] - USUAL_ZIPFS[1])
        - BUSIER * (pairs.busier - USUAL_LINKS[0])
        - QUIETER * (pairs.quieter - USUAL_LINKS[1])
    )
    # Two rare words have no listed links to speak for them, so their odds must be enough.
    highest = HIGHEST_BAR - CLOSE * (pairs.cosine - USUAL_COSINE)
    return np.where(pairs.harder, np.minimum(bar, highest), bar)


def _opposite(pairs: Pairs, spark: Array) -> Array:
    said, odds = pairs.said, pairs.odds
    rift = odds[Kind.RIFT] - ACCEPTED[Kind.RIFT] - RARE * pairs.rarity
    alike = (pairs.listed[Kind.THREAD] > 0) | (said["synonym"] > 0)
    alike |= odds[Kind.THREAD] > odds[Kind.RIFT] - threads.NEAR_ODDS
    # To shout is one way to say something, and no opposite of saying it.
    alike |= (said["listed kind"] > 0) | (said["parent"] > USUAL_PARENT)
    negated = pairs.any_of("negation", "opposed") & (rift > NEGATED)
    # Death is the opposite of live as it is of life, but happily is no opposite of happy.
    by_family = (said["opposite's family"] > 0) & (said["family"] == 0)
    by_family &= (spark > FAMILY_OPPOSITE_SPARK) & (rift > FAMILY_OPPOSITE)
    opposite: Array = (said["antonym"] > 0) | (((rift > 0) | negated | by_family) & ~alike)
    return opposite


def _kind_or_part(pairs: Pairs) -> Array:
    said, odds = pairs.said, pairs.odds[Kind.ROOT]
    root = odds - ACCEPTED[Kind.ROOT] - RARE * pairs.rarity
    near = (said["part"] > USUAL_PART) | (said["parent"] > USUAL_PARENT)
    found: Array = (root > 0) | (near & (root > IN_WORDNET))
    found |= (said["ancestor"] > USUAL_ANCESTOR) & (root > FAR_IN_WORDNET)
    found &= ~pairs.just_spark | (odds > 0)
    return found
