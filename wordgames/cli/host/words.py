"""`wordgames words`."""

import time
from collections.abc import Iterator, Sequence
from textwrap import wrap

import click

from wordgames.cli.context import open_calendar, open_group, open_store
from wordgames.cli.options import data_dir_option, group_option, json_option, together
from wordgames.cli.terminal.output import harmless, say, say_json, say_lines, table, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games import game_on_lists
from wordgames.engine.hosting.knowledge.class_words import TERM_WEEKS, ClassWords, Scope
from wordgames.engine.hosting.knowledge.grid import Grid, grid, save_missed
from wordgames.engine.hosting.knowledge.reports import Report, reports
from wordgames.engine.hosting.knowledge.worksheets import Worksheets, worksheets
from wordgames.engine.hosting.lessons.planning import find_lesson
from wordgames.engine.hosting.lessons.runs import every_run
from wordgames.engine.hosting.wordlists.finding import find_list
from wordgames.engine.hosting.wordlists.word_lists import list_id, list_summary
from wordgames.engine.records.roster import find_player

_MARKS = {"known": "#", "nearly": "+", "met": "o", "missed": "x", "new": "."}
_KEY = "# known   + right on one day   o met   x missed   . not met"
_BLANK = "_" * 18
_NAME_LINE = f"Name {_BLANK}{_BLANK}"
_WIDTH = 78

_scope_options = together(
    group_option,
    click.option("--list", "list_name", metavar="NAME", help="Only this list's words."),
    click.option("--lesson", metavar="TITLE", help="Only the words of this lesson's latest run."),
    click.option("--player", metavar="NAME", help="Only this player."),
    json_option,
    data_dir_option,
)


@click.group()
@data_dir_option
def words() -> None:
    """See who knows which word, and print a list's sheets.

    Without --group, the players are this terminal's.

    \b
    wordgames words show --group "Class 5" --list "Week 3"
    wordgames words sheets "Week 3" > week-3.txt
    """


@words.command()
@_scope_options
def show(as_json: bool, **scope: str | None) -> None:
    """The grid of players by words, by default this term's, and the hardest words."""
    shown = grid(class_words(**scope))
    warn(shown["warnings"])
    if as_json:
        say_json(shown)
    elif shown["words"] and shown["players"]:
        say_lines(_grid_lines(shown))
    else:
        say("Nobody has practised these words yet.")


@words.command()
@click.option("--name", help="What to call the list. By default, it is named for the date.")
@_scope_options
def missed(name: str | None, as_json: bool, **scope: str | None) -> None:
    """Save a list of the words that have been missed and are not yet known."""
    known = class_words(**scope)
    warn(known.warnings)
    saved = save_missed(known, name)
    if as_json:
        say_json(list_summary(known.store, saved))
    else:
        private = " No other player sees it." if saved.owner else ""
        say(f"Saved {counted(len(saved.words), 'word')} as {harmless(saved.name)}.{private}")


@words.command()
@_scope_options
def report(as_json: bool, **scope: str | None) -> None:
    """A page for each player's parent, as text to print."""
    found = reports(class_words(**scope))
    warn(found["warnings"])
    if as_json:
        for each in found["reports"]:
            say_json(each)
    elif found["reports"]:
        _say_pages([list(_report_lines(each, found["weeks"][-1])) for each in found["reports"]])
    else:
        say("There are no players yet.")


@words.command()
@click.argument("name", metavar="LIST")
@click.option(
    "--only",
    "kinds",
    multiple=True,
    type=click.Choice(["look", "match", "test", "key"]),
    help="Only this sheet. It can be given again.",
)
@group_option
@json_option
@data_dir_option
def sheets(name: str, kinds: tuple[str, ...], group: str | None, as_json: bool) -> None:
    """A list as text to print: look, cover and write; matching; a test; and the key."""
    calendar = open_calendar(group)
    made = worksheets(find_list(calendar.store, game_on_lists(), name), calendar.judge)
    warn(made["notes"])
    if as_json:
        say_json(made)
    else:
        _say_pages([page for kind, page in _sheet_pages(made) if kind in kinds or not kinds])


