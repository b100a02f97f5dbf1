"""Lays a small file of corrections over the compiled lexicon, so that a fix needs no rebuild."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind, Kinds
from wordgames.engine.core.text.words import NOT_ALLOWED, Word
from wordgames.engine.lexicon.editing.link_lists import content_of
from wordgames.engine.lexicon.label import Label
from wordgames.engine.lexicon.layout import NODE
from wordgames.engine.lexicon.reader import Lexicon

_MARKS = ("obvious", "looser", "unshown")


class Correction(NamedTuple):
    line: int
    text: str
    label: Label


class CorrectedLexicon(Lexicon):
    """A correction replaces one pair's label. The words' inflections follow, as they always do."""

    def __init__(self, path: Path, corrections: Path) -> None:
        super().__init__(path)
        self.corrections_file = corrections
        self._corrections: dict[tuple[int, int], Correction] = {}
        self._partners_of: dict[int, list[int]] = defaultdict(list)
        for line, text in content_of(corrections) if corrections.exists() else ():
            try:
                self._add(line, text)
            except ValueError as error:
                raise Mistake(f"{corrections}, line {line}: {error}") from error
        if self._corrections:
            texts = "\n".join(sorted(each.text for each in self._corrections.values()))
            self._version = f"{self._version[:8]}{crc32(texts.encode()):08x}"

    def corrections(self, a: Word, b: Word) -> list[Correction]:
        """Return the corrections to these two words or to their bases."""
        pairs = (_pair(x, y) for x in self.readings(a) for y in self.readings(b))
        return [self._corrections[pair] for pair in pairs if pair in self._corrections]

    def _add(self, line: int, text: str) -> None:
        words, colon, terms = (part.split() for part in text.partition(":"))
        if len(words) != 2 or not colon or not terms:
            raise ValueError("expected two words, a colon, and then their kinds of link or `none`.")
        x, y = map(self._number_to_correct, words)
        if not set(self.readings(words[0])).isdisjoint(self.readings(words[1])):
            raise ValueError("these are forms of one word, which is no link.")
        if earlier := self._corrections.get(_pair(x, y)):
            raise ValueError(f"line {earlier.line} already corrects this pair.")
        joint = "" if self.knows("".join(words)) else " "
        label = _read_label(terms)._replace(joint=joint, swapped=x > y)
        if label.obvious and not all(map(self.familiar, words)):
            raise ValueError("only a link between two familiar words can be obvious.")
        self._corrections[_pair(x, y)] = Correction(line, text, label)
        self._partners_of[x].append(y)
        self._partners_of[y].append(x)

    def _number_to_correct(self, word: Word) -> int:
        if self.refuses(word):
            raise ValueError(NOT_ALLOWED)
        if (number := self.number(word)) is None:
            raise ValueError(f"the lexicon doesn't know “{word}”. A new word needs a rebuild.")
        return number

    def _labels(self, ours: Sequence[int], theirs: Sequence[int]) -> dict[tuple[int, int], Label]:
        found = super()._labels(ours, theirs)
        if self._corrections and (own := _pair(ours[0], theirs[0])) in self._corrections:
            # A correction says everything about its pair, so nothing is taken from their bases.
            return {own: found[own]} if own in found else {}
        return found

    def _find(self, row: int, other: int) -> Label:
        correction = self._corrections.get((other, row))
        return correction.label if correction else super()._find(row, other)

    def _rhyme(self, a: int, b: int) -> bool:
        correction = self._corrections.get(_pair(a, b))
        return Kind.ECHO in correction.label.kinds if correction else super()._rhyme(a, b)

    def _ranked(self, word: Word, kind: Kind, obvious: bool) -> tuple[Word, ...]:
        ranked = super()._ranked(word, kind, obvious)
        partners = [self.word(n) for n in self._corrected_with(word) if self.flagged(n, NODE)]
        if not partners:
            return ranked
        verdicts = {other: self.verdict(word, other) for other in (*ranked, *partners)}
        fitting = [
            other
            for other, verdict in verdicts.items()
            if kind in (verdict.obvious if obvious else verdict.kinds)
            and self.suggestable(word, other)
        ]
        return tuple(sorted(fitting, key=lambda other: kind not in verdicts[other].obvious))

    def _neighbours(self, allowed: Kinds, obvious: bool, node: int) -> Iterable[int]:
        neighbours = super()._neighbours(allowed, obvious, node)
        if not self._corrections or not (partners := self._corrected_with(self.word(node))):
            return neighbours
        doubted = {form for partner in partners for form in (partner, *self._forms[partner])}

        def joined(other: int) -> bool:
            verdict = self.verdict(self.word(node), self.word(other))
            fits = verdict.named(allowed) in (verdict.obvious if obvious else verdict.kinds)
            return fits and self.flagged(other, NODE)

        return [*(n for n in neighbours if n not in doubted), *filter(joined, sorted(doubted))]

    def _corrected_with(self, word: Word) -> list[int]:
        """Return the words whose link with this word, or with a base of it, is corrected."""
        return [other for n in self.readings(word) for other in self._partners_of.get(n, ())]

    @functools.cached_property
    def _forms(self) -> dict[int, list[int]]:
        """Return each corrected word's inflections that are nodes."""
        forms: dict[int, list[int]] = {number: [] for number in self._partners_of}
        node = 0
        while self.flagged(node, NODE):
            for base in forms.keys() & self._bases[node]:
                forms[base].append(node)
            node += 1
        return forms


def _pair(x: int, y: int) -> tuple[int, int]:
    return min(x, y), max(x, y)


def _read_label(terms: list[str]) -> Label:
    if terms == ["none"]:
        return Label()
    named = [term for term in dict.fromkeys(terms) if term not in _MARKS]
    if not named or not set(named) <= set(Kind):
        raise ValueError(
            f"expected `none`, or some of {', '.join(Kind)}, and then perhaps {', '.join(_MARKS)}."
        )
    obvious, looser, unshown = (mark in terms for mark in _MARKS)
    if looser and Kind.THREAD not in named:
        raise ValueError("only a Thread can be looser.")
    if obvious and unshown:
        raise ValueError("an obvious link is shown in routes, so it can't be unshown.")
    return Label(tuple(map(Kind, named)), int(obvious), looser, not unshown)
