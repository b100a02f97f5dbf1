"""Writes TrimTram's valid guesses from SCOWL."""

import re
import textwrap
from collections.abc import Iterable

from wordgames.compiler.sources import lists as our_lists
from wordgames.compiler.sources.corpora import scowl_lists
from wordgames.compiler.sources.wordnet import wordnet_senses
from wordgames.compiler.words.inflections import with_ending
from wordgames.compiler.workspace import progress, replace
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.lexicon import open_lexicon

COMMAND = "guesses"

# SCOWL's sizes: 80 has the words that word games allow, and 50 those of a desk dictionary.
PLAYABLE, ORDINARY = 80, 50
# SCOWL has it only as a name, but it is also the radio alphabet's word for I.
BESIDES = ("india",)
INFLECTIONS = ("s", "ed", "ing")
# A word with a capital is still no name if WordNet has it as a nation's adjective, a month or a
# faith, or if its gloss is that of a language or of one of a people.
CAPITALISED = 60
_COMMON_FIELDS = ("adj.pert", "noun.time", "noun.cognition")
_COMMON_GLOSS = re.compile(r"(an?|the) ([\w-]+ ){0,3}(language|member|native|adherent)\b")

_CREDIT = "# Written by wordgames.compiler.guesses from SCOWL: see LICENSE-SCOWL.txt.\n"


def write_pools() -> list[str]:
    sizes = _sizes()
    ordinary = {word for word, size in sizes.items() if size <= ORDINARY}
    refused = our_lists.words("blocked/refused")
    blocked = refused | our_lists.words("blocked/hidden")
    # "Japes" belongs to "jape", whatever else it might be read as.
    innocent = _forms(ordinary - blocked, INFLECTIONS)
    words = {word for word, size in sizes.items() if size <= PLAYABLE and len(word) == LENGTH}
    words |= _capitalised()
    words -= refused | (_forms(refused, INFLECTIONS) - innocent)
    words.update(lists.answers(lists.CELLAR), BESIDES)
    derived = _forms(blocked, ("er",)) | {stem + "y" for word in blocked for stem in _stems(word)}
    unshown = blocked | (_forms(blocked, INFLECTIONS) - innocent) | (derived - ordinary)
    # The lexicon knows the irregular forms.
    judge = open_lexicon()
    words = {word for word in words if not judge.refuses(word)}
    unshown |= {word for word in words if judge.knows(word) and not judge.showable(word)}
    _write(lists.GUESSES, "Every valid guess, in alphabetical order.", words)
    _write(lists.UNSHOWN, "Valid guesses that are never an answer or a hint.", words & unshown)
    return []


def _sizes() -> dict[Word, int]:
    """Return the commonest size of every short word that is no name or abbreviation."""
    sizes: dict[Word, int] = {}
    for name, listed in scowl_lists().items():
        if name.endswith("-words"):
            for word, size in listed.items():
                if len(word) <= LENGTH:
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def _capitalised() -> set[Word]:
    """Return guesses such as Irish, April and Sikhs, which have a capital but are not names."""
    common = {
        lemma.lower()
        for sense in wordnet_senses().values()
        if sense.field in _COMMON_FIELDS or _COMMON_GLOSS.match(sense.gloss)
        for lemma in sense.lemmas
        if lemma.istitle()
    }
    common |= _forms(common, ("s",))
    return {
        word
        for name, listed in scowl_lists().items()
        if name.endswith("-upper")
        for word, size in listed.items()
        if size <= CAPITALISED and len(word) == LENGTH and word in common
    }


def _forms(words: Iterable[Word], endings: tuple[str, ...]) -> set[Word]:
    return {form for word in words for ending in endings for form in with_ending(word, ending)}


def _stems(word: Word) -> tuple[str, ...]:
    return word, word.removesuffix("e"), word + word[-1]


def _write(name: str, title: str, words: set[Word]) -> None:
    text = f"# {title}\n{_CREDIT}{textwrap.fill(' '.join(sorted(words)), 96)}\n"
    replace(lists.FOLDER / f"{name}.txt", text.encode())
    progress(f"{name}.txt: {len(words):,} words")
