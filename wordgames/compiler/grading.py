"""From every kind that fits a pair to its label: which is named, which obvious, what is shown."""

from typing import NamedTuple

import numpy as np

from wordgames.compiler import lists, phrases, rhymes, safety
from wordgames.compiler.matrices import Array, distinct, pair_key, spread, unkey
from wordgames.compiler.meanings import FAIR, PLAIN, Grades, Meanings
from wordgames.compiler.phrases import HEARD, Phrases
from wordgames.compiler.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.label import Label
from wordgames.engine.lexicon.layout import STRENGTH_BITS

# Between kinds that are equally well founded, people name the more particular one.
PRECEDENCE = (Kind.RIFT, Kind.THREAD, Kind.ROOT, Kind.FUSION, Kind.ECHO, Kind.SPARK)


class Links(NamedTuple):
    """Each linked pair, in order of its key."""

    keys: Array
    label: Array  # an index into `labels`
    strength: Array
    labels: list[Label]


def grade(
    vocabulary: Vocabulary, meanings: Meanings, fusions: Phrases, familiar: set[Word]
) -> Links:
    echoes = distinct(vocabulary.keys(rhymes.plain_rhymes(familiar)))
    keys = _playable(vocabulary, distinct(meanings.keys, fusions.keys, echoes))
    a, b = unkey(keys)

    def meaning(values: Array) -> Array:
        return spread(meanings.keys, values, keys)

    fusion = Phrases(keys, *(spread(fusions.keys, column, keys) for column in fusions[1:]))
    groups = safety.among(vocabulary, lists.words("blocked/groups"))
    group = groups[a] | groups[b]
    grades = {kind: Grades(*map(meaning, its)) for kind, its in meanings.grades.items()}
    # Text puts any two related words side by side, and "rose flower" or "king queen" is no phrase.
    needs_entry = group | (grades[Kind.RIFT].listed > 0)
    needs_entry |= (grades[Kind.ROOT].listed == PLAIN) | (grades[Kind.THREAD].listed == PLAIN)
    grades[Kind.FUSION] = _fusion(fusion, np.isin(keys, fusions.keys), needs_entry)
    rhyme = np.isin(keys, echoes)
    grades[Kind.ECHO] = Grades(rhyme, rhyme, rhyme, rhyme * PLAIN, np.zeros(len(keys)))

    # A struck pair stays playable for what a dictionary says of it: a turnstone is a bird.
    struck = _struck(vocabulary, keys, grades)
    attested = {Kind.THREAD: meaning(meanings.in_some_sense), Kind.FUSION: fusion.one_word}
    for kind, its in grades.items():
        void = struck & ~attested[kind] if kind in attested else struck
        its.accepted[void] = its.sure[void] = False

    shown = _shown(vocabulary, keys, grades, group, meaning(meanings.risky))
    shown &= ~fusion.offensive & ~struck
    star = vocabulary.mask(familiar)
    may_be_obvious = shown & star[a] & star[b]
    # Of two words with one root, only opposites (kind, unkind) or neighbours (sing, song) may be.
    family = meaning(meanings.family)
    order, accepted, obvious = _ranked(grades, meaning(meanings.category), may_be_obvious, family)
    shown &= ~_obscure(grades, order[0])

    loose = grades[Kind.THREAD].accepted & ~meaning(meanings.strict)
    fused = grades[Kind.FUSION].accepted
    fields = [
        *np.where(accepted, order + 1, 0),
        obvious,
        loose,
        shown,
        fusion.joint * fused,
        fusion.swapped & fused,
    ]
    codes, label = np.unique(np.ravel_multi_index(fields, [8] * len(fields)), return_inverse=True)
    labels = [
        _label(*row) for row in np.column_stack(np.unravel_index(codes, [8] * len(fields))).tolist()
    ]
    first = np.choose(order[0], [grades[k].odds + 1.5 * grades[k].listed for k in PRECEDENCE])
    strength = (1.2 * (first + 6)).clip(0, (1 << STRENGTH_BITS) - 1).astype(np.int32)
    linked = accepted[0]
    return Links(keys[linked], label[linked], strength[linked], labels)


