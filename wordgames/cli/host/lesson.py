"""`wordgames lesson`."""

import time
from pathlib import Path
from typing import BinaryIO

import click

from wordgames.cli.context import open_calendar, open_store, take_seat
from wordgames.cli.host.reading import contents
from wordgames.cli.host.saving import file_options, save_file
from wordgames.cli.options import (
    GAMES,
    age_option,
    data_dir_option,
    group_option,
    json_option,
    level_options,
)
from wordgames.cli.terminal.output import say, say_json, say_lines, say_rows, table, warn
from wordgames.cli.tools.listing import name_of, words_of
from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games import daily_games, every_game, game_named, game_on_lists
from wordgames.engine.hosting.lessons import planning, runs
from wordgames.engine.hosting.lessons.progress import progress
from wordgames.engine.hosting.lessons.replays import grant_lesson_replay
from wordgames.engine.hosting.lessons.starting import start_lesson
from wordgames.engine.hosting.lessons.steps import PuzzleRequest
from wordgames.engine.hosting.roster.editing import sign_out_devices
from wordgames.engine.hosting.sharing.files import import_lesson, lesson_bundle
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.groups import group_named
from wordgames.engine.records.store import Store


@click.group()
@data_dir_option
def lesson() -> None:
    """Make lessons, and run them with a group. Pupils play them in a browser.

    \b
    wordgames lesson create "Week 3" --list "Week 3"
    wordgames lesson start "Class 5" "Week 3"
    wordgames lesson end "Class 5"
    """


@lesson.command()
@click.argument("title")
@click.argument("games", nargs=-1, type=GAMES, metavar="[GAME]...")
@click.option("--list", "list_name", metavar="NAME", help="Take the words from this word list.")
@click.option("--quick", is_flag=True, help="As Quick start: learn the whole list, then play.")
@click.option("--test", is_flag=True, help="Make a test of the list, marked when the lesson ends.")
@level_options(every_game(), "For each {title}.")
@age_option
@group_option
@json_option
@data_dir_option
def create(
    title: str,
    games: tuple[str, ...],
    list_name: str | None,
    quick: bool,
    test: bool,
    band: Band | None,
    group: str | None,
    as_json: bool,
    **levels: str | None,
) -> None:
    """Save a lesson with a puzzle for each GAME named, by default one of each daily game.

    A game that teaches a list gets as many puzzles as the whole list needs.
    """
    calendar, requests = open_calendar(group, band), []
    usual = [game_on_lists()] if test else every_game() if quick and list_name else daily_games()
    chosen = [game_named(name) for name in games] or usual
    if test and not any("test" in game.modes for game in chosen):
        raise Mistake(f"Only {game_on_lists().title} can be a test.")
    for game in chosen:
        modes = ModeChoices(test=test and "test" in game.modes)
        requests.append(
            PuzzleRequest(game.name, levels.get(game.level_name) or "", (), list_name, modes)
        )
    plan = (calendar.store, title, requests, calendar.judge, time.time())
    planned, notes = (
        planning.plan_quick_lesson(*plan) if quick else (planning.plan_lesson(*plan), [])
    )
    warn(notes)
    planning.save_lesson(calendar.store, planned)
    _show(planned.shown(), as_json)


@lesson.command("list")
@json_option
@data_dir_option
def list_lessons(as_json: bool) -> None:
    """The saved lessons, newest first. Other commands take a lesson's title or its id."""
    sound, warnings = planning.every_lesson(open_store())
    warn(warnings)
    rows = [{"id": each.id, "title": each.title, "puzzles": len(each.steps)} for each in sound]
    none = "There are no lessons yet. `wordgames lesson create TITLE` makes one."
    say_rows(rows, ("title", "puzzles", "id"), none, as_json=as_json)


@lesson.command()
@click.argument("title")
@json_option
@data_dir_option
def show(title: str, as_json: bool) -> None:
    """A lesson's puzzles, with their pars and solutions."""
    _show(_find_lesson(open_store(), title).shown(), as_json)


