"""The Synonym Ladder, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.core.game import Badge, Game, Json, Modes, Setter, Standing, Status
from wordgames.engine.games.ladder import career, rules, state, views
from wordgames.engine.games.ladder.puzzle import TIERS, LadderPuzzle
from wordgames.engine.games.ladder.state import LadderState


class Ladder:
    name = "ladder"
    title = "Synonym Ladder"
    levels: tuple[str, ...] = tuple(TIERS)
    daily_per_level = False
    lower_is_better = False
    modes: tuple[str, ...] = ("seconds",)

    load = staticmethod(LadderPuzzle.load)
    judge = staticmethod(rules.judge_move)
    apply = staticmethod(state.apply)
    stop = staticmethod(state.stop)
    view = staticmethod(views.view)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)

    def setter(self) -> Setter[LadderPuzzle]:
        from wordgames.engine.games.ladder.setter import LadderSetter

        return LadderSetter()

    def key(self, puzzle: LadderPuzzle) -> str:
        return puzzle.word

    def describe(self, puzzle: LadderPuzzle) -> Json:
        return {"tier": puzzle.level}

    def reveal(self, puzzle: LadderPuzzle) -> Json:
        return {"word": puzzle.word, "best": [rung.shown() for rung in puzzle.best]}

    def begin(self, puzzle: LadderPuzzle, modes: Modes, salt: str) -> LadderState:
        return LadderState(puzzle, modes.seconds, links={})

    def standing(self, state: LadderState) -> Standing:
        if state.ended is None:
            return Standing(Status.PLAYING, state.score, solved=False, deadline=state.deadline)
        return Standing(Status.OVER, state.score, solved=bool(state.rungs))

    def unveil(self, state: LadderState) -> Json:
        return self.reveal(state.puzzle)

    def badges(self) -> Sequence[Badge]:
        return career.BADGES


GAME: Game[LadderPuzzle, LadderState] = Ladder()
