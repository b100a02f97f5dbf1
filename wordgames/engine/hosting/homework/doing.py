"""Homework as a member meets it. A lesson that they missed is offered in the same way."""

from datetime import date, timedelta
from typing import Literal, NamedTuple, TypedDict

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.errors import Damaged, Forbidden, NotFound
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.views import RoundView
from wordgames.engine.hosting.homework.assignments import Homework, every_homework, load_homework
from wordgames.engine.hosting.lessons import playing
from wordgames.engine.hosting.lessons.playing import MyPuzzle
from wordgames.engine.hosting.lessons.runs import Run, last_run, load_run, recent_runs, results_in
from wordgames.engine.hosting.lessons.steps import Step, fresh_step
from wordgames.engine.play.blocks import is_spoilt
from wordgames.engine.play.rounds.live_puzzles import is_taking_test
from wordgames.engine.play.rounds.moving import open_round
from wordgames.engine.play.rounds.starting import begin_round
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import Origin, round_file_of

GRACE = timedelta(days=14)  # how long work can be done after its due date, or its lesson's end


class MyHomework(TypedDict):
    id: str
    kind: Literal["homework", "catch-up"]
    title: str
    due: str | None  # None for a catch-up
    date: str  # when it opened, or when the lesson was
    days_left: int | None  # negative once it is overdue
    late: bool  # it was played late, or will be
    finished: bool
    next: int | None
    puzzles: list[MyPuzzle]


class MyHomeworks(TypedDict):
    homework: list[MyHomework]
    warnings: list[str]


class _Task(NamedTuple):
    run: Run
    homework: Homework | None  # None for a lesson that was missed
    results: dict[int, Result]


def my_homework(seat: Seat) -> MyHomeworks:
    """Return what is to do, the soonest due first, then lessons missed, then what is finished.

    Finished work stays until its due date, or for the day on which it was last played.
    """
    homeworks, warnings = every_homework(seat.store, seat.group.id)
    offers: list[tuple[Run, Homework | None]] = [(each.run, each) for each in homeworks]
    offers += [(run, None) for run in recent_runs(seat.store, seat.group.id)]
    shown = []
    for run, homework in offers:
        try:
            task = _task(seat, run, homework)
        except Damaged as damage:
            warnings.append(str(damage))
            continue
        if task and (not (view := _shown(seat, task))["finished"] or _is_recent(seat, task)):
            shown.append(view)
    return {"homework": sorted(shown, key=lambda each: each["finished"]), "warnings": warnings}


def open_homework(seat: Seat, homework_id: str, number: int | None) -> RoundView:
    """Return the view of the member's round of that puzzle, or by default of their next."""
    run, _, results = _needed(seat, homework_id)
    index = playing.chosen_index(run, results, number)
    step = run.steps[index]
    round_id = run.round_id(seat.player, index)

    def begun() -> str | None:
        if round_file_of(seat.store, seat.player, round_id).exists():
            return round_id
        playing.check_in_turn(_needed(seat, homework_id).results, index)
        return None

    _keep_to_lesson(seat, step)
    if index not in results:
        record = playing.lesson_record(seat, run, index)._replace(origin=Origin.HOMEWORK)
        begin_round(seat, record, begun)
    return open_round(seat, round_id, other=_unblocked(seat, step))


def _needed(seat: Seat, homework_id: str) -> _Task:
    try:
        homework = load_homework(seat.store, seat.group.id, homework_id)
        task = _task(seat, homework.run, homework)
    except NotFound:
        try:
            task = _task(seat, load_run(seat.store, seat.group.id, homework_id), None)
        except NotFound:
            raise NotFound("There is no such homework.") from None
    if task is None:
        raise Forbidden("That homework is not open to you.")
    return task


def _task(seat: Seat, run: Run, homework: Homework | None) -> _Task | None:
    """Return the work with the member's rounds of it, or None if it is not theirs to do today."""
    today = seat.today()
    if homework:
        is_open = run.ended is None and homework.opens <= today <= homework.due + GRACE
        offered = is_open and homework.is_for(seat.player.id)
    else:
        over = run.ended is not None and not run.is_live(seat.group)
        offered = over and today <= day_at(run.ended or 0, seat.zone) + GRACE
    if not offered:
        return None
    results = results_in(seat.store, run, seat.player, seat.clock())
    return None if playing.was_there(results) else _Task(run, homework, results)


def _shown(seat: Seat, task: _Task) -> MyHomework:
    run, homework, results = task
    upcoming, today = playing.next_index(run, results), seat.today()
    overdue = homework is not None and upcoming is not None and today > homework.due
    return {
        "id": run.id,
        "kind": "homework" if homework else "catch-up",
        "title": run.title,
        "due": homework.due.isoformat() if homework else None,
        "date": run.date,
        "days_left": (homework.due - today).days if homework else None,
        "late": homework is None or overdue or homework.is_late(results.values(), seat.group),
        "finished": upcoming is None,
        "next": None if upcoming is None else upcoming + 1,
        "puzzles": playing.my_puzzles(seat, run, results, is_open=True),
    }


def _is_recent(seat: Seat, task: _Task) -> bool:
    days: list[date] = [day_at(result.moved, seat.zone) for result in task.results.values()]
    return seat.today() <= max([*days, task.homework.due] if task.homework else days)


def _keep_to_lesson(seat: Seat, step: Step) -> None:
    """Raise Forbidden if playing a puzzle could give away an answer of the running lesson."""
    live = last_run(seat.store, seat.group) if seat.group.live_run else None
    keys = {(each.game, each.key) for each in live.steps} if live else set()
    if is_taking_test(seat) or (not step.game.on_lists and (step.game, step.key) in keys):
        raise Forbidden("That puzzle opens when your group's lesson has ended.")


def _unblocked(seat: Seat, step: Step) -> Puzzle | None:
    """Return a list's puzzle less the entries blocked since it was set. Others swap themselves."""
    judge = seat.in_band(step.puzzle.band).calendar().judge
    if step.game.on_lists and is_spoilt(step.puzzle, judge):
        return fresh_step(seat.store, step, (), judge).puzzle
    return None
