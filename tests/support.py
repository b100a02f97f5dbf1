"""A clock that tests can set, and ways to play rounds through the service."""

from datetime import datetime

from wordgames.engine.games import daily_games, game_named
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.rounds import moving
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.records.rounds import load_round

DAY = 24 * 3600
DAILY_GAMES = [game.name for game in daily_games()]


class Clock:
    def __init__(self, moment="2026-03-10T09:00Z"):
        self.set(moment)

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def advance(self, seconds):
        self.now += seconds


def begin(seat, game=None, **request):
    return start(seat, RoundRequest(game, **request))


def moves(seat, view, *lines):
    for line in lines:
        view = moving.move(seat, view["id"], line)
    return view


def puzzle_of(seat, view):
    return load_round(seat.store, seat.player, view["id"]).round.puzzle


def winning_moves(game, puzzle):
    if game == "trimtram":
        return [puzzle.answer]
    return game_named(game).setter().solve(puzzle, open_lexicon()).moves


def win(seat, view):
    return moves(seat, view, *winning_moves(view["game"], puzzle_of(seat, view)))


def snapshot(store):
    """Every record file's bytes, less what can be rebuilt."""
    files = (path for path in store.root.rglob("*.json") if "summaries" not in path.parts)
    return {path: path.read_bytes() for path in files}
