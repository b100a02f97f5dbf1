"""Decides which words the lexicon knows, and which are bases, inflections, names or blocked."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass

import numpy as np

from wordgames.compiler.matrices import Array, pair_key
from wordgames.compiler.sources import corpora, lists
from wordgames.compiler.sources.corpora import is_word
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words import hyphenated, inflections, spellings
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import Listed

STANDARD = ("english-words", "american-words")
BRITISH = ("british-words", "british_z-words", "british_variant_1-words")
VARIANT = (*BRITISH, "variant_1-words", "variant_2-words")
CAPITALIZED = ("english-upper", "american-upper", "english-proper-names")

SHARES = ("n", "v", "a", "r", "thing")  # WordNet's parts of speech, then nouns that can be touched
_THINGS = tuple(f"noun.{f}" for f in "animal artifact body food object plant substance".split())


# These are the least Zipf frequencies at which a word is taken in.
IN_USE = 1.5  # for a word or plural that no everyday word list has
NODE_IN_WORDNET, NODE_ELSEWHERE = 1, 1.8  # for a base word to have links of its own
INFLECTED_NODE = 2.5  # for an inflection that WordNet has as a word too
NAME_IN_BOTH, NAME_IN_WORDNET, NAME_IN_SCOWL = 2.5, 3.9, 4
HYPHENATED_ZIPF = 2.2  # stands in for frequencies that wordfreq lacks
UNSEEN_TALLY = 0.5  # is added to each sense's tally, since most were never seen in WordNet's texts


@dataclass
class Vocabulary:
    words: list[Word]  # by number: nodes first, and commonest first
    nodes: int  # how many have links of their own, rather than only their bases'
    number: dict[Word, int]  # other spellings too
    zipf: dict[Word, float]
    size: dict[Word, int]  # SCOWL's grade
    bases: dict[Word, list[Word]]
    names: set[Word]
    refused: set[Word]
    hidden: set[Word]  # the refused among them
    sourced: set[Word]  # the nodes that would be there without our lists
    shares: Array  # for each node, how much of its use is as each of SHARES
    senses: Array  # for each node, how many it has in WordNet

    def spelling(self, word: Word) -> Word:
        return self.words[self.number[word]] if word in self.number else word

    def node(self, word: Word) -> int | None:
        """Return the number of exactly this word, if it is a node."""
        number = self.number.get(word, self.nodes)
        return number if number < self.nodes else None

    def nearest_node(self, word: Word) -> int | None:
        """Return the node of this word, or else of its base."""
        nodes = map(self.node, [word, *self.bases.get(self.spelling(word), [])])
        return next((node for node in nodes if node is not None), None)

    def mask(self, chosen: Container[Word]) -> Array:
        """Return, for each word's number, whether it is exactly one of `chosen`."""
        return np.array([word in chosen for word in self.words])

    def familiar(self) -> set[Word]:
        """Return the words that a twelve-year-old knows, and that are fit to be stars."""
        listed = map(self.spelling, lists.words("words/familiar"))
        return {word for word in listed if self.node(word) is not None} - self.hidden

    def keys(self, pairs: Iterable[tuple[Word, Word]]) -> Array:
        """Return the key of each pair of known words."""
        number = self.number
        known = [(number[a], number[b]) for a, b in pairs if a in number and b in number]
        return pair_key(*np.array(known, int).reshape(-1, 2).T)


