"""The words that an ended round missed."""

from wordgames.engine.game import Json, Move
from wordgames.engine.ladder.climb import Climb
from wordgames.engine.ladder.puzzle import ENTRIES, POINTS
from wordgames.engine.ladder.rules import judge_move
from wordgames.engine.ladder.solver import of_different_roots, synonyms
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.wording import counted
from wordgames.engine.words import Word

MOST_MISSED = 12


def review(state: Climb, judge: Judge) -> Json:
    puzzle = state.puzzle
    firsts = synonyms(puzzle.word, judge)
    return {
        "word": puzzle.word,
        "score": state.score,
        "par": puzzle.par,
        "missed": of_different_roots(firsts, judge, limit=MOST_MISSED, beside=state.words),
        "late": [word for word in state.tries if _would_land(state, word, judge)],
        "best": [rung.shown() for rung in puzzle.best],
        "summary": _summary(state),
    }


def _would_land(state: Climb, word: Word, judge: Judge) -> bool:
    ruling = judge_move(state, Move("", word), judge)
    return isinstance(ruling, dict) and ruling["do"] == "land"


def _summary(state: Climb) -> str:
    firsts = sum(rung.order == 1 for rung in state.rungs)
    par = state.puzzle.par
    meaning = "a perfect round" if par == ENTRIES * POINTS[1] else "the best that the game found"
    return (
        f"You scored {state.score}, with {counted(firsts, 'first-order word')}. "
        f"Par, {par}, is {meaning}."
    )