def _shown(
    vocabulary: Vocabulary, keys: Array, grades: dict[Kind, Grades], group: Array, risky: Array
) -> Array:
    """Whether each pair may be suggested. The touchier it is, the more our lists must vouch."""
    a, b = unkey(keys)
    sensitive = safety.among(vocabulary, lists.words("blocked/sensitive"))
    hidden = vocabulary.mask(vocabulary.hidden)
    needed = np.select([risky, group | sensitive[a] | sensitive[b]], [PLAIN, FAIR])
    listed = np.max([its.listed for its in grades.values()], axis=0)
    shown: Array = (listed >= needed) & ~hidden[a] & ~hidden[b]
    return shown


def _struck(vocabulary: Vocabulary, keys: Array, grades: dict[Kind, Grades]) -> Array:
    """Whether each pair has been struck out. A list that has it overrules that."""
    listed = np.any([its.listed for its in grades.values()], axis=0)
    struck: Array = np.isin(keys, vocabulary.keys(lists.struck_pairs())) & ~listed
    return struck


def _obscure(grades: dict[Kind, Grades], named: Array) -> Array:
    """Fair to play but odd to be told: a phrase merely overheard, or a synonym in a rare sense."""
    thread = grades[Kind.THREAD]
    phrase = (named == PRECEDENCE.index(Kind.FUSION)) & ~grades[Kind.FUSION].sure
    obscure: Array = phrase | (
        (named == PRECEDENCE.index(Kind.THREAD)) & ~thread.sure & (thread.odds < -3.3)
    )
    return obscure


def _playable(vocabulary: Vocabulary, keys: Array) -> Array:
    """The pairs with a node, without a refused word, and not of two forms of one word."""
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
    sure = accepted & ((listed > 0) | ((fusion.grade > HEARD) & (fusion.odds > -3)))
    plain = (listed == PLAIN) & (fusion.odds > -2.6)  # a child may not know one that text lacks
    return Grades(accepted, sure, plain, listed, fusion.odds.clip(-4) + (fusion.grade > 0))


def _ranked(
    grades: dict[Kind, Grades], category: Array, may_be_obvious: Array, family: Array
) -> tuple[Array, Array, Array]:
    """For each pair: the kinds in order, whether each fits, and how many of them are obvious."""
    accepted, sure, plain, listed, odds = (
        np.array(column) for column in zip(*(grades[kind] for kind in PRECEDENCE), strict=True)
    )
    rift, thread, root, fusion, _, spark = range(len(PRECEDENCE))
    # Whatever is linked at all goes together, so a Spark is named only for want of a better kind.
    particular = sure[:fusion] & (listed[:fusion] > 0) & (odds[:fusion] > -1)
    sure[spark] = accepted[spark] & ((listed[spark] > 0) | ~sure[:spark].any(axis=0))
    # A fair opposite may be only a counterpart, as fork is to knife, so it unseats no plain Spark.
    plain[spark] &= ~(particular & (odds[:fusion] > 1))[thread:].any(axis=0)
    plain[spark] &= ~plain[:fusion].any(axis=0)
    plain[thread] &= ~plain[rift] & ~(plain[root] & category & (odds[root] > odds[thread]))
    plain[root] &= ~plain[rift] & ~plain[thread]
    plain[[thread, root, fusion]] &= ~family
    obvious = plain & may_be_obvious

    founded = np.select([obvious, plain, (listed > 0) & sure, sure], [5, 4, 2, 2], 0)
    founded[:fusion] += particular & ~plain[:fusion]
    merit = founded + np.linspace(0.5, 0, len(PRECEDENCE))[:, None]
    # Ice cream is a phrase before cream is a part of it; an oak is a tree before it is "oak tree".
    merit[fusion] += 0.15 * ~category
    # A kind that only the network supports gives way to a listed Spark, or to better odds.
    merit[spark] += 0.9 * ((listed[spark] > 0) & (founded[spark] == 2))
    merit[:fusion] += np.where(founded[:fusion] == 0, odds[:fusion].clip(-6, 0) / 8, 0)
    order = np.argsort(np.where(accepted, -merit, 9), axis=0, kind="stable")
    return order, np.take_along_axis(accepted, order, axis=0), obvious.sum(axis=0)


def _label(*fields: int) -> Label:
    *kinds, obvious, loose, shown, joint, swapped = fields
    ordered = tuple(PRECEDENCE[kind - 1] for kind in kinds if kind)
    return Label(ordered, obvious, bool(loose), bool(shown), ("", " ", "-")[joint], bool(swapped))
