"""The solver playing whole rounds by the real rules, and the par that comes of it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from wordgames.engine.core.errors import Mistake, Refusal
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import read_move
from wordgames.engine.core.setter import SOLVERS_SALT, Solution
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.games.trimtram.rules import judge_move
from wordgames.engine.games.trimtram.solver.advice import Position, advise
from wordgames.engine.games.trimtram.state import TrimTramState, apply

ORDERS = 32  # the sample of draw orders that par is the mean of


class SolverRound(TypedDict):
    moves: list[str]
    score: int
    won: bool


def position_of(state: TrimTramState) -> Position:
    return Position(state.puzzle.source, state.clues, state.points, state.hard)


def play(state: TrimTramState, move: str, judge: Judge) -> TrimTramState:
    return apply(state, judge_move(state, read_move(move), judge))


def play_out(
    state: TrimTramState, judge: Judge, *, buys: bool = True
) -> Iterator[tuple[str, TrimTramState]]:
    """Yield each of the solver's moves, and the state that it leads to, until the round ends."""
    while state.status is Status.PLAYING:
        move, state = _best_move(state, judge, buys)
        yield move, state


def _best_move(state: TrimTramState, judge: Judge, buys: bool) -> tuple[str, TrimTramState]:
    for option in advise(position_of(state)._replace(buys=buys)):
        # Only trying shows that a hint has nothing left to give.
        with suppress(Refusal):
            return option.move, play(state, option.move, judge)
    raise Mistake("The solver can't play this puzzle: its word has left the lists.")


def final_score(state: TrimTramState, judge: Judge, *, buys: bool = True) -> int:
    *_, (_, ended) = play_out(state, judge, buys=buys)
    return ended.score


def solver_round(opening: TrimTramState, judge: Judge) -> SolverRound:
    """Return how the solver fares from this state, on its draws."""
    moves, states = zip(*play_out(opening, judge), strict=True)
    return {"moves": list(moves), "score": states[-1].score, "won": states[-1].status is Status.WON}


def par(puzzle: TrimTramPuzzle, judge: Judge) -> float:
    """Return the solver's mean score on this urn, to one decimal place."""
    shuffled = puzzle._replace(order="")
    openings = (
        TrimTramState(shuffled, False, f"{SOLVERS_SALT} {number}") for number in range(ORDERS)
    )
    return round(sum(final_score(opening, judge) for opening in openings) / ORDERS, 1)


def solution(puzzle: TrimTramPuzzle, judge: Judge) -> Solution:
    """Return the solver's round.

    If its last guess is an unlucky one, the answer stands in for it.
    """
    opening = TrimTramState(puzzle, False, SOLVERS_SALT)
    moves, states = zip(*play_out(opening, judge), strict=True)
    before_last = (opening, *states)[-2]
    facts = {"solver_won": states[-1].status is Status.WON}
    return Solution(par(puzzle, judge), (*moves[:-1], puzzle.answer), before_last.points, facts)
