"""Polyphonia, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.core.game import Badge, Game, Json, Modes, Moment, Setter, Standing, Status
from wordgames.engine.games.polyphonia import career, rules, views
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES, PolyphoniaPuzzle, key_of
from wordgames.engine.games.polyphonia.state import PolyphoniaState, apply, begin, stop


class Polyphonia:
    name = "polyphonia"
    title = "Polyphonia"
    levels: tuple[str, ...] = tuple(DIFFICULTIES)
    daily_per_level = True
    lower_is_better = True
    modes: tuple[str, ...] = ()

    load = staticmethod(PolyphoniaPuzzle.load)
    judge = staticmethod(rules.judge_move)
    apply = staticmethod(apply)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)

    def setter(self) -> Setter[PolyphoniaPuzzle]:
        from wordgames.engine.games.polyphonia.setter import PolyphoniaSetter

        return PolyphoniaSetter()

    def key(self, puzzle: PolyphoniaPuzzle) -> str:
        return key_of(puzzle.words)

    def describe(self, puzzle: PolyphoniaPuzzle) -> Json:
        return {"difficulty": puzzle.level, "start": puzzle.start, "goal": puzzle.goal}

    def reveal(self, puzzle: PolyphoniaPuzzle) -> Json:
        return {"route": puzzle.route, "steps": views.listed(puzzle.steps)}

    def begin(self, puzzle: PolyphoniaPuzzle, modes: Modes, salt: str) -> PolyphoniaState:
        return begin(puzzle)

    def stop(self, state: PolyphoniaState, at: Moment) -> PolyphoniaState:
        return stop(state)

    def standing(self, state: PolyphoniaState) -> Standing:
        return Standing(state.status, state.score, solved=state.status is Status.WON)

    def view(self, state: PolyphoniaState, now: Moment) -> Json:
        return views.view(state)

    def unveil(self, state: PolyphoniaState) -> Json:
        return self.reveal(state.puzzle)

    def badges(self) -> Sequence[Badge]:
        return career.BADGES


GAME: Game[PolyphoniaPuzzle, PolyphoniaState] = Polyphonia()
