"""TrimTram's descriptor."""

from collections.abc import Sequence

from wordgames.engine.core.career import Badge
from wordgames.engine.core.game import Game, Modes, Standing
from wordgames.engine.core.learning.outcomes import WordOutcome, unfound
from wordgames.engine.core.setter import Classroom, Setter
from wordgames.engine.core.views import Details, Status
from wordgames.engine.games.trimtram import career, rules, teams, views
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.games.trimtram.state import TrimTramEvent, TrimTramState, apply, stop
from wordgames.engine.games.trimtram.views import TrimTramFacts


class TrimTram(Game[TrimTramPuzzle, TrimTramState, TrimTramEvent, TrimTramFacts]):
    name = "trimtram"
    title = "TrimTram"
    pitch = "Find a five-letter word, paying for what you learn."
    modes = ("hard",)
    word_labels = ("Answer",)
    example_words = ("candy",)
    label_fields = ("letters", "mark", "marks")
    picking_order = 0  # few words have five letters
    team_scoring = teams.SCORING

    puzzle_type = TrimTramPuzzle
    event_types = TrimTramEvent

    judge = staticmethod(rules.judge_move)
    apply = staticmethod(apply)
    stop = staticmethod(stop)
    reveal = staticmethod(views.reveal)
    unveil = staticmethod(views.unveil)
    view = staticmethod(views.view)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)
    team_turn = staticmethod(teams.team_turn)

    def setter(self) -> Setter[TrimTramPuzzle]:
        from wordgames.engine.games.trimtram.setter import TrimTramSetter

        return TrimTramSetter()

    def classroom(self) -> Classroom[TrimTramPuzzle, TrimTramState]:
        from wordgames.engine.games.trimtram import classroom

        return classroom

    def key(self, puzzle: TrimTramPuzzle) -> str:
        return puzzle.answer

    def describe(self, puzzle: TrimTramPuzzle) -> Details:
        return {}

    def begin(self, puzzle: TrimTramPuzzle, modes: Modes, salt: str) -> TrimTramState:
        return TrimTramState(puzzle, modes.hard, salt)

    def standing(self, state: TrimTramState) -> Standing:
        return Standing(state.status, state.score, state.status is Status.WON)

    def word_outcomes(self, state: TrimTramState) -> Sequence[WordOutcome]:
        return unfound([state.puzzle.answer]) if state.status is Status.LOST else ()

    def badges(self) -> Sequence[Badge[TrimTramFacts]]:
        return career.BADGES


GAME = TrimTram()
