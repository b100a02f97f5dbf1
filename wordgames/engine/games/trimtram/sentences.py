"""Moves told in short sentences, fit to be read aloud."""

from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram.clues.marks import Guess
from wordgames.engine.games.trimtram.state import (
    Drew,
    Guessed,
    Hint,
    Hinted,
    HintKind,
    Struck,
    TrimTramEvent,
    TrimTramState,
    Unstruck,
)

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def tell_hint(hint: Hint) -> str:
    if hint.kind is HintKind.BANK:
        return f"The word is among: {', '.join(hint.words).upper()}."
    if hint.kind is HintKind.DECOY:
        return f"{hint.letter.upper()} is a decoy."
    return f"The {_ORDINALS[hint.place - 1]} letter is {hint.letter.upper()}."


def tell_last(state: TrimTramState) -> str | None:
    """Return the last move and where it leaves the round, or None before any."""
    clues, points = state.clues, counted(state.points, "point")
    if state.status is Status.WON:
        return f"Solved, with {points} left!"
    if state.last is None:
        return "The round is over." if state.status is Status.LOST else None
    if not isinstance(state.last, Guessed):
        told = _tell_purchase(state, state.last)
        return f"{told} {points} left." if state.last.cost else told
    told = _tell_marks(clues.guesses[-1])
    if state.status is Status.LOST:
        return f"{told} {'Out of points' if clues.guesses_left else 'Out of guesses'}."
    return f"{told} {counted(clues.guesses_left, 'guess', 'guesses')} and {points} left."


def tell_move(state: TrimTramState, event: TrimTramEvent) -> str:
    """Return the move that led to this state, in a few words."""
    if isinstance(event, Guessed):
        return f"Guessed {event.word.upper()}"
    if isinstance(event, Drew):
        return f"Drew {event.letter.upper()}"
    hint = state.clues.hints[-1]
    return f"{hint.kind.title()} hint" + (f": {hint.letter.upper()}" if hint.letter else "")


def tell_advice(move: str) -> str:
    """Word a line of input as a suggestion."""
    verb, _, kind = move.partition(" ")
    if verb == "/hint":
        return "consult the bank" if kind == HintKind.BANK else f"buy a {kind} hint"
    return "draw a tile" if verb == "/draw" else f"guess {move.upper()}"


def _tell_purchase(state: TrimTramState, event: Drew | Struck | Unstruck | Hinted) -> str:
    if isinstance(event, Hinted):
        return tell_hint(state.clues.hints[-1])
    verb = {Drew: "Drew", Struck: "Struck", Unstruck: "Unstruck"}[type(event)]
    known = ", a known decoy" if event.letter in state.clues.named_decoys else ""
    return f"{verb} {event.letter.upper()}{known}."


def _tell_marks(guess: Guess) -> str:
    marked = zip(guess.word.upper(), guess.marks, strict=True)
    return f"{guess.word.upper()}: {', '.join(f'{letter} {mark}' for letter, mark in marked)}."
