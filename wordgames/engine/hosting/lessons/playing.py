"""A lesson as a member meets it: its puzzles in order, and its board."""

from datetime import date
from typing import TypedDict

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.core.views import RoundView
from wordgames.engine.hosting.lessons.progress import LessonBoard, Outcome, run_board
from wordgames.engine.hosting.lessons.runs import Run, last_run, load_run, replays_in, results_in
from wordgames.engine.hosting.lessons.steps import NumberedStep
from wordgames.engine.hosting.wordlists.list_rounds import list_setter
from wordgames.engine.play.learning.standings import learner_of, own_results
from wordgames.engine.play.rounds.moving import look
from wordgames.engine.play.rounds.starting import begin_round, new_record
from wordgames.engine.play.rounds.swapping import swap_if_spoilt
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import Origin, Record, round_file_of


class RoundState(Outcome):
    round: str | None  # its id, once it has begun
    replay: bool


class MyPuzzle(NumberedStep, RoundState):
    pass


class MyLesson(TypedDict):
    id: str
    title: str
    live: bool
    finished: bool
    next: int | None
    puzzles: list[MyPuzzle]


_UNPLAYED: RoundState = {
    "status": "new",
    "solved": False,
    "score": None,
    "round": None,
    "replay": False,
}


def my_lesson(seat: Seat) -> MyLesson | None:
    run = _current(seat)
    if run is None:
        return None
    results, live = _latest(seat, run), run.is_live(seat.group)
    done = _done(run, results)
    states = [
        _state(seat, results[i]) if i in results else _UNPLAYED for i in range(len(run.steps))
    ]
    return {
        "id": run.id,
        "title": run.title,
        "live": live,
        "finished": done == len(run.steps),
        "next": done + 1 if live and done < len(run.steps) else None,
        "puzzles": [
            {"number": number, **step.named(), **state}
            for number, (step, state) in enumerate(zip(run.steps, states, strict=True), 1)
        ],
    }


def open_puzzle(seat: Seat, number: int | None) -> RoundView:
    """Return the view of the member's round of that puzzle, or by default of their next."""
    run = _needed(seat)
    results = _latest(seat, run)
    index = min(_done(run, results), len(run.steps) - 1) if number is None else number - 1
    if not 0 <= index < len(run.steps):
        raise NotFound("The lesson has no such puzzle.")
    if index in results:
        return look(seat, swap_if_spoilt(seat, results[index].id, run.steps[index].puzzle))
    record = lesson_record(seat, run, index)

    def begun() -> str | None:
        if round_file_of(seat.store, seat.player, record.id).exists():
            return record.id
        if load_run(seat.store, seat.group.id, run.id).ended is not None:
            raise Forbidden("The lesson has ended.")
        # A replay that waits to be played holds nothing up.
        if index > _done(run, _results(seat, run)):
            raise Forbidden("Finish the puzzles before that one first.")
        return None

    return look(seat, begin_round(seat, record, begun))


def lesson_record(seat: Seat, run: Run, index: int) -> Record:
    """Return the member's counted round of one of the lesson's puzzles, not yet stored."""
    game, puzzle, modes, _ = run.steps[index]
    if game.on_lists:
        learner = learner_of(seat, own_results(seat))
        puzzle = list_setter(game).for_learner(puzzle, learner, Dice(token()))
    record = new_record(seat, game, puzzle, Origin.LESSON, modes, date.fromisoformat(run.date))
    return record._replace(id=run.round_id(seat.player, index), lesson=run.place(index))


def my_board(seat: Seat) -> LessonBoard:
    run = _needed(seat)
    locked = run.is_live(seat.group) and _done(run, _results(seat, run)) < len(run.steps)
    return run_board(BoardScope.of(seat), run, locked=locked)


def _current(seat: Seat) -> Run | None:
    """Return the run that is live, or that ended today."""
    run = last_run(seat.store, seat.group)
    if run and (run.is_live(seat.group) or day_at(run.ended or 0, seat.zone) == seat.today()):
        return run
    return None


def _needed(seat: Seat) -> Run:
    run = _current(seat)
    if run is None:
        raise NotFound("There is no lesson just now.")
    return run


def _results(seat: Seat, run: Run) -> dict[int, Result]:
    return results_in(seat.store, run, seat.player, seat.clock())


def _latest(seat: Seat, run: Run) -> dict[int, Result]:
    """Return the rounds that opening the puzzles would resume: a replay stands in for the first."""
    replays = {r.lesson: r for r in replays_in(seat.store, run, seat.player, seat.clock())}
    return {index: replays.get(r.lesson, r) for index, r in _results(seat, run).items()}


def _done(run: Run, results: dict[int, Result]) -> int:
    """Count the puzzles that have ended before the first that hasn't."""
    left = (i for i in range(len(run.steps)) if i not in results or not results[i].ended)
    return next(left, len(run.steps))


def _state(seat: Seat, result: Result) -> RoundState:
    return {
        "status": result.status,
        "solved": result.solved,
        "score": None if result.is_held_test(seat.group.live_run) else result.score,
        "round": result.id,
        "replay": result.origin == Origin.REPLAY,
    }
