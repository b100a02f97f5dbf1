"""An ended round, move by move, beside what the solver would have done."""

from collections.abc import Sequence
from typing import TypedDict

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Review, Status
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.games.trimtram.sentences import tell_advice, tell_move
from wordgames.engine.games.trimtram.solver.advice import DRAW, Option
from wordgames.engine.games.trimtram.solver.par import (
    SolverRound,
    open_advice,
    open_opener,
    open_words,
    par,
    position_of,
    solver_round,
)
from wordgames.engine.games.trimtram.state import (
    Clues,
    Guessed,
    Hinted,
    Struck,
    TrimTramEvent,
    TrimTramState,
    Unstruck,
    apply,
)

_LIKELIEST = 3
_WORTH_TELLING = 1  # point


class ReviewedMove(TypedDict):
    move: str
    text: str
    points: int
    left: int  # how many words still fit
    likeliest: list[Word]
    solver: str | None  # the move that the solver would have made
    solver_text: str | None
    agreed: bool
    draw_gain: float | None  # for a guess, the points that drawing first was worth, if any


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
            steps.append(_step(before, event, state, judge))
    known = position_of(opening)
    pool = lists.answers(known.source, known.band)
    line, mean = None, puzzle.par
    if puzzle.answer in pool:
        line = solver_round(opening._replace(hard=False), judge, _opener(events, judge))
        mean = par(puzzle, judge) if mean is None else mean
    return {
        "par": mean,
        "pool": lists.TITLES[known.source],
        "words": len(pool),
        "steps": steps,
        "solver_line": line,
        "summary": _summary(state, mean) + _on_drawing(steps),
    }


def _step(
    before: TrimTramState, event: TrimTramEvent, after: TrimTramState, judge: Judge
) -> ReviewedMove:
    move = _move(event)
    position = position_of(before)
    opens = before.clues == Clues()
    options = () if opens else open_advice(position, judge)
    # A move that the solver rates as highly as its own is as good as its own.
    best = [option.move for option in options if option.expected == options[0].expected]
    solver = _opener([event], judge) if opens else move if move in best else next(iter(best), None)
    left = open_words(position_of(after), judge)
    return {
        "move": move,
        "text": tell_move(after, event),
        "points": after.points,
        "left": len(left),
        "likeliest": left[:_LIKELIEST],
        "solver": solver,
        "solver_text": solver and tell_advice(solver),
        "agreed": solver == move,
        "draw_gain": _draw_gain(options) if isinstance(event, Guessed) else None,
    }


def _opener(events: Sequence[TrimTramEvent], judge: Judge) -> Word:
    """Return the player's own opener, since any with five different letters is a good one."""
    first = next(iter(events), None)
    if (
        isinstance(first, Guessed)
        and len(set(first.word)) == LENGTH
        and not judge.refuses(first.word)
    ):
        return first.word
    return open_opener(judge)


def _draw_gain(options: Sequence[Option]) -> float | None:
    """Return how much more a draw was worth than the best guess, if that is worth telling."""
    drawing = max((o.expected for o in options if o.move == DRAW), default=0)
    guessing = max((o.expected for o in options if not o.move.startswith("/")), default=0)
    gain = round(drawing - guessing, 1)
    return gain if gain >= _WORTH_TELLING else None


def _on_drawing(steps: Sequence[ReviewedMove]) -> str:
    gain, move = max(((step["draw_gain"] or 0, step["move"]) for step in steps), default=(0, ""))
    if not gain:
        return ""
    points = counted(round(gain), "point")
    return f" A draw before {move.upper()} would have paid, by about {points} on average."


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
    return f"{scored} Par, what a strong player can expect, is {mean:g}. {verdict}".strip()
