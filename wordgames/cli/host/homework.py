"""`wordgames homework`."""

import time
from datetime import date

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import as_date, data_dir_option, json_option
from wordgames.cli.terminal.output import say, say_json, say_lines, table, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.hosting.homework import report, setting
from wordgames.engine.hosting.homework.assignments import Homework, every_homework
from wordgames.engine.hosting.homework.report import HomeworkView, Mark
from wordgames.engine.hosting.lessons import planning
from wordgames.engine.records.groups import Group, group_named
from wordgames.engine.records.roster import member_named, members_of
from wordgames.engine.records.store import Store


@click.group()
@data_dir_option
def homework() -> None:
    """Set lists or lessons to be done by a date. Pupils do them in a browser.

    \b
    wordgames homework set "Class 5" "Week 3" --due 2027-01-15
    wordgames homework set "Class 5" "Week 4" "Week 5" "Week 6"
    wordgames homework status "Class 5" "Week 3"
    """


@homework.command("set")
@click.argument("group")
@click.argument("lists", nargs=-1, metavar="[LIST]...")
@click.option("--lesson", metavar="TITLE", help="A saved lesson, in place of lists.")
@click.option("--due", metavar="DATE", callback=as_date, help="By default, a week after it opens.")
@click.option("--opens", metavar="DATE", callback=as_date, help="By default, today.")
@click.option("--player", "names", metavar="NAME", multiple=True, help="Only them. Repeatable.")
@json_option
@data_dir_option
def set_homework(
    group: str,
    lists: tuple[str, ...],
    lesson: str | None,
    due: date | None,
    opens: date | None,
    names: tuple[str, ...],
    as_json: bool,
) -> None:
    """Set a word LIST to learn, or a lesson. Each further LIST is due a week after the last."""
    store, now = open_store(), time.time()
    found = group_named(store, group)
    if lesson is not None:
        lesson = planning.find_lesson(*planning.every_lesson(store), text=lesson).id
    players = tuple(_player_id(store, found, name) for name in names) or None
    wanted = setting.HomeworkRequest(lists, lesson, due, opens, players)
    homeworks, notes = setting.set_homework(store, found, wanted, now)
    warn(notes)
    _list(report.homework_views(store, found, homeworks, now)["homework"], as_json)


@homework.command("list")
@click.argument("group")
@json_option
@data_dir_option
def list_homework(group: str, as_json: bool) -> None:
    """A group's homework, by due date. Other commands take a homework's title or its id."""
    store = open_store()
    shown = report.homework_list(store, group_named(store, group), time.time())
    warn(shown["warnings"])
    _list(shown["homework"], as_json)


@homework.command()
@click.argument("group")
@click.argument("title")
@json_option
@data_dir_option
def status(group: str, title: str, as_json: bool) -> None:
    """Who has done a homework, and who was late."""
    store, found, work = _find(group, title)
    views = report.homework_views(store, found, [work], time.time())
    warn(views["warnings"])
    (shown,) = views["homework"]
    if as_json:
        say_json(shown)
        return
    say(f"{shown['title']}, due {shown['due']}: {_done(shown)} done, {shown['late']} late.")
    header = ["Name", "Status", *(f"{p['number']}. {p['title']}" for p in shown["puzzles"])]
    rows = (
        [each["name"], each["status"] + (", late" * each["late"]), *map(_mark, each["marks"])]
        for each in shown["players"]
    )
    say_lines(table(header, rows))


@homework.command("due")
@click.argument("group")
@click.argument("title")
@click.argument("day", metavar="DATE", callback=as_date)
@data_dir_option
def move_due_date(group: str, title: str, day: date) -> None:
    """Give a homework another due date."""
    store, found, work = _find(group, title)
    setting.move_due_date(store, found, work.run.id, day, time.time())
    say(f"{work.run.title} is now due on {day}.")


@homework.command()
@click.argument("group")
@click.argument("title")
@data_dir_option
def close(group: str, title: str) -> None:
    """Take a homework away. What has been done of it is kept."""
    store, found, work = _find(group, title)
    kept = setting.close_homework(store, found, work.run.id, time.time())
    say(f"{work.run.title} is {'closed' if kept else 'removed, since nobody had begun it'}.")


def _player_id(store: Store, group: Group, name: str) -> str:
    member = member_named(members_of(store, group.id), name)
    if member is None:
        raise Mistake(f"{group.name} has no player called {name}.")
    return member.id


def _find(group: str, text: str) -> tuple[Store, Group, Homework]:
    store = open_store()
    found = group_named(store, group)
    homeworks, warnings = every_homework(store, found.id)
    key = name_key(read_name(text))
    named = [each for each in homeworks if text == each.run.id or key == name_key(each.run.title)]
    if not named:
        raise Mistake(" ".join(["There is no homework with that title.", *warnings]))
    if len(named) > 1:
        ids = ", ".join(f"{each.run.id} (due {each.due})" for each in named)
        raise Mistake(f"Several homeworks have that title. Give one's id: {ids}.")
    return store, found, named[0]


def _list(views: list[HomeworkView], as_json: bool) -> None:
    if as_json:
        for view in views:
            say_json(view)
    elif views:
        rows = ((v["title"], v["opens"], v["due"], v["state"], _done(v), v["id"]) for v in views)
        say_lines(table(("Title", "Opens", "Due", "State", "Done", "Id"), rows))
    else:
        say("There is no homework yet. `wordgames homework set GROUP LIST` sets some.")


def _done(view: HomeworkView) -> str:
    return f"{view['done']} of {len(view['players'])}"


def _mark(mark: Mark) -> str:
    return mark["result"] if mark["score"] is None else f"{mark['result']}, {mark['score']}"
