"""TrimTram: the speed of marking and advice, and what the solver gains by buying clues."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from statistics import fmean, median
from time import perf_counter

from wordlesmith import feedback

from benchmarks.figure import Figure
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.game import GAME
from wordgames.engine.games.trimtram.puzzle import TILES
from wordgames.engine.games.trimtram.solver.advice import advise
from wordgames.engine.games.trimtram.solver.bulk_marks import WordBatch
from wordgames.engine.games.trimtram.solver.par import final_score, play, position_of
from wordgames.engine.games.trimtram.state import TrimTramState
from wordgames.engine.lexicon import open_lexicon

PAIRS = 1_000_000
ROUNDS = 1_000
SEED = "benchmark"


def figures() -> Iterator[Figure]:
    judge = open_lexicon()
    yield from _marking()
    yield _slowest_advice(judge)
    yield from _margins(judge)


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _marking() -> Iterator[Figure]:
    bank = lists.words(lists.BANK)
    guesses = Dice(SEED).sample(lists.words(lists.GUESSES), PAIRS // len(bank) + 1)

    def ours(guess: str) -> bytes:
        return WordBatch(bank).mark(guess)

    def theirs(guess: str) -> list[int]:
        return [feedback(guess, word) for word in bank]

    times = [(_seconds(partial(ours, g)), _seconds(partial(theirs, g))) for g in guesses[:300]]
    fast, slow = map(median, zip(*times, strict=True))
    yield Figure(
        "Marking a guess against the bank, set-up included",
        f"{fast * 1e6:.0f} µs, {slow / fast:.0f} times faster",
        f"wordlesmith: {slow * 1e6:.0f} µs",
        "25 times faster",
        slow >= 25 * fast,
    )
    differ = sum(a != b for g in guesses for a, b in zip(ours(g), theirs(g), strict=True))
    pairs = len(guesses) * len(bank)
    yield Figure("Marks that differ", f"{differ} of {pairs:,}", "wordlesmith", "none", not differ)


def _margins(judge: Judge) -> Iterator[Figure]:
    puzzles = (GAME.setter().daily(SEED, number, "", judge) for number in range(ROUNDS))
    openings = [TrimTramState(puzzle, False, f"{SEED} {n}") for n, puzzle in enumerate(puzzles)]
    solver = fmean(final_score(opening, judge) for opening in openings)
    # Each further draw costs two points, so the search ends at the first that doesn't pay.
    means = [_draw_then_guess(openings, 0, judge), _draw_then_guess(openings, 1, judge)]
    for draws in count(2):
        means.append(_draw_then_guess(openings, draws, judge))
        if means[-1] < means[-2]:
            break
    best = max(range(1, len(means)), key=means.__getitem__)
    for name, mean in (("guessing alone", means[0]), (f"draw {best}, then guess", means[best])):
        yield Figure(
            f"TrimTram solver's mean over {ROUNDS:,} rounds, against {name}",
            f"{solver:.2f} points, {solver - mean:.2f} more",
            f"{mean:.2f} points",
            "2.5 more",
            solver - mean >= 2.5,
        )


def _draw_then_guess(openings: Sequence[TrimTramState], draws: int, judge: Judge) -> float:
    """The mean score of the same solver, made to draw first and then to buy nothing."""
    scores = []
    for state in openings:
        for _ in range(draws):
            state = play(state, "/draw", judge)
        scores.append(final_score(state, judge, buys=False))
    return fmean(scores)


def _slowest_advice(judge: Judge) -> Figure:
    times = []
    for state in _awkward_positions(judge):
        advise.cache_clear()
        times.append(_seconds(partial(advise, position_of(state))))
    return Figure(
        f"Slowest TrimTram advice, of {len(times)} positions",
        f"{max(times):.2f} s",
        f"the median position: {median(times):.3f} s",
        "under 1 s",
        max(times) < 1,
    )


def _awkward_positions(judge: Judge) -> Iterator[TrimTramState]:
    """A word from each list, after guesses that say little and with hands of every size."""
    for word in ("heart", "irate", "tares"):
        puzzle = GAME.setter().compose([word], "", Dice(SEED), judge)
        for guesses in ((), ("fuzzy",), ("fuzzy", "buzzy"), ("crane",)):
            state = TrimTramState(puzzle, False, SEED)
            for guess in guesses:
                state = play(state, guess, judge)
            while state.status is Status.PLAYING and len(state.clues.hand) < TILES:
                yield state
                state = play(state, "/draw", judge)
