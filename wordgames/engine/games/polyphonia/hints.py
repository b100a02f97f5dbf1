"""Which word a hint names."""

from itertools import islice

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.solver.fairness import Route, doubts, strain
from wordgames.engine.games.polyphonia.solver.routes import RouteFinder
from wordgames.engine.games.polyphonia.solver.search import Layers
from wordgames.engine.games.polyphonia.state import PolyphoniaState

_MOST_WEIGHED = 400  # routes


def next_step(state: PolyphoniaState, judge: Judge) -> Word | None:
    """Return the word to play from the current star, or None if no route leads on from it."""
    here, puzzle = state.current, state.puzzle
    obvious = obvious_way(state, here, judge)
    route = _shorter_way(state, len(obvious) if obvious else None, judge) or obvious
    accepted = RouteFinder(judge, puzzle.allowed, obvious=False)
    route = route or accepted.best(here, puzzle.goal, state.words)
    return route[0].word if route else None


def _shorter_way(state: PolyphoniaState, than: int | None, judge: Judge) -> Route | None:
    """Return a route that a person would follow, if one has fewer links than the obvious route.

    Its words are familiar, and at most one of its links is fair without being obvious.
    """
    if than is None or than == 1:
        return None
    here, puzzle = state.current, state.puzzle
    accepted = RouteFinder(judge, puzzle.allowed, obvious=False)
    layers = accepted.between(here, puzzle.goal, state.words, than - 1)
    if layers is None:
        return None
    familiar: Layers = [
        {n for n in layer if judge.familiar(accepted.graph.word(n))} for layer in layers
    ]
    routes = islice(accepted.routes(here, puzzle.goal, familiar), _MOST_WEIGHED)
    followed = [route for route in routes if doubts(route, judge) <= 1]
    return min(followed, key=lambda route: strain(route, judge), default=None)


def obvious_way(state: PolyphoniaState, star: Word, judge: Judge) -> Route | None:
    """Return a shortest route of obvious links from a star to the goal, through no word on the
    board.
    """
    obvious = RouteFinder(judge, state.puzzle.allowed, obvious=True)
    return _rest_of_par(state, star, obvious) or obvious.best(star, state.puzzle.goal, state.words)


def _rest_of_par(state: PolyphoniaState, star: Word, obvious: RouteFinder) -> Route:
    """Return par's route from a star on it, if that is still open and the lexicon still agrees."""
    spelling, steps = obvious.judge.spelling, state.puzzle.steps
    taken = set(map(spelling, state.words))
    for place, step in enumerate(steps):
        if spelling(step.parent) == spelling(star):
            rest = steps[place:]
            if all(spelling(s.word) not in taken and obvious.step(s.parent, s.word) for s in rest):
                return rest
    return ()