@lesson.command()
@click.argument("title")
@data_dir_option
def remove(title: str) -> None:
    """Remove a saved lesson. Its results are kept."""
    store = open_store()
    found = _find_lesson(store, title)
    planning.delete_lesson(store, found.id)
    say(f"Removed {found.title}.")


@lesson.command()
@click.argument("group")
@click.argument("title")
@click.option("--fresh", is_flag=True, help="With words that no class has had in it.")
@data_dir_option
def start(group: str, title: str, fresh: bool) -> None:
    """Set a lesson for a group."""
    store = open_store()
    found, saved = group_named(store, group), _find_lesson(store, title)
    _, notes = start_lesson(store, found, saved, time.time(), fresh=fresh)
    warn(notes)
    say(f"{saved.title} has started. The join code is {found.code}.")


@lesson.command()
@click.argument("group")
@json_option
@data_dir_option
def status(group: str, as_json: bool) -> None:
    """How a group is getting on in its latest lesson."""
    store = open_store()
    found = group_named(store, group)
    run = runs.last_run(store, found)
    if run is None:
        raise Mistake("This group has had no lesson yet.")
    shown = progress(BoardScope.for_host(store, found, time.time()), run)
    if as_json:
        say_json(shown)
        return
    state = "is running" if shown["live"] else "has ended"
    say(f"{run.title} {state}: {shown['joined']} joined, {shown['finished']} finished.")
    header = ["Name", *(f"{puzzle['number']}. {puzzle['title']}" for puzzle in shown["puzzles"])]
    say_lines(table(header, ([player["name"], *player["marks"]] for player in shown["players"])))


@lesson.command()
@click.argument("group")
@click.argument("player")
@click.argument("number", type=int)
@data_dir_option
def replay(group: str, player: str, number: int) -> None:
    """Let a player play the running lesson's puzzle NUMBER again. The first round still counts."""
    seat = take_seat(player, group)
    grant_lesson_replay(seat, number)
    say(f"{seat.player.name} can play it again.")


@lesson.command()
@click.argument("group")
@click.option("--sign-out", is_flag=True, help="Make every device forget the group's players.")
@click.option("--free-names", is_flag=True, help="The same, and free the names that have no PIN.")
@data_dir_option
def end(group: str, sign_out: bool, free_names: bool) -> None:
    """End a group's lesson. Open rounds are recorded as unfinished, and solutions are shown."""
    store = open_store()
    found = group_named(store, group)
    run = runs.live_run(store, found)
    runs.end_run(store, found.id, run.id, time.time())
    if sign_out or free_names:
        sign_out_devices(store, found.id, free_names=free_names)
    say(f"{run.title} has ended.")


@lesson.command()
@click.argument("title")
@file_options
@data_dir_option
def save(title: str, file: Path, replace: bool) -> None:
    """Save a lesson and its word lists to a file, for a colleague."""
    store = open_store()
    found = _find_lesson(store, title)
    save_file(file, lesson_bundle(store, found).encoded(), found.title, replace=replace)


@lesson.command("import")
@click.argument("file", type=click.File("rb"))
@json_option
@data_dir_option
def import_file(file: BinaryIO, as_json: bool) -> None:
    """Add the lesson in a colleague's file, with its word lists. It replaces nothing."""
    imported, notes = import_lesson(open_store(), contents(file), open_lexicon(), time.time())
    warn(notes)
    _show(imported.shown(), as_json)


def _find_lesson(store: Store, title: str) -> planning.Lesson:
    return planning.find_lesson(*planning.every_lesson(store), text=title)


def _show(shown: planning.LessonView, as_json: bool) -> None:
    if as_json:
        say_json(shown)
        return
    say(click.style(shown["title"], bold=True))
    rows = ((name_of(p), p["par"], words_of(p["game"], p["solution"])) for p in shown["puzzles"])
    say_lines(table(("Puzzle", "Par", "Words"), rows))
