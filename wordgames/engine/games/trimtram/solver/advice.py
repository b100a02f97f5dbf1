"""The best next move from any position, by looking one move ahead."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, fsum
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram.clues.hints import BANK_WORDS, why_no_hint
from wordgames.engine.games.trimtram.clues.knowledge import knowledge
from wordgames.engine.games.trimtram.clues.marks import Guess, mark_guess
from wordgames.engine.games.trimtram.rules import why_no_draw
from wordgames.engine.games.trimtram.solver import worth
from wordgames.engine.games.trimtram.solver.belief import (
    Belief,
    after_draw,
    after_guess,
    after_hint,
    believe,
    likeliest,
)
from wordgames.engine.games.trimtram.solver.bulk_marks import SOLVED, WordBatch
from wordgames.engine.games.trimtram.solver.shortlist import shortlist
from wordgames.engine.games.trimtram.state import (
    DRAW_PRICE,
    HINT_PRICES,
    WRONG_GUESS_PRICE,
    Clues,
    HintKind,
    is_last,
)

DRAW = "/draw"
# With more words than this, what a guess leaves is judged roughly even if the last guess is next.
_FEW = 120
# With more than this, which only the dictionary has, an even sample stands for them all.
_MOST = 2600


class Position(NamedTuple):
    source: str  # the list that the answer is taken to be from
    clues: Clues
    points: int
    hard: bool = False
    buys: bool = True  # False for a solver that may only guess, to measure the other against
    band: Band = Band.ADULT  # whose words the solver knows


class Option(NamedTuple):
    move: str
    expected: float  # the final score


@lru_cache(maxsize=8192)
def advise(position: Position) -> tuple[Option, ...]:
    """Return the moves worth weighing, best first. There are none if no word fits."""
    belief = believe(position.source, position.clues, position.band)
    if not belief:
        return ()
    if len(belief) == 1 or is_last(position.clues.guesses_left, position.points):
        values = dict(_last_moves(position, belief))
    else:
        belief = _sampled(belief)
        values = dict(_guesses(position, belief))
        if position.buys:
            values |= _purchases(position, belief, max(values.values()))
    total = fsum(belief.values())
    options = [Option(move, max(0.0, round(value / total, 6))) for move, value in values.items()]
    return tuple(sorted(options, key=lambda option: -option.expected))


def _sampled(belief: Belief) -> Belief:
    step = ceil(len(belief) / _MOST)
    return {word: belief[word] for word in likeliest(belief)[::step]} if step > 1 else belief


def _last_moves(position: Position, belief: Belief) -> Iterator[tuple[str, float]]:
    clues, points, buys = position.clues, position.points, position.buys
    yield likeliest(belief)[0], worth.by_guessing(belief, points)
    if len(belief) == 1 or not buys:
        return
    if not why_no_draw(clues, points):
        yield DRAW, worth.by_drawing(belief, clues.hand, points)
    for kind in _hints_on_offer(position, belief):
        if kind is HintKind.BANK:
            yield f"/hint {kind}", _after_the_bank(position, belief)
        elif value := worth.by_hint(belief, kind, clues.hand, knowledge(clues), points):
            yield f"/hint {kind}", value


def _guesses(position: Position, belief: Belief) -> Iterator[tuple[str, float]]:
    batch = WordBatch(list(belief))
    closely = len(belief) <= _FEW
    for word in shortlist(belief, batch, position.clues, position.hard, position.band):
        parts = after_guess(belief, batch.mark(word))
        won = fsum(parts.pop(SOLVED, {}).values()) * position.points
        yield word, won + fsum([_missed(position, word, part, closely) for part in parts.values()])


def _missed(position: Position, word: Word, part: Belief, closely: bool) -> float:
    """Return the worth of the words that would all give a wrong guess the same marks."""
    points, left = position.points - WRONG_GUESS_PRICE, position.clues.guesses_left - 1
    last = is_last(left, points)
    if len(part) == 1 or (last and not position.buys):
        return worth.by_guessing(part, points)
    if not (last and closely):
        return worth.rough(part.values(), points, left)
    clues = position.clues.with_guess(Guess(word, mark_guess(word, next(iter(part)))))
    return worth.by_best_means(part, clues.hand, knowledge(clues), points)


def _purchases(position: Position, belief: Belief, guessing: float) -> dict[str, float]:
    """Value each draw or hint, as the best guess's worth plus what buying it would change."""
    clues, points, left = position.clues, position.points, position.clues.guesses_left
    values = {}
    if not why_no_draw(clues, points):
        draws = after_draw(belief, clues.hand)
        values[DRAW] = fsum([worth.rough(part, points - DRAW_PRICE, left) for part in draws])
    for kind in _hints_on_offer(position, belief):
        if kind is HintKind.BANK:
            values[f"/hint {kind}"] = _after_the_bank(position, belief)
        elif parts := after_hint(belief, kind, clues.hand, knowledge(clues)):
            rest = points - HINT_PRICES[kind]
            values[f"/hint {kind}"] = fsum([worth.rough(p.values(), rest, left) for p in parts])
    now = worth.rough(belief.values(), points, left)
    return {move: guessing + value - now for move, value in values.items()}


def _hints_on_offer(position: Position, belief: Belief) -> list[HintKind]:
    useful = HintKind if len(belief) > BANK_WORDS else worth.NAMING_HINTS
    return [kind for kind in useful if not why_no_hint(kind, position.clues, position.points)]


def _after_the_bank(position: Position, belief: Belief) -> float:
    weights = [fsum(belief.values()) / BANK_WORDS] * BANK_WORDS
    points = position.points - HINT_PRICES[HintKind.BANK]
    return worth.rough(weights, points, position.clues.guesses_left)
