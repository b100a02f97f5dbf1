"""Labels each linked pair: which kind is named, which are obvious, and whether it is shown."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler.links import phrases
from wordgames.compiler.links.judging import Grades, Judged
from wordgames.compiler.links.pairs import FAIR, PLAIN
from wordgames.compiler.links.phrases import HEARD, Phrases
from wordgames.compiler.matrices import Array, distinct, pair_key, spread, unkey
from wordgames.compiler.sources import lists
from wordgames.compiler.words import safety
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.label import Label, Origin
from wordgames.engine.lexicon.layout import STRENGTH_BITS

# Between kinds that are equally well founded, people name the more particular one.
PRECEDENCE = (Kind.RIFT, Kind.THREAD, Kind.ROOT, Kind.FUSION, Kind.ECHO, Kind.SPARK)

# These are log-odds.
SURE_PHRASE, PLAIN_PHRASE = -3, -2.6
PARTICULAR = -1  # a listed Rift, Thread or Root over this is named before a Spark
UNSEATS_SPARK = 1  # and over this, it keeps a plain Spark from being obvious

# A link's strength orders suggestions. It comes from its odds, and from its grade in our lists.
LISTED_ODDS, WEAKEST_ODDS, STRENGTH_PER_ODDS = 1.5, -6, 1.2

# Kinds are named in order of merit. These are added to it, and each is less than one grade.
PRECEDENCE_MERIT, PHRASE_MERIT, LISTED_SPARK_MERIT = 0.5, 0.15, 0.9


class Links(NamedTuple):
    """Holds each linked pair, in order of its key."""

    keys: Array
    label: Array  # an index into `labels`
    strength: Array
    labels: list[Label]


def grade(
    vocabulary: Vocabulary,
    judged: Judged,
    fusions: Phrases,
    familiar: set[Word],
    echoes: Array,
    struck_keys: Array,
) -> Links:
    """Label each linked pair. `echoes` has the keys of the rhymes that are obvious."""
    keys = _playable(vocabulary, distinct(judged.keys, fusions.keys, echoes))
    a, b = unkey(keys)

    def per_pair(values: Array) -> Array:
        return spread(judged.keys, values, keys)

    fusion = Phrases(keys, *(spread(fusions.keys, column, keys) for column in fusions[1:]))
    groups = safety.among(vocabulary, lists.words("blocked/groups"))
    group = groups[a] | groups[b]
    grades = {kind: Grades(*map(per_pair, its)) for kind, its in judged.grades.items()}
    # Text puts any two related words side by side, and "rose flower" or "king queen" is no phrase.
    needs_entry = group | (grades[Kind.RIFT].listed > 0)
    needs_entry |= (grades[Kind.ROOT].listed == PLAIN) | (grades[Kind.THREAD].listed == PLAIN)
    grades[Kind.FUSION] = _fusion(fusion, np.isin(keys, fusions.keys), needs_entry)
    rhyme = np.isin(keys, echoes)
    grades[Kind.ECHO] = Grades(
        rhyme, rhyme, rhyme, rhyme * PLAIN, np.zeros(len(keys)), rhyme, np.zeros_like(rhyme)
    )

    # A struck pair stays playable for what a dictionary says of it: a turnstone is a bird.
    struck = _struck(struck_keys, keys, grades)
    attested = {Kind.THREAD: per_pair(judged.in_some_sense), Kind.FUSION: fusion.one_word}
    for kind, its in grades.items():
        void = struck & ~attested[kind] if kind in attested else struck
        its.accepted[void] = its.sure[void] = False

    shown = _shown(vocabulary, keys, grades, group, per_pair(judged.risky))
    shown &= ~fusion.offensive & ~struck
    star = vocabulary.mask(familiar)
    may_be_obvious = shown & star[a] & star[b]
    # Of two words with one root, only opposites (kind, unkind) or neighbours (sing, song) may be.
    family = per_pair(judged.family)
    faint = per_pair(judged.faint) & grades[Kind.THREAD].accepted
    order, accepted, obvious = _ranked(
        grades, per_pair(judged.category), may_be_obvious, family, faint
    )
    shown &= ~_obscure(grades, order[0], faint)

    loose = grades[Kind.THREAD].accepted & ~per_pair(judged.strict)
    fused = grades[Kind.FUSION].accepted
    fields = [
        *np.where(accepted, order + 1, 0),
        obvious,
        loose,
        shown,
        fusion.joint * fused,
        fusion.swapped & fused,
        faint,
        np.choose(order[0], [_origin(grades[kind]) for kind in PRECEDENCE]),
    ]
    codes, label = np.unique(np.ravel_multi_index(fields, [8] * len(fields)), return_inverse=True)
    labels = [
        _label(*row) for row in np.column_stack(np.unravel_index(codes, [8] * len(fields))).tolist()
    ]
    first = np.choose(
        order[0], [grades[k].odds + LISTED_ODDS * grades[k].listed for k in PRECEDENCE]
    )
    strength = (
        (STRENGTH_PER_ODDS * (first - WEAKEST_ODDS))
        .clip(0, (1 << STRENGTH_BITS) - 1)
        .astype(np.int32)
    )
    linked = accepted[0]
    return Links(keys[linked], label[linked], strength[linked], labels)


def _shown(
    vocabulary: Vocabulary, keys: Array, grades: dict[Kind, Grades], group: Array, risky: Array
) -> Array:
    """Return whether each pair may be suggested. A touchy one needs more from our lists."""
    a, b = unkey(keys)
    sensitive = safety.among(vocabulary, lists.words("blocked/sensitive"))
    hidden = vocabulary.mask(vocabulary.hidden)
    needed = np.select([risky, group | sensitive[a] | sensitive[b]], [PLAIN, FAIR])
    listed = np.max([its.listed for its in grades.values()], axis=0)
    shown: Array = (listed >= needed) & ~hidden[a] & ~hidden[b]
    return shown


def _struck(struck_keys: Array, keys: Array, grades: dict[Kind, Grades]) -> Array:
    """Return whether each pair has been struck out. An entry in another list overrules that."""
    listed = np.any([its.listed for its in grades.values()], axis=0)
    struck: Array = np.isin(keys, struck_keys) & ~listed
    return struck


def _obscure(grades: dict[Kind, Grades], named: Array, faint: Array) -> Array:
    """Return which links are odd to be told: overheard phrases, rare senses and those by rule."""
    odd = {Kind.FUSION: ~grades[Kind.FUSION].sure, Kind.THREAD: faint}
    obscure: Array = np.choose(named, [odd.get(k, grades[k].inherited) for k in PRECEDENCE])
    return obscure


def _origin(its: Grades) -> Array:
    origins = [Origin.LISTED, Origin.INHERITED, Origin.DICTIONARY]
    return np.select([its.listed > 0, its.inherited, its.defined], origins, Origin.INFERRED)


def _playable(vocabulary: Vocabulary, keys: Array) -> Array:
    """Return the pairs that have a node and no refused word, and aren't forms of one word."""
    number = vocabulary.number
    forms: dict[int, list[int]] = {}
    for form, bases in vocabulary.bases.items():
        for base in bases:
            forms.setdefault(number[base], [number[base]]).append(number[form])
    kin = pair_key(*np.array([(x, y) for its in forms.values() for x in its for y in its]).T)
    refused = vocabulary.mask(vocabulary.refused)
    a, b = unkey(keys)
    playable: Array = keys[~(np.isin(keys, kin) | refused[a] | refused[b]) & (a < vocabulary.nodes)]
    return playable


