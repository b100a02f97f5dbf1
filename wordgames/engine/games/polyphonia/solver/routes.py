"""Routes between words, over the links that one difficulty allows."""

from collections.abc import Collection, Iterator
from itertools import islice

from wordgames.engine.core.judge import Judge, Kind, Kinds
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.puzzle import Star, reaches
from wordgames.engine.games.polyphonia.solver.fairness import Route, is_fair, strain
from wordgames.engine.games.polyphonia.solver.search import Layers, corridor

# Two words can have thousands of shortest routes. The best of this many is good enough.
MOST_ROUTES = 60


class RouteFinder:
    """The obvious links, or all the accepted ones. Every route it gives is fit to be shown."""

    def __init__(self, judge: Judge, allowed: Kinds, *, obvious: bool) -> None:
        self.judge, self.allowed, self.obvious = judge, allowed, obvious
        self.graph = judge.graph(allowed, obvious=obvious)
        self._steps: dict[tuple[Word, Word], Star | None] = {}

    def step(self, parent: Word, word: Word) -> Star | None:
        """Return the link as the game would name it, or None if it may not be shown."""
        if (parent, word) not in self._steps:
            self._steps[parent, word] = self._judge_step(parent, word)
        return self._steps[parent, word]

    def exits(self, word: Word) -> set[int]:
        """Return the nodes one link from a word, which may be an inflection and so have no node."""
        if (own := self.graph.node(word)) is not None:
            return set(self.graph.neighbours(own))
        rhymes = self._nodes(self.judge.links(word, Kind.ECHO, obvious=self.obvious))
        borrowed = rhymes.union(*map(self.graph.neighbours, self._nodes(self.judge.bases(word))))
        return {node for node in borrowed if self.step(word, self.graph.word(node))}

    def between(
        self, start: Word, goal: Word, avoid: Collection[Word] = (), longest: int | None = None
    ) -> Layers | None:
        """Return the nodes between the ends of every shortest route of at most `longest` links."""
        if self.step(start, goal):
            return []
        return corridor(
            self.graph.neighbours,
            self.exits(start),
            self.exits(goal),
            self._nodes([start, goal, *avoid]),
            None if longest is None else longest - 1,
        )

    def routes(self, start: Word, goal: Word, layers: Layers) -> Iterator[Route]:
        """Yield the routes through these layers."""
        return self._walk(start, goal, layers, None, set())

    def best(self, start: Word, goal: Word, avoid: Collection[Word] = ()) -> Route | None:
        """Return a shortest route. A fair one is preferred, and then the plainest."""
        shunned = set(avoid)
        while (layers := self.between(start, goal, shunned)) is not None:
            unfit: set[Word] = set()
            routes = list(islice(self._walk(start, goal, layers, None, unfit), MOST_ROUTES))
            if routes:
                fair = [route for route in routes if is_fair(route, self.judge)]
                return min(fair or routes, key=lambda route: strain(route, self.judge))
            if unfit <= shunned:
                break
            shunned |= unfit
        return None

    def _walk(
        self, word: Word, goal: Word, layers: Layers, node: int | None, unfit: set[Word]
    ) -> Iterator[Route]:
        """Yield the routes onward from a word.

        The words that spoil a route are added to `unfit`.
        """
        if not layers:
            if last := self.step(word, goal):
                yield (last,)
            else:
                unfit.add(word)
            return
        onward = layers[0] if node is None else layers[0] & set(self.graph.neighbours(node))
        for other in sorted(onward, key=self._commonest_first):
            step = self.step(word, self.graph.word(other))
            # An inflection of the goal would end the round before the route does.
            if step is None or reaches(step.word, goal, self.judge):
                unfit.add(self.graph.word(other))
                continue
            for rest in self._walk(step.word, goal, layers[1:], other, unfit):
                yield (step, *rest)

    def _judge_step(self, parent: Word, word: Word) -> Star | None:
        verdict = self.judge.verdict(parent, word)
        kind = verdict.named(self.allowed)
        if kind is None or (self.obvious and kind not in verdict.obvious):
            return None
        if not (self.judge.showable(word) and self.judge.suggestable(parent, word)):
            return None
        return Star(word, parent, kind.value, verdict.phrase if kind is Kind.FUSION else None)

    def _nodes(self, words: Collection[Word]) -> set[int]:
        return {node for node in map(self.graph.node, words) if node is not None}

    def _commonest_first(self, node: int) -> tuple[float, int]:
        return -self.judge.zipf(self.graph.word(node)), node
