"""The words that an ended round missed."""

from contextlib import suppress

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Move
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Review
from wordgames.engine.games.ladder.puzzle import ENTRIES, POINTS, RungView
from wordgames.engine.games.ladder.rules import judge_move
from wordgames.engine.games.ladder.solver import known_synonym, of_different_roots, synonyms
from wordgames.engine.games.ladder.state import LadderState, Landed

MOST_MISSED = 12


class LadderReview(Review):
    word: Word
    score: int
    par: int | None
    missed: list[Word]  # first-order words that the player didn't find
    late: list[Word]  # tries that would have landed later
    best: list[RungView]


def review(state: LadderState, judge: Judge) -> LadderReview:
    puzzle = state.puzzle
    counts = known_synonym(puzzle.level, judge)
    firsts = [word for word in synonyms(puzzle.word, judge) if counts(puzzle.word, word)]
    return {
        "word": puzzle.word,
        "score": state.score,
        "par": puzzle.par,
        "missed": of_different_roots(firsts, judge, limit=MOST_MISSED, beside=state.words),
        "late": [word for word in state.tries if _would_land(state, word, judge)],
        "best": [rung.shown() for rung in puzzle.best],
        "summary": _summary(state),
    }


def _would_land(state: LadderState, word: Word, judge: Judge) -> bool:
    with suppress(Refusal):
        return isinstance(judge_move(state, Move("", word), judge), Landed)
    return False


def _summary(state: LadderState) -> str:
    firsts = sum(rung.order == 1 for rung in state.rungs)
    par = state.puzzle.par
    meaning = (
        "a perfect round"
        if par == ENTRIES * POINTS[1]
        else "the best round of well-known true synonyms"
    )
    return (
        f"You scored {state.score}, with {counted(firsts, 'first-order word')}. "
        f"Par, {par}, is {meaning}."
    )
