"""What marks and hints have told the player, worked out without the answer."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram.clues.marks import ALPHABET, LENGTH, Mark, mark_guess
from wordgames.engine.games.trimtram.puzzle import DECOYS, MOST_OF_A_DECOY
from wordgames.engine.games.trimtram.state import Clues, Hint, HintKind

VOWELS = frozenset("aeiou")


class Knowledge(NamedTuple):
    places: tuple[str | None, ...]  # the letter of each place, where it is known
    confirmed: Counter[str]  # how many of each letter the word is known to hold
    ruled_out: frozenset[str]


@lru_cache(maxsize=64)
def knowledge(clues: Clues) -> Knowledge:
    """Return what the clues tell. The answer is cached and shared, so don't alter it."""
    places: list[str | None] = [None] * LENGTH
    confirmed: Counter[str] = Counter()
    played: set[str] = set()
    for word, marks in clues.guesses:
        played.update(word)
        confirmed |= Counter(c for c, m in zip(word, marks, strict=True) if m is not Mark.ABSENT)
        for place, mark in enumerate(marks):
            if mark is Mark.RIGHT:
                places[place] = word[place]
    for hint in clues.hints:
        if hint.place:
            places[hint.place - 1] = hint.letter
    confirmed |= Counter(letter for letter in places if letter)
    # Five confirmed letters leave no room for any other.
    tested = set(ALPHABET) if confirmed.total() == LENGTH else played | set(clues.named_decoys)
    return Knowledge(tuple(places), confirmed, frozenset(tested - confirmed.keys()))


def kind_of(letter: str, word: Word) -> HintKind:
    """Return whether a letter is a vowel or a consonant. Y is a vowel only if there is no other."""
    vowel = VOWELS.isdisjoint(word) if letter == "y" else letter in VOWELS
    return HintKind.VOWEL if vowel else HintKind.CONSONANT


def unplaced_letters(word: Word, kind: HintKind, known: Knowledge) -> list[tuple[int, str]]:
    """Return each place (from 0) and letter that a vowel or consonant hint could name."""
    return [
        (place, letter)
        for place, letter in enumerate(word)
        if not known.places[place] and kind_of(letter, word) is kind
    ]


def fits(word: Word, clues: Clues) -> bool:
    """Return whether this word, as the answer, could have given every one of the clues."""
    marked_alike = all(mark_guess(guess, word) == marks for guess, marks in clues.guesses)
    return marked_alike and fits_purchases(word, clues)


def fits_purchases(word: Word, clues: Clues) -> bool:
    """Return whether it could have given the hand and the hints."""
    return _fits_hand(word, clues) and all(_fits_hint(word, hint, clues) for hint in clues.hints)


def _fits_hand(word: Word, clues: Clues) -> bool:
    hand = clues.hand
    decoys = len(set(clues.named_decoys).difference(hand)) if clues.hints else 0
    for tile in hand:
        real = word.count(tile)
        if hand.count(tile) > (real or MOST_OF_A_DECOY):
            return False
        decoys += not real
    return decoys <= DECOYS


def _fits_hint(word: Word, hint: Hint, clues: Clues) -> bool:
    if hint.kind is HintKind.BANK:
        return word in hint.words
    if hint.kind is HintKind.DECOY:
        return hint.letter not in word and all(tile in word for tile in _cleared(hint, clues))
    return word[hint.place - 1] == hint.letter and kind_of(hint.letter, word) is hint.kind


def _cleared(hint: Hint, clues: Clues) -> frozenset[str]:
    """Return the tiles that must be real, because a decoy hint passed over them in the hand."""
    return frozenset() if hint.letter in hint.hand else _open_tiles(hint.hand, clues)


@lru_cache(maxsize=64)
def _open_tiles(hand: str, clues: Clues) -> frozenset[str]:
    return frozenset(hand) - knowledge(clues).ruled_out
