"""Which word a hint names."""

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.solver.fairness import Route
from wordgames.engine.games.polyphonia.solver.routes import RouteFinder
from wordgames.engine.games.polyphonia.state import PolyphoniaState


def next_step(state: PolyphoniaState, judge: Judge) -> Word | None:
    """Return the word to play from the current star, or None if no route leads on from it."""
    puzzle, here = state.puzzle, state.current
    accepted = RouteFinder(judge, puzzle.allowed, obvious=False)
    route = obvious_way(state, here, judge) or accepted.best(here, puzzle.goal, state.words)
    return route[0].word if route else None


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
