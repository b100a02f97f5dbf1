"""Hard mode: a guess must be made of what the player holds and knows."""

from collections import Counter
from collections.abc import Iterable

from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram.clues.knowledge import knowledge
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.games.trimtram.state import TrimTramState


def must_play(state: TrimTramState) -> Counter[str]:
    """Return the letters that a guess must hold: those confirmed, and unstruck tiles in play."""
    known = knowledge(state.clues)
    tiles = {tile: state.unstruck(tile) for tile in state.clues.hand if tile not in known.ruled_out}
    return Counter(tiles) | known.confirmed


def limits(state: TrimTramState) -> dict[str, int]:
    """Return how often a guess may hold each letter that has a struck tile."""
    confirmed = knowledge(state.clues).confirmed
    struck = (tile for tile in state.clues.hand if state.struck(tile))
    return {tile: max(state.unstruck(tile), confirmed[tile]) for tile in struck}


def hard_fault(state: TrimTramState, word: Word) -> str | None:
    """Say why hard mode refuses this guess, or return None."""
    letters, required = Counter(word), must_play(state)
    confirmed = knowledge(state.clues).confirmed
    if dropped := confirmed - letters:
        return f"Hard mode: play the confirmed {_listed(dropped, confirmed)} again."
    if (extra := required.total() - LENGTH) > 0:
        tiles = "tile" if extra == 1 else "tiles"
        return f"Hard mode: only five letters fit, so strike {extra} more {tiles} first."
    if unplayed := required - letters:
        return f"Hard mode: play or strike {_listed(unplayed, required)}."
    for letter, limit in limits(state).items():
        if letters[letter] > limit:
            allowed = f"may be played only {_times(limit)}" if limit else "is out of play"
            return f"Hard mode: {letter.upper()} has a struck tile, so it {allowed}."
    return None


def _listed(letters: Iterable[str], counts: Counter[str]) -> str:
    *rest, last = [
        letter.upper() + (f" ({_times(counts[letter])})" if counts[letter] > 1 else "")
        for letter in sorted(letters)
    ]
    return f"{', '.join(rest)} and {last}" if rest else last


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
