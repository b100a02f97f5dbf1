"""Asking the solver about a position that someone has typed."""

from collections.abc import Sequence
from math import fsum
from typing import TypedDict

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import SOLVERS_SALT
from wordgames.engine.core.text.words import Word, fold, read_word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.knowledge import fits
from wordgames.engine.games.trimtram.clues.marks import LENGTH, Guess, Mark, Marks, mark_guess
from wordgames.engine.games.trimtram.puzzle import TILES, TrimTramPuzzle
from wordgames.engine.games.trimtram.sentences import tell_advice
from wordgames.engine.games.trimtram.solver.advice import Position, advise
from wordgames.engine.games.trimtram.solver.belief import believe, likeliest
from wordgames.engine.games.trimtram.solver.par import SolverRound, par, solver_round
from wordgames.engine.games.trimtram.state import (
    DRAW_PRICE,
    GUESSES,
    PURSE,
    WRONG_GUESS_PRICE,
    Clues,
    TrimTramState,
)

_SPELLINGS = {Mark.RIGHT: "rg2=+#🟩", Mark.PRESENT: "py1?~🟨", Mark.ABSENT: "ab0x.-_⬛⬜"}
_MARKS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in (mark.value, *signs)}


class Demonstration(SolverRound):
    word: Word
    tiles: str
    par: float


class CandidateView(TypedDict):
    word: Word
    chance: float


class OptionView(TypedDict):
    move: str
    text: str
    expected: float


class Consultation(TypedDict):
    pool: str
    points: int
    guesses_left: int
    candidates: list[CandidateView]
    best: str
    options: list[OptionView]


def read_clues(hand: str, guesses: Sequence[str], answer: Word | None, judge: Judge) -> Clues:
    """Read clues from `LETTERS` and `WORD:MARKS`. With the answer, marks can be left out."""
    tiles = "".join(_parts(hand))
    if not all("a" <= tile <= "z" for tile in tiles):
        raise Mistake("A hand has only the letters A to Z.")
    if len(tiles) > TILES:
        raise Mistake(f"A hand has at most {TILES} tiles.")
    if len(guesses) >= GUESSES:
        raise Mistake(f"A round is over after {GUESSES} guesses, so give at most {GUESSES - 1}.")
    clues = Clues("".join(sorted(tiles)), tuple(_guess(text, answer, judge) for text in guesses))
    if any(guess.solves for guess in clues.guesses):
        raise Mistake("That round is already solved.")
    if len({guess.word for guess in clues.guesses}) < len(guesses):
        raise Mistake("A word can be guessed only once.")
    if answer and not fits(answer, clues):
        raise Mistake("That word doesn't fit the hand and marks given.")
    return clues


def _parts(text: str) -> list[str]:
    return fold(text).replace(",", " ").split()


def _guess(text: str, answer: Word | None, judge: Judge) -> Guess:
    typed, _, marks = text.partition(":")
    word = read_word(typed)
    if judge.refuses(word) or not lists.is_valid_guess(word):
        raise Mistake("A guess must be a five-letter word in TrimTram's dictionary.")
    return Guess(word, mark_guess(word, answer) if answer and not marks else _marks(marks))


def _marks(text: str) -> Marks:
    parts = _parts(text)
    signs = parts if len(parts) == LENGTH else "".join(parts)
    if len(signs) != LENGTH or not all(sign in _MARKS for sign in signs):
        raise Mistake("Give five marks, as in crane:aapar (r right, p present, a absent).")
    return tuple(_MARKS[sign] for sign in signs)


def lists_to_try(puzzle: TrimTramPuzzle | None, *, bank: bool) -> list[str]:
    """Return the lists that may hold the answer, most familiar first, as far as it is known."""
    sources = [lists.BANK, lists.CELLAR, lists.GUESSES]
    return sources[max(not bank, sources.index(puzzle.source) if puzzle else 0) :]


def demonstrate(puzzle: TrimTramPuzzle, judge: Judge) -> Demonstration:
    """Return a puzzle, its par, and one of the solver's rounds of it."""
    round_ = solver_round(TrimTramState(puzzle, hard=False, salt=SOLVERS_SALT), judge)
    return {"word": puzzle.answer, "tiles": puzzle.tiles, "par": par(puzzle, judge), **round_}


def consult(
    clues: Clues, sources: Sequence[str], *, hard: bool = False, band: Band = Band.ADULT
) -> Consultation:
    """Return the words that fit and the moves worth weighing, from the first list in which any
    fits.
    """
    source = next((source for source in sources if believe(source, clues, band)), None)
    if source is None:
        raise Mistake("No word fits that hand and those marks.")
    points = PURSE - DRAW_PRICE * len(clues.hand) - WRONG_GUESS_PRICE * len(clues.guesses)
    belief = believe(source, clues, band)
    total = fsum(belief.values())
    options: list[OptionView] = [
        {"move": move, "text": tell_advice(move), "expected": round(expected, 1)}
        for move, expected in advise(Position(source, clues, points, hard, band=band))
    ]
    return {
        "pool": lists.TITLES[source],
        "points": points,
        "guesses_left": clues.guesses_left,
        "candidates": [{"word": w, "chance": belief[w] / total} for w in likeliest(belief)],
        "best": options[0]["move"],
        "options": options,
    }
