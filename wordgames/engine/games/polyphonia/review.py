"""An ended round beside par's route."""

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Review, Status
from wordgames.engine.games.polyphonia.hints import obvious_way
from wordgames.engine.games.polyphonia.solver.fairness import Route
from wordgames.engine.games.polyphonia.state import PolyphoniaState
from wordgames.engine.games.polyphonia.views import StarView, listed, result


class PolyphoniaReview(Review):
    start: Word
    goal: Word
    won: bool
    score: int
    par: int | None
    hints: int
    yours: list[StarView]
    dead_ends: list[Word]
    steps: list[StarView]  # par's route
    finish: list[StarView]  # how a lost round could have ended


def review(state: PolyphoniaState, judge: Judge) -> PolyphoniaReview:
    puzzle, won, trail = state.puzzle, state.status is Status.WON, state.trail
    finish = () if won else _nearest_finish(state, judge)
    return {
        "start": puzzle.start,
        "goal": puzzle.goal,
        "won": won,
        "score": state.score,
        "par": puzzle.par,
        "hints": state.hints,
        "yours": listed(trail),
        "dead_ends": [star.word for star in state.stars if star not in trail],
        "steps": listed(puzzle.steps),
        "finish": listed(finish),
        "summary": _summary(state, finish),
    }


def _nearest_finish(state: PolyphoniaState, judge: Judge) -> Route:
    """Return the way to the goal from whichever of the player's own words came closest."""
    routes = filter(None, (obvious_way(state, star.word, judge) for star in reversed(state.stars)))
    return min(routes, key=len, default=())


def _summary(state: PolyphoniaState, finish: Route) -> str:
    if finish:
        links = counted(len(finish), "link")
        return f"From {finish[0].parent} you were {links} from {state.puzzle.goal}."
    if state.status is not Status.WON:
        return f"{result(state)}."
    same = [star.word for star in state.trail[:-1]] == [s.word for s in state.puzzle.steps[:-1]]
    way = "by par's own route" if same and state.puzzle.steps else "by a route of your own"
    return f"{result(state)}, {way}."
