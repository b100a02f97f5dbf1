"""The toy in a lesson: picking from a list, its printed sheet, and its debrief."""

from tests.toy.engine.games.toy.setter import ToySetter
from wordgames.engine.core.setter import PrintedPuzzle, TypedWords, fair_puzzles


def puzzles_from(words, level, dice, judge):
    return fair_puzzles(ToySetter(), zip(words), level, dice, judge)


def printed(opening):
    puzzle = opening.puzzle
    return PrintedPuzzle({"clue": puzzle.clue, "left": opening.left}, {"hidden": puzzle.word})


def typed_words(state):
    guesses = list(state.guesses)
    return TypedWords(guesses, guesses[:1], [w for w in guesses if w != state.puzzle.word])
