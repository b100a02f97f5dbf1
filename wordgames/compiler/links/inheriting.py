"""Adds our weak Sparks, and the links that follow by rule from those of a related word."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordgames.compiler.links.judging import Grades, Judged
from wordgames.compiler.links.pairs import PLAIN, WEAK
from wordgames.compiler.matrices import (
    Array,
    Matrix,
    both_ways,
    distinct,
    from_keys,
    keys_of,
    matrix,
    ones,
    scaled,
    spread,
    unkey,
)
from wordgames.compiler.sources import lists
from wordgames.compiler.words import safety
from wordgames.compiler.words.roots import Families
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word

# These are least cosines.
KEEPS_MEANING = 0.5  # between a derived word or compound and the word that it inherits from
STILL_RELATED = 0.2  # between a word and one that it inherits as a Spark
STILL_TYPICAL = 0.3  # if it inherits that from its category
BOTH_FAMILIAR = 0.28  # if both are familiar, since our lists have most of their fair links
STILL_ALIKE = 0.25  # and as a Thread or a Rift
IN_COMPANY = 0.12  # between two words that have many links in common
STILL_A_KIND = 0.08  # between a thing and its broad category
# A word goes with one that a source uses in defining it, from this cosine up.
DEFINING = {"definition": 0.12, "example": 0.2, "short gloss": 0.15, "gloss": 0.2}

LENT_ODDS = -1.5  # an unlisted Spark is passed on only from these odds up
MUCH_COMPANY = 1.6  # the weight of those links in common, which comes to about seven
USUAL_CATEGORY = 0.2  # the strength from which a category of WordNet's counts
INHERITED_ODDS = -4  # stands for the odds of a pair that had no link before
COMMONEST_HEIR = 27_000  # a rarer word than this inherits no Sparks, which keeps the file small

# Two words with one of these endings are alike, or opposite, if their stems are.
_PARALLEL = ("ness", "ly", "ity")
_NEGATING = ("un", "in", "im", "dis", "non", "anti", "mis")


class Sources(NamedTuple):
    """What the rules draw on, besides the links already judged."""

    families: Families
    ours: dict[str, Matrix]
    relations: dict[str, Matrix]  # from the dictionaries
    blend: Array
    weak: list[tuple[Word, Word]]  # our list of weak Sparks


class Inherited(NamedTuple):
    judged: Judged
    certain: Array  # the keys of links that are true by their rule, so that no strike removes them


def extend(vocabulary: Vocabulary, judged: Judged, sources: Sources) -> Inherited:
    """Return the judged links with those that the rules add."""
    size, grades = vocabulary.nodes, judged.grades

    def links(chosen: Array) -> Matrix:
        return both_ways(from_keys(judged.keys[chosen], size))

    star = vocabulary.mask(vocabulary.familiar())

    def near(found: Matrix, least: float, if_familiar: float = -1) -> Array:
        keys = distinct(keys_of(both_ways(found)))
        a, b = unkey(keys)
        needed = np.where(star[a] & star[b], max(least, if_familiar), least)
        close: Array = keys[_cosines(sources.blend, a, b) >= needed]
        return close

    listed = np.any([its.listed > 0 for its in grades.values()], axis=0)
    weak = distinct(keys_of(_pairs(vocabulary, sources.weak)))
    lent = links(listed | (grades[Kind.SPARK].odds > LENT_ODDS)) + both_ways(from_keys(weak, size))
    alike, opposite = (links(grades[kind].sure) for kind in (Kind.THREAD, Kind.RIFT))
    british = _pairs(vocabulary, lists.pairs("words/british"))
    negated = _pairs(vocabulary, _negated_stems(vocabulary, sources.families))
    stems = [_pairs(vocabulary, _stems(sources.families, end)) for end in _PARALLEL]
    qualities = stems[0] + stems[-1]
    # Untarnished is like unstained, and so like whatever is surely like that.
    both_negated = negated @ alike @ negated.T
    categories = near(_categories(vocabulary, sources), STILL_A_KIND)
    translated = distinct(keys_of(british @ links(listed)))
    company = _same_company(links(listed), both_ways(from_keys(weak, size)))
    heads = {w: set(filter(w.endswith, its)) for w, its in sources.families.halves.items()}
    sparks = [
        (_heirs(vocabulary, sources.families.roots, sources.blend) @ lent, STILL_RELATED),
        (_heirs(vocabulary, heads, sources.blend) @ links(listed), STILL_RELATED),
        (sources.relations["family"] @ links(listed), STILL_RELATED),
        (_shared_by_kinds(sources.ours), STILL_TYPICAL),
        *((_everyday(sources.relations[name]), least) for name, least in DEFINING.items()),
    ]
    added = {
        Kind.SPARK: distinct(
            translated,
            near(company, IN_COMPANY),
            *(near(found, least, BOTH_FAMILIAR) for found, least in sparks),
        ),
        Kind.THREAD: distinct(
            near(sum(its @ alike @ its.T for its in stems) + qualities @ alike, STILL_ALIKE),
            near(both_negated + both_negated @ alike + negated @ opposite, STILL_ALIKE),
            keys_of(british),
        ),
        Kind.RIFT: near(sum(its @ opposite @ its.T for its in stems), STILL_ALIKE),
        Kind.ROOT: distinct(categories, keys_of(british @ links(grades[Kind.ROOT].listed > 0))),
    }
    return Inherited(_merged(vocabulary, judged, added, weak), distinct(categories, translated))


def _cosines(blend: Array, a: Array, b: Array) -> Array:
    lots = np.array_split(np.arange(len(a)), len(a) // len(blend) + 1)
    return np.concatenate([np.einsum("ij,ij->i", blend[a[lot]], blend[b[lot]]) for lot in lots])


def _pairs(vocabulary: Vocabulary, pairs: Iterable[tuple[Word, Word]]) -> Matrix:
    cells = ((vocabulary.node(a), vocabulary.nearest_node(b), 1) for a, b in pairs)
    return ones(matrix(cells, vocabulary.nodes, vocabulary.nodes))


def _everyday(relation: Matrix) -> Matrix:
    """Return the relation without the rarest words."""
    common = np.arange(relation.shape[0]) < COMMONEST_HEIR
    return scaled(scaled(relation, common).T, common)


def _same_company(listed: Matrix, weak: Matrix) -> Matrix:
    """Relate two words that our lists link to many of the same words. A busy one counts less."""
    every = ones(listed + weak)
    return ones(listed @ scaled(every, 1 / np.log(2 + every.sum(axis=1))) > MUCH_COMPANY)


def _heirs(vocabulary: Vocabulary, stems: dict[Word, set[Word]], blend: Array) -> Matrix:
    """Relate each word to those of its stems whose meaning it keeps."""
    pairs = [
        (word, stem)
        for word in vocabulary.words[: min(vocabulary.nodes, COMMONEST_HEIR)]
        for stem in stems.get(word, ())
        if not _negates(word, stem)
    ]
    found = _pairs(vocabulary, pairs).tocoo()
    found.data *= _cosines(blend, found.row, found.col) >= KEEPS_MEANING
    return found.tocsr()


def _negates(word: Word, stem: Word) -> bool:
    prefixed = word.startswith(_NEGATING) and word[:3] != stem[:3]
    return prefixed or ("less" in word and "less" not in stem)


def _stems(families: Families, ending: str) -> Iterator[tuple[Word, Word]]:
    """Yield each word with this ending, and the longest of its roots that begins as it does."""
    for word, roots in families.roots.items():
        stems = [root for root in sorted(roots) if root[:3] == word[:3] and len(root) < len(word)]
        if word.endswith(ending) and stems:
            yield word, max(stems, key=len)


def _negated_stems(vocabulary: Vocabulary, families: Families) -> Iterator[tuple[Word, Word]]:
    """Yield words such as untarnished and spotless, each with what it says is absent."""
    for word in vocabulary.words[: vocabulary.nodes]:
        stem = word.removeprefix("un")
        if stem != word and (stem in families.roots.get(word, ()) or stem.endswith("ed")):
            yield from ((word, each) for each in (stem, *vocabulary.bases.get(stem, ())))
    yield from _stems(families, "less")


def _categories(vocabulary: Vocabulary, sources: Sources) -> Matrix:
    """Relate each broad category to the kinds of its kinds, by our lists or by WordNet."""
    kinds = ones(sources.ours["kinds"])
    below = ones(sources.relations["upward"].T > USUAL_CATEGORY)
    broad = vocabulary.mask(lists.words("words/categories"))[: vocabulary.nodes]
    return scaled(kinds @ kinds + kinds @ kinds @ kinds + below, broad)


def _shared_by_kinds(ours: dict[str, Matrix]) -> Matrix:
    """Relate each kind to what plainly goes with its category: a woodpecker has a nest."""
    plain = {name: ones(links >= PLAIN) for name, links in ours.items()}
    return ones(ours["kinds"]).T @ (both_ways(plain["associations"]) + plain["parts"])


def _merged(
    vocabulary: Vocabulary, judged: Judged, added: dict[Kind, Array], weak: Array
) -> Judged:
    keys = distinct(judged.keys, weak, *added.values())
    a, b = unkey(keys)
    # A rule must not carry a link to a group of people, where it could be a stereotype.
    groups = safety.among(vocabulary, lists.words("blocked/groups"))
    allowed = (a != b) & ~groups[a] & ~groups[b]

    def widened(column: Array, missing: float = 0) -> Array:
        return spread(judged.keys, column, keys, missing)

    grades = {kind: Grades(*map(widened, its)) for kind, its in judged.grades.items()}
    spark = grades[Kind.SPARK]
    only_weak = np.isin(keys, weak) & allowed & (spark.listed == 0)
    spark.accepted[only_weak], spark.listed[only_weak] = True, WEAK
    family = widened(judged.family)
    barred = {
        Kind.THREAD: grades[Kind.RIFT].accepted | family,
        Kind.RIFT: grades[Kind.THREAD].accepted | family,
        Kind.ROOT: grades[Kind.RIFT].accepted,
    }
    for kind, its in grades.items():
        new = np.isin(keys, added[kind]) & allowed & ~its.accepted
        if kind in barred:
            new &= ~barred[kind]
        odds = widened(judged.grades[kind].odds, INHERITED_ODDS)
        grades[kind] = its._replace(accepted=its.accepted | new, inherited=new, odds=odds)
    merged = Judged(keys, grades, *map(widened, judged[2:]))
    return merged._replace(faint=merged.faint | grades[Kind.THREAD].inherited)
