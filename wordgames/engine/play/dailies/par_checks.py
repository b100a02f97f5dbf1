"""Checking a puzzle's par: solve it afresh, and play the solution through the real rules."""

from enum import StrEnum
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake, Refusal
from wordgames.engine.core.game import AnyGame, Modes
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.core.setter import SOLVERS_SALT, Puzzle, Solution


class Finding(StrEnum):
    OK = "ok"
    OLDER_LEXICON = "older lexicon"  # it differs, but other word lists set it
    MISMATCH = "mismatch"


class Check(NamedTuple):
    finding: Finding
    solution: Solution | None
    problem: str | None = None  # names no word of the solution


def check_par(game: AnyGame, puzzle: Puzzle, judge: Judge) -> Check:
    current = puzzle.lexicon in ("", game.setter().version(judge))
    failed = Finding.MISMATCH if current else Finding.OLDER_LEXICON
    try:
        solution = game.setter().solve(puzzle, judge)
    except Mistake:
        return Check(failed, None, "the solver found no solution")
    if puzzle.par is not None and puzzle.par != solution.par:
        return Check(failed, solution, f"par is stored as {puzzle.par} but is {solution.par}")
    if problem := _replay(game, puzzle, solution, judge):
        return Check(failed, solution, problem)
    return Check(Finding.OK, solution)


def _replay(game: AnyGame, puzzle: Puzzle, solution: Solution, judge: Judge) -> str | None:
    """Return what goes wrong when the solution is played, if anything does."""
    round_ = Round.begin(game, puzzle, Modes(), SOLVERS_SALT)
    for number, move in enumerate(solution.moves, 1):
        try:
            ruling = round_.play(move, judge, now=number)
        except Refusal:
            return f"move {number} of the solution is refused"
        round_ = ruling if isinstance(ruling, Round) else round_
    standing = round_.standing
    if not (round_.ended and standing.solved):
        return "the solution doesn't finish the round"
    if standing.score != solution.score:
        return f"the solution scores {standing.score}, not {solution.score}"
    return None
