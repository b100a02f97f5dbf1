"""How a whole group is getting on in a lesson: the projector's view, and the lesson's board."""

from bisect import bisect_left
from collections import Counter
from typing import NotRequired, TypedDict

from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.game import AnyGame
from wordgames.engine.games import game_named
from wordgames.engine.hosting.lessons.runs import Run, RunView, results_in
from wordgames.engine.hosting.lessons.steps import NumberedStep
from wordgames.engine.hosting.roster.approvals import RequestView, waiting
from wordgames.engine.hosting.roster.attendance import is_in_lesson
from wordgames.engine.hosting.roster.members import present
from wordgames.engine.play.standings.boards import BoardScope, Row, ranked
from wordgames.engine.records.players import Player
from wordgames.engine.records.results import Result
from wordgames.engine.records.roster import MOST_MEMBERS, members_of
from wordgames.engine.records.rounds import Origin

_DONE = ("solved", "ended")


class LessonGroup(TypedDict):
    id: str
    name: str
    code: str
    joining: bool
    hide_rankings: bool
    join_url: NotRequired[str]  # added by the web front, which knows its own address


class PuzzleProgress(NumberedStep):
    playing: int
    done: int
    solved: int


class PlayerProgress(TypedDict):
    id: str
    name: str
    joined: bool
    marks: list[str]


class Progress(RunView):
    group: LessonGroup
    joined: int
    finished: int
    requests: list[RequestView]
    puzzles: list[PuzzleProgress]
    players: list[PlayerProgress]


class Outcome(TypedDict):
    status: str
    solved: bool
    score: int | None


class LessonRow(Row):
    solved: int
    places: int
    results: list[Outcome]


class LessonBoard(TypedDict):
    locked: bool
    hidden: bool
    rows: list[LessonRow]


def progress(scope: BoardScope, run: Run) -> Progress:
    """Return how far everyone has got. It holds no word or score, since the class can see it."""
    group = scope.group
    players: list[PlayerProgress] = []
    for member in present(members_of(scope.store, group.id)):
        results = results_of(scope, run, member.player)
        marks = [_mark(results.get(index)) for index in range(len(run.steps))]
        joined = bool(results) or is_in_lesson(member, run.id)
        players.append({"id": member.id, "name": member.name, "joined": joined, "marks": marks})
    counts = [Counter(player["marks"][i] for player in players) for i in range(len(run.steps))]
    return {
        **run.listed(group),
        "group": {
            "id": group.id,
            "name": group.name,
            "code": group.code,
            "joining": group.joining,
            "hide_rankings": group.hide_rankings,
        },
        "joined": sum(player["joined"] for player in players),
        "finished": sum(all(mark in _DONE for mark in player["marks"]) for player in players),
        "requests": waiting(scope.store, group.id, scope.now),
        "puzzles": [
            {
                "number": number,
                **step.named(),
                "playing": count["playing"],
                "done": sum(count[mark] for mark in _DONE),
                "solved": count["solved"],
            }
            for number, (step, count) in enumerate(zip(run.steps, counts, strict=True), 1)
        ],
        "players": players,
    }


def run_board(scope: BoardScope, run: Run, *, locked: bool = False) -> LessonBoard:
    """Rank players by puzzles solved, and then by the sum of their places in each puzzle.

    Learning a list is never ranked, and its scores are not shown.
    """
    players = [] if locked else scope.players()
    everyone = {p: results for p in players if (results := results_of(scope, run, p))}
    places = dict.fromkeys(everyone, 0)
    contests = {index: step for index, step in enumerate(run.steps) if not step.game.on_lists}
    for index, step in contests.items():
        merits = {p: merit(step.game, r.get(index)) for p, r in everyone.items()}
        order = sorted(merits.values())
        for player in everyone:
            places[player] += bisect_left(order, merits[player]) + 1
    rows: list[LessonRow] = [
        {
            **scope.row(player),
            "solved": sum(results[index].solved for index in contests if index in results),
            "places": places[player],
            "results": [_outcome(results.get(index)) for index in range(len(run.steps))],
        }
        for player, results in everyone.items()
    ]
    top = ranked(rows, lambda row: (-row["solved"], row["places"]), MOST_MEMBERS)
    return {"locked": locked, "hidden": scope.hidden, "rows": top}


def merit(game: AnyGame, result: Result | None) -> tuple[bool, int]:
    """Return a sort key that puts the best first. All who didn't solve it come equal last."""
    if result is None or not result.solved:
        return True, 0
    return False, result.score if game.lower_is_better else -result.score


def results_of(scope: BoardScope, run: Run, player: Player) -> dict[int, Result]:
    """Return a player's results in the lesson itself. One who caught up may know the answers."""
    try:
        results = results_in(scope.store, run, player, scope.now)
    except Damaged:
        return {}  # reported to its own player; it mustn't take the lesson from the rest
    return {index: each for index, each in results.items() if each.origin != Origin.HOMEWORK}


def _mark(result: Result | None) -> str:
    if result is None:
        return "new"
    if not result.ended:
        return "playing"
    return "solved" if result.solved else "ended"


def _outcome(result: Result | None) -> Outcome:
    if result is None:
        return {"status": "new", "solved": False, "score": None}
    score = result.score if result.ended and not game_named(result.game).on_lists else None
    return {"status": result.status, "solved": result.solved, "score": score}
