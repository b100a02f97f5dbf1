"""Practice's descriptor."""

from collections.abc import Sequence

from wordgames.engine.core.career import Badge
from wordgames.engine.core.game import Game, Standing
from wordgames.engine.core.learning.lists import ListSetter, list_key
from wordgames.engine.core.setter import Classroom
from wordgames.engine.core.views import Status
from wordgames.engine.games.practice import career, rules, state, teams, views
from wordgames.engine.games.practice.puzzle import PracticePuzzle
from wordgames.engine.games.practice.state import PracticeEvent, PracticeState
from wordgames.engine.games.practice.views import PracticeFacts


class Practice(Game[PracticePuzzle, PracticeState, PracticeEvent, PracticeFacts]):
    name = "practice"
    title = "Practice"
    pitch = "Learn the words of a list: what they mean, and how they are spelt."
    on_lists = True
    modes = ("test",)
    word_labels = ()
    example_words = ()
    label_fields = ("list_id", "list_name", "path", "outcome", "verdict")
    team_scoring = teams.SCORING

    puzzle_type = PracticePuzzle
    event_types = PracticeEvent

    read_entry = staticmethod(rules.read_entry)
    judge = staticmethod(rules.judge_move)
    why_not_define = staticmethod(rules.why_not_define)
    begin = staticmethod(state.begin)
    apply = staticmethod(state.apply)
    stop = staticmethod(state.stop)
    word_outcomes = staticmethod(state.word_outcomes)
    describe = staticmethod(views.describe)
    reveal = staticmethod(views.reveal)
    view = staticmethod(views.view)
    unveil = staticmethod(views.unveil)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)
    team_turn = staticmethod(teams.team_turn)

    def setter(self) -> ListSetter[PracticePuzzle]:
        from wordgames.engine.games.practice.setter import PracticeSetter

        return PracticeSetter()

    def classroom(self) -> Classroom[PracticePuzzle, PracticeState]:
        from wordgames.engine.games.practice import classroom

        return classroom

    def key(self, puzzle: PracticePuzzle) -> str:
        return list_key(puzzle.list_id, puzzle.words)

    def standing(self, state: PracticeState) -> Standing:
        answered = any(each.tries for each in state.progress)
        status = Status.OVER if state.ended else Status.PLAYING
        return Standing(status, state.score, solved=not state.queue and answered)

    def full_marks(self, facts: PracticeFacts) -> int:
        return facts["entries"]

    def badges(self) -> Sequence[Badge[PracticeFacts]]:
        return career.BADGES


GAME = Practice()