def _fusion(fusion: Phrases, present: Array, needs_entry: Array) -> Grades:
    accepted = present & ((fusion.grade > HEARD) | ~needs_entry)
    listed = np.select([fusion.grade == phrases.PLAIN, fusion.grade == phrases.FAIR], [PLAIN, FAIR])
    sure = accepted & ((listed > 0) | ((fusion.grade > HEARD) & (fusion.odds > SURE_PHRASE)))
    plain = (listed == PLAIN) & (
        fusion.odds > PLAIN_PHRASE
    )  # a child may not know one that text lacks
    defined = fusion.grade > HEARD
    odds = fusion.odds.clip(-4) + defined
    return Grades(accepted, sure, plain, listed, odds, defined, np.zeros_like(defined))


def _ranked(
    grades: dict[Kind, Grades], category: Array, may_be_obvious: Array, family: Array, faint: Array
) -> tuple[Array, Array, Array]:
    """Return each pair's kinds in order, whether each fits, and how many of them are obvious."""
    accepted, sure, plain, listed, odds, _, inherited = (
        np.array(column) for column in zip(*(grades[kind] for kind in PRECEDENCE), strict=True)
    )
    rift, thread, root, fusion, _, spark = range(len(PRECEDENCE))
    # Whatever is linked at all goes together, so a Spark is named only for want of a better kind.
    particular = sure[:fusion] & (listed[:fusion] > 0) & (odds[:fusion] > PARTICULAR)
    sure[spark] = accepted[spark] & ((listed[spark] >= FAIR) | ~sure[:spark].any(axis=0))
    # A fair opposite may be only a counterpart, as fork is to knife, so it unseats no plain Spark.
    plain[spark] &= ~(particular & (odds[:fusion] > UNSEATS_SPARK))[thread:].any(axis=0)
    plain[spark] &= ~plain[:fusion].any(axis=0)
    plain[thread] &= ~plain[rift] & ~(plain[root] & category & (odds[root] > odds[thread]))
    plain[root] &= ~plain[rift] & ~plain[thread]
    plain[[thread, root, fusion]] &= ~family
    obvious = plain & may_be_obvious

    founded = np.select([obvious, plain, (listed > 0) & sure, sure], [5, 4, 2, 2], 0)
    founded[:fusion] += particular & ~plain[:fusion]
    merit = founded + np.linspace(PRECEDENCE_MERIT, 0, len(PRECEDENCE))[:, None]
    # Ice cream is a phrase before cream is a part of it; an oak is a tree before it is "oak tree".
    merit[fusion] += PHRASE_MERIT * ~category
    # A kind that only the network supports gives way to a listed Spark, or to better odds.
    merit[spark] += LISTED_SPARK_MERIT * ((listed[spark] >= FAIR) & (founded[spark] == 2))
    merit[:fusion] += np.where(founded[:fusion] == 0, odds[:fusion].clip(-6, 0) / 8, 0)
    merit -= inherited | (faint & (np.arange(len(PRECEDENCE)) == thread)[:, None])
    order = np.argsort(np.where(accepted, -merit, 9), axis=0, kind="stable")
    return order, np.take_along_axis(accepted, order, axis=0), obvious.sum(axis=0)


def _label(*fields: int) -> Label:
    *kinds, obvious, loose, shown, joint, swapped, faint, origin = fields
    ordered = tuple(PRECEDENCE[kind - 1] for kind in kinds if kind)
    return Label(
        ordered,
        obvious,
        bool(loose),
        bool(shown),
        ("", " ", "-")[joint],
        bool(swapped),
        bool(faint),
        Origin(origin),
    )
