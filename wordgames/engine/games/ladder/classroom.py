"""The Synonym Ladder in a lesson: picking from a list, its printed sheet, and its debrief."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import PrintedPuzzle, TypedWords, fair_puzzles
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.puzzle import ENTRIES, MISS_COST, POINTS, LadderPuzzle, RungView
from wordgames.engine.games.ladder.setter import LadderSetter
from wordgames.engine.games.ladder.state import LadderState


class Sheet(TypedDict):
    word: Word
    entries: int
    points: list[int]
    miss: int  # the points that a miss loses


class Key(TypedDict):
    best: list[RungView]


def puzzles_from(
    words: Sequence[Word], level: str, dice: Dice, judge: Judge
) -> Iterator[LadderPuzzle]:
    return fair_puzzles(LadderSetter(), zip(words), level, dice, judge)


def printed(opening: LadderState) -> PrintedPuzzle:
    puzzle = opening.puzzle
    return PrintedPuzzle(
        Sheet(word=puzzle.word, entries=ENTRIES, points=list(POINTS.values()), miss=MISS_COST),
        Key(best=[rung.shown() for rung in puzzle.best]),
    )


def typed_words(state: LadderState) -> TypedWords:
    landed = [rung.word for rung in state.rungs]
    return TypedWords(landed, landed, list(state.tries))