def gather(senses: dict[str, Sense], listed: list[Listed]) -> Vocabulary:
    zipf = corpora.frequencies()
    size, capitalized = _sizes(STANDARD + VARIANT), _sizes(CAPITALIZED)
    parts, proper = _parts_of_speech(senses)
    common = {w for w in size.keys() | parts.keys() if _is_ordinary(w, size, parts, zipf)}
    names = {w for w in proper | capitalized.keys() if _is_known_name(w, capitalized, proper, zipf)}
    unlisted = common | names
    ours = {w for p in listed for w in (p.a, p.b) if w in size or zipf.get(w, 0) >= IN_USE}
    blocked = lists.words("blocked/refused") | lists.words("blocked/hidden")
    added = lists.words("words/extra") | lists.words("blocked/groups") | ours
    known = unlisted | {w for w in added if len(w) > 1} | blocked
    names = {w for w in known if size.get(w, 99) > 60 and w not in parts}
    names &= proper | capitalized.keys()

    standard = _sizes(STANDARD)
    others = sorted(w for w in known if standard.get(w, 99) > size.get(w, 99))
    irregular = lists.pairs("words/spellings")
    respelled = spellings.american(others, known - set(others), irregular)
    known = (known | set(respelled.values())) - respelled.keys()
    known |= _plurals(known, parts, zipf) - respelled.keys()

    joined, closed = _hyphenated(senses, listed, known, size, blocked)
    respelled = closed | respelled
    joined = {word: its for word, its in joined.items() if word not in respelled}
    zipf |= dict.fromkeys(joined, HYPHENATED_ZIPF)
    parts |= joined
    added = added.union(joined)
    nouns = (word for word, its in joined.items() if "n" in its and not word.endswith("s"))
    known |= joined.keys() | {inflections.with_ending(word, "s")[-1] for word in nouns}
    known -= respelled.keys()

    groups = lists.words("blocked/groups")
    names -= {group + "s" for group in groups}  # a group's plural must be guarded as the group is
    bases = _bases(known, parts, names, zipf, size, respelled)
    innocent = (known - names) & (common | bases.keys())
    refused = _with_inflections(lists.words("blocked/refused"), innocent, bases, respelled, zipf)
    hidden = refused | _with_inflections(blocked, innocent, bases, respelled, zipf)
    known |= hidden

    def is_node(word: Word) -> bool:
        if word in bases:
            # Nearly every verb's -ing form is a noun too, which adds nothing to the verb.
            own = parts.get(word, "") if word[-3:] != "ing" else parts.get(word, "").strip("n")
            return bool(own) and not word.endswith("s") and zipf.get(word, 0) >= INFLECTED_NODE
        least = NODE_IN_WORDNET if word in parts else NODE_ELSEWHERE
        return zipf.get(word, 0) >= least or size.get(word, 99) <= 60

    sourced = set(filter(is_node, known & unlisted)) - refused
    wanted = {w for w in known & (added | blocked) if w not in bases}
    wanted |= known & lists.words("words/standalone")
    nodes = sourced | (wanted - refused)
    for form, its in bases.items():  # clippings is a form of clip, since clipping has no links
        if form not in nodes and nodes.isdisjoint(its):
            further = (w for base in its for w in bases.get(base, ()) if w != form)
            bases[form] = list(dict.fromkeys([*its, *further]))
    words = sorted(known, key=lambda w: (w not in nodes, -zipf.get(w, 0), w))
    number = {word: n for n, word in enumerate(words)}
    number |= {old: number[new] for old, new in respelled.items()}
    shares = _shares(senses, number)[: len(nodes)]
    lemmas = Counter(lemma for sense in senses.values() for lemma in sense.lemmas)
    sense_counts = np.array([lemmas[word] for word in words[: len(nodes)]])
    return Vocabulary(
        words,
        len(nodes),
        number,
        zipf,
        size,
        bases,
        names,
        refused,
        hidden,
        sourced,
        shares,
        sense_counts,
    )


def _hyphenated(
    senses: dict[str, Sense],
    listed: list[Listed],
    known: set[Word],
    size: dict[Word, int],
    blocked: frozenset[Word],
) -> tuple[dict[Word, str], dict[Word, Word]]:
    """Return the hyphenated words' parts of speech, and those that only respell, as e-mail does."""
    ours = {word for pair in listed for word in (pair.a, pair.b) if "-" in word}
    joined = dict.fromkeys(sorted(ours), "") | hyphenated.attested(senses, blocked)
    closed = {word: word.replace("-", "") for word in joined if not word.startswith("re-")}
    return joined, {
        word: its
        for word, its in closed.items()
        if its in blocked or (its in known and size.get(its, 99) <= 60)
    }


def _shares(senses: dict[str, Sense], number: dict[Word, int]) -> Array:
    uses = np.zeros((len(number), len(SHARES)), np.float32)
    for key, sense in senses.items():
        for lemma, (_, tally) in sense.lemmas.items():
            if lemma in number:
                uses[number[lemma], SHARES.index(key[-1])] += tally + UNSEEN_TALLY
                uses[number[lemma], -1] += (tally + UNSEEN_TALLY) * sense.field.endswith(_THINGS)
    shares: Array = uses / uses[:, :-1].sum(axis=1, keepdims=True).clip(UNSEEN_TALLY)
    return shares


def _sizes(names: tuple[str, ...]) -> dict[Word, int]:
    scowl = corpora.scowl_lists()
    graded = sorted(((size, w) for name in names for w, size in scowl[name].items()), reverse=True)
    return {word: size for size, word in graded}


