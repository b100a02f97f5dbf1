"""The Synonym Ladder's descriptor."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordgames.engine.core.career import Badge
from wordgames.engine.core.game import Game, Modes, Standing, TeamTurn
from wordgames.engine.core.learning.outcomes import WordOutcome, unfound
from wordgames.engine.core.setter import Classroom, Setter
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.ladder import career, rules, views
from wordgames.engine.games.ladder.puzzle import MISS_COST, TIERS, LadderPuzzle, tiers_for
from wordgames.engine.games.ladder.state import LadderEvent, LadderState, apply, stop
from wordgames.engine.games.ladder.views import LadderFacts

if TYPE_CHECKING:
    from wordgames.engine.games.ladder.review import LadderReview


class Ladder(Game[LadderPuzzle, LadderState, LadderEvent, LadderFacts]):
    name = "ladder"
    title = "Synonym Ladder"
    pitch = "Name synonyms of a word, and synonyms of those."
    levels = tuple(TIERS)
    level_name, level_plural = "tier", "tiers"
    level_follows_words = True
    has_level_boards = True
    modes = ("seconds",)
    word_labels = ("Seed word",)
    example_words = ("happy",)
    link_kinds = rules.LINK_KINDS
    label_fields = ("pips", "tier")
    picking_order = 1
    team_scoring = f"A word scores what it adds to the ladder, and a miss costs {MISS_COST}."

    puzzle_type = LadderPuzzle
    event_types = LadderEvent

    judge = staticmethod(rules.judge_move)
    why_not_define = staticmethod(rules.why_not_define)
    appealable = staticmethod(rules.appealable)
    apply = staticmethod(apply)
    stop = staticmethod(stop)
    levels_for = staticmethod(tiers_for)
    describe = staticmethod(views.describe)
    reveal = staticmethod(views.reveal)
    view = staticmethod(views.view)
    share = staticmethod(views.share)
    facts = staticmethod(views.facts)
    charts = staticmethod(career.charts)

    def setter(self) -> Setter[LadderPuzzle]:
        from wordgames.engine.games.ladder.setter import LadderSetter

        return LadderSetter()

    def classroom(self) -> Classroom[LadderPuzzle, LadderState]:
        from wordgames.engine.games.ladder import classroom

        return classroom

    def key(self, puzzle: LadderPuzzle) -> str:
        return puzzle.word

    def begin(self, puzzle: LadderPuzzle, modes: Modes, salt: str) -> LadderState:
        return LadderState(puzzle, modes.seconds, links={})

    def standing(self, state: LadderState) -> Standing:
        if state.ended is None:
            return Standing(Status.PLAYING, state.score, solved=False, deadline=state.deadline)
        return Standing(Status.OVER, state.score, solved=bool(state.rungs))

    def unveil(self, state: LadderState) -> views.Revealed:
        return views.reveal(state.puzzle)

    def word_outcomes(self, state: LadderState) -> Sequence[WordOutcome]:
        found = {rung.word for rung in state.rungs}
        best = state.puzzle.best if state.ended is not None else ()
        return unfound([rung.word for rung in best if rung.order == 1 and rung.word not in found])

    def team_turn(self, before: LadderState, event: LadderEvent, after: LadderState) -> TeamTurn:
        """A turn lasts until an entry is spent."""
        return TeamTurn(after.score - before.score, passes=after.pips != before.pips)

    def badges(self) -> Sequence[Badge[LadderFacts]]:
        return career.BADGES

    def words_to_define(self, review: "LadderReview") -> Sequence[tuple[Word, Word]]:
        return [(word, review["word"]) for word in review["missed"]]


GAME = Ladder()
