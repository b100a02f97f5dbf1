"""Judges pairs of words from the compiled lexicon."""

import functools
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from wordgames.engine.core.judge import Graph, Judge, Kind, Kinds, Verdict
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.label import Label, is_loose, kinds_but_echo
from wordgames.engine.lexicon.layout import (
    BANDS,
    BANDS_PER_WORD,
    HIDDEN,
    NODE,
    REFUSED,
    STRENGTH_BITS,
    Rows,
)
from wordgames.engine.lexicon.wordlist import WordList

_COMMON = 10_000  # nodes; each further lot of so many is a worse word to suggest


class Lexicon(WordList, Judge):
    """Reads nothing until it is asked, and changes nothing but its caches."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._links = Rows(self.arrays, "links")
        self._marks = self.arrays["marks"]
        self._sounds = Rows(self.arrays, "sounds")
        self._rhymes = Rows(self.arrays, "rhymes")
        self._partners = self.arrays["partners"]  # the sound that each rhymes with
        self._label = functools.cache(lambda n: Label.unpack(self.arrays["labels"][n]))
        self._best = functools.lru_cache(1 << 13)(self._ranked)
        self._verdicts = functools.lru_cache(1 << 12)(self._judged)  # A class tries the same words.
        self._graphs: dict[tuple[Kinds, bool], Graph] = {}

    def dealt_from(self, word: Word) -> int | None:
        from wordgames.engine.lexicon.ages import dealt_from

        return dealt_from(word, self)

    def verdict(self, a: Word, b: Word) -> Verdict:
        return self._verdicts(a, b)

    def _judged(self, a: Word, b: Word) -> Verdict:
        same_root = self.same_root(a, b)
        ours, theirs = self.readings(a), self.readings(b)
        if not self._may_link(ours, theirs):
            return Verdict(same_root=same_root)
        found = self._labels(ours, theirs)
        kinds = kinds_but_echo(found.values())
        obvious = self._obvious(ours[0], theirs[0], found)
        rest = [kind for kind in kinds if kind not in obvious]
        if Kind.ECHO not in obvious and self._rhyme(ours[0], theirs[0]):
            rest.insert(0, Kind.ECHO)
        phrases = (
            label.phrase(*map(self.word, pair))
            for pair, label in found.items()
            if Kind.FUSION in label.kinds
        )
        loose = is_loose(found.values())
        return Verdict((*obvious, *rest), obvious, loose, same_root, next(phrases, None))

    def suggestable(self, a: Word, b: Word) -> bool:
        ours, theirs = self.readings(a), self.readings(b)
        if not (self.showable(a) and self.showable(b) and self._may_link(ours, theirs)):
            return False
        nearest = next(iter(self._labels(ours, theirs).values()), None)
        return self._rhyme(ours[0], theirs[0]) if nearest is None else nearest.shown

    def links(self, word: Word, kind: Kind, *, obvious: bool = False) -> list[Word]:
        return list(self._best(word, kind, obvious))

    def graph(self, allowed: Kinds, *, obvious: bool) -> Graph:
        if (allowed, obvious) not in self._graphs:
            neighbours = functools.partial(self._neighbours, allowed, obvious)
            self._graphs[allowed, obvious] = _Graph(self, neighbours)
        return self._graphs[allowed, obvious]

    def stored_labels(self, a: Word, b: Word) -> dict[tuple[Word, Word], Label]:
        """Return the labels behind a verdict, each under the words or bases that it belongs to."""
        ours, theirs = self.readings(a), self.readings(b)
        found = self._labels(ours, theirs) if self._may_link(ours, theirs) else {}
        return {(self.word(x), self.word(y)): label for (x, y), label in found.items()}

    def _may_link(self, ours: Sequence[int], theirs: Sequence[int]) -> bool:
        if not ours or not theirs or not set(ours).isdisjoint(theirs):
            return False
        return not self.flagged(ours[0], REFUSED) and not self.flagged(theirs[0], REFUSED)

    def _labels(self, ours: Sequence[int], theirs: Sequence[int]) -> dict[tuple[int, int], Label]:
        """Return the label of each linked pair of readings, with the words' own label first."""
        pairs = sorted(
            (i + j, min(x, y), max(x, y)) for i, x in enumerate(ours) for j, y in enumerate(theirs)
        )
        return {(x, y): label for _, x, y in pairs if (label := self._find(y, x)).kinds}

    def _find(self, row: int, other: int) -> Label:
        starts, items = self._links.starts, self._links.items
        bounds = starts[row * BANDS_PER_WORD : (row + 1) * BANDS_PER_WORD + 1]
        for band in range(len(bounds) - 1):
            place = bisect_left(items, other, bounds[band], bounds[band + 1])
            if place < bounds[band + 1] and items[place] == other:
                return self._label(self._marks[place] >> STRENGTH_BITS)
        return Label()

    def _obvious(self, a: int, b: int, found: dict[tuple[int, int], Label]) -> tuple[Kind, ...]:
        """Return the obvious kinds. Roses takes rose's, but rose (a node) doesn't take rise's."""
        for pair, label in found.items():
            if a in pair and b in pair:
                return label.kinds[: label.obvious]
            if all(n in pair or not self.flagged(n, NODE) for n in (a, b)):
                return tuple(k for k in label.kinds[: label.obvious] if k is not Kind.ECHO)
        return ()

    def _rhyme(self, a: int, b: int) -> bool:
        return any(self._partners[sound] in self._sounds[b] for sound in self._sounds[a])

    def _rhymes_of(self, number: int) -> Iterator[int]:
        for sound in self._sounds[number]:
            yield from self._rhymes[self._partners[sound]]

    def _span(self, number: int, bands: int) -> slice:
        """Return where a word's first bands of links lie. The last words have no rows."""
        bounds = self._links.starts[number * BANDS_PER_WORD : number * BANDS_PER_WORD + bands + 1]
        return slice(bounds[0], bounds[-1]) if bounds else slice(0, 0)

    def _ranked(self, word: Word, kind: Kind, obvious: bool) -> tuple[Word, ...]:
        readings = self.readings(word)
        if not readings or self.flagged(readings[0], HIDDEN):
            return ()
        # Guarded is a word of its own, so the synonyms of guard aren't offered for it.
        own = (obvious or kind is Kind.THREAD) and self.flagged(readings[0], NODE)
        alone = kind is Kind.ECHO or own
        found = [n for r in readings[: 1 if alone else None] for n in self._row(r, kind, obvious)]
        if kind is Kind.ECHO and not obvious:
            found += sorted(self._rhymes_of(readings[0]))
        words = [self.word(number) for number in dict.fromkeys(found)]
        if len(readings) > 1 or kind is Kind.ECHO:  # these may not be the pair's own labels
            words = [other for other in words if self.suggestable(word, other)]
        if len(readings) > 1 and obvious:
            words = [other for other in words if kind in self.verdict(word, other).obvious]
        return tuple(words)

    def _row(self, number: int, kind: Kind, obvious: bool) -> list[int]:
        """Return the nodes that a word's own links of one kind reach, best first."""
        span = self._span(number, len(BANDS))
        ranks = []
        for other, mark in zip(self._links.items[span], self._marks[span], strict=True):
            label = self._label(mark >> STRENGTH_BITS)
            if label.shown and kind in label.kinds and not (label.faint and kind is Kind.THREAD):
                place = label.kinds.index(kind)
                if place < label.obvious or not obvious:
                    loose = label.loose and kind is Kind.THREAD
                    strength = mark % (1 << STRENGTH_BITS)
                    demerit = 2 * loose + 2 * min(other // _COMMON, 3) - strength
                    ranks.append((place >= label.obvious, place > 0, demerit, other))
        return [rank[-1] for rank in sorted(ranks)]

    def _neighbours(self, allowed: Kinds, obvious: bool, node: int) -> Iterable[int]:
        if allowed not in BANDS:
            return (
                other
                for other in self.graph(BANDS[-1], obvious=False).neighbours(node)
                if (verdict := self.verdict(self.word(node), self.word(other))).named(allowed)
                in (verdict.obvious if obvious else verdict.kinds)
            )
        band = BANDS.index(allowed)
        if obvious:
            return Rows(self.arrays, f"obvious{band}")[node]
        nodes = dict.fromkeys(self._links.items[self._span(node, band + 1)])
        nodes.update(dict.fromkeys(self._rhymes_of(node)))
        nodes.pop(node, None)
        return nodes


class _Graph:
    """Gathers each row of neighbours once, as a compact array."""

    def __init__(self, words: WordList, gather: Callable[[int], Iterable[int]]) -> None:
        self._words = words
        self._gather = gather
        self._rows: dict[int, Sequence[int]] = {}

    def node(self, word: Word) -> int | None:
        number = self._words.number(word)
        return number if self._words.flagged(number, NODE) else None

    def word(self, node: int) -> Word:
        return self._words.word(node)

    def neighbours(self, node: int) -> Sequence[int]:
        try:
            return self._rows[node]
        except KeyError:
            return self._rows.setdefault(node, array("I", self._gather(node)))
