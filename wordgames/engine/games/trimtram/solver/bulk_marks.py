"""Marking a guess against many words at once, in big integers with a byte for each word."""

from collections.abc import Sequence

from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram.clues.marks import LENGTH, Mark, Marks

# Five marks are one byte: a number in base 3, whose lowest digit is the first place.
_DIGITS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.RIGHT: 2}
_POWERS = (1, 3, 9, 27, 81)
SOLVED = 2 * sum(_POWERS)


def code_of(marks: Marks) -> int:
    return sum(_DIGITS[mark] * power for mark, power in zip(marks, _POWERS, strict=True))


class WordBatch:
    """Words laid out by place. A *flag* is an integer whose every byte is 1 or 0."""

    def __init__(self, words: Sequence[Word]) -> None:
        text = "".join(words).encode()
        self._size = len(words)
        self._ones = int.from_bytes(b"\1" * self._size)
        self._columns = [int.from_bytes(text[place::LENGTH]) for place in range(LENGTH)]
        self._flags: dict[str, list[int]] = {}
        self._digits: dict[tuple[int, str], int] = {}

    def mark(self, guess: Word) -> bytes:
        """Return the code of the marks that each word, as the answer, would give this guess."""
        if len(set(guess)) == LENGTH:
            known = self._digits
            codes = sum([known.get(key) or self._lone(*key) for key in enumerate(guess)])
        else:
            codes = sum([self._letter(letter, guess) for letter in set(guess)])
        return codes.to_bytes(self._size)

    def count(self, letter: str, place: int | None = None) -> int:
        """Return how many words have this letter, anywhere or in one place."""
        flags = self._at(letter)
        return (self._any(sum(flags)) if place is None else flags[place]).bit_count()

    def _lone(self, place: int, letter: str) -> int:
        """Return the part of the code from a letter that a guess holds just once."""
        flags = self._at(letter)
        held = flags[0] | flags[1] | flags[2] | flags[3] | flags[4]
        digits = self._digits[place, letter] = (held + flags[place]) * _POWERS[place]
        return digits

    def _letter(self, letter: str, guess: Word) -> int:
        """Return the part of the code from a letter, however often the guess holds it."""
        if guess.count(letter) == 1:
            place = guess.index(letter)
            return self._digits.get((place, letter)) or self._lone(place, letter)
        flags = self._at(letter)
        spare = sum([flag for flag, played in zip(flags, guess, strict=True) if played != letter])
        digits = 0
        for place in range(LENGTH):
            if guess[place] == letter:
                present = self._any(spare) & (self._ones ^ flags[place])
                spare -= present
                digits += (2 * flags[place] + present) * _POWERS[place]
        return digits

    def _at(self, letter: str) -> list[int]:
        """Return, for each place, the flag of the words that have this letter there."""
        if letter not in self._flags:
            # Letters differ only in their low five bits. Flip those that the wanted letter lacks:
            # a match is then all ones, and alone carries into the eighth bit on adding one.
            ones = self._ones
            flip = ones * (ord(letter) ^ 0x7F)
            self._flags[letter] = [((column ^ flip) + ones) >> 7 & ones for column in self._columns]
        return self._flags[letter]

    def _any(self, counts: int) -> int:
        """Return the flag of the bytes that are not zero. None is over 7."""
        return (counts | counts >> 1 | counts >> 2) & self._ones
