"""Polyphonia in a lesson: picking from a list, its printed sheet, and its debrief."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import PrintedPuzzle, TypedWords, fair_puzzles
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES, PolyphoniaPuzzle
from wordgames.engine.games.polyphonia.setter import PolyphoniaSetter
from wordgames.engine.games.polyphonia.solver.routes import RouteFinder
from wordgames.engine.games.polyphonia.state import PolyphoniaState
from wordgames.engine.games.polyphonia.views import allowed_kinds, reveal

_MOST_PAIRS = 200  # because each is a search of the lexicon, and the host is waiting


class Sheet(TypedDict):
    start: Word
    goal: Word
    allowed: list[str]


def puzzles_from(
    words: Sequence[Word], level: str, dice: Dice, judge: Judge
) -> Iterator[PolyphoniaPuzzle]:
    """Yield first the puzzles with both ends from the list, and then those with only a start.

    Every par is in its difficulty's range.
    """
    setter, known = PolyphoniaSetter(), [word for word in words if judge.showable(word)]
    difficulty = DIFFICULTIES[level or "easy"]
    finder = RouteFinder(judge, difficulty.allowed, obvious=True)

    def is_in_range(pair: tuple[Word, Word]) -> bool:
        layers = finder.between(*pair, longest=max(difficulty.pars))
        return layers is not None and len(layers) + 1 in difficulty.pars

    pairs = (pair for gap in range(1, len(known)) for pair in zip(known, known[gap:], strict=False))
    near = filter(is_in_range, islice(pairs, _MOST_PAIRS))
    for puzzle in fair_puzzles(setter, near, level, dice, judge):
        if puzzle.par in difficulty.pars:
            yield puzzle
    yield from fair_puzzles(setter, zip(words), level, dice, judge)


def printed(opening: PolyphoniaState) -> PrintedPuzzle:
    puzzle = opening.puzzle
    sheet = Sheet(start=puzzle.start, goal=puzzle.goal, allowed=allowed_kinds(puzzle))
    return PrintedPuzzle(sheet, reveal(puzzle))


def typed_words(state: PolyphoniaState) -> TypedWords:
    trail = [state.puzzle.start, *(star.word for star in state.trail)]
    on_the_way = trail[1:-1] if state.status is Status.WON else trail[1:]
    return TypedWords(trail, on_the_way, [word for word in state.words if word not in trail])
