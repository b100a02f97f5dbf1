"""What a player sees, hears and shares of a constellation."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import GameView, Status
from wordgames.engine.games.polyphonia.puzzle import PolyphoniaPuzzle, Star
from wordgames.engine.games.polyphonia.state import MOST_STARS, PolyphoniaState

_EMOJI = {"echo": "🔔", "thread": "🧵", "rift": "🌓", "fusion": "🔗", "root": "🌱", "spark": "✨"}

# Two octaves of C major pentatonic as MIDI notes, in which no two notes clash.
_SCALE = (60, 62, 64, 67, 69, 72, 74, 76, 79, 81)
_HIGH_C = 84
# How far each kind moves along the scale: a rhyme rings an octave away, a synonym next door.
_LEAPS = {"echo": 5, "thread": 1, "rift": -3, "fusion": 2, "root": -1, "spark": 3}


class StarView(TypedDict):
    word: Word
    parent: Word
    kind: str
    phrase: str | None


class Note(TypedDict):
    word: Word
    note: int  # as in MIDI


class PolyphoniaView(GameView):
    difficulty: str
    allowed: list[str]
    start: Word
    goal: Word
    par: int | None
    current: Word
    board: list[StarView]
    trail: list[Word]
    links: int
    hints: int
    hint: Word | None
    can_undo: bool
    can_hint: bool
    over_par: int | None
    result: str | None  # once the round has ended
    melody: list[Note] | None  # once the round has ended


class PolyphoniaFacts(TypedDict):
    par: int | None
    over_par: int | None
    links: int
    dead_ends: int
    hints: int
    undos: int
    kinds: dict[str, int]


class Described(TypedDict):
    difficulty: str
    start: Word
    goal: Word


class Revealed(TypedDict):
    route: list[Word] | None
    steps: list[StarView]


def describe(puzzle: PolyphoniaPuzzle) -> Described:
    return {"difficulty": puzzle.level, "start": puzzle.start, "goal": puzzle.goal}


def reveal(puzzle: PolyphoniaPuzzle) -> Revealed:
    return {"route": puzzle.route, "steps": listed(puzzle.steps)}


def view(state: PolyphoniaState, now: Moment) -> PolyphoniaView:
    puzzle, playing = state.puzzle, state.status is Status.PLAYING
    return {
        "difficulty": puzzle.level,
        "allowed": allowed_kinds(puzzle),
        "start": puzzle.start,
        "goal": puzzle.goal,
        "par": puzzle.par,
        "current": state.current,
        "board": listed(state.stars),
        "trail": [puzzle.start, *(star.word for star in state.trail)],
        "links": len(state.stars),
        "hints": state.hints,
        "hint": state.offers.get(state.current) if playing else None,
        "can_undo": playing and bool(state.stars),
        "can_hint": playing and len(state.stars) < MOST_STARS,
        "over_par": over_par(state),
        "result": None if playing else result(state),
        "melody": None if playing else melody(state),
        "last": state.last,
    }


def allowed_kinds(puzzle: PolyphoniaPuzzle) -> list[str]:
    return [kind.value for kind in Kind if kind in puzzle.allowed]


def listed(stars: Iterable[Star]) -> list[StarView]:
    return [StarView(word=s.word, parent=s.parent, kind=s.kind, phrase=s.phrase) for s in stars]


def over_par(state: PolyphoniaState) -> int | None:
    """Return a won round's score less its par."""
    par = state.puzzle.par
    return state.score - par if par is not None and state.status is Status.WON else None


def result(state: PolyphoniaState) -> str:
    """Return an ended round in a few words."""
    if state.status is not Status.WON:
        return "Not solved"
    over = over_par(state)
    if over is None:
        return f"Solved in {state.score}"
    against = f"{abs(over)} {'over' if over > 0 else 'under'}" if over else "on"
    return f"Solved in {state.score}, {against} par"


def melody(state: PolyphoniaState) -> list[Note]:
    """Return a note for each star in the order played. Reaching the goal resolves the tune."""
    degrees = {state.puzzle.start: 0}
    for star in state.stars:
        degrees[star.word] = (degrees[star.parent] + _LEAPS[star.kind]) % len(_SCALE)
    notes = {word: _SCALE[degree] for word, degree in degrees.items()}
    if state.status is Status.WON:
        notes[state.current] = _HIGH_C
    return [{"word": word, "note": note} for word, note in notes.items()]


def share(state: PolyphoniaState) -> str:
    links = "".join(_EMOJI[star.kind] for star in state.trail)
    end = "🟠" if state.status is Status.WON else "…"
    counts = {"dead end": len(state.stars) - len(state.trail), "hint": state.hints}
    extras = [counted(n, noun) for noun, n in counts.items() if n]
    return f"{' · '.join([result(state), *extras])}\n🔵{links}{end}"


def facts(state: PolyphoniaState) -> PolyphoniaFacts:
    return {
        "par": state.puzzle.par,
        "over_par": over_par(state),
        "links": len(state.stars),
        "dead_ends": len(state.stars) - len(state.trail),
        "hints": state.hints,
        "undos": state.undos,
        "kinds": dict(Counter(star.kind for star in state.trail)),
    }
