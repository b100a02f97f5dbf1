"""The Synonym Ladder, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.game import Badge, Game, Json, Modes, Setter, Standing, Status
from wordgames.engine.ladder import career, climb, rules, views
from wordgames.engine.ladder.climb import Climb
from wordgames.engine.ladder.puzzle import TIERS, Seed


class Ladder:
    name = "ladder"
    title = "Synonym Ladder"
    levels: tuple[str, ...] = tuple(TIERS)
    daily_per_level = False
    lower_is_better = False
    modes: tuple[str, ...] = ("seconds",)

    load = staticmethod(Seed.load)
    judge = staticmethod(rules.judge_move)
    apply = staticmethod(climb.apply)
    stop = staticmethod(climb.stop)
    view = staticmethod(views.view)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)

    def setter(self) -> Setter[Seed]:
        from wordgames.engine.ladder.setter import SeedSetter

        return SeedSetter()

    def key(self, puzzle: Seed) -> str:
        return puzzle.word

    def describe(self, puzzle: Seed) -> Json:
        return {"tier": puzzle.level}

    def reveal(self, puzzle: Seed) -> Json:
        return {"word": puzzle.word, "best": [rung.shown() for rung in puzzle.best]}

    def begin(self, puzzle: Seed, modes: Modes, salt: str) -> Climb:
        return Climb(puzzle, modes.seconds, links={})

    def standing(self, state: Climb) -> Standing:
        if state.ended is None:
            return Standing(Status.PLAYING, state.score, solved=False, deadline=state.deadline)
        return Standing(Status.OVER, state.score, solved=bool(state.rungs))

    def unveil(self, state: Climb) -> Json:
        return self.reveal(state.puzzle)

    def badges(self) -> Sequence[Badge]:
        return career.BADGES


GAME: Game[Seed, Climb] = Ladder()
