"""Setting up a match on today's puzzles, a lesson or a word list."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame, Modes
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.games import daily_games, every_game, game_named
from wordgames.engine.hosting.front.match import Match, save_match
from wordgames.engine.hosting.lessons.planning import load_lesson, plan_quick_lesson
from wordgames.engine.hosting.lessons.starting import lesson_judge
from wordgames.engine.hosting.lessons.steps import PuzzleRequest, Step, fit_steps
from wordgames.engine.hosting.wordlists.word_lists import list_id
from wordgames.engine.play.seat import calendar_for, judge_for
from wordgames.engine.records.groups import Group, group_folder
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import load_list

FEWEST_TEAMS, MOST_TEAMS = 2, 6
LONGEST_TEAM_NAME = 16  # so that six can be read side by side


class MatchRequest(NamedTuple):
    """What to play. With neither a lesson nor a list, it is today's puzzles."""

    teams: Sequence[str]
    lesson: str | None = None
    list_name: str | None = None
    game: str | None = None  # None takes every game


class _Programme(NamedTuple):
    title: str
    steps: Sequence[Step]
    notes: Sequence[str] = ()


def start_match(store: Store, group: Group, request: MatchRequest, now: Moment) -> Match:
    """Begin a match in place of the group's last. Raises a Mistake, and then keeps that one."""
    teams = _read_teams(request.teams)
    game = game_named(request.game) if request.game else None
    if request.lesson is not None and request.list_name is not None:
        raise Mistake("Choose a lesson or a list, not both.")
    if request.lesson is not None:
        title, steps, notes = _of_lesson(store, group, request.lesson, game, now)
    elif request.list_name is not None:
        title, steps, notes = _of_list(store, group, request.list_name, game, now)
    else:
        title, steps, notes = _of_today(store, group, game, now)
    match = Match.begin(title, teams, tuple(steps), tuple(notes))
    with store.lock(group_folder(store, group.id)):
        save_match(store, group.id, match)
    return match


def _read_teams(names: Sequence[str]) -> tuple[str, ...]:
    if not FEWEST_TEAMS <= len(names) <= MOST_TEAMS:
        raise Mistake(f"A match has from {FEWEST_TEAMS} to {MOST_TEAMS} teams.")
    too_long = Mistake(f"A team's name has at most {LONGEST_TEAM_NAME} characters.")
    if any(len(name.strip()) > 2 * LONGEST_TEAM_NAME for name in names):
        raise too_long
    teams = tuple(map(read_name, names))
    if any(len(team) > LONGEST_TEAM_NAME for team in teams):
        raise too_long
    if len(set(map(name_key, teams))) < len(teams):
        raise Mistake("Give each team a different name.")
    return teams


def _of_today(store: Store, group: Group, game: AnyGame | None, now: Moment) -> _Programme:
    """Take every daily of one game, or else the first of each. The calendar is only read."""
    calendar, day = calendar_for(store, group, now), group.today(now)
    slots = [calendar.slot(each, "") for each in ([game] if game else daily_games())]
    if game:
        slots = [slot for slot in calendar.slots() if slot.game == game.name]
    steps = []
    for slot in slots:
        its_game = game_named(slot.game)
        puzzle = its_game.setter().with_par(calendar.puzzle(day, slot), calendar.judge)
        steps.append(Step(its_game, puzzle, Modes(), None))
    return _Programme("Today’s puzzles", steps)


def _of_list(
    store: Store, group: Group, name: str, game: AnyGame | None, now: Moment
) -> _Programme:
    title = load_list(store, list_id(name)).name
    requests = [
        PuzzleRequest(each.name, list_name=title) for each in ([game] if game else every_game())
    ]
    lesson, notes = plan_quick_lesson(store, title, requests, judge_for(store, group, now), now)
    return _Programme(title, lesson.steps, notes)


def _of_lesson(
    store: Store, group: Group, lesson_id: str, game: AnyGame | None, now: Moment
) -> _Programme:
    lesson = load_lesson(store, lesson_id)
    saved = [step for step in lesson.steps if game in (None, step.game)]
    if not saved:
        raise Mistake("That lesson has no puzzle of that game.")
    steps = fit_steps(store, saved, lesson_judge(store, group, lesson, now))
    notes = [
        f"Puzzle {number} is changed: it needed a word that is blocked."
        for number, (old, new) in enumerate(zip(saved, steps, strict=True), 1)
        if old.key != new.key
    ]
    if any(step.modes.seconds or step.modes.test for step in steps):
        notes.append("Teams take turns, so nothing is timed and no marks are held back.")
    untimed = [step._replace(modes=Modes(hard=step.modes.hard)) for step in steps]
    return _Programme(lesson.title, untimed, notes)
