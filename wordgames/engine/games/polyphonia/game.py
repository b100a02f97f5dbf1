"""Polyphonia's descriptor."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordgames.engine.core.career import Badge
from wordgames.engine.core.game import Game, Standing
from wordgames.engine.core.judge import EVERY_KIND
from wordgames.engine.core.learning.outcomes import WordOutcome, unfound
from wordgames.engine.core.setter import Classroom, Setter
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.polyphonia import career, rules, teams, views
from wordgames.engine.games.polyphonia.puzzle import (
    DIFFICULTIES,
    PolyphoniaPuzzle,
    difficulties_for,
    key_of,
)
from wordgames.engine.games.polyphonia.state import (
    PolyphoniaEvent,
    PolyphoniaState,
    apply,
    begin,
    stop,
)
from wordgames.engine.games.polyphonia.views import PolyphoniaFacts

if TYPE_CHECKING:
    from wordgames.engine.games.polyphonia.review import PolyphoniaReview


class Polyphonia(Game[PolyphoniaPuzzle, PolyphoniaState, PolyphoniaEvent, PolyphoniaFacts]):
    name = "polyphonia"
    title = "Polyphonia"
    pitch = "Get from one word to another by rhyme and reason."
    levels = tuple(DIFFICULTIES)
    level_name, level_plural = "difficulty", "difficulties"
    daily_per_level = True
    lower_is_better = True
    word_labels = ("Start", "Goal, if you like")
    example_words = ("glacier", "sing")
    link_kinds = EVERY_KIND
    label_fields = ("allowed", "difficulty")
    picking_order = 2  # nearly any word makes a start
    team_scoring = teams.SCORING

    puzzle_type = PolyphoniaPuzzle
    event_types = PolyphoniaEvent

    judge = staticmethod(rules.judge_move)
    appealable = staticmethod(rules.appealable)
    begin = staticmethod(begin)
    apply = staticmethod(apply)
    stop = staticmethod(stop)
    levels_for = staticmethod(difficulties_for)
    describe = staticmethod(views.describe)
    reveal = staticmethod(views.reveal)
    view = staticmethod(views.view)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)
    team_turn = staticmethod(teams.team_turn)

    def setter(self) -> Setter[PolyphoniaPuzzle]:
        from wordgames.engine.games.polyphonia.setter import PolyphoniaSetter

        return PolyphoniaSetter()

    def classroom(self) -> Classroom[PolyphoniaPuzzle, PolyphoniaState]:
        from wordgames.engine.games.polyphonia import classroom

        return classroom

    def key(self, puzzle: PolyphoniaPuzzle) -> str:
        return key_of(puzzle.words)

    def standing(self, state: PolyphoniaState) -> Standing:
        return Standing(state.status, state.score, solved=state.status is Status.WON)

    def unveil(self, state: PolyphoniaState) -> views.Revealed:
        return views.reveal(state.puzzle)

    def word_outcomes(self, state: PolyphoniaState) -> Sequence[WordOutcome]:
        route = state.puzzle.route if state.status is Status.LOST else None
        return unfound([word for word in (route or ())[1:-1] if word not in state.words])

    def badges(self) -> Sequence[Badge[PolyphoniaFacts]]:
        return career.BADGES

    def words_to_define(self, review: "PolyphoniaReview") -> Sequence[tuple[Word, Word]]:
        return [(step["word"], step["parent"]) for step in review["steps"]]


GAME = Polyphonia()