def _parts_of_speech(senses: dict[str, Sense]) -> tuple[dict[Word, str], set[Word]]:
    """Return WordNet's parts of speech for each lower-case word, and the words it capitalizes."""
    parts: dict[Word, set[str]] = defaultdict(set)
    proper = set()
    for key, sense in senses.items():
        for lemma in sense.lemmas:
            if is_word(lemma):
                parts[lemma].add(key[-1])
            elif is_word(lemma.lower()):
                proper.add(lemma.lower())
    return {word: "".join(sorted(found)) for word, found in parts.items()}, proper


def _is_ordinary(
    word: Word, size: dict[Word, int], parts: dict[Word, str], zipf: dict[Word, float]
) -> bool:
    """Return whether to take a word in. Short strings, being mostly abbreviations, need more."""
    grade = size.get(word, 99)
    if len(word) < 3:
        return word in ("a", "i") or (len(word) == 2 and grade <= 40)
    if word in parts:
        return grade <= 80 or (len(word) > 4 and zipf.get(word, 0) >= IN_USE)
    return grade <= 70 or (grade <= 80 and len(word) > 5 and zipf.get(word, 0) >= IN_USE)


def _is_known_name(
    word: Word, capitalized: dict[Word, int], proper: set[Word], zipf: dict[Word, float]
) -> bool:
    graded = capitalized.get(word, 99) <= 50
    least = NAME_IN_SCOWL if word not in proper else NAME_IN_BOTH if graded else NAME_IN_WORDNET
    return len(word) > 2 and (graded or word in proper) and zipf.get(word, 0) >= least


def _plurals(known: set[Word], parts: dict[Word, str], zipf: dict[Word, float]) -> set[Word]:
    """Return the plurals of known nouns that are in use, though perhaps in no word list."""
    nouns = (w for w in known if len(w) > 3 and "n" in parts.get(w, "" if w[-1] == "s" else "n"))
    return {f for w in nouns for f in inflections.with_ending(w, "s") if zipf.get(f, 0) >= IN_USE}


def _bases(
    known: set[Word],
    parts: dict[Word, str],
    names: set[Word],
    zipf: dict[Word, float],
    size: dict[Word, int],
    respelled: dict[Word, Word],
) -> dict[Word, list[Word]]:
    """Return each inflection's bases, commonest first."""
    found: dict[Word, set[Word]] = defaultdict(set)
    for form, recorded in inflections.recorded_bases().items():
        if form in known:
            found[form].update(known.intersection(respelled.get(w, w) for w in recorded))
    for word in sorted(w for w in known if len(w) > 2):
        is_base = word in parts or not found.get(word)
        for form in inflections.regular_forms(word, parts.get(word, "nv") if is_base else ""):
            # A form with an entry of its own, or a name, is an inflection only on good evidence.
            doubtful = form in names or (form in parts and (word not in parts or form[-1] == "r"))
            if form in known and not doubtful:
                found[form].add(word)
    found.update((form, {base}) for form, base in lists.pairs("words/inflections"))
    bases = {}
    for form in sorted(found.keys() - lists.words("words/uninflected")):
        # Obscure words make false bases for common ones, as "hee" would for "heed".
        obscurest = size.get(form, 60) + 30
        if likely := [w for w in found[form] if w != form and size.get(w, 60) <= obscurest]:
            bases[form] = sorted(likely, key=lambda w: (-zipf.get(w, 0), w))
    return bases


def _with_inflections(
    blocked: frozenset[Word],
    ordinary: set[Word],
    bases: dict[Word, list[Word]],
    respelled: dict[Word, Word],
    zipf: dict[Word, float],
) -> set[Word]:
    """Return blocked words and their inflections, but no form that an innocent word has too."""
    stems = {respelled.get(word, word) for word in blocked}
    forms = {
        form for form, its in bases.items() if stems.issuperset(its) or _mostly(its, stems, zipf)
    }
    made_up = {form for word in stems for form in inflections.regular_forms(word, "nv")}
    return stems | forms | (made_up - ordinary - respelled.keys())


def _mostly(bases: list[Word], blocked: set[Word], zipf: dict[Word, float]) -> bool:
    """Return whether a form's blocked base is far commoner than its innocent one."""
    innocent = max(zipf.get(base, 0) for base in bases if base not in blocked)
    return bases[0] in blocked and zipf.get(bases[0], 0) > innocent + 1
