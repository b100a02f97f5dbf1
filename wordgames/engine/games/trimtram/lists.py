"""The three word lists: the themed bank, the Cellar, and every valid guess."""

from collections.abc import Sequence
from functools import cache

from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.core.dice import digest
from wordgames.engine.core.forms import is_blocked
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.shipped import SHIPPED
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon import open_lexicon

BANK, CELLAR, GUESSES = "bank", "cellar", "guesses"
UNSHOWN = "unshown"  # valid guesses that the game never puts forward

TITLES = {BANK: "the bank", CELLAR: "the bank and the Cellar", GUESSES: "the dictionary"}

FOLDER = SHIPPED / "trimtram"


@cache
def bank() -> dict[str, tuple[Word, ...]]:
    """Return the words of the bank by theme. No word has two themes."""
    themes = (line.split(":") for line in _lines(BANK))
    return {theme: tuple(listed.split()) for theme, listed in themes}


def open_bank(judge: Judge) -> dict[str, list[Word]]:
    """Return the bank, less the words that a host has blocked."""
    kept = {theme: [w for w in ws if not is_blocked(w, judge)] for theme, ws in bank().items()}
    return {theme: themed for theme, themed in kept.items() if themed}


@cache
def words(name: str) -> tuple[Word, ...]:
    """Return one list, in alphabetical order."""
    if name == BANK:
        return tuple(sorted(word for themed in bank().values() for word in themed))
    return tuple(" ".join(_lines(name)).split())


@cache
def showable(name: str) -> tuple[Word, ...]:
    """Return the words of a list that may be answers or hints."""
    if name != GUESSES:
        return words(name)
    unshown = set(words(UNSHOWN))
    return tuple(word for word in words(name) if word not in unshown)


def answers(source: str, band: Band = Band.ADULT) -> Sequence[Word]:
    """Return the words of a list and of those more familiar, as far as they suit a band."""
    if band is not Band.ADULT:
        return _for_children(source, band)
    return sorted(words(BANK) + words(CELLAR)) if source == CELLAR else showable(source)


@cache
def _for_children(source: str, band: Band) -> list[Word]:
    """A word with two spellings is left out, so that no child's daily needs a stand-in."""
    from wordgames.engine.lexicon.audience import for_audience

    british = for_audience(open_lexicon(), band, Spelling.BRITISH)
    american = for_audience(open_lexicon(), band, Spelling.AMERICAN)
    return [
        w for w in answers(source) if british.suits(w) and british.spelt(w) == american.spelt(w)
    ]


def is_valid_guess(word: Word) -> bool:
    return word in _valid_guesses()


def source_of(word: Word) -> str:
    """Return the most familiar list that holds a valid guess."""
    return next((name for name in (BANK, CELLAR) if word in words(name)), GUESSES)


def theme_of(word: Word) -> str | None:
    return next((theme for theme, themed in bank().items() if word in themed), None)


@cache
def version() -> str:
    """Return a digest that changes whenever a list does."""
    return f"{digest(*(words(name) for name in (BANK, CELLAR, GUESSES, UNSHOWN))):016x}"[:8]


@cache
def _valid_guesses() -> frozenset[Word]:
    return frozenset(words(GUESSES))


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
