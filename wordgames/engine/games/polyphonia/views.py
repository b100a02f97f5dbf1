"""What a player sees, hears and shares of a constellation."""

from collections import Counter
from collections.abc import Iterable

from wordgames.engine.core.game import Json, Status
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games.polyphonia.puzzle import Star
from wordgames.engine.games.polyphonia.state import MOST_STARS, PolyphoniaState

_EMOJI = {"echo": "🔔", "thread": "🧵", "rift": "🌓", "fusion": "🔗", "root": "🌱", "spark": "✨"}

# Two octaves of C major pentatonic as MIDI notes, in which no two notes clash.
_SCALE = (60, 62, 64, 67, 69, 72, 74, 76, 79, 81)
_HIGH_C = 84
# How far each kind moves along the scale: a rhyme rings an octave away, a synonym next door.
_LEAPS = {"echo": 5, "thread": 1, "rift": -3, "fusion": 2, "root": -1, "spark": 3}


def view(state: PolyphoniaState) -> Json:
    puzzle, playing = state.puzzle, state.status is Status.PLAYING
    return {
        "difficulty": puzzle.level,
        "allowed": [kind.value for kind in Kind if kind in puzzle.allowed],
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


def listed(stars: Iterable[Star]) -> list[Json]:
    return [star._asdict() for star in stars]


def over_par(state: PolyphoniaState) -> int | None:
    """A won round's score less its par."""
    par = state.puzzle.par
    return state.score - par if par is not None and state.status is Status.WON else None


def result(state: PolyphoniaState) -> str:
    """An ended round in a few words."""
    if state.status is not Status.WON:
        return "Not solved"
    over = over_par(state)
    if over is None:
        return f"Solved in {state.score}"
    against = f"{abs(over)} {'over' if over > 0 else 'under'}" if over else "on"
    return f"Solved in {state.score}, {against} par"


def melody(state: PolyphoniaState) -> list[Json]:
    """A note for each star in the order played. Reaching the goal resolves the tune."""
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


def facts(state: PolyphoniaState) -> Json:
    return {
        "par": state.puzzle.par,
        "over_par": over_par(state),
        "links": len(state.stars),
        "dead_ends": len(state.stars) - len(state.trail),
        "hints": state.hints,
        "undos": state.undos,
        "kinds": dict(Counter(star.kind for star in state.trail)),
    }
