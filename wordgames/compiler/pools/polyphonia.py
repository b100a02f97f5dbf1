"""Finds the pairs of words that make Polyphonia's best puzzles on the shipped lexicon."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from wordgames.compiler.workspace import progress, replace
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.shipped import SHIPPED
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.pairs import CYCLE, landmarks, write_pair
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES, PolyphoniaPuzzle, key_of
from wordgames.engine.games.polyphonia.solver.generator import Candidate, Generator
from wordgames.engine.lexicon import open_lexicon

COMMAND = "puzzles"
POOL = 1500  # pairs for each difficulty: over four years of dailies

# How much worse a puzzle counts for each time that one of its ends, or steps, is already in use.
_WORN_END, _WORN_STEP = 3, 1


def write_pools() -> list[str]:
    """Write each difficulty's pairs, and tell of any difficulty that has too few."""
    taken: set[str] = set()
    shortages = []
    # Hard has the fewest pairs to choose from, so it chooses first.
    for level in reversed(DIFFICULTIES):
        candidates = _gather(level)
        # However few there are, the worse half are left out, unless they are needed.
        puzzles = varied(candidates, min(POOL, max(CYCLE, len(candidates) // 2)), taken)
        lines = sorted(write_pair(puzzle.words) for puzzle in puzzles)
        heading = "# Polyphonia's fair pairs, as start>goal. Made by `make lexicon`."
        replace(SHIPPED / "crossings" / f"{level}.txt", "\n".join([heading, *lines, ""]).encode())
        progress(f"{len(lines)} {level} pairs, of {len(candidates)} candidates")
        if len(lines) < CYCLE:
            shortages.append(f"There are fewer than {CYCLE} {level} pairs.")
    return shortages


def varied(candidates: Iterable[Candidate], count: int, taken: set[str]) -> list[PolyphoniaPuzzle]:
    """Return the best puzzles that don't overuse any word, and add their keys to `taken`."""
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


def _gather(level: str) -> list[Candidate]:
    """Return a few puzzles from each landmark or, if that gives too few, more from every star."""
    judge = open_lexicon()
    vivid = filter(judge.familiar, sorted(landmarks()))
    candidates = list(_from_each(vivid, 3, level))
    return candidates if len(candidates) >= 2 * POOL else list(_from_each(judge.stars(), 6, level))


def _from_each(starts: Iterable[Word], most: int, level: str) -> Iterator[Candidate]:
    with ProcessPoolExecutor() as workers:
        for found in workers.map(partial(_from_one, most, level), starts, chunksize=50):
            yield from found


def _from_one(most: int, level: str, start: Word) -> list[Candidate]:
    return list(_generator(level).candidates(start, most, Dice(start, level)))


@cache
def _generator(level: str) -> Generator:
    return Generator(level, open_lexicon())
