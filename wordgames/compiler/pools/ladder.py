"""Keeps the Ladder's candidate seeds that are good enough on the shipped lexicon."""

from collections.abc import Iterable, Mapping

from wordgames.compiler.workspace import DATA, progress, replace
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.shipped import SHIPPED, words_in
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.puzzle import TIERS
from wordgames.engine.games.ladder.seeds import shortfall
from wordgames.engine.lexicon import open_lexicon

COMMAND = "puzzles"

# With the three tiers taking turns, this many keep a seed from coming back within two years.
FEWEST_SEEDS = 300


def sift(candidates: Mapping[str, Iterable[Word]], judge: Judge) -> dict[str, list[Word]]:
    """Return each tier's seeds. A word offered for two tiers goes to the first that it suits."""
    kept: dict[str, list[Word]] = {}
    for tier, words in candidates.items():
        fresh = set(map(judge.spelling, words)).difference(*kept.values())
        kept[tier] = [word for word in sorted(fresh) if not shortfall(word, tier, judge)]
    return kept


def write_pools() -> list[str]:
    """Write each tier's seeds, and tell of any tier that has too few."""
    candidates = {tier: words_in(DATA / "seeds" / f"{tier}.txt") for tier in TIERS}
    kept = sift(candidates, open_lexicon())
    for tier, words in kept.items():
        heading = f"# Made from data/seeds/{tier}.txt by `make lexicon`. Model-labelled."
        replace(SHIPPED / "seeds" / f"{tier}.txt", "\n".join([heading, *words, ""]).encode())
        progress(f"{len(words)} {tier} seeds, of {len(candidates[tier])} candidates")
    short = (tier for tier, words in kept.items() if len(words) < FEWEST_SEEDS)
    return [f"There are fewer than {FEWEST_SEEDS} {tier} seeds." for tier in short]
