"""Whether two words make a fair puzzle, and which goals do for a start."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.pairs import landmarks
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES, PolyphoniaPuzzle
from wordgames.engine.games.polyphonia.solver.fairness import Route, is_fair, strain
from wordgames.engine.games.polyphonia.solver.routes import MOST_ROUTES, RouteFinder
from wordgames.engine.games.polyphonia.solver.search import rings, shortest_path

FEWEST_WAYS_IN = 3  # a goal with fewer obvious links is a needle to be threaded
ENOUGH_ROUTES = 6

# In units of a route's strain: what each further route is worth, and what a dull end costs.
ROUTE_WORTH, DULLNESS = 3, 14


class Candidate(NamedTuple):
    demerit: int  # lower for a better puzzle
    puzzle: PolyphoniaPuzzle


class Generator:
    def __init__(self, level: str, judge: Judge) -> None:
        self.level, self.judge = level, judge
        self.difficulty = DIFFICULTIES[level]
        self.pars = self.difficulty.pars_for(judge.band)
        self.obvious = RouteFinder(judge, self.difficulty.allowed, obvious=True)
        self.accepted = RouteFinder(judge, self.difficulty.allowed, obvious=False)

    def assess(self, start: Word, goal: Word) -> Candidate | None:
        """Return the puzzle of two words and how good it is, or None if it is not a fair one."""
        pars = self.pars
        layers = self.obvious.between(start, goal, longest=max(pars))
        if layers is None or len(layers) + 1 not in pars or self._has_shortcut(start, goal):
            return None
        routes = islice(self.obvious.routes(start, goal, layers), MOST_ROUTES)
        fair = [route for route in routes if is_fair(route, self.judge)]
        if not fair:
            return None
        best = min(fair, key=lambda route: strain(route, self.judge))
        ways = min(len(fair) + self._detours(best) // 2, ENOUGH_ROUTES)
        dull = len(set(map(self.judge.spelling, (start, goal))) - landmarks())
        return Candidate(
            strain(best, self.judge) - ROUTE_WORTH * ways + DULLNESS * dull,
            PolyphoniaPuzzle(
                self.level, start, goal, len(best), best, self.judge.version, self.judge.band
            ),
        )

    def candidates(self, start: Word, most: int, dice: Dice) -> Iterator[Candidate]:
        """Yield up to `most` fair puzzles at each par from a start, with landmarks tried first."""
        graph, pars = self.obvious.graph, self.pars
        near = self._near(start)
        around = rings(graph.neighbours, self.obvious.exits(start))
        for ring in islice(around, min(pars) - 1, max(pars)):
            nodes = (node for node in ring if len(graph.neighbours(node)) >= FEWEST_WAYS_IN)
            goals = sorted(graph.word(node) for node in nodes if self._is_far(node, near))
            goals = sorted(dice.shuffled(goals), key=lambda goal: goal not in landmarks())
            found = (self.assess(start, goal) for goal in goals if self.judge.familiar(goal))
            yield from islice(filter(None, found), most)

    def _near(self, start: Word) -> set[int]:
        """Return the nodes that would be a shortcut if any of them linked to the goal."""
        around = rings(self.accepted.graph.neighbours, self.accepted.exits(start))
        return set().union(*islice(around, self.difficulty.apart - 2))

    def _is_far(self, node: int, near: set[int]) -> bool:
        return node not in near and near.isdisjoint(self.accepted.graph.neighbours(node))

    def _has_shortcut(self, start: Word, goal: Word) -> bool:
        # An inflection of the goal wins too, and "nose" rhymes with "rows" if not with "row".
        forms = (goal + ending for ending in ("s", "es", "d", "ed", "ing"))
        wins = [goal, *(form for form in forms if goal in self.judge.bases(form))]
        if any(self.judge.verdict(start, word).named(self.difficulty.allowed) for word in wins):
            return True
        ends = self.accepted.exits(start), self.accepted.exits(goal)
        between = shortest_path(self.accepted.graph.neighbours, *ends, self.difficulty.apart - 2)
        return between is not None

    def _detours(self, route: Route) -> int:
        """Count the routes one over par that go round a step of this one. Rhymes are left out."""
        exits = self.obvious.exits
        return sum(len(exits(s.parent) & exits(s.word)) for s in route if s.kind != Kind.ECHO)
