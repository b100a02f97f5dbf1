"""Polyphonia, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.game import Badge, Game, Json, Modes, Moment, Setter, Standing, Status
from wordgames.engine.polyphonia import career, constellation, rules, views
from wordgames.engine.polyphonia.constellation import Constellation
from wordgames.engine.polyphonia.puzzle import DIFFICULTIES, Crossing, key_of


class Polyphonia:
    name = "polyphonia"
    title = "Polyphonia"
    levels: tuple[str, ...] = tuple(DIFFICULTIES)
    daily_per_level = True
    lower_is_better = True
    modes: tuple[str, ...] = ()

    load = staticmethod(Crossing.load)
    judge = staticmethod(rules.judge_move)
    apply = staticmethod(constellation.apply)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)

    def setter(self) -> Setter[Crossing]:
        from wordgames.engine.polyphonia.setter import CrossingSetter

        return CrossingSetter()

    def key(self, puzzle: Crossing) -> str:
        return key_of(puzzle.words)

    def describe(self, puzzle: Crossing) -> Json:
        return {"difficulty": puzzle.level, "start": puzzle.start, "goal": puzzle.goal}

    def reveal(self, puzzle: Crossing) -> Json:
        return {"route": puzzle.route, "steps": views.listed(puzzle.steps)}

    def begin(self, puzzle: Crossing, modes: Modes, salt: str) -> Constellation:
        return constellation.begin(puzzle)

    def stop(self, state: Constellation, at: Moment) -> Constellation:
        return constellation.stop(state)

    def standing(self, state: Constellation) -> Standing:
        return Standing(state.status, state.score, solved=state.status is Status.WON)

    def view(self, state: Constellation, now: Moment) -> Json:
        return views.view(state)

    def unveil(self, state: Constellation) -> Json:
        return self.reveal(state.puzzle)

    def badges(self) -> Sequence[Badge]:
        return career.BADGES


GAME: Game[Crossing, Constellation] = Polyphonia()
