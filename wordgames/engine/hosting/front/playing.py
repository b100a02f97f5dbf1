"""Playing a match. Every change is on disk before its view is returned."""

from collections.abc import Collection
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Forbidden, Mistake, Refusal
from wordgames.engine.core.game import Remark
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.core.text.words import Word
from wordgames.engine.hosting.front.match import Match, holding_match, load_match, save_match
from wordgames.engine.hosting.front.views import FrontView, front_view
from wordgames.engine.hosting.lessons.steps import fit_steps
from wordgames.engine.play.blocks import Masking, masked
from wordgames.engine.play.definitions import Lookup, look_up
from wordgames.engine.play.rounds.moving import StaleTurn
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import Group
from wordgames.engine.records.store import Store


class Front(NamedTuple):
    """The round that a group has on its board. Each method raises NotFound if that has changed."""

    store: Store
    group: Group
    round_id: str
    now: Moment

    def round(self) -> Round:
        return load_match(self.store, self.group.id, self.round_id).round

    def judge(self, round_: Round, sparing: Collection[Word] = ()) -> Judge:
        return judge_for(self.store, self.group, self.now, sparing, round_.puzzle.band)

    def look(self) -> FrontView:
        return self._view(load_match(self.store, self.group.id, self.round_id))

    def move(self, line: str, turn: int | None = None) -> FrontView:
        """Play a line for the team that is up. A refusal costs them nothing, not even the turn."""
        refused = remark = None
        with holding_match(self.store, self.group.id, self.round_id) as match:
            if turn not in (None, match.round.turn):
                raise StaleTurn(self._view(match))
            try:
                ruling = self._play(match.round, line)
            except Refusal as refusal:
                refused = str(refusal)
            else:
                if isinstance(ruling, Remark):
                    remark = ruling.text
                else:
                    match = self._saved(match.after(ruling))
        view = self._view(match)
        view["refused"], view["remark"] = masked((refused, remark), self.judge(match.round))
        return view

    def pass_turn(self, team: int | None = None) -> FrontView:
        """Pass the turn on, unless `team` is no longer up: then it has been passed already."""
        with holding_match(self.store, self.group.id, self.round_id) as match:
            if team in (None, match.tally.up):
                match = self._saved(match.passed())
        return self._view(match)

    def take_back(self) -> FrontView:
        with holding_match(self.store, self.group.id, self.round_id) as match:
            return self._view(self._saved(match.taken_back()))

    def move_on(self) -> FrontView:
        """Put the next puzzle on the board. Raises a Mistake until this one has ended."""
        with holding_match(self.store, self.group.id, self.round_id) as match:
            if not match.round.ended:
                raise Mistake("Finish this puzzle, or give it up, before the next.")
            if match.is_last:
                raise Mistake("That was the last puzzle.")
            step = match.steps[match.place + 1]
            judge = judge_for(self.store, self.group, self.now, band=step.puzzle.band)
            (fitted,) = fit_steps(self.store, [step], judge)
            return self._view(self._saved(match.moved_on(fitted)))

    def define(self, text: str, beside: Word | None = None) -> Lookup:
        """Look a word up. Raises Forbidden if that would give too much away."""
        round_ = self.round()
        found = look_up(text, self.judge(round_), beside)
        word = found["word"] or ""
        if not round_.ended and (why := round_.game.why_not_define(round_.state, word)):
            raise Forbidden(why)
        return found

    def _play(self, round_: Round, line: str) -> Round | Remark:
        """Keep the round's own words playable when blocked, so that it can still be won."""
        masking = Masking(round_.view(self.now), self.judge(round_))
        judge = self.judge(round_, (*round_.puzzle.words, *masking.words.values()))
        return round_.play(masking.unmasked(line), judge, self.now)

    def _saved(self, match: Match) -> Match:
        save_match(self.store, self.group.id, match)
        return match

    def _view(self, match: Match) -> FrontView:
        today = self.group.today(self.now).isoformat()
        return front_view(match, self.judge(match.round), today, self.now)
