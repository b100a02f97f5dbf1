"""Chooses the pairs worth judging, and turns all that is known of each into numbers."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordgames.compiler.matrices import (
    Array,
    Matrix,
    at,
    both_ways,
    distinct,
    dots,
    keys_of,
    matrix,
    ones,
    pair_key,
    scaled,
    unit,
    unkey,
)
from wordgames.compiler.sources import lists, ngrams
from wordgames.compiler.words.vocabulary import SHARES, Vocabulary
from wordgames.engine.lexicon.editing.link_lists import LISTS, Listed

# Pairs in these relations are always judged. The others are too many, and only add evidence.
PROPOSING = (
    "synonym wiktionary similar parent part other antonym opposed negation family half definition"
)
ONE_WAY = ("gloss", "short gloss", "moby", "definition", "example")
JOINING_WORDS = (("and", "or"), ("of", "in", "on", "with", "for", "to", "the", "a", "his", "your"))

# A pair is always judged if our lists join it in two steps as strongly as this.
STRONG_PATH, STRONG_OPPOSITE_PATH = 0.45, 0.5
# With weaker evidence it needs some closeness too, and more as the rarer word's number grows.
WEAK_PATH = 0.2
WEAK_COSINE = [6000, 30_000], [0.08, 0.36]
ALIKE = 0.45  # the cosine past which a word lends its links to another, as evidence
ANY_EVIDENCE = 0.5  # the step from no evidence up to the least
MOBY_DAMPING = -0.5  # the power of its length by which a thesaurus entry is weighted
ZIPF_RANGE = 1.5, 6
# People mostly answer with a few much-linked words, such as water and money.
HUBS, HUBS_EACH, NEAR_HUBS = 1200, 70, 20_000
AXES, AXIS_SCALE = 32, 10  # how many of the vectors' main axes the networks see


@dataclass
class Evidence:
    a: Array  # the commoner node of each pair
    b: Array
    sources: dict[str, Array]  # from dictionaries, vectors and text
    nearby: dict[str, Array]  # from our lists' other pairs, never from the pair's own entry


def our_links(vocabulary: Vocabulary, listed: list[Listed]) -> dict[str, Matrix]:
    """Return each list as a matrix from head to word, with 2 for a plain link and 1 for fair."""
    node, size = vocabulary.nearest_node, vocabulary.nodes
    found = {}
    for name in LISTS:
        cells = [(node(p.a), node(p.b), p.plain) for p in listed if p.list_name == name]
        every = matrix(((a, b, 1) for a, b, _ in cells if a != b), size, size)
        found[name] = ones(every) + ones(matrix((c for c in cells if c[0] != c[1]), size, size))
    return found


def our_heads(vocabulary: Vocabulary) -> dict[str, Array]:
    """Return, for each list, whether each node heads a line of it."""
    nodes = {name: set(map(vocabulary.nearest_node, lists.heads(name))) for name in LISTS}
    return {
        name: np.array([n in its for n in range(vocabulary.nodes)]) for name, its in nodes.items()
    }


def gather(
    vocabulary: Vocabulary,
    spaces: dict[str, Array],
    relations: dict[str, Matrix],
    ours: dict[str, Matrix],
    nearest: Array,
) -> Evidence:
    blend = spaces["blend"]
    relations = relations | _joined(vocabulary)
    direct = {name: ones(both_ways(links)) for name, links in ours.items()}
    direct["any"] = ones(sum(links for name, links in direct.items() if name != "phrases"))
    paths = _paths(direct, ours, relations)
    paths["any by likeness"] = both_ways(direct["any"] @ _likeness(blend, nearest))
    defined = relations["definition"] + relations["gloss"] / 2
    paths["any by definition"] = both_ways(
        defined @ scaled(direct["any"], _quietness(direct["any"]))
    )
    a, b = _candidates(blend, nearest, relations, direct, paths)

    sources = {name: dots(rows, rows, a, b) for name, rows in spaces.items()}
    for name, rows in _derived_spaces(blend, relations).items():
        sources[name] = dots(rows, rows, a, b)
    described = _described(blend, relations)
    sources["a described as b"] = dots(described, blend, a, b)
    sources["b described as a"] = dots(blend, described, a, b)
    sources["described alike"] = dots(described, described, a, b)
    for axis in range(1, AXES + 1):  # these let the networks learn which likenesses matter
        values = blend[:, -axis] * AXIS_SCALE
        sources[f"axis {axis}"] = values[a] * values[b]
    for name, relation in relations.items():
        sources[name] = _squashed(at(relation, a, b))
        if name in ONE_WAY:
            sources[f"{name}, back"] = _squashed(at(relation, b, a))
    for name, values in _traits(vocabulary, spaces, relations).items():
        sources |= {f"{name} of a": values[a], f"{name} of b": values[b]}

    nearby = {name: _squashed(at(path, a, b)) for name, path in paths.items()}
    for name in ("any", "synonyms", "opposites"):
        nearby |= _closeness_to_links(name, direct[name], blend, a, b)
    return Evidence(a, b, sources, nearby)


def _squashed(strengths: Array) -> Array:
    """Rescale strengths so that any evidence is a step up, and more counts for less and less."""
    squashed: Array = np.log1p(4 * strengths) + np.float32(ANY_EVIDENCE) * (strengths > 0)
    return squashed


def _candidates(
    blend: Array,
    nearest: Array,
    relations: dict[str, Matrix],
    direct: dict[str, Matrix],
    paths: dict[str, Matrix],
) -> tuple[Array, Array]:
    sure = [relations[name] for name in PROPOSING.split()] + list(direct.values())
    sure += [
        paths["any"] > STRONG_PATH,
        paths["kind of kind"],
        paths["opposite of synonym"] > STRONG_OPPOSITE_PATH,
    ]
    weak = [
        relations[n] for n in (*ONE_WAY, "ancestor", "cluster", "near", "finnish", "same entry")
    ]
    weak += [relations[n] for n in ("joined 0", "joined 1", "adjacent")]
    weak += [relations["indirectly opposed"], paths["synonyms"], paths["opposite of synonym"]]
    weak += [paths["any by likeness"] > WEAK_PATH, paths["any by family"], relations["translation"]]
    weak.append(paths["any by definition"] > WEAK_PATH)
    maybe = distinct(*map(keys_of, weak))
    a, b = unkey(maybe)
    close = dots(blend, blend, a, b) > np.interp(b, *WEAK_COSINE)
    a, b = unkey(
        distinct(nearest, _near_hubs(blend, direct["any"]), maybe[close], *map(keys_of, sure))
    )
    return a[a != b], b[a != b]


def _near_hubs(blend: Array, links: Matrix) -> Array:
    """Pair each common word with the closest of the words that our lists link most often."""
    hubs = np.argsort(-links.sum(axis=1), kind="stable")[:HUBS]
    closest = np.argpartition(blend[:NEAR_HUBS] @ blend[hubs].T, -HUBS_EACH)[:, -HUBS_EACH:]
    return pair_key(np.arange(len(closest)).repeat(HUBS_EACH), hubs[closest.ravel()])


def _paths(
    direct: dict[str, Matrix], ours: dict[str, Matrix], relations: dict[str, Matrix]
) -> dict[str, Matrix]:
    """Return the two-step paths between words. A step through a busy word counts for less."""

    def through(first: Matrix, second: Matrix) -> Matrix:
        return both_ways(first @ scaled(second, _quietness(second)))

    kinds, parts = ones(ours["kinds"]), ones(ours["parts"] + ours["materials"].T)
    synonyms, family = direct["synonyms"], relations["family"]
    return {
        "any": through(direct["any"], direct["any"]),
        "synonyms": through(synonyms, synonyms),
        "synonym of dictionary's": through(synonyms, relations["synonym"] + relations["similar"]),
        "any by synonym": through(direct["any"], synonyms),
        "opposite of synonym": through(direct["opposites"], synonyms),
        "opposites": through(direct["opposites"], direct["opposites"]),
        "kind of kind": both_ways(kinds @ kinds),
        "same kind": through(kinds.T, kinds),
        "part of kind": both_ways(kinds.T @ parts + parts @ kinds + kinds @ parts + parts @ parts),
        "part of synonym": through(both_ways(kinds + parts), synonyms),
        "any by family": both_ways(direct["any"] @ family),
        "synonym by family": both_ways(family @ synonyms @ family + synonyms @ family),
        "opposite by family": both_ways(
            family @ direct["opposites"] @ family + direct["opposites"] @ family
        ),
        "phrase": direct["phrases"],
    }


def _quietness(links: Matrix) -> Array:
    weights: Array = 1 / np.log(2 + links.sum(axis=1))
    return weights


def _likeness(blend: Array, nearest: Array) -> Matrix:
    """Return how far past merely related the very closest pairs are."""
    a, b = unkey(nearest)
    excess = dots(blend, blend, a, b) - ALIKE
    close = (excess > 0) & (b < 20_000)
    cells = zip(a[close].tolist(), b[close].tolist(), excess[close].tolist(), strict=True)
    return both_ways(matrix(cells, len(blend), len(blend)))


def _closeness_to_links(
    name: str, links: Matrix, blend: Array, a: Array, b: Array
) -> dict[str, Array]:
    """Return how like each word is to the other's listed links, leaving out the pair itself."""
    sums, counts, own = links @ blend, links.sum(axis=1), at(links, a, b)
    found = {}
    for side, word, total in (("a", a, dots(sums, blend, a, b)), ("b", b, dots(blend, sums, a, b))):
        others = counts[word] - own
        found[f"like {name} of {side}"] = (total - own) / (others + 1)
        found[f"count of {name} of {side}"] = np.log1p(others)
    return found


