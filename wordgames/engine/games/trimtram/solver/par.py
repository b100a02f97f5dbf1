"""The solver playing whole rounds by the real rules, and the par that comes of it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypedDict

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Mistake, Refusal
from wordgames.engine.core.forms import is_blocked
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import read_move
from wordgames.engine.core.setter import SOLVERS_SALT, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.games.trimtram.rules import guess_event, judge_move
from wordgames.engine.games.trimtram.solver.advice import Option, Position, advise
from wordgames.engine.games.trimtram.solver.belief import believe, likeliest
from wordgames.engine.games.trimtram.state import Clues, TrimTramState, apply

# Words that a person might open with, and that a seven-year-old knows. Par plays each once.
OPENERS = """
    house train plant bread smile water heart cloud stone chair dream light mouse table tiger ocean
""".split()
_BANK_PAR_ORDERS = 32  # of drawing, in each of which that solver chooses its own opener


class SolverRound(TypedDict):
    moves: list[str]
    score: int
    won: bool


def position_of(state: TrimTramState) -> Position:
    """Return what the solver knows, which is common words, but not which are in the bank."""
    answer, band = state.puzzle.answer, state.puzzle.band
    source = state.puzzle.source
    if source == lists.BANK and not state.puzzle.bank_par:
        source = lists.CELLAR
    if band is not Band.ADULT and answer not in lists.answers(source, band):
        band = Band.ADULT  # a host's own word
    return Position(source, state.clues, state.points, state.hard, band=band)


def open_words(position: Position, judge: Judge) -> list[Word]:
    """Return the words that still fit and that no host has blocked, the likeliest first."""
    fitting = likeliest(believe(position.source, position.clues, position.band))
    return [word for word in fitting if not is_blocked(word, judge)]


def open_advice(position: Position, judge: Judge) -> Sequence[Option]:
    """Return the solver's advice, less any guess that a host has blocked."""
    options = advise(position)
    kept = [option for option in options if not is_blocked(option.move, judge)]
    if len(kept) < len(options) and all(option.move.startswith("/") for option in kept):
        kept += [Option(word, 0) for word in open_words(position, judge)[:1]]
    return kept


def open_opener(judge: Judge) -> Word:
    return next((word for word in OPENERS if not is_blocked(word, judge)), OPENERS[0])


def play(state: TrimTramState, move: str, judge: Judge) -> TrimTramState:
    return apply(state, judge_move(state, read_move(move), judge))


def play_out(
    state: TrimTramState,
    judge: Judge,
    *,
    buys: bool = True,
    opener: Word = OPENERS[0],
    shown: bool = False,
) -> Iterator[tuple[str, TrimTramState]]:
    """Yield each of the solver's moves, and the state that it leads to, until the round ends.

    A round that is to be `shown` has no blocked word. Par is the same whatever a host blocks.
    """
    advice = partial(open_advice, judge=judge) if shown else advise
    if state.clues == Clues() and not state.puzzle.bank_par:
        state = apply(state, guess_event(opener, state.puzzle.answer))
        yield opener, state
    while state.status is Status.PLAYING:
        move, state = _best_move(state, judge, advice(position_of(state)._replace(buys=buys)))
        yield move, state


def _best_move(
    state: TrimTramState, judge: Judge, options: Sequence[Option]
) -> tuple[str, TrimTramState]:
    for option in options:
        # Only trying shows that a hint has nothing left to give.
        with suppress(Refusal):
            return option.move, play(state, option.move, judge)
    raise Mistake("The solver can't play this puzzle: its word has left the lists.")


def final_score(
    state: TrimTramState, judge: Judge, *, buys: bool = True, opener: Word = OPENERS[0]
) -> int:
    *_, (_, ended) = play_out(state, judge, buys=buys, opener=opener)
    return ended.score


def solver_round(opening: TrimTramState, judge: Judge, opener: Word = OPENERS[0]) -> SolverRound:
    """Return how the solver fares from this state, on its draws."""
    moves, states = zip(*play_out(opening, judge, opener=opener, shown=True), strict=True)
    return {"moves": list(moves), "score": states[-1].score, "won": states[-1].status is Status.WON}


def par(puzzle: TrimTramPuzzle, judge: Judge) -> float:
    """Return the solver's mean score on this urn over every opener, to one decimal place."""
    return _par(puzzle._replace(order="", par=None, lexicon=""), judge)


@lru_cache(maxsize=256)
def _par(puzzle: TrimTramPuzzle, judge: Judge) -> float:
    if puzzle.bank_par:
        rounds = [(str(number), "") for number in range(_BANK_PAR_ORDERS)]
    else:
        rounds = [(opener, opener) for opener in OPENERS]
    scores = [
        final_score(TrimTramState(puzzle, False, f"{SOLVERS_SALT} {salt}"), judge, opener=opener)
        for salt, opener in rounds
    ]
    return round(sum(scores) / len(scores), 1)


def solution(puzzle: TrimTramPuzzle, judge: Judge) -> Solution:
    """Return the solver's round.

    If its last guess is an unlucky one, the answer stands in for it.
    """
    opening = TrimTramState(puzzle, False, SOLVERS_SALT)
    moves, states = zip(
        *play_out(opening, judge, opener=open_opener(judge), shown=True), strict=True
    )
    before_last = (opening, *states)[-2]
    facts = {"solver_won": states[-1].status is Status.WON}
    return Solution(par(puzzle, judge), (*moves[:-1], puzzle.answer), before_last.points, facts)
