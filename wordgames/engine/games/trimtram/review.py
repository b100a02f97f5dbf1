"""An ended round, move by move, beside what the solver would have done."""

from collections.abc import Sequence
from typing import TypedDict

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Review, Status
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.sentences import tell_advice, tell_move
from wordgames.engine.games.trimtram.solver.advice import advise
from wordgames.engine.games.trimtram.solver.belief import believe, likeliest
from wordgames.engine.games.trimtram.solver.par import SolverRound, par, position_of, solver_round
from wordgames.engine.games.trimtram.state import (
    Guessed,
    Hinted,
    Struck,
    TrimTramEvent,
    TrimTramState,
    Unstruck,
    apply,
)

_LIKELIEST = 3


class ReviewedMove(TypedDict):
    move: str
    text: str
    points: int
    left: int  # how many words still fit
    likeliest: list[Word]
    solver: str | None  # the move that the solver would have made
    solver_text: str | None
    agreed: bool


class TrimTramReview(Review):
    par: float | None
    pool: str
    words: int
    steps: list[ReviewedMove]
    solver_line: SolverRound | None


def review(opening: TrimTramState, events: Sequence[TrimTramEvent], judge: Judge) -> TrimTramReview:
    # The lists may have changed since the round was played.
    puzzle = opening.puzzle._replace(source=lists.source_of(opening.puzzle.answer))
    state = opening = opening._replace(puzzle=puzzle)
    steps = []
    for event in events:
        before, state = state, apply(state, event)
        if not isinstance(event, Struck | Unstruck):
            steps.append(_step(before, event, state))
    pool = lists.answers(puzzle.source)
    line, mean = None, puzzle.par
    if puzzle.answer in pool:
        line = solver_round(opening._replace(hard=False), judge)
        mean = par(puzzle, judge) if mean is None else mean
    return {
        "par": mean,
        "pool": lists.TITLES[puzzle.source],
        "words": len(pool),
        "steps": steps,
        "solver_line": line,
        "summary": _summary(state, mean),
    }


def _step(before: TrimTramState, event: TrimTramEvent, after: TrimTramState) -> ReviewedMove:
    move = _move(event)
    options = advise(position_of(before))
    # A move that the solver rates as highly as its own is as good as its own.
    best = [option.move for option in options if option.expected == options[0].expected]
    solver = move if move in best else next(iter(best), None)
    left = likeliest(believe(after.puzzle.source, after.clues))
    return {
        "move": move,
        "text": tell_move(after, event),
        "points": after.points,
        "left": len(left),
        "likeliest": left[:_LIKELIEST],
        "solver": solver,
        "solver_text": solver and tell_advice(solver),
        "agreed": solver == move,
    }


def _move(event: TrimTramEvent) -> str:
    if isinstance(event, Hinted):
        return f"/hint {event.kind}"
    return event.word if isinstance(event, Guessed) else "/draw"


def _summary(state: TrimTramState, mean: float | None) -> str:
    score = state.score if state.status is Status.WON else 0
    scored = f"The word was {state.puzzle.answer.upper()}. You scored {counted(score, 'point')}."
    if mean is None:
        return scored
    verdict = "You beat par!" if score > mean else "You matched par." if score == mean else ""
    return f"{scored} Par, the solver's mean, is {mean:g}. {verdict}".strip()
