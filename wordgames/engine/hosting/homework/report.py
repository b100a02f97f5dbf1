"""Who has done each homework, for the host."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.events import StopReason
from wordgames.engine.games import game_named
from wordgames.engine.hosting.homework.assignments import Homework, every_homework
from wordgames.engine.hosting.lessons.runs import results_in
from wordgames.engine.hosting.lessons.steps import NumberedStep
from wordgames.engine.hosting.results.table import outcome_of, score_of
from wordgames.engine.hosting.roster.members import present
from wordgames.engine.records.groups import Group
from wordgames.engine.records.results import Result
from wordgames.engine.records.roster import Member, members_of
from wordgames.engine.records.store import Store

State = Literal["waiting", "open", "overdue", "closed"]


class Mark(TypedDict):
    result: str  # as in the results table, or "new"
    score: int | None
    out_of: int | None  # in a game whose score is a mark


class PlayerWork(TypedDict):
    id: str
    name: str
    status: Literal["not started", "started", "done"]
    late: bool
    marks: list[Mark]


class HomeworkView(TypedDict):
    id: str
    title: str
    opens: str
    due: str
    state: State
    everyone: bool
    done: int
    late: int
    puzzles: list[NumberedStep]
    players: list[PlayerWork]


class HomeworkList(TypedDict):
    homework: list[HomeworkView]
    warnings: list[str]


def homework_list(store: Store, group: Group, now: Moment) -> HomeworkList:
    """Return a group's homeworks by due date."""
    homeworks, warnings = every_homework(store, group.id)
    shown = homework_views(store, group, homeworks, now)
    return {"homework": shown["homework"], "warnings": [*warnings, *shown["warnings"]]}


def homework_views(
    store: Store, group: Group, homeworks: Sequence[Homework], now: Moment
) -> HomeworkList:
    members, warnings = present(members_of(store, group.id)), []

    def work(homework: Homework, member: Member) -> PlayerWork:
        try:
            results = results_in(store, homework.run, member.player, now)
        except Damaged as damage:
            warnings.append(str(damage))
            results = {}
        return _work(homework, member, results, group)

    views = [
        _view(each, [work(each, m) for m in members if each.is_for(m.id)], group, now)
        for each in homeworks
    ]
    return {"homework": views, "warnings": warnings}


def _view(homework: Homework, players: list[PlayerWork], group: Group, now: Moment) -> HomeworkView:
    run, today = homework.run, group.today(now)
    state: State = "open"
    if run.ended is not None:
        state = "closed"
    elif not homework.opens <= today <= homework.due:
        state = "waiting" if today < homework.opens else "overdue"
    return {
        "id": run.id,
        "title": run.title,
        "opens": run.date,
        "due": homework.due.isoformat(),
        "state": state,
        "everyone": homework.players is None,
        "done": sum(player["status"] == "done" for player in players),
        "late": sum(player["late"] for player in players),
        "puzzles": [{"number": n, **step.named()} for n, step in enumerate(run.steps, 1)],
        "players": players,
    }


def _work(
    homework: Homework, member: Member, results: dict[int, Result], group: Group
) -> PlayerWork:
    steps = range(len(homework.run.steps))
    ended = sum(r.ended and r.stopped != StopReason.CLOSED for r in results.values())
    return {
        "id": member.id,
        "name": member.name,
        "status": "done" if ended == len(steps) else "started" if results else "not started",
        "late": homework.is_late(results.values(), group),
        "marks": [_mark(results.get(index)) for index in steps],
    }


def _mark(result: Result | None) -> Mark:
    if result is None:
        return {"result": "new", "score": None, "out_of": None}
    out_of = game_named(result.game).full_marks(result.facts)
    return {"result": outcome_of(result), "score": score_of(result), "out_of": out_of}
