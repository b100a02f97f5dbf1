"""Choosing a fair puzzle from among pairs of words."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordgames.engine.dice import Dice
from wordgames.engine.lexicon.judge import Judge, Kind
from wordgames.engine.polyphonia.atlas import MOST_ROUTES, Atlas
from wordgames.engine.polyphonia.fairness import Route, is_fair, strain
from wordgames.engine.polyphonia.pairs import Pair, landmarks
from wordgames.engine.polyphonia.puzzle import DIFFICULTIES, Crossing
from wordgames.engine.polyphonia.search import rings
from wordgames.engine.words import Word

SHORTLIST = 4  # fair pairs to choose the best of
MOST_GOALS = 400  # goals to try for a chosen start
FEWEST_EXITS = 3  # an end with fewer obvious links is a needle to be threaded
ENOUGH_ROUTES = 6
ROUTE_WORTH = 3  # how much strain each further route makes up for


class Candidate(NamedTuple):
    demerit: int
    route: Route


class Generator:
    def __init__(self, level: str, judge: Judge) -> None:
        self.level, self.judge = level, judge
        self.difficulty = DIFFICULTIES[level]
        self.obvious = Atlas(judge, self.difficulty.allowed, obvious=True)
        self.accepted = Atlas(judge, self.difficulty.allowed, obvious=False)

    def choose(self, pairs: Iterable[Pair]) -> Crossing | None:
        """The best of the first few fair pairs."""
        shortlist = list(islice(filter(None, map(self._assess, pairs)), SHORTLIST))
        if not shortlist:
            return None
        route = min(shortlist, key=lambda candidate: candidate.demerit).route
        ends = route[0].parent, route[-1].word
        return Crossing(self.level, *ends, len(route), route, self.judge.version)

    def suits(self, word: Word) -> bool:
        """Whether the generator may itself make a word a start or a goal."""
        node = self.obvious.graph.node(word)
        return (
            node is not None
            and len(self.obvious.graph.neighbours(node)) >= FEWEST_EXITS
            and self.judge.familiar(word)
        )

    def pairs_from(self, start: Word, dice: Dice) -> Iterator[Pair]:
        """The start with goals that lie at par from it, landmarks first."""
        graph, pars = self.obvious.graph, self.difficulty.pars
        around = rings(graph.neighbours, self.obvious.exits(start))
        nodes = set().union(*islice(around, min(pars) - 1, max(pars)))
        words = dice.shuffled(sorted(map(graph.word, nodes)))
        vivid = set(landmarks())
        goals = filter(self.suits, sorted(words, key=lambda word: word not in vivid))
        return ((start, goal) for goal in islice(goals, MOST_GOALS))

    def _assess(self, pair: Pair) -> Candidate | None:
        """The pair's best route and how good a puzzle it makes, or None if not a fair one."""
        pars = self.difficulty.pars
        layers = self.obvious.between(*pair, longest=max(pars))
        if layers is None or len(layers) + 1 not in pars or self._has_shortcut(*pair):
            return None
        routes = islice(self.obvious.routes(*pair, layers), MOST_ROUTES)
        fair = [route for route in routes if is_fair(route, self.judge)]
        if not fair:
            return None
        best = min(fair, key=lambda route: strain(route, self.judge))
        ways = min(len(fair) + self._detours(best) // 2, ENOUGH_ROUTES)
        return Candidate(strain(best, self.judge) - ROUTE_WORTH * ways, best)

    def _has_shortcut(self, start: Word, goal: Word) -> bool:
        if self.judge.verdict(start, goal).named(self.difficulty.allowed):
            return True
        return self.accepted.between(start, goal, longest=self.difficulty.apart - 1) is not None

    def _detours(self, route: Route) -> int:
        """How many routes one over par go round a step of this one, a third rhyme apart."""
        exits = self.obvious.exits
        return sum(len(exits(s.parent) & exits(s.word)) for s in route if s.kind != Kind.ECHO)
