"""What the player sees of a round. A front needs no rule of its own to draw it."""

import re
from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import GameView, Status
from wordgames.engine.games.trimtram.clues.hints import why_no_hint
from wordgames.engine.games.trimtram.clues.knowledge import Knowledge, knowledge
from wordgames.engine.games.trimtram.clues.marks import Mark
from wordgames.engine.games.trimtram.hard_mode import limits, must_play
from wordgames.engine.games.trimtram.puzzle import TILES, TrimTramPuzzle, whole_word_chance
from wordgames.engine.games.trimtram.rules import why_no_draw, why_no_strike
from wordgames.engine.games.trimtram.sentences import tell_hint, tell_last
from wordgames.engine.games.trimtram.state import (
    DRAW_PRICE,
    GUESSES,
    HINT_PRICES,
    PURSE,
    WRONG_GUESS_PRICE,
    Hint,
    HintKind,
    TrimTramState,
    is_last,
)

_SQUARES = {Mark.RIGHT: "🟩", Mark.PRESENT: "🟨", Mark.ABSENT: "⬛"}


class TileView(TypedDict):
    letter: str
    struck: bool
    locked: bool  # struck for good, by a hint
    mark: str | None
    move: str | None  # the move that a tap on it makes


class GuessView(TypedDict):
    word: Word
    marks: list[str]


class HintView(TypedDict):
    kind: str
    letter: str | None
    place: int | None
    words: list[Word]
    text: str


class TrimTramView(GameView):
    hard: bool
    purse: int
    hand: list[TileView]
    urn: int
    chance: float
    guesses: list[GuessView]
    guesses_left: int
    last_chance: bool
    hints: list[HintView]
    places: list[str | None]
    letters: dict[str, str]
    confirmed: list[str]
    must_play: list[str]
    limits: dict[str, int]
    prices: dict[str, int]
    available: dict[str, bool]
    why_not: dict[str, str]
    theme_clue: str | None  # in a guided band
    meaning_clue: str | None  # in a guided band, before the last guess


class TrimTramFacts(TypedDict):
    hard: bool
    draws: int
    guesses: int
    hints: int
    decoy_hints: int
    consonant_hints: int
    vowel_hints: int
    bank_hints: int
    blanks: int  # guesses with every letter absent
    anagrams: int


class Revealed(TypedDict):
    word: Word
    tiles: str
    theme: str | None


class Unveiled(TypedDict, total=False):
    """What joins a view once the solution may be seen."""

    answer: Word
    theme: str | None
    decoys: str


def reveal(puzzle: TrimTramPuzzle) -> Revealed:
    return {"word": puzzle.answer, "tiles": puzzle.tiles, "theme": puzzle.theme}


def unveil(state: TrimTramState) -> Unveiled:
    puzzle = state.puzzle
    return {"answer": puzzle.answer, "theme": puzzle.theme, "decoys": puzzle.decoys}


def view(state: TrimTramState, now: Moment) -> TrimTramView:
    clues, known = state.clues, knowledge(state.clues)
    playing = state.status is Status.PLAYING
    last_chance = playing and is_last(clues.guesses_left, state.points)
    puzzle, letters = state.puzzle, _letters(known)
    reasons = {
        "draw": why_no_draw(clues, state.points),
        **{kind.value: why_no_hint(kind, clues, state.points) for kind in HintKind},
    }
    return {
        "hard": state.hard,
        "purse": PURSE,
        "hand": [_tile(state, index, letters) for index in range(len(clues.hand))],
        "urn": TILES - len(clues.hand),
        "chance": whole_word_chance(len(clues.hand)),
        "guesses": [
            {"word": word, "marks": [mark.value for mark in marks]} for word, marks in clues.guesses
        ],
        "guesses_left": clues.guesses_left,
        "last_chance": last_chance,
        "hints": [_hint(hint) for hint in clues.hints],
        "places": list(known.places),
        "letters": letters,
        "confirmed": sorted(known.confirmed.elements()),
        "must_play": sorted(must_play(state).elements()) if state.hard else [],
        "limits": limits(state) if state.hard else {},
        "prices": prices(state),
        "available": {action: playing and not reason for action, reason in reasons.items()},
        "why_not": {action: reason for action, reason in reasons.items() if reason},
        "theme_clue": _theme_clue(puzzle),
        "meaning_clue": puzzle.meaning if last_chance else None,
        "last": tell_last(state),
    }


def prices(state: TrimTramState) -> dict[str, int]:
    return {
        "draw": DRAW_PRICE,
        "guess": WRONG_GUESS_PRICE,
        "unstrike": state.unstrike_price,
        **{kind.value: price for kind, price in HINT_PRICES.items()},
    }


def facts(state: TrimTramState) -> TrimTramFacts:
    clues = state.clues
    kinds = [hint.kind for hint in clues.hints]
    return {
        "hard": state.hard,
        "draws": len(clues.hand),
        "guesses": len(clues.guesses),
        "hints": len(clues.hints),
        "decoy_hints": kinds.count(HintKind.DECOY),
        "consonant_hints": kinds.count(HintKind.CONSONANT),
        "vowel_hints": kinds.count(HintKind.VOWEL),
        "bank_hints": kinds.count(HintKind.BANK),
        "blanks": sum(set(guess.marks) == {Mark.ABSENT} for guess in clues.guesses),
        "anagrams": sum(Mark.ABSENT not in g.marks and not g.solves for g in clues.guesses),
    }


def share(state: TrimTramState) -> str:
    clues = state.clues
    tries = len(clues.guesses) if state.status is Status.WON else "X"
    parts = [f"{state.score}/{PURSE} points", f"guess {tries}/{GUESSES}"]
    parts.append(counted(len(clues.hand), "draw"))
    if clues.hints:
        parts.append(counted(len(clues.hints), "hint"))
    if state.hard:
        parts.append("hard mode")
    rows = ("".join(_SQUARES[mark] for mark in guess.marks) for guess in clues.guesses)
    return "\n".join([" · ".join(parts), *rows])


def _theme_clue(puzzle: TrimTramPuzzle) -> str | None:
    """Return the theme in a guided band, with a gap for the answer if the theme's name has it."""
    if not (puzzle.band.guided and puzzle.theme):
        return None
    return re.sub(rf"\w*{puzzle.answer}\w*", "___", puzzle.theme, flags=re.IGNORECASE)


def _letters(known: Knowledge) -> dict[str, str]:
    """Return the best mark that each letter has earned."""
    marks = {
        **dict.fromkeys(known.ruled_out, Mark.ABSENT),
        **dict.fromkeys(known.confirmed, Mark.PRESENT),
        **{letter: Mark.RIGHT for letter in known.places if letter},
    }
    return {letter: marks[letter].value for letter in sorted(marks)}


def _tile(state: TrimTramState, index: int, letters: dict[str, str]) -> TileView:
    hand = state.clues.hand
    letter = hand[index]
    struck = index - hand.index(letter) >= state.unstruck(letter)
    verb = "unstrike" if struck else "strike"
    movable = state.status is Status.PLAYING and not why_no_strike(state, verb, letter)
    return {
        "letter": letter,
        "struck": struck,
        "locked": letter in state.clues.named_decoys,
        "mark": letters.get(letter),
        "move": f"/{verb} {letter}" if movable else None,
    }


def _hint(hint: Hint) -> HintView:
    return {
        "kind": hint.kind.value,
        "letter": hint.letter or None,
        "place": hint.place or None,
        "words": list(hint.words),
        "text": tell_hint(hint),
    }
