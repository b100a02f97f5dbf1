"""Which word a hint names."""

from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.polyphonia.atlas import Atlas
from wordgames.engine.polyphonia.constellation import Constellation
from wordgames.engine.polyphonia.fairness import Route
from wordgames.engine.words import Word


def next_step(state: Constellation, judge: Judge) -> Word | None:
    """The word to play from the current star, or None if no route leads on from it."""
    puzzle, here = state.puzzle, state.current
    accepted = Atlas(judge, puzzle.allowed, obvious=False)
    route = obvious_way(state, here, judge) or accepted.best(here, puzzle.goal, state.words)
    return route[0].word if route else None


def obvious_way(state: Constellation, star: Word, judge: Judge) -> Route | None:
    """A shortest route of obvious links from a star to the goal, through no word on the board."""
    obvious = Atlas(judge, state.puzzle.allowed, obvious=True)
    return _rest_of_par(state, star, obvious) or obvious.best(star, state.puzzle.goal, state.words)


def _rest_of_par(state: Constellation, star: Word, obvious: Atlas) -> Route:
    """Par's route from a star on it, if that is still open and the lexicon still agrees."""
    spelling, steps = obvious.judge.spelling, state.puzzle.steps
    taken = set(map(spelling, state.words))
    for place, step in enumerate(steps):
        if spelling(step.parent) == spelling(star):
            rest = steps[place:]
            if all(spelling(s.word) not in taken and obvious.step(s.parent, s.word) for s in rest):
                return rest
    return ()
