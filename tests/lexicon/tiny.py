"""A tiny corpus, on which the compiler's rules run without its sources or networks."""

import numpy as np

from wordgames.compiler.links import grading, inheriting, judging, pairs, phrases
from wordgames.compiler.matrices import distinct, key, matrix, unit, unkey
from wordgames.compiler.words.roots import Families
from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.engine.core.judge import Kind
from wordgames.engine.lexicon.editing.link_lists import LISTS, Listed
from wordgames.engine.lexicon.label import Label

THINGS = "animal bird bowl cat dish faucet nest plate rose flower shrimp shellfish sink tap".split()
OTHERS = """
    big large hot cold eight nine puke leak leaky happy cheerful happiness stain tarnish unstained
    untarnished woodpecker calendar calender muslim ice cream butter fly great film brothel limpid
""".split()
WORDS = [*THINGS, *OTHERS, "stained", "tarnished"]
NUMBER = {word: n for n, word in enumerate(WORDS)}
FAMILIAR = set(WORDS) - {"limpid", "brothel", "calender"}
VOCABULARY = Vocabulary(
    words=WORDS,
    nodes=len(WORDS),
    number=NUMBER,
    zipf=dict.fromkeys(WORDS, 4.0),
    size=dict.fromkeys(WORDS, 10),
    bases={"stained": ["stain"], "tarnished": ["tarnish"]},
    names=set(),
    refused=set(),
    hidden={"brothel"},
    sourced=set(WORDS),
    shares=np.array([[1, 0, 0, 0, word in THINGS] for word in WORDS], np.float32),
    senses=np.ones(len(WORDS)),
)
ROOTS = {
    "leaky": {"leak"},
    "happiness": {"happy"},
    "unstained": {"stain"},
    "untarnished": {"tarnish"},
}
HOPELESS, LIKELY = -12.0, 2.0


def square(cells):
    return matrix(((NUMBER[a], NUMBER[b], value) for a, b, value in cells), len(WORDS), len(WORDS))


def keys(texts):
    return distinct(VOCABULARY.keys(tuple(text.split()) for text in texts))


def judged(odds=(), listed=(), said=(), weak=()):
    """Judge and extend the pairs that are mentioned.

    Each argument maps "word word NAME" to a number: a kind's odds, a list's grade, or the strength
    of a relation.
    """
    odds = {"big limpid spark": LIKELY, **dict(odds)}  # so that some pair is always linked
    odds, listed, said = (
        [(*text.split(maxsplit=2), value) for text, value in dict(each).items()]
        for each in (odds, listed, said)
    )

    def relation(rows, name):
        return square((a, b, value) for a, b, its, value in rows if its == name)

    every = keys(f"{a} {b}" for a, b, _, _ in [*odds, *listed, *said])
    estimates = {kind: np.full(len(every), HOPELESS) for kind in judging.SURE}
    for a, b, kind, value in odds:
        estimates[Kind(kind)][every == keys([f"{a} {b}"])[0]] = value
    ours = {name: relation(listed, name) for name in LISTS}
    relations = {name: relation(said, name) for name in (*pairs.CONSULTED, "upward", "short gloss")}
    cosine = np.full(len(every), 0.4)
    facts = pairs.describe(
        VOCABULARY, *unkey(every), estimates, relations, ours, cosine, FAMILIAR, {"calender"}
    )
    blend = unit(np.ones((len(WORDS), 2)))
    sources = inheriting.Sources(Families(ROOTS, {}), ours, relations, blend, weak)
    found = judging.judge(VOCABULARY, facts, np.zeros(len(every), bool))
    return inheriting.extend(VOCABULARY, found, sources)


def fusions(entries=("ice_cream",), single=("butterfly",), listed=(), heard=None):
    """Choose phrases. `heard` maps a pair in text to its odds and its share of being two nouns."""
    dictionaries = phrases.Dictionaries(set(entries), set(single), set())
    ours = [Listed("phrases", *text.split(), True) for text in listed]
    attested = phrases.attest(VOCABULARY, dictionaries, ours)
    rows = sorted(
        (*map(NUMBER.get, text.split()), *values)
        for text, values in (heard or {"great film": (HOPELESS, 0)}).items()
    )
    a, b, odds, nouns = map(np.array, zip(*rows, strict=True))
    overheard = phrases.Overheard(key(a, b), odds, nouns)
    return phrases.choose(VOCABULARY, attested, overheard, dictionaries.single, keys([]))


class Graded:
    """Gives the label of a pair, as `graded["hot cold"]`."""

    def __init__(self, *, phrases=None, struck=(), **facts):
        found, certain = judged(**facts)
        strikes = np.setdiff1d(keys(struck), certain)
        self.links = grading.grade(
            VOCABULARY, found, phrases or fusions(), FAMILIAR, keys([]), strikes
        )

    def __getitem__(self, text):
        (places,) = np.nonzero(self.links.keys == keys([text])[0])
        return self.links.labels[self.links.label[places[0]]] if len(places) else Label()
