"""The seeds of each tier, and what a word needs to be one."""

from functools import cache

from wordgames.engine.core.bands import Band
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.puzzle import TIERS
from wordgames.engine.games.ladder.solver import (
    best_round,
    known_synonym,
    of_different_roots,
    synonyms,
)

# For a word on no list: the least Zipf frequency of each tier but the rarest.
_SIMPLE_FROM, _LITERARY_FROM = 3.8, 2.6
_FEWEST_SIMPLE_FIRSTS = 5  # true ones, so that the simple tier has the highest pars


@cache
def seeds(tier: str, band: Band = Band.ADULT) -> tuple[Word, ...]:
    return tuple(shipped(seeds_file(tier, band)))


def seeds_file(tier: str, band: Band) -> str:
    return f"seeds/{tier}.txt" if band is Band.ADULT else f"seeds/{tier}-{band}.txt"


def grade(word: Word, judge: Judge) -> str:
    """Return the tier whose list has the word, or else a tier that suits how common it is."""
    for tier in TIERS:
        if judge.spelling(word) in seeds(tier):
            return tier
    if judge.familiar(word) or judge.zipf(word) >= _SIMPLE_FROM:
        return "simple"
    return "literary" if judge.zipf(word) >= _LITERARY_FROM else "erudite"


def shortfall(word: Word, tier: str, judge: Judge) -> str | None:
    """Say why a word is not good enough to be a daily seed of a tier, or return None."""
    if not judge.showable(word):
        return "unknown, or not to be shown"
    if not judge.suits(word):
        return "too hard or unfit for the band"
    if judge.band is Band.ADULT:
        familiar = filter(judge.familiar, synonyms(word, judge))
        count = len(of_different_roots(familiar, judge, limit=TIERS[tier]))
        if count < TIERS[tier]:
            return f"{count} familiar first-order words, of {TIERS[tier]} needed"
    best = best_round(word, known_synonym(tier, judge), judge)
    thin = judge.band is Band.ADULT and tier == "simple" and best.firsts < _FEWEST_SIMPLE_FIRSTS
    if thin or not best.is_full(judge.band):
        return "too few true synonyms that its players know"
    return None
