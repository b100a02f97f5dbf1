"""Judging a move into an event, which records what it cost and what it showed."""

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Move
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.hints import give_hint
from wordgames.engine.games.trimtram.clues.marks import LENGTH, mark_guess
from wordgames.engine.games.trimtram.hard_mode import hard_fault
from wordgames.engine.games.trimtram.puzzle import TILES
from wordgames.engine.games.trimtram.state import (
    DRAW_PRICE,
    HINT_PRICES,
    WRONG_GUESS_PRICE,
    Clues,
    Drew,
    Guessed,
    HintKind,
    Struck,
    TrimTramEvent,
    TrimTramState,
    Unstruck,
)
from wordgames.engine.lexicon.suggestions import did_you_mean


def judge_move(state: TrimTramState, move: Move, judge: Judge) -> TrimTramEvent:
    match move:
        case ("", word):
            return _guess(state, word, judge)
        case ("draw", ""):
            _refuse(why_no_draw(state.clues, state.points))
            return Drew(DRAW_PRICE, state.next_tile())
        case ("draw", _):
            raise Refusal("Type just /draw: the urn picks the tile.")
        case ("strike" | "unstrike" as verb, letter):
            _refuse(why_no_strike(state, verb, letter))
            return Struck(0, letter) if verb == "strike" else Unstruck(state.unstrike_price, letter)
        case ("hint", name) if name in HINT_PRICES:
            return give_hint(HintKind(name), state, judge)
        case ("hint", _):
            raise Refusal("Choose a hint: decoy, consonant, vowel or bank.")
    raise Refusal("No such move. Guess a word, or /draw, /strike, /unstrike, /hint or /giveup.")


def why_no_draw(clues: Clues, points: int) -> str | None:
    """Say why no tile can be drawn, or return None."""
    if len(clues.hand) == TILES:
        return "The urn is empty."
    if points < DRAW_PRICE:
        return f"A draw costs {DRAW_PRICE} points, and you have {points}."
    return None


def why_no_strike(state: TrimTramState, verb: str, letter: str) -> str | None:
    """Say why a tile of this letter can't be struck, or unstruck, or return None."""
    if len(letter) != 1:
        return f"Name one letter, as in /{verb} e."
    name = letter.upper()
    if letter not in state.clues.hand:
        return f"There is no {name} in your hand."
    if letter in state.clues.named_decoys:
        return f"A hint has struck {name} for good."
    if verb == "strike":
        return None if state.unstruck(letter) else f"{name} is already struck."
    if not state.struck(letter):
        return f"{name} is not struck."
    return (
        "With no points left, strikes are final." if state.points < state.unstrike_price else None
    )


def _guess(state: TrimTramState, word: Word, judge: Judge) -> Guessed:
    answer = state.puzzle.answer
    if "-" in word:
        raise Refusal("A guess has only the letters A to Z.")
    if len(word) != LENGTH:
        meant = "" if judge.knows(word) else did_you_mean(word, judge, length=LENGTH)
        raise Refusal(f"A guess has five letters, not {len(word)}.{meant}")
    # A stored puzzle stays solvable even if its answer has since left the lists.
    if word != answer and not (lists.is_valid_guess(word) or judge.vouches(word)):
        meant = did_you_mean(word, judge, length=LENGTH)
        raise Refusal(f"That word isn't in the dictionary.{meant}")
    if any(word == guess.word for guess in state.clues.guesses):
        raise Refusal(f"You have already guessed {word.upper()}.")
    if state.hard:
        _refuse(hard_fault(state, word))
    return guess_event(word, answer)


def guess_event(word: Word, answer: Word) -> Guessed:
    return Guessed(0 if word == answer else WRONG_GUESS_PRICE, word, mark_guess(word, answer))


def _refuse(reason: str | None) -> None:
    if reason:
        raise Refusal(reason)
