"""Answers questions about single words from the compiled lexicon."""

import functools
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon import layout
from wordgames.engine.lexicon.layout import Rows


class WordList:
    """Numbers the words, with nodes first and the commonest of those first."""

    def __init__(self, path: Path) -> None:
        self._version, self.arrays = layout.read_arrays(path)
        self._letters = Rows(self.arrays, "letters")
        self._bases = Rows(self.arrays, "bases")
        self._roots = Rows(self.arrays, "roots")
        self._flags = self.arrays["flags"]
        self._spelt_out: dict[Word, int] = {}  # These need no search.
        self.number = functools.lru_cache(1 << 16)(self._number)
        self.word = functools.cache(self._word)
        self._family = functools.lru_cache(1 << 14)(self._roots_of)
        self._made_from_blocked = functools.lru_cache(1 << 12)(self._is_made_from_blocked)

    @property
    def version(self) -> str:
        return self._version

    def knows(self, word: Word) -> bool:
        return self.number(word) is not None

    def vouches(self, word: Word) -> bool:
        return False

    def refuses(self, word: Word) -> bool:
        # A word that is fit to show is innocent, whatever it may look like.
        return not self.showable(word) and self._made_from_blocked(word)

    def showable(self, word: Word) -> bool:
        return self.knows(word) and not self.flagged(self.number(word), layout.HIDDEN)

    def familiar(self, word: Word) -> bool:
        return self.flagged(self.number(word), layout.FAMILIAR)

    def zipf(self, word: Word) -> float:
        number = self.number(word)
        return 0.0 if number is None else self.arrays["zipf"][number] / 100

    def spelling(self, word: Word) -> Word:
        number = self.number(word)
        return word if number is None else self.word(number)

    def bases(self, word: Word) -> tuple[Word, ...]:
        return tuple(map(self.word, self.readings(word)[1:]))

    def same_root(self, a: Word, b: Word) -> bool:
        # A compound is a word of its own, so homework doesn't share a root with work.
        return a == b or not self._family(a).isdisjoint(self._family(b))

    def stars(self) -> Sequence[Word]:
        return self._stars

    def readings(self, word: Word) -> tuple[int, ...]:
        """Return the numbers of a word and of its bases, or none if it is unknown."""
        number = self.number(word)
        return () if number is None else (number, *self._bases[number])

    def flagged(self, number: int | None, flag: int) -> bool:
        return number is not None and bool(self._flags[number] & flag)

    @functools.cached_property
    def _stars(self) -> tuple[Word, ...]:
        return tuple(map(self.word, self.arrays["stars"]))

    def _is_made_from_blocked(self, word: Word) -> bool:
        from wordgames.engine.lexicon import obscenity

        words = obscenity.Judgements(
            blocked=lambda other: self.flagged(self.number(other), layout.REFUSED),
            common=lambda other: self.zipf(other) >= obscenity.COMMON_ZIPF,
            showable=self.showable,
            inflected=lambda other: bool(self.bases(other)),
        )
        return obscenity.is_made_from_blocked(word, words)

    def _number(self, word: Word) -> int | None:
        """Return a word's number, which both of its spellings share."""
        if word in self._spelt_out:
            return self._spelt_out[word]
        order, letters = self.arrays["alphabetical"], word.encode("ascii", "replace")
        place = bisect_left(order, letters, key=lambda number: bytes(self._letters[number]))
        if place == len(order) or bytes(self._letters[order[place]]) != letters:
            return None
        # Other spellings have the last rows of letters.
        other = order[place] - len(self._flags)
        return order[place] if other < 0 else self.arrays["respelled"][other]

    def _word(self, number: int) -> Word:
        word = bytes(self._letters[number]).decode()
        self._spelt_out[word] = number
        return word

    def _roots_of(self, word: Word) -> frozenset[int]:
        readings = self.readings(word)
        return frozenset(readings).union(*(self._roots[number] for number in readings))
