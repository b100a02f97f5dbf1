"""What the player sees of a round. A front needs no rule of its own to draw it."""

from wordgames.engine.core.game import Json, Status
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games.trimtram.clues.hints import hint_bar
from wordgames.engine.games.trimtram.clues.knowledge import Knowledge, knowledge
from wordgames.engine.games.trimtram.clues.marks import Mark
from wordgames.engine.games.trimtram.hard_mode import limits, must_play
from wordgames.engine.games.trimtram.puzzle import TILES, whole_word_chance
from wordgames.engine.games.trimtram.rules import draw_bar, tile_bar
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


def view(state: TrimTramState) -> Json:
    clues, known = state.clues, knowledge(state.clues)
    playing = state.status is Status.PLAYING
    letters = _letters(known)
    bars = {
        "draw": draw_bar(clues, state.points),
        **{kind.value: hint_bar(kind, clues, state.points) for kind in HintKind},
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
        "last_chance": playing and is_last(clues.guesses_left, state.points),
        "hints": [_hint(hint) for hint in clues.hints],
        "places": list(known.places),
        "letters": letters,
        "confirmed": sorted(known.confirmed.elements()),
        "must_play": sorted(must_play(state).elements()) if state.hard else [],
        "limits": limits(state) if state.hard else {},
        "prices": {
            "draw": DRAW_PRICE,
            "guess": WRONG_GUESS_PRICE,
            "unstrike": state.unstrike_price,
            **{kind.value: price for kind, price in HINT_PRICES.items()},
        },
        "available": {action: playing and not bar for action, bar in bars.items()},
        "why_not": {action: bar for action, bar in bars.items() if bar},
        "last": tell_last(state),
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


def _letters(known: Knowledge) -> dict[str, str]:
    """The best mark that each letter has earned."""
    marks = {
        **dict.fromkeys(known.ruled_out, Mark.ABSENT),
        **dict.fromkeys(known.confirmed, Mark.PRESENT),
        **{letter: Mark.RIGHT for letter in known.places if letter},
    }
    return {letter: marks[letter].value for letter in sorted(marks)}


def _tile(state: TrimTramState, index: int, letters: dict[str, str]) -> Json:
    hand = state.clues.hand
    letter = hand[index]
    struck = index - hand.index(letter) >= state.unstruck(letter)
    verb = "unstrike" if struck else "strike"
    movable = state.status is Status.PLAYING and not tile_bar(state, verb, letter)
    return {
        "letter": letter,
        "struck": struck,
        "locked": letter in state.clues.named_decoys,
        "mark": letters.get(letter),
        "move": f"/{verb} {letter}" if movable else None,
    }


def _hint(hint: Hint) -> Json:
    return {
        "kind": hint.kind.value,
        "letter": hint.letter or None,
        "place": hint.place or None,
        "words": list(hint.words),
        "text": tell_hint(hint),
    }
