"""`wordgames list`."""

import time
from typing import BinaryIO

import click

from wordgames.cli.context import open_calendar, open_store
from wordgames.cli.options import data_dir_option, group_option, json_option
from wordgames.cli.terminal.output import harmless, say, say_json, say_lines, table, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games import game_named
from wordgames.engine.hosting.importing.tables import LARGEST_FILE
from wordgames.engine.hosting.wordlists import word_lists
from wordgames.engine.hosting.wordlists.word_lists import list_summary, word_preview, word_view
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.records.word_lists import load_list, remove_list


@click.group("list")
@data_dir_option
def word_list() -> None:
    """Keep word lists for lessons, and see which games their words suit."""


@word_list.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", required=True, help="What to call the list.")
@click.option("--replace", is_flag=True, help="Replace a list that has this name.")
@json_option
@data_dir_option
def import_list(file: BinaryIO, name: str, replace: bool, as_json: bool) -> None:
    """Save the words in a text, CSV, TSV or xlsx file. A FILE of - is standard input.

    \b
    wordgames list import spellings.xlsx --name "Week 3"
    """
    themes, skipped = word_lists.read_list(file.read(LARGEST_FILE + 1), open_lexicon())
    try:
        saved = word_lists.save_list(open_store(), name, themes, time.time(), replace=replace)
    except word_lists.NameTaken as error:
        raise Mistake(f"{error} Choose another name, or add --replace.") from None
    if as_json:
        say_json({**list_summary(saved), "skipped": skipped})
        return
    warn(f"Line {s['line']}: skipped {s['text'] or 'a word'}. {s['why']}" for s in skipped)
    say(f"Saved {counted(len(themes), 'word')} as {harmless(saved.name)}.")


@word_list.command("all")
@json_option
@data_dir_option
def all_lists(as_json: bool) -> None:
    """Name the saved lists."""
    lists, warnings = word_lists.every_list(open_store())
    warn(warnings)
    if as_json:
        for each in lists:
            say_json(list_summary(each))
    elif lists:
        say_lines(table(["List", "Words"], [(each.name, len(each.words)) for each in lists]))
    else:
        say("There are no lists yet. Add one with `wordgames list import FILE --name NAME`.")


@word_list.command()
@click.argument("name")
@json_option
@data_dir_option
def show(name: str, as_json: bool) -> None:
    """Show a list's words and themes."""
    found = load_list(open_store(), word_lists.list_id(name))
    if as_json:
        for word in found.words:
            say_json(word_view(word))
    else:
        say_lines(table(["Word", "Theme"], [(each.word, each.theme) for each in found.words]))


@word_list.command()
@click.argument("name")
@group_option
@json_option
@data_dir_option
def preview(name: str, group: str | None, as_json: bool) -> None:
    """Say which games each word suits, and why not the others."""
    calendar = open_calendar(group)
    for word in load_list(calendar.store, word_lists.list_id(name)).words:
        shown = word_preview(word, calendar.judge)
        games = shown["games"]
        if as_json:
            say_json(shown)
            continue
        suited = [game_named(game).title for game, why in games.items() if why is None]
        say(f"{click.style(word.word, bold=True)}: {', '.join(suited) or 'no game'}")
        for game, why in games.items():
            if why:
                say(click.style(f"    Not {game_named(game).title}. {why}", dim=True))


@word_list.command()
@click.argument("name")
@data_dir_option
def remove(name: str) -> None:
    """Remove a list. Lessons keep the puzzles made from it."""
    remove_list(open_store(), word_lists.list_id(name))
    say(f"Removed {harmless(name)}.")