def class_words(
    group: str | None,
    list_name: str | None = None,
    lesson: str | None = None,
    player: str | None = None,
) -> ClassWords:
    store = open_store()
    found = open_group(store, group)
    chosen = None if player is None else find_player(store, found.id, player)
    if player is not None and chosen is None:
        raise Mistake("That group has no member of that name.")
    scope = Scope(
        None if list_name is None else list_id(list_name),
        None if lesson is None else find_lesson(*every_run(store, found.id), text=lesson).id,
        chosen.id if chosen else None,
    )
    return ClassWords(store, found, scope, time.time())


def _grid_lines(shown: Grid) -> Iterator[str]:
    """The words go down the page, since a terminal has room for a class but not for a term."""
    players = shown["players"]
    numbers = [str(number) for number in range(1, len(players) + 1)]
    yield from table(
        ["No.", "Name", "Known", "Spelt", f"Gained in {TERM_WEEKS} weeks"],
        [
            (number, p["name"], p["known"], p["spelt"], p["by_week"][-1] - p["by_week"][0])
            for number, p in zip(numbers, players, strict=True)
        ],
    )
    yield ""
    rows = [
        (word["spelling"], " ".join(_MARKS[p["states"][place]].rjust(2) for p in players))
        for place, word in enumerate(shown["words"])
    ]
    yield from table(["Word", " ".join(number.rjust(2) for number in numbers)], rows)
    yield _KEY
    if shown["hardest"]:
        yield ""
        yield from table(
            ["Hardest", "Missed by", "Spelt as"],
            [
                (
                    each["spelling"],
                    f"{each['missed']} of {each['tried']}",
                    ", ".join(f"{m['text']} ({m['players']})" for m in each["misspellings"]),
                )
                for each in shown["hardest"]
            ],
        )


def _report_lines(report: Report, today: str) -> Iterator[str]:
    yield from (f"{report['name']}'s words, {today}", "")
    yield f"Knows {report['known']} of the {counted(report['met'], 'word')} met so far."
    yield "A word is known once it is spelt right, with no help, on two different days."
    yield f"Known, week by week: {', '.join(map(str, report['by_week']))}"
    if report["learnt"]:
        yield from ("", f"Learnt lately: {', '.join(report['learnt'])}")
    if report["to_go_over"]:
        yield from ("", "To go over at home:")
    for each in report["to_go_over"]:
        meaning = f": {each['meaning']}" if each["meaning"] else ""
        typed = f" (spelt as {', '.join(each['misspellings'])})" if each["misspellings"] else ""
        yield f"- {each['spelling']}{meaning}{typed}"


def _sheet_pages(made: Worksheets) -> Iterator[tuple[str, list[str]]]:
    title, key = made["title"], [f"{made['title']}: answer key"]
    for entries in made["look"]:
        page = [f"{title}: look, cover and write", _NAME_LINE]
        for entry in entries:
            meaning = f": {entry['meaning']}" if entry["meaning"] else ""
            page += ["", f"{entry['spelling']}{meaning}", f"    {_BLANK}  {_BLANK}  {_BLANK}"]
        yield "look", page
    for matching in made["match"]:
        page = [f"{title}: match the meanings", _NAME_LINE, ""]
        page += [f"___ {word['number']}. {word['spelling']}" for word in matching["words"]]
        page += ["", *(f"{each['letter']}. {each['clue']}" for each in matching["meanings"])]
        answers = (f"{w['spelling']} {' or '.join(w['answers'])}" for w in matching["words"])
        key += ["", f"Matching: {', '.join(answers)}"]
        yield "match", page
    for questions in made["test"]:
        page = [f"{title}: test", _NAME_LINE, "The numbers in brackets count each word's letters."]
        key += ["", "Test:"]
        for each in questions:
            clue = each["clue"] or "Listen, and write the word."
            page += ["", f"{each['number']}. {clue} ({each['lengths']})"]
            page.append(f"    {_BLANK}{_BLANK}")
            key.append(
                f"{each['number']}. {each['answer']}{'' if each['clue'] else ' (read aloud)'}"
            )
        yield "test", page
    yield "key", key


def _say_pages(pages: Sequence[Sequence[str]]) -> None:
    """Part the pages with a form feed, at which a printer takes a new sheet."""
    for number, page in enumerate(pages):
        if number:
            click.echo("\f")
        for line in page:
            say_lines(wrap(harmless(line), _WIDTH, subsequent_indent="    ") or [""])
