"""TrimTram, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.core.game import (
    Badge,
    Career,
    Chart,
    Event,
    Game,
    Json,
    Modes,
    Moment,
    Move,
    Setter,
    Standing,
    Status,
)
from wordgames.engine.core.judge import Judge
from wordgames.engine.games.trimtram import career
from wordgames.engine.games.trimtram.career import charts
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.games.trimtram.rules import judge_move
from wordgames.engine.games.trimtram.state import TrimTramState, apply
from wordgames.engine.games.trimtram.views import share, view


class TrimTram:
    name = "trimtram"
    title = "TrimTram"
    levels: tuple[str, ...] = ()
    daily_per_level = False
    lower_is_better = False
    modes: tuple[str, ...] = ("hard",)

    def setter(self) -> Setter[TrimTramPuzzle]:
        from wordgames.engine.games.trimtram.setter import TrimTramSetter

        return TrimTramSetter()

    def load(self, stored: Json) -> TrimTramPuzzle:
        return TrimTramPuzzle(**stored)

    def key(self, puzzle: TrimTramPuzzle) -> str:
        return puzzle.answer

    def describe(self, puzzle: TrimTramPuzzle) -> Json:
        return {}

    def reveal(self, puzzle: TrimTramPuzzle) -> Json:
        return {"word": puzzle.answer, "tiles": puzzle.tiles, "theme": puzzle.theme}

    def begin(self, puzzle: TrimTramPuzzle, modes: Modes, salt: str) -> TrimTramState:
        return TrimTramState(puzzle, modes.hard, salt)

    def judge(self, state: TrimTramState, move: Move, judge: Judge) -> Json:
        return judge_move(state, move, judge)

    def apply(self, state: TrimTramState, event: Event) -> TrimTramState:
        return apply(state, event)

    def stop(self, state: TrimTramState, at: Moment) -> TrimTramState:
        return state._replace(status=Status.LOST, last=None)

    def standing(self, state: TrimTramState) -> Standing:
        return Standing(state.status, state.score, state.status is Status.WON)

    def view(self, state: TrimTramState, now: Moment) -> Json:
        return view(state)

    def unveil(self, state: TrimTramState) -> Json:
        puzzle = state.puzzle
        return {"answer": puzzle.answer, "theme": puzzle.theme, "decoys": puzzle.decoys}

    def share(self, state: TrimTramState) -> str:
        return share(state)

    def facts(self, state: TrimTramState) -> Json:
        return career.facts(state)

    def charts(self, career: Career) -> Sequence[Chart]:
        return charts(career)

    def badges(self) -> Sequence[Badge]:
        return career.BADGES


GAME: Game[TrimTramPuzzle, TrimTramState] = TrimTram()
