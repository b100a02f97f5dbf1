"""What a position is worth in points, judged at the horizon of the look-ahead."""

from collections.abc import Collection
from math import fsum

from wordgames.engine.games.trimtram.clues.knowledge import Knowledge
from wordgames.engine.games.trimtram.puzzle import TILES
from wordgames.engine.games.trimtram.solver.belief import Belief, after_draw, after_hint
from wordgames.engine.games.trimtram.state import (
    DRAW_PRICE,
    HINT_PRICES,
    WRONG_GUESS_PRICE,
    HintKind,
)

NAMING_HINTS = (HintKind.DECOY, HintKind.CONSONANT, HintKind.VOWEL)

# Rules of thumb: a good guess leaves one rival in this many, and with one guess left, telling
# n words apart costs about _PURCHASES * (n - 1) / (n + _EASE) points.
_SPREAD = 55
_PURCHASES, _EASE = 28, 1.5


def rough(weights: Collection[float], points: int, guesses_left: int) -> float:
    """Return the score to expect, times the total weight, going only by how many words are in
    doubt.
    """
    total = fsum(weights)
    if not total:
        return 0.0
    words = total * total / fsum([weight * weight for weight in weights])
    floor, left = points / words, float(points)
    for _ in range(guesses_left - 1):
        left -= WRONG_GUESS_PRICE * (1 - 1 / words)
        words = 1 + (words - 1) / _SPREAD
    return total * max(floor, left - _PURCHASES * (words - 1) / (words + _EASE))


def by_guessing(belief: Belief, points: int) -> float:
    """Return the score from making the likeliest word the last guess, times the total weight."""
    return max(belief.values()) * points


def by_drawing(belief: Belief, hand: str, points: int) -> float:
    """Return the score from drawing one tile and then guessing, times the total weight.

    Planning on a run of draws scored worse, because lures make a tile say less than expected.
    """
    if len(hand) == TILES or points < DRAW_PRICE:
        return 0.0
    return fsum(map(max, after_draw(belief, hand))) * (points - DRAW_PRICE)


def by_hint(belief: Belief, kind: HintKind, hand: str, known: Knowledge, points: int) -> float:
    """Return the score from this hint and then a guess or a draw, times the total weight."""
    left = points - HINT_PRICES[kind]
    parts = after_hint(belief, kind, hand, known) if left >= 0 else []
    return fsum([_unhinted(part, hand, left) for part in parts])


def by_best_means(belief: Belief, hand: str, known: Knowledge, points: int) -> float:
    """Return the best score from guessing, drawing or a hint, times the total weight."""
    value, total = _unhinted(belief, hand, points), fsum(belief.values())
    for kind in NAMING_HINTS:
        if total * (points - HINT_PRICES[kind]) > value:
            value = max(value, by_hint(belief, kind, hand, known, points))
    return value


def _unhinted(belief: Belief, hand: str, points: int) -> float:
    value = by_guessing(belief, points)
    return value if len(belief) == 1 else max(value, by_drawing(belief, hand, points))