def _derived_spaces(blend: Array, relations: dict[str, Matrix]) -> dict[str, Array]:
    """Return vectors for what a word's definitions say, and for its company in the thesaurus."""
    defining = relations["gloss"] + relations["synonym"] + relations["short gloss"] / 2
    rarity = np.log(len(blend) / (1 + ones(defining).sum(axis=0))).astype(np.float32)
    moby = both_ways(relations["moby"])
    moby = scaled(moby, (1 + moby.sum(axis=1)) ** MOBY_DAMPING)
    # One step of power iteration comes near enough to the main axes.
    axes = moby.T @ (moby @ blend)
    sizes, turns = np.linalg.eigh((axes.T @ axes).astype(float))
    axes = axes @ (turns / np.sqrt(sizes)).astype(np.float32)
    return {
        "defined alike": unit(defining @ (blend * rarity[:, None])),
        "same company": unit(moby @ axes),
    }


def _described(blend: Array, relations: dict[str, Matrix]) -> Array:
    """Return a vector for what each word's meanings and examples speak of."""
    words = relations["definition"] + (relations["example"] + relations["gloss"]) / 2
    words = words - sparse.diags_array(words.diagonal())
    rarity = np.log(len(blend) / (1 + ones(words).sum(axis=0))).astype(np.float32)
    return unit(words @ (blend * rarity[:, None]))


