"""Judges which pairs are Threads, which of those are true synonyms, and which are too faint."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler.links.pairs import BOTH_THINGS, FAIR, PLAIN, Pairs
from wordgames.compiler.matrices import Array
from wordgames.compiler.sources import lists
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind

# These are log-odds.
ACCEPTED, FAINT, SURE = -4.2, -3.0, -1.2
NEAR_ODDS = 0.5  # Thread and Rift are rivals when their odds are as near as this
# A Thread is strict from these odds: if it is plain in our lists, if it is fair there and a
# dictionary has it too, if only a dictionary has it, and if only the fair side has it.
STRICT_PLAIN, STRICT_BOTH, STRICT_DEFINED, STRICT_FAIR = -3.0, -1.5, -1.2, -1.0

# These move the bar.
MANY_SENSES = 1.4  # is taken off for words such as run, which many others can stand in for
SENSES = [5, 18]  # over this range of senses, that takes effect
THINGS = 1.9  # is added between two things, which are more often just of one kind
SIBLINGS = 2.0  # is added between two members of one category
RARE = 0.9  # is added for the rarest words

# These are margins over the bar.
IN_WORDNET, IN_OTHER_DICTIONARY = -2, -1
DESPITE_KIND = 1.5  # for a kind and its category
OTHER_SENSE, OTHER_SENSES = -0.7, 12  # for a struck pair with a word of so many senses

# WordNet's synonyms count from these strengths, which say how usual the sense is for both words.
USUAL_SYNONYM, KNOWN_SYNONYM, KIND_AND_SYNONYM = 0.3, 0.15, 0.1
FAINT_COSINE = 0.02  # a faint Thread between familiar words needs this much likeness
SAME_PART = 0.2  # the share of their use that strict synonyms must have as one part of speech


class Threads(NamedTuple):
    inferred: Array  # a Thread even if our lists lack it
    strict: Array
    faint: Array
    in_some_sense: Array


def judge(vocabulary: Vocabulary, pairs: Pairs, opposed: Array) -> Threads:
    a, b, odds, listed = pairs.a, pairs.b, pairs.odds[Kind.THREAD], pairs.listed[Kind.THREAD]
    senses = np.maximum(vocabulary.senses[a], vocabulary.senses[b])
    # Eight is no synonym of nine, temperature none of cold, and "of" none of anything.
    closed = vocabulary.mask(lists.words("words/synonymless") | lists.words("words/function"))
    closed = closed[a] | closed[b]
    usual = pairs.any_of("usual synonym", "usually similar")
    inferred = _inferred(pairs, senses, opposed) & (~closed | pairs.any_of("usual synonym"))

    # Text uses calender for calendar, so its vector is no guide to what it means.
    inferred &= ~pairs.misspelt | pairs.any_of("synonym", "similar")

    in_dictionary = pairs.any_of("synonym", "similar", "wiktionary")
    # To cat is to vomit, but in so rare a sense that nobody should be told so.
    rare_sense = in_dictionary & ~usual & ~pairs.any_of("definition") & ~pairs.harder
    faint = (listed == 0) & ((odds < FAINT) | closed | rare_sense | _only_rarely(pairs))
    many_sensed = (senses >= OTHER_SENSES) & (pairs.things <= BOTH_THINGS)
    inferred &= ~faint | pairs.harder | usual | (pairs.cosine > FAINT_COSINE)
    in_some_sense = in_dictionary | (many_sensed & (odds > ACCEPTED + OTHER_SENSE))
    strict = _strict(pairs) & ~faint & (~closed | (listed == PLAIN))
    return Threads(inferred, strict, faint, in_some_sense)


def _only_rarely(pairs: Pairs) -> Array:
    """Return the pairs that are seldom one part of speech, or synonyms in an unusual sense only."""
    unusual = (pairs.said["synonym"] > 0) & ~pairs.any_of("usual synonym", "definition")
    found: Array = (pairs.same_part < SAME_PART) | (unusual & (pairs.odds[Kind.THREAD] < SURE))
    return found


def _inferred(pairs: Pairs, senses: Array, opposed: Array) -> Array:
    said, odds = pairs.said, pairs.odds
    things = np.sqrt(pairs.things)
    siblings = pairs.any_of("listed sibling") & (said["usual synonym"] == 0)
    bar = ACCEPTED + THINGS * things + SIBLINGS * siblings + RARE * pairs.rarity
    bar -= MANY_SENSES * np.interp(senses, SENSES, [0, 1]) * (1 - things)
    margin = odds[Kind.THREAD] - bar
    found: Array = (margin > 0) | (said["synonym"] > KNOWN_SYNONYM)
    found |= (said["synonym"] > 0) & (margin > IN_WORDNET)
    found |= pairs.any_of("similar", "wiktionary") & (margin > IN_OTHER_DICTIONARY)
    rivals = (odds[Kind.RIFT] > odds[Kind.THREAD] - NEAR_ODDS) & (said["synonym"] == 0)
    found &= ~opposed & ~rivals
    # A rose is a flower, and no synonym of it.
    plain_root = (pairs.listed[Kind.ROOT] == PLAIN) & (odds[Kind.ROOT] > odds[Kind.THREAD])
    found &= ~plain_root | (said["synonym"] > KIND_AND_SYNONYM) | (margin > DESPITE_KIND)
    found &= ~pairs.just_spark | (odds[Kind.THREAD] > 0)
    # A bowl and a plate are two members of one set, unless a dictionary says otherwise.
    found &= ~(siblings & (pairs.things > BOTH_THINGS) & ~pairs.any_of("synonym", "parent"))
    return found


def _strict(pairs: Pairs) -> Array:
    """Return the true synonyms. The less that vouches for a pair, the better its odds must be."""
    listed, odds = pairs.listed[Kind.THREAD], pairs.odds[Kind.THREAD]
    defined = pairs.any_of("usual synonym", "usually similar")
    fair = listed == FAIR
    needed = np.select(
        [listed == PLAIN, fair & (defined | pairs.any_of("synonym", "definition")), defined, fair],
        [STRICT_PLAIN, STRICT_BOTH, STRICT_DEFINED, STRICT_FAIR],
        np.inf,
    )
    strict: Array = (odds > needed) & ((listed == PLAIN) | (pairs.same_part >= SAME_PART))
    plain_kind = (pairs.listed[Kind.ROOT] == PLAIN) & (listed < PLAIN)
    strict &= ~plain_kind | (pairs.said["synonym"] > USUAL_SYNONYM)
    return strict
