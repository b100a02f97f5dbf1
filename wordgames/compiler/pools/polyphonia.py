"""Find the pairs of words that make Polyphonia's best puzzles on the shipped lexicon."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from wordgames.compiler.workspace import progress, replace
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.shipped import SHIPPED
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.turns import SMALLEST_POOL
from wordgames.engine.games.polyphonia.pairs import CYCLE, landmarks, pool_file, write_pair
from wordgames.engine.games.polyphonia.puzzle import (
    PolyphoniaPuzzle,
    difficulties_for,
    key_of,
)
from wordgames.engine.games.polyphonia.solver.generator import Candidate, Generator
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience

COMMAND = "puzzles"
POOL = 1500  # pairs for each difficulty: over four years of dailies

CHILD_POOL = 600
# How much worse a puzzle counts for each time that one of its ends, or steps, is already in use.
_WORN_END, _WORN_STEP = 3, 1


def write_pools() -> list[str]:
    """Write each band's pairs, and return a sentence for each difficulty that has too few."""
    return [shortage for band in Band for shortage in _write_band(band)]


def _write_band(band: Band) -> Iterator[str]:
    taken: set[str] = set()
    fewest, most = (CYCLE, POOL) if band is Band.ADULT else (SMALLEST_POOL, CHILD_POOL)
    # The hardest level has the fewest pairs to choose from, so it chooses first.
    for level in reversed(difficulties_for(band)):
        candidates = _gather(level, band, 2 * most)
        # However few there are, the worse half are left out, unless they are needed.
        puzzles = varied(candidates, min(most, max(fewest, len(candidates) // 2)), taken)
        lines = sorted(write_pair(puzzle.words) for puzzle in puzzles)
        heading = "# Polyphonia's fair pairs, as start>goal. Made by `make lexicon`."
        replace(SHIPPED / pool_file(level, band), "\n".join([heading, *lines, ""]).encode())
        progress(f"{len(lines)} {level} pairs for the band {band}, of {len(candidates)}")
        if len(lines) < fewest:
            yield f"There are fewer than {fewest} {level} pairs for the band {band}."


def varied(candidates: Iterable[Candidate], count: int, taken: set[str]) -> list[PolyphoniaPuzzle]:
    """Return the best puzzles that don't wear out the same words, and add their keys to `taken`."""
    chosen: list[PolyphoniaPuzzle] = []
    ends: Counter[Word] = Counter()
    steps: Counter[frozenset[Word]] = Counter()
    queue = sorted((demerit, demerit, puzzle) for demerit, puzzle in candidates)
    while queue and len(chosen) < count:
        queued, demerit, puzzle = heapq.heappop(queue)
        links = [frozenset((step.parent, step.word)) for step in puzzle.steps]
        wear = _WORN_END * sum(ends[word] for word in puzzle.words)
        wear += _WORN_STEP * sum(steps[link] for link in links)
        if demerit + wear > queued:
            heapq.heappush(queue, (demerit + wear, demerit, puzzle))
        elif key_of(puzzle.words) not in taken:
            chosen.append(puzzle)
            taken.add(key_of(puzzle.words))
            ends.update(puzzle.words)
            steps.update(links)
    return chosen


def _gather(level: str, band: Band, wanted: int) -> list[Candidate]:
    """Return a few puzzles from each landmark or, if that is too few, more from every star."""
    judge = for_audience(open_lexicon(), band)
    vivid = filter(judge.familiar, sorted(landmarks()))
    candidates = list(_from_each(vivid, 3, level, band))
    if len(candidates) >= wanted:
        return candidates
    return list(_from_each(judge.stars(), 6, level, band))


def _from_each(starts: Iterable[Word], most: int, level: str, band: Band) -> Iterator[Candidate]:
    with ProcessPoolExecutor() as workers:
        for found in workers.map(partial(_from_one, most, level, band), starts, chunksize=50):
            yield from found


def _from_one(most: int, level: str, band: Band, start: Word) -> list[Candidate]:
    return list(_generator(level, band).candidates(start, most, Dice(start, level)))


@cache
def _generator(level: str, band: Band) -> Generator:
    return Generator(level, for_audience(open_lexicon(), band))
