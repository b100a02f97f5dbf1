"""TrimTram, as the game protocol sees it."""

from collections.abc import Sequence

from wordgames.engine.game import (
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
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.trimtram import grimoire
from wordgames.engine.trimtram.moves import judge_move
from wordgames.engine.trimtram.puzzle import Puzzle
from wordgames.engine.trimtram.state import State, apply
from wordgames.engine.trimtram.view import share, view


class TrimTram:
    name = "trimtram"
    title = "TrimTram"
    levels: tuple[str, ...] = ()
    daily_per_level = False
    lower_is_better = False
    modes: tuple[str, ...] = ("hard",)

    def setter(self) -> Setter[Puzzle]:
        from wordgames.engine.trimtram.setter import TrimTramSetter

        return TrimTramSetter()

    def load(self, stored: Json) -> Puzzle:
        return Puzzle(**stored)

    def key(self, puzzle: Puzzle) -> str:
        return puzzle.answer

    def describe(self, puzzle: Puzzle) -> Json:
        return {}

    def reveal(self, puzzle: Puzzle) -> Json:
        return {"word": puzzle.answer, "tiles": puzzle.tiles, "theme": puzzle.theme}

    def begin(self, puzzle: Puzzle, modes: Modes, salt: str) -> State:
        return State(puzzle, modes.hard, salt)

    def judge(self, state: State, move: Move, judge: Judge) -> Json:
        return judge_move(state, move, judge)

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def stop(self, state: State, at: Moment) -> State:
        return state._replace(status=Status.LOST, last=None)

    def standing(self, state: State) -> Standing:
        return Standing(state.status, state.score, state.status is Status.WON)

    def view(self, state: State, now: Moment) -> Json:
        return view(state)

    def unveil(self, state: State) -> Json:
        puzzle = state.puzzle
        return {"answer": puzzle.answer, "theme": puzzle.theme, "decoys": puzzle.decoys}

    def share(self, state: State) -> str:
        return share(state)

    def facts(self, state: State) -> Json:
        return grimoire.facts(state)

    def charts(self, career: Career) -> Sequence[Chart]:
        return grimoire.charts(career)

    def badges(self) -> Sequence[Badge]:
        return grimoire.BADGES


GAME: Game[Puzzle, State] = TrimTram()
