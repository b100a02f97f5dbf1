"""`wordgames list`."""

import time
from pathlib import Path
from typing import BinaryIO

import click

from wordgames.cli.context import open_calendar, open_store
from wordgames.cli.host.reading import check_reading, contents, list_options, say_account
from wordgames.cli.host.saving import file_options, save_file
from wordgames.cli.options import data_dir_option, group_option, json_option
from wordgames.cli.terminal.output import harmless, say, say_json, say_lines, table, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.terms import read_term
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games import game_named
from wordgames.engine.hosting.sharing.files import list_bundle
from wordgames.engine.hosting.wordlists import word_lists
from wordgames.engine.hosting.wordlists.meanings import senses_of, set_meaning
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
@list_options
@json_option
@data_dir_option
def import_list(
    file: BinaryIO, name: str, replace: bool, columns: tuple[str, ...], dry_run: bool, as_json: bool
) -> None:
    """Save the words in a text, CSV, xlsx, ods or docx file. A FILE of - is standard input.

    \b
    wordgames list import spellings.xlsx --name "Week 3"
    wordgames list import cards.txt --name Cards --column 1=word --column 2=meaning
    """
    from wordgames.engine.hosting.importing.entries import read_list

    words, account = read_list(contents(file), open_lexicon(), columns)
    check_reading(account, len(words), "words")
    if dry_run and as_json:
        say_json({"words": list(map(word_view, words)), "account": account})
        return
    if dry_run:
        say_account(account, [word.written for word in words])
        say("Nothing was saved.")
        return
    try:
        saved = word_lists.save_list(open_store(), name, words, time.time(), replace=replace)
    except word_lists.NameTaken as error:
        raise Mistake(f"{error} Choose another name, or add --replace.") from None
    if as_json:
        say_json(
            {
                **list_summary(open_store(), saved),
                "skipped": account["left_out"],
                "account": account,
            }
        )
    else:
        say_account(account, [word.written for word in words])
        say(f"Saved {counted(len(words), 'word')} as {harmless(saved.name)}.")


@word_list.command("all")
@json_option
@data_dir_option
def all_lists(as_json: bool) -> None:
    """Name the saved lists."""
    store = open_store()
    sound, warnings = word_lists.every_list(store)
    lists = [list_summary(store, each) for each in sound]
    warn(warnings)
    if as_json:
        for each in lists:
            say_json(each)
    elif lists:
        rows = [
            (each["name"], each["count"], each["player"]["name"] if each["player"] else "everyone")
            for each in lists
        ]
        say_lines(table(["List", "Words", "For"], rows))
    else:
        say("There are no lists yet. Add one with `wordgames list import FILE --name NAME`.")


@word_list.command()
@click.argument("name")
@json_option
@data_dir_option
def show(name: str, as_json: bool) -> None:
    """Show a list's words, with their themes and meanings."""
    found = load_list(open_store(), word_lists.list_id(name))
    if as_json:
        for word in found.words:
            say_json(word_view(word))
    else:
        rows = [(each.written, each.theme, each.meaning) for each in found.words]
        say_lines(table(["Word", "Theme", "Meaning"], rows))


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
        say(f"{click.style(word.written, bold=True)}: {', '.join(suited) or 'no game'}")
        for game, why in games.items():
            if why:
                say(click.style(f"    Not {game_named(game).title}. {why}", dim=True))


@word_list.command()
@click.argument("name")
@click.argument("entry")
@click.argument("text", required=False)
@click.option("--sense", type=int, metavar="N", help="Take the dictionary's meaning number N.")
@data_dir_option
def meaning(name: str, entry: str, text: str | None, sense: int | None) -> None:
    """Give an entry a meaning of your own, or one of the dictionary's. With neither, show those."""
    store, id_, lexicon = open_store(), word_lists.list_id(name), open_lexicon()
    senses = dict(enumerate(senses_of(read_term(entry), lexicon), 1))
    if sense is not None and text is not None:
        raise Mistake("Give a meaning or --sense, not both.")
    if sense is not None and sense not in senses:
        raise Mistake(f"The dictionary has {counted(len(senses), 'meaning')} for that entry.")
    if (chosen := senses[sense] if sense else text) is None:
        load_list(store, id_)
        say_lines([f"{n}  {each}" for n, each in senses.items()] or ["The dictionary has none."])
        return
    saved = set_meaning(store, id_, entry, chosen, lexicon)
    say(harmless(f"{saved.written}: {saved.meaning or 'left to the dictionary'}"))


@word_list.command()
@click.argument("name")
@file_options
@data_dir_option
def save(name: str, file: Path, replace: bool) -> None:
    """Save a list to a file, which a colleague can read with `list import`."""
    found = load_list(open_store(), word_lists.list_id(name))
    save_file(file, list_bundle(found).encoded(), found.name, replace=replace)


@word_list.command()
@click.argument("name")
@data_dir_option
def remove(name: str) -> None:
    """Remove a list. Lessons keep the puzzles made from it."""
    remove_list(open_store(), word_lists.list_id(name))
    say(f"Removed {harmless(name)}.")