def _traits(
    vocabulary: Vocabulary, spaces: dict[str, Array], relations: dict[str, Matrix]
) -> dict[str, Array]:
    nodes = vocabulary.words[: vocabulary.nodes]
    blend = spaces["blend"]
    traits = {
        "zipf": np.clip([vocabulary.zipf.get(word, 0) for word in nodes], *ZIPF_RANGE),
        "senses": np.log1p(vocabulary.senses),
        "name": np.array([word in vocabulary.names for word in nodes]),
        "no vector": ~spaces["spacy"].any(axis=1),
        "crowding": np.partition(blend @ blend[:4000:5].T, -5)[:, -5],
        "thesaurus size": np.log1p(both_ways(relations["moby"]).sum(axis=1)),
        "defining": np.log1p(ones(relations["definition"]).sum(axis=0)),
        "described": relations["definition"].sum(axis=1) > 0,
        "descendants": np.log1p(relations["ancestor"].sum(axis=1)),
    }
    traits |= {part: vocabulary.shares[:, n] for n, part in enumerate(SHARES)}
    return {name: values[: len(nodes)].astype(np.float32) for name, values in traits.items()}


def _joined(vocabulary: Vocabulary) -> dict[str, Matrix]:
    """Relate the words that are heard with one small word between, as in "cup of tea"."""
    model = ngrams.spoken_model()
    found = [vocabulary.nearest_node(word) for word in model.words]
    node = np.array([-1 if n is None else n for n in found])
    first, last = node[model.before], node[model.second[model.bigram]]
    relations = {}
    for n, words in enumerate(JOINING_WORDS):
        joined = np.isin(model.first[model.bigram], [model.words.index(word) for word in words])
        joined &= (first >= 0) & (last >= 0)
        cells = (
            (a, b, 1) for a, b in zip(first[joined].tolist(), last[joined].tolist(), strict=True)
        )
        heard = matrix(cells, vocabulary.nodes, vocabulary.nodes)
        relations[f"joined {n}"] = both_ways(heard + heard.T)
    heard_next = (node[model.first] >= 0) & (node[model.second] >= 0)
    surprise = (model.after - model.alone[model.second]).clip(0)[heard_next]
    pairs = node[model.first][heard_next].tolist(), node[model.second][heard_next].tolist()
    adjacent = matrix(
        zip(*pairs, surprise.tolist(), strict=True), vocabulary.nodes, vocabulary.nodes
    )
    return relations | {"adjacent": both_ways(adjacent)}
