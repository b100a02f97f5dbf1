"""Which words on a board are linked, and the order that gives each."""

from collections.abc import Iterable, Mapping

from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.puzzle import Rung

# The earlier words that one word is linked to, each with whether the link is a looser one.
Links = Mapping[Word, bool]


def links_to(word: Word, board: Iterable[Word], judge: Judge) -> dict[Word, bool]:
    """Return the word's links to those on a board."""
    verdicts = ((other, judge.verdict(other, word)) for other in board)
    return {other: verdict.loose for other, verdict in verdicts if Kind.THREAD in verdict.kinds}


def trace(seed: Word, links: Mapping[Word, Links]) -> tuple[Rung, ...]:
    """Return each word with its shortest trace to the seed, in the order the words were played."""
    rungs: dict[Word, Rung] = {}
    above = {seed: 0}  # the words of the order above, and the looser links in each one's trace
    order = 1
    while above:
        row = {}
        for word in links:
            ways = [] if word in rungs else _ways_up(word, above, links)
            if ways:
                loose, parent = min(ways, key=lambda way: (way[0], above[way[1]]))
                rungs[word] = Rung(word, order, parent, loose)
                row[word] = above[parent] + loose
        above, order = row, order + 1
    return tuple(rungs[word] for word in links)


def _ways_up(
    word: Word, above: Iterable[Word], links: Mapping[Word, Links]
) -> list[tuple[bool, Word]]:
    """Return each link to a word above, whichever of the two was played first."""
    ways = ((links[word].get(other, links.get(other, {}).get(word)), other) for other in above)
    return [(loose, other) for loose, other in ways if loose is not None]
