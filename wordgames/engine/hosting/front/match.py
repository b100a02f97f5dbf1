"""A match: teams take turns at a row of puzzles. Each game says what a move is worth."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.game import TeamTurn
from wordgames.engine.core.round import Round
from wordgames.engine.core.views import Status
from wordgames.engine.hosting.front.scoring import evened, is_sound, tallied
from wordgames.engine.hosting.lessons.steps import Step
from wordgames.engine.records.disk.tables import read_records, replace_records
from wordgames.engine.records.front.matches import MATCH, StoredMatch, Tally, match_file
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.store import Store, malformed_as_damaged


class Match(NamedTuple):
    title: str
    teams: tuple[str, ...]
    steps: tuple[Step, ...]
    notes: tuple[str, ...]  # a sentence for each thing that is not as the host asked
    place: int
    round_id: str
    round: Round
    tally: Tally
    before: Tally | None = None

    @staticmethod
    def begin(
        title: str, teams: tuple[str, ...], steps: tuple[Step, ...], notes: tuple[str, ...] = ()
    ) -> "Match":
        tally = Tally((0,) * len(teams))
        return Match(title, teams, steps, notes, 0, token(6), _opening(steps[0], token()), tally)

    @property
    def is_last(self) -> bool:
        return self.place == len(self.steps) - 1

    @property
    def over(self) -> bool:
        return self.is_last and self.round.ended

    @property
    def winners(self) -> list[int]:
        """The teams with the best score, once the match is over."""
        scores = self.tally.scores
        return [team for team, score in enumerate(scores) if self.over and score == max(scores)]

    def after(self, played: Round) -> "Match":
        """Return the match after one move, which was made by the team that is up."""
        turn = TeamTurn(0, passes=False)
        if not played.stopped:
            turn = played.game.team_turn(self.round.state, played.events[-1], played.state)
        tally = tallied(self.tally, turn, solves=played.standing.status is Status.WON)
        tally = evened(tally) if played.ended else tally
        return self._replace(round=played, tally=tally, before=self.tally)

    def passed(self) -> "Match":
        """Return the match with the next team up. Raises a Mistake if the puzzle has ended."""
        if self.round.ended:
            raise Mistake("This puzzle has ended.")
        return self._replace(tally=tallied(self.tally, TeamTurn(0)))

    def taken_back(self) -> "Match":
        """Return the match as it was before the last move. Raises a Mistake if it can't be."""
        if self.before is None:
            raise Mistake("Only the last move can be taken back.")
        round_ = _opening(self.steps[self.place], self.round.salt).after(*self.round.events[:-1])
        # A new id, so that a move that was meant for the old board can't land on this one.
        return self._replace(round_id=token(6), round=round_, tally=self.before, before=None)

    def moved_on(self, step: Step) -> "Match":
        """Return the match at its next puzzle, which is `step` as house rules now have it."""
        place = self.place + 1
        return self._replace(
            steps=(*self.steps[:place], step, *self.steps[place + 1 :]),
            place=place,
            round_id=token(6),
            round=_opening(step, token()),
            tally=Tally(self.tally.scores, self.tally.up),
            before=None,
        )


def _opening(step: Step, salt: str) -> Round:
    return Round.begin(step.game, step.puzzle, step.modes, salt)


def load_match(store: Store, group_id: str, round_id: str | None = None) -> Match:
    """Return a group's match. Raises NotFound if it has none, or is past the round named."""
    path = match_file(store, group_id)
    stored = read_records(store, path).get(MATCH)
    if stored is None:
        raise NotFound("Nothing is being played at the front.")
    if round_id not in (None, stored.round_id):
        raise NotFound("The match has moved on in another window. Reload this page.")
    with malformed_as_damaged(path):
        steps, tally = tuple(map(Step.load, stored.steps)), stored.tally
        if not is_sound(tally, len(stored.teams)):
            raise ValueError("The scores are not those of the teams.")
        step = steps[stored.place]
        round_ = _opening(step, stored.salt).after(*step.game.load_events(stored.events))
    return Match(
        stored.title,
        stored.teams,
        steps,
        stored.notes,
        stored.place,
        stored.round_id,
        round_,
        tally,
        stored.before,
    )


def save_match(store: Store, group_id: str, match: Match) -> None:
    """Store the match in place of the last. The caller holds the group's lock."""
    stored = StoredMatch(
        title=match.title,
        teams=match.teams,
        steps=tuple(step.stored() for step in match.steps),
        notes=match.notes,
        place=match.place,
        round_id=match.round_id,
        salt=match.round.salt,
        events=list(match.round.events),
        tally=match.tally,
        before=match.before,
    )
    replace_records(store, match_file(store, group_id), MATCH, [stored])


@contextmanager
def holding_match(store: Store, group_id: str, round_id: str) -> Iterator[Match]:
    """Yield the match under its group's lock, so that it can be changed and saved."""
    with store.lock(group_folder(store, group_id)):
        yield load_match(store, group_id, round_id)
