"""Keep the Ladder's candidate seeds that are good enough on the shipped lexicon."""

from collections.abc import Iterable, Mapping

from wordgames.compiler.workspace import DATA, progress, replace
from wordgames.engine.core.bands import Band
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.shipped import SHIPPED, words_in
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.turns import SMALLEST_POOL
from wordgames.engine.games.ladder.puzzle import ENTRIES, TIERS, tiers_for
from wordgames.engine.games.ladder.seeds import seeds_file, shortfall
from wordgames.engine.games.ladder.solver import known_synonym, synonyms
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience

COMMAND = "puzzles"
# With the three tiers taking turns, this many keep a seed from coming back within two years.
FEWEST_SEEDS = 300
_MOST_FOR_CHILDREN = 440  # so that the poorer seeds are left out


def sift(candidates: Mapping[str, Iterable[Word]], judge: Judge) -> dict[str, list[Word]]:
    """Return each tier's seeds. A word offered for two tiers goes to the first that it suits."""
    kept: dict[str, list[Word]] = {}
    for tier, words in candidates.items():
        fresh = set(map(judge.spelling, words)).difference(*kept.values())
        kept[tier] = [word for word in sorted(fresh) if not shortfall(word, tier, judge)]
    return kept


def write_pools() -> list[str]:
    """Write each band's seeds, and return a sentence for each tier that has too few."""
    shortages = []
    for band in Band:
        judge = for_audience(open_lexicon(), band)
        if band is Band.ADULT:
            listed = {tier: words_in(DATA / "seeds" / f"{tier}.txt") for tier in TIERS}
            kept, fewest = sift(listed, judge), FEWEST_SEEDS
        else:
            kept, fewest = _for_children(judge), SMALLEST_POOL
        for tier, words in kept.items():
            heading = "# The Ladder's seeds. Made by `make lexicon`, from model-labelled lists."
            replace(SHIPPED / seeds_file(tier, band), "\n".join([heading, *words, ""]).encode())
            progress(f"{len(words)} {tier} seeds for the band {band}")
            if len(words) < fewest:
                shortages.append(f"There are fewer than {fewest} {tier} seeds for the band {band}.")
    return shortages


def _for_children(judge: Judge) -> dict[str, list[Word]]:
    """Return a band's seeds, which are those of its words that have the most synonyms."""
    (tier,) = tiers_for(judge.band)
    counts = known_synonym(tier, judge)

    def richness(word: Word) -> int:
        landing = [other for other in synonyms(word, judge) if judge.familiar(other)]
        return min(len(landing), ENTRIES) + 3 * sum(counts(word, other) for other in landing)

    candidates = (word for word in judge.stars() if judge.links(word, Kind.THREAD, obvious=True))
    words = sorted(sift({tier: candidates}, judge)[tier], key=richness, reverse=True)
    return {tier: sorted(words[:_MOST_FOR_CHILDREN])}
