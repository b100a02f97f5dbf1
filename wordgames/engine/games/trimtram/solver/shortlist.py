"""Choosing the few guesses that are worth weighing."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from heapq import nlargest

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.knowledge import knowledge
from wordgames.engine.games.trimtram.clues.marks import ALPHABET, LENGTH
from wordgames.engine.games.trimtram.solver.belief import Belief, likeliest
from wordgames.engine.games.trimtram.solver.bulk_marks import WordBatch
from wordgames.engine.games.trimtram.state import Clues

_PROBES = 8  # the best splitters, whether or not they could be the answer
_HOPEFULS = 4  # the best splitters that could be
_MARKINGS = 120_000  # the most pairs to mark in looking for them


def shortlist(belief: Belief, batch: WordBatch, clues: Clues, hard: bool, band: Band) -> list[Word]:
    """Return the likeliest word, and the guesses that split the belief into the most parts."""
    tries = _MARKINGS // len(belief)
    hopefuls = likeliest(belief)[:tries]
    probes = _playable(clues, hard, band) if len(belief) > 2 else []
    if len(probes) > tries:
        probes = _promising(probes, batch, len(belief), tries)

    def parts(word: Word) -> int:
        return len(set(batch.mark(word)))

    best = nlargest(_HOPEFULS, hopefuls, parts) + nlargest(_PROBES, probes, parts)
    return list(dict.fromkeys([hopefuls[0], *best]))


def _playable(clues: Clues, hard: bool, band: Band) -> list[Word]:
    guessed = {guess.word for guess in clues.guesses}
    words = [word for word in _everyday(band) if word not in guessed]
    if hard:
        # Striking is free, so only what marks and hints have settled binds a guess.
        confirmed: Counter[str] = knowledge(clues).confirmed
        for letter, count in confirmed.items():
            words = [word for word in words if word.count(letter) >= count]
        for letter in set(clues.named_decoys) & set(clues.hand):
            words = [word for word in words if letter not in word]
    return words


@cache
def _everyday(band: Band) -> Sequence[Word]:
    """Return only everyday words, because a player should know every word that the solver plays."""
    return lists.answers(lists.CELLAR, band)


def _promising(words: list[Word], batch: WordBatch, size: int, count: int) -> list[Word]:
    """Return the words whose letters come nearest to halving the words that still fit."""

    def evenness(letter: str, place: int | None = None) -> int:
        having = batch.count(letter, place)
        return having * (size - having)

    anywhere = {letter: evenness(letter) for letter in ALPHABET}.__getitem__
    placed = {(p, c): evenness(c, p) for p in range(LENGTH) for c in ALPHABET}.__getitem__
    return nlargest(
        count, words, lambda w: sum(map(anywhere, set(w))) + sum(map(placed, enumerate(w)))
    )
