"""Which words are still possible, how likely each is, and what a move might show.

The model of the urn: every word of the list is as likely as any other, and its ten decoys are
dealt evenly from a heap that has two tiles of each letter not in the word.

Floats are only ever added by `fsum` or `+`, since `sum` rounds differently from Python 3.12 on.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from math import perm

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.knowledge import (
    Knowledge,
    fits_purchases,
    unplaced_letters,
)
from wordgames.engine.games.trimtram.clues.marks import ALPHABET, Guess
from wordgames.engine.games.trimtram.puzzle import DECOYS, MOST_OF_A_DECOY, TILES
from wordgames.engine.games.trimtram.solver.bulk_marks import WordBatch, code_of
from wordgames.engine.games.trimtram.state import Clues, HintKind

# Each word with its weight. Weights are in proportion to chances, and needn't add up to one.
Belief = dict[Word, float]


@lru_cache(maxsize=8)
def believe(source: str, clues: Clues, band: Band = Band.ADULT) -> Belief:
    """Return the words of a list that fit the clues, weighted by the chance of this hand."""
    held = list(Counter(clues.hand).items())
    return {
        word: weight
        for word in _marked_alike(source, band, clues.guesses)
        if (weight := _hand_weight(word, held)) and (not clues.hints or fits_purchases(word, clues))
    }


def likeliest(belief: Belief) -> list[Word]:
    return sorted(belief, key=lambda word: (-belief[word], word))


@lru_cache(maxsize=4096)
def _marked_alike(source: str, band: Band, guesses: tuple[Guess, ...]) -> tuple[Word, ...]:
    if not guesses:
        return tuple(lists.answers(source, band))
    words = _marked_alike(source, band, guesses[:-1])
    codes, wanted = WordBatch(words).mark(guesses[-1].word), code_of(guesses[-1].marks)
    return tuple(word for word, code in zip(words, codes, strict=True) if code == wanted)


def _hand_weight(word: Word, held: Iterable[tuple[str, int]]) -> float:
    """Weigh a word by the chance of drawing this hand from its urn, which may be 0."""
    ways, decoys = 1, 0
    for letter, count in held:
        if letter in word:
            ways *= perm(word.count(letter), count)
        else:
            ways *= perm(MOST_OF_A_DECOY, count)
            decoys += count
    return ways * perm(DECOYS, decoys) / perm(_heap(word), decoys)


def _heap(word: Word) -> int:
    return MOST_OF_A_DECOY * (len(ALPHABET) - len(set(word)))


def after_guess(belief: Belief, codes: bytes) -> dict[int, Belief]:
    """Return the belief split by the code that each word gives a guess."""
    parts: dict[int, Belief] = defaultdict(dict)
    for (word, weight), code in zip(belief.items(), codes, strict=True):
        parts[code][word] = weight
    return parts


def after_draw(belief: Belief, hand: str) -> list[tuple[float, ...]]:
    """Return, for each letter, the words' weights if it is drawn next.

    They add up to the belief.
    """
    in_heap = [MOST_OF_A_DECOY - hand.count(letter) for letter in ALPHABET]
    rows = []
    for word, weight in belief.items():
        share = weight / (TILES - len(hand))
        decoys = sum(tile not in word for tile in hand)
        each = share * (DECOYS - decoys) / (_heap(word) - decoys)
        row = [each * count for count in in_heap]
        for letter in word:
            row[ord(letter) - ord("a")] = share * (word.count(letter) - hand.count(letter))
        rows.append(row)
    return list(zip(*rows, strict=True))


def after_hint(belief: Belief, kind: HintKind, hand: str, known: Knowledge) -> list[Belief]:
    """Split the belief by what a hint would name. It is empty if the hint might name nothing."""
    parts: dict[Hashable, Belief] = defaultdict(dict)
    for word, weight in belief.items():
        if not (choices := _hint_choices(word, kind, hand, known)):
            return []
        for choice in choices:
            parts[choice][word] = weight / len(choices)
    return list(parts.values())


def _hint_choices(word: Word, kind: HintKind, hand: str, known: Knowledge) -> Sequence[Hashable]:
    if kind is HintKind.DECOY:
        held = sorted(set(hand) - set(word) - known.ruled_out)
        # Naming a letter that isn't held says little of the word, so all such count as one.
        return held or [None]
    return unplaced_letters(word, kind, known)
