"""A match as the room sees it. The view of a puzzle in play holds no secret."""

from typing import NotRequired, TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.core.views import Details, RoundView, with_details
from wordgames.engine.hosting.front.match import Match
from wordgames.engine.play import blocks


class TeamView(TypedDict):
    name: str
    score: int
    gain: int  # by the last move
    made_up: int  # at the puzzle's end, for a turn that it didn't get
    up: bool
    won: bool


class MatchView(TypedDict):
    title: str
    round: str
    game: str
    number: int
    count: int
    next: str | None  # the title of the next puzzle's game
    over: bool
    teams: list[TeamView]
    scoring: str
    can_take_back: bool
    notes: list[str]


class FrontView(RoundView):
    """What a game's page is drawn from, with how the match stands."""

    match: MatchView
    solution: NotRequired[Details]  # once the puzzle has ended


def match_view(match: Match) -> MatchView:
    tally, game = match.tally, match.round.game
    teams = [
        TeamView(
            name=name,
            score=tally.scores[team],
            gain=tally.gain if team == tally.scorer else 0,
            made_up=tally.made_up[team] if tally.made_up else 0,
            up=team == tally.up and not match.round.ended,
            won=team in match.winners,
        )
        for team, name in enumerate(match.teams)
    ]
    return {
        "title": match.title,
        "round": match.round_id,
        "game": game.name,
        "number": match.place + 1,
        "count": len(match.steps),
        "next": None if match.is_last else match.steps[match.place + 1].game.title,
        "over": match.over,
        "teams": teams,
        "scoring": game.team_scoring,
        "can_take_back": match.before is not None,
        "notes": list(match.notes),
    }


def front_view(match: Match, judge: Judge, date: str, now: Moment) -> FrontView:
    round_, game, note = match.round, match.round.game, None
    seen = round_.view(now)
    view: FrontView = {
        "game": seen["game"],
        "status": seen["status"],
        "score": seen["score"],
        "turn": seen["turn"],
        "stopped": seen["stopped"],
        "last": seen["last"],
        "id": match.round_id,
        "title": game.title,
        "heading": f"{game.title} · At the front",
        "level": round_.puzzle.level,
        "band": round_.puzzle.band,
        "origin": "front",
        "date": date,
        "in_lesson": False,
        "homework": None,
        "can_switch_modes": False,
        "refused": None,
        "remark": None,
        "can_appeal": [],
        "appeals": [],
        "block_note": None,
        "match": match_view(match),
    }
    view = with_details(view, seen)
    if round_.ended:
        puzzle = blocks.rerouted(game, round_.puzzle, judge)
        note = None if puzzle is round_.puzzle else blocks.REROUTED
        shown = Round.begin(game, puzzle, round_.modes, round_.salt).after(*round_.events)
        view = with_details(view, game.unveil(shown.state))
        view["solution"] = with_details(game.describe(puzzle), game.reveal(puzzle))
    # The match's own words are the host's and the game's, so no block hides them.
    masked = blocks.masked_with_note(with_details(view, {"match": None}), judge, note)
    return with_details(masked, {"match": view["match"]})
