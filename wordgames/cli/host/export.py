"""`wordgames export`."""

import sys
import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from wordgames.cli.context import open_group, open_store
from wordgames.cli.host.saving import check_free, save_file
from wordgames.cli.host.words import class_words
from wordgames.cli.options import as_date, data_dir_option, group_option, json_option
from wordgames.cli.terminal.output import say_json, warn
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.knowledge.reports import word_rows, words_csv
from wordgames.engine.hosting.lessons.planning import find_lesson
from wordgames.engine.hosting.lessons.runs import every_run
from wordgames.engine.hosting.results.table import ResultsTable, as_csv


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@group_option
@click.option("--from", "first", metavar="YYYY-MM-DD", callback=as_date, help="The first date.")
@click.option("--to", "last", metavar="YYYY-MM-DD", callback=as_date, help="The last date.")
@click.option("--lesson", metavar="TITLE", help="Only the latest run of this lesson.")
@click.option("--words", is_flag=True, help="Who knows which word, in place of the rounds.")
@click.option("--semicolons", is_flag=True, help="For an Excel that writes 1,5 rather than 1.5.")
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@json_option
@data_dir_option
def export(
    file: Path | None,
    group: str | None,
    first: date | None,
    last: date | None,
    lesson: str | None,
    words: bool,
    semicolons: bool,
    replace: bool,
    as_json: bool,
) -> None:
    """Write each player's dailies and lessons as CSV, to FILE or standard output.

    Without --group, the players are this terminal's.

    \b
    wordgames export results.csv --group "Class 5B"
    """
    if file and as_json:
        raise click.UsageError("--json prints to standard output, so it takes no FILE.")
    if words and (first or last):
        raise click.UsageError("--words says what is known today, so it takes no dates.")
    if file:
        check_free(file, replace=replace)
    separator = ";" if semicolons else ","
    rows, data = (
        _words(group, lesson, separator)
        if words
        else _rounds(group, first, last, lesson, separator)
    )
    if as_json:
        for row in rows:
            say_json(row)
    elif file:
        save_file(file, data, counted(len(rows), "row"), replace=replace)
    else:
        sys.stdout.buffer.write(data)


def _rounds(
    group: str | None, first: date | None, last: date | None, lesson: str | None, separator: str
) -> tuple[Sequence[object], bytes]:
    store = open_store()
    found = open_group(store, group)
    results = ResultsTable(store, found, time.time())
    run = find_lesson(*every_run(store, found.id), text=lesson).id if lesson else None
    rows = results.rows(first, last, run)
    warn(results.warnings)
    return rows, as_csv(rows, separator)


def _words(group: str | None, lesson: str | None, separator: str) -> tuple[Sequence[object], bytes]:
    known = class_words(group, lesson=lesson)
    warn(known.warnings)
    rows = word_rows(known)
    return rows, words_csv(rows, separator)
