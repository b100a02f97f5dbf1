"""A judge that deals words to one age band, in one spelling. It accepts what any judge does."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.core.judge import Graph, Judge, Kind, Kinds, Verdict
from wordgames.engine.core.text.shipped import SHIPPED, words_in
from wordgames.engine.core.text.words import Word

SPELLINGS_FILE = SHIPPED / "dictionary" / "spellings.txt"


@lru_cache(maxsize=128)
def for_audience(base: Judge, band: Band, spelling: Spelling = Spelling.EITHER) -> Judge:
    """Return the judge for these players. Adults who spell either way need no other."""
    plain = band is Band.ADULT and spelling is Spelling.EITHER
    return base if plain else AudienceJudge(base, band, spelling)


def respelt(text: str, judge: Judge) -> str:
    """Return a phrase or a sentence in the spelling that the judge deals."""

    def replace(match: re.Match[str]) -> str:
        spelt = judge.spelt(match[0].lower())
        if spelt == match[0].lower():
            return match[0]
        return spelt.capitalize() if match[0][0].isupper() else spelt

    return re.sub("[A-Za-z]+", replace, text)


class AudienceJudge(Judge):
    """Its graphs hold only the words that suit the band, so every route and hint does too."""

    def __init__(self, base: Judge, band: Band, spelling: Spelling) -> None:
        self._base, self._band, self._respellings = base, band, _respellings(spelling)
        self._graphs: dict[tuple[Kinds, bool], Graph] = {}

    @property
    def version(self) -> str:
        return self._base.version

    @property
    def band(self) -> Band:
        return self._band

    @property
    def blocked(self) -> frozenset[Word]:
        return self._base.blocked

    def spelt(self, word: Word) -> Word:
        return self._respellings.get(word, word)

    def familiar(self, word: Word) -> bool:
        return self._base.familiar(word) and self.suits(word)

    def verdict(self, a: Word, b: Word) -> Verdict:
        verdict = self._base.verdict(a, b)
        if verdict.phrase and self._respellings:
            return verdict._replace(phrase=respelt(verdict.phrase, self))
        return verdict

    def links(self, word: Word, kind: Kind, *, obvious: bool = False) -> list[Word]:
        return [self.spelt(other) for other in self._base.links(word, kind, obvious=obvious)]

    def graph(self, allowed: Kinds, *, obvious: bool) -> Graph:
        if (allowed, obvious) not in self._graphs:
            whole = self._base.graph(allowed, obvious=obvious)
            self._graphs[allowed, obvious] = _SuitedGraph(whole, self)
        return self._graphs[allowed, obvious]

    def stars(self) -> Sequence[Word]:
        return [self.spelt(word) for word in self._base.stars() if self.suits(word)]

    def dealt_from(self, word: Word) -> int | None:
        return self._base.dealt_from(word)

    def knows(self, word: Word) -> bool:
        return self._base.knows(word)

    def vouches(self, word: Word) -> bool:
        return self._base.vouches(word)

    def refuses(self, word: Word) -> bool:
        return self._base.refuses(word)

    def showable(self, word: Word) -> bool:
        return self._base.showable(word)

    def zipf(self, word: Word) -> float:
        return self._base.zipf(word)

    def spelling(self, word: Word) -> Word:
        return self._base.spelling(word)

    def bases(self, word: Word) -> tuple[Word, ...]:
        return self._base.bases(word)

    def same_root(self, a: Word, b: Word) -> bool:
        return self._base.same_root(a, b)

    def suggestable(self, a: Word, b: Word) -> bool:
        return self._base.suggestable(a, b)


class _SuitedGraph:
    """No link leads to a word that doesn't suit the band, though a route may set out from one."""

    def __init__(self, whole: Graph, judge: Judge) -> None:
        self._whole, self._judge = whole, judge
        self._suits = cache(lambda node: judge.suits(whole.word(node)))
        self._rows: dict[int, Sequence[int]] = {}

    def node(self, word: Word) -> int | None:
        return self._whole.node(word)

    def word(self, node: int) -> Word:
        return self._judge.spelt(self._whole.word(node))

    def neighbours(self, node: int) -> Sequence[int]:
        if self._judge.band is Band.ADULT:
            return self._whole.neighbours(node)
        if node not in self._rows:
            self._rows[node] = tuple(filter(self._suits, self._whole.neighbours(node)))
        return self._rows[node]


@cache
def _respellings(spelling: Spelling) -> dict[Word, Word]:
    if spelling is Spelling.EITHER:
        return {}
    pairs = [entry.split(">") for entry in words_in(SPELLINGS_FILE)]
    return dict(pairs) if spelling is Spelling.BRITISH else {uk: us for us, uk in pairs}
