"""What a host does with homework: setting it, moving its due date, and closing it."""

from datetime import date, timedelta
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged, Mistake, NotFound
from wordgames.engine.games import game_on_lists
from wordgames.engine.hosting.homework.assignments import (
    Homework,
    homework_file,
    load_homework,
    save_homework,
)
from wordgames.engine.hosting.lessons.list_steps import list_parts
from wordgames.engine.hosting.lessons.planning import (
    MOST_PUZZLES,
    Lesson,
    load_lesson,
    plan_lesson,
)
from wordgames.engine.hosting.lessons.runs import close_rounds
from wordgames.engine.hosting.lessons.starting import prepare_run
from wordgames.engine.hosting.lessons.steps import PuzzleRequest
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.hosting.wordlists.finding import find_list, hosts_list, list_setter
from wordgames.engine.hosting.wordlists.word_lists import list_summary
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import Group, group_folder
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.store import Store

MOST_WEEKS = 20
_WEEK = timedelta(weeks=1)
_FURTHEST = timedelta(days=366)


class HomeworkRequest(NamedTuple):
    """Homework as a host asks for it: a saved lesson, or lists to learn a week each."""

    lists: tuple[str, ...] = ()  # names or ids
    lesson: str | None = None  # an id
    due: date | None = None  # of the first; by default, a week after it opens
    opens: date | None = None  # by default, today
    players: tuple[str, ...] | None = None  # ids; by default, everyone


def set_homework(
    store: Store, group: Group, request: HomeworkRequest, now: Moment
) -> tuple[list[Homework], list[str]]:
    """Set all that was asked for, or raise a Mistake and set none.

    Each list after the first opens the day after the one before it is due, and is due a week later.
    Returns the homeworks, and a sentence for each puzzle that is not what the host asked for.
    """
    opens = request.opens or group.today(now)
    due = request.due or opens + _WEEK
    _check_dates(opens, due, group.today(now))
    players = None if request.players is None else tuple(dict.fromkeys(request.players))
    if players == ():
        raise Mistake("Choose at least one player.")
    for name in request.lists[:MOST_WEEKS]:
        _check_private(store, name, players)
    homeworks, notes = [], []
    for lesson in _lessons(store, group, request, now):
        run, its_notes = prepare_run(store, group, lesson, now, fresh=False)
        homeworks.append(Homework(run._replace(date=opens.isoformat()), due, players))
        notes += its_notes
        opens, due = due + timedelta(days=1), due + _WEEK
    # Under the lock, so that a player who is being erased is either refused or forgotten.
    with store.lock(group_folder(store, group.id)):
        for player_id in players or ():
            member_of(members_of(store, group.id), player_id)
        for homework in homeworks:
            save_homework(store, group.id, homework)
    return homeworks, notes


def move_due_date(store: Store, group: Group, homework_id: str, due: date, now: Moment) -> Homework:
    """Give a homework another due date. Who was late is worked out afresh."""
    with store.lock(group_folder(store, group.id)):
        homework = load_homework(store, group.id, homework_id)
        if homework.run.ended is not None:
            raise Mistake("That homework is closed.")
        _check_dates(homework.opens, due, group.today(now))
        homework = homework._replace(due=due)
        save_homework(store, group.id, homework)
    return homework


def close_homework(store: Store, group: Group, homework_id: str, now: Moment) -> bool:
    """End a homework and its open rounds. Returns whether it is kept, as it is if anyone began."""
    with store.lock(group_folder(store, group.id)):
        homework = load_homework(store, group.id, homework_id).closed(now)
        save_homework(store, group.id, homework)
        begun = False
        for member in members_of(store, group.id).values():
            try:
                begun |= close_rounds(store, homework.run, member.player, now)
            except Damaged:
                begun = True
        if not begun:
            homework_file(store, group.id, homework_id).unlink(missing_ok=True)
    return begun


def _check_dates(opens: date, due: date, today: date) -> None:
    if due < today:
        raise Mistake("The due date has already passed.")
    if due < opens:
        raise Mistake(f"Homework can't be due before it opens, on {opens}.")
    if due - today > _FURTHEST or today - opens > _FURTHEST:
        raise Mistake("Homework opens and is due within a year of today.")


def _check_private(store: Store, name: str, players: tuple[str, ...] | None) -> None:
    saved = hosts_list(store, name)
    owner = list_summary(store, saved)["player"] if saved else None
    if saved and owner and players != (owner["id"],):
        raise Mistake(f"{saved.name} is only for {owner['name']}. Set it for them alone.")


def _lessons(store: Store, group: Group, request: HomeworkRequest, now: Moment) -> list[Lesson]:
    if bool(request.lists) == (request.lesson is not None):
        raise Mistake("Choose either word lists or a lesson.")
    if request.lesson is not None:
        return [load_lesson(store, request.lesson)]
    if len(request.lists) > MOST_WEEKS:
        raise Mistake(f"Set at most {MOST_WEEKS} lists at a time.")
    return [_learning(store, group, name, now) for name in request.lists]


def _learning(store: Store, group: Group, name: str, now: Moment) -> Lesson:
    """Return a lesson, which is never saved, that teaches every entry of a list."""
    game, judge = game_on_lists(), judge_for(store, group, now)
    try:
        source = find_list(store, game, name)
    except NotFound:
        raise NotFound(f"There is no word list called {name}.") from None
    title = source.name
    if len(list_parts(game, source, judge)) > MOST_PUZZLES:
        most = MOST_PUZZLES * list_setter(game).round_size
        raise Mistake(f"{title} is too long for one homework, which has at most {most} entries.")
    lesson = plan_lesson(store, title, [PuzzleRequest(game.name, list_name=name)], judge, now)
    return lesson._replace(id="")
