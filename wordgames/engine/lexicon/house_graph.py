"""A graph of links with the few rows that house rules touch worked out afresh."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from wordgames.engine.core.judge import Graph
from wordgames.engine.core.text.words import Word

_FIRST_EXTRA = 1 << 30  # beyond any node of the lexicon's


class HouseGraph:
    def __init__(
        self,
        base: Graph,
        ruled: Mapping[Word, Iterable[Word]],
        blocked: Iterable[Word],
        joined: Callable[[Word, Word], bool],
        spelling: Callable[[Word], Word],
    ) -> None:
        self._base, self._joined, self._spelling = base, joined, spelling
        self._extras = sorted(word for word in ruled if base.node(word) is None)
        self._numbers = {word: _FIRST_EXTRA + n for n, word in enumerate(self._extras)}
        # For each node, the nodes whose link to it must be judged again.
        self._doubts: dict[int, set[int]] = defaultdict(set)
        for word, others in ruled.items():
            for node in self._nodes([word]):
                self._doubts[node].update(self._nodes(others))
        for node in self._nodes(blocked):
            for other in self._inherited(node):
                self._doubts[node].add(other)
                self._doubts[other].add(node)
        self._rows: dict[int, Sequence[int]] = {}

    def node(self, word: Word) -> int | None:
        return self._numbers.get(self._spelling(word), self._base.node(word))

    def word(self, node: int) -> Word:
        return self._base.word(node) if node < _FIRST_EXTRA else self._extras[node - _FIRST_EXTRA]

    def neighbours(self, node: int) -> Sequence[int]:
        if node not in self._doubts:
            return self._inherited(node)
        if node not in self._rows:
            doubts, word = self._doubts[node], self.word(node)
            kept = [other for other in self._inherited(node) if other not in doubts]
            ruled = [other for other in sorted(doubts) if self._joined(word, self.word(other))]
            self._rows[node] = kept + ruled
        return self._rows[node]

    def _inherited(self, node: int) -> Sequence[int]:
        return self._base.neighbours(node) if node < _FIRST_EXTRA else ()

    def _nodes(self, words: Iterable[Word]) -> list[int]:
        return [node for node in map(self.node, words) if node is not None]
