"""`wordgames define`."""

from collections.abc import Iterator
from textwrap import wrap
from typing import BinaryIO

import click

from wordgames.cli.options import data_dir_option, json_option
from wordgames.cli.terminal.layout import WIDTH
from wordgames.cli.terminal.output import harmless, say_json, say_lines
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.definitions import Lookup, in_a_sentence, look_up

_LARGEST_FILE = 5 * 2**20


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--words", "file", type=click.File("rb"), metavar="FILE", help="One on each line.")
@json_option
@data_dir_option
def define(words: tuple[str, ...], file: BinaryIO | None, as_json: bool) -> None:
    """Say what words mean, and the age at which each is learnt.

    \b
    wordgames define harvest
    wordgames define "food chain" --json
    """
    if not (words or file):
        raise click.UsageError("Give some words, or --words FILE.")
    judge = open_lexicon()
    for found in [look_up(text, judge) for text in words] + (
        _from_file(file, judge) if file else []
    ):
        if as_json:
            say_json(found)
        else:
            say_lines([*_lines(found), ""])


def _from_file(file: BinaryIO, judge: Judge) -> list[Lookup]:
    data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise Mistake(f"That file is too large. The limit is {_LARGEST_FILE // 2**20} MB.")
    found = []
    for number, line in enumerate(decode(data).split("\n"), 1):
        # A spreadsheet may quote a cell, and pad its row with separators.
        if text := line.strip(' \t,;"'):
            try:
                found.append(look_up(text, judge))
            except Mistake as mistake:
                raise Mistake(f"Line {number}: {mistake}") from None
    return found


def _lines(found: Lookup) -> Iterator[str]:
    if found["word"]:
        age = f"  learnt at about {found['age']}" if found["age"] else ""
        yield click.style(harmless(found["word"]), bold=True) + click.style(age, dim=True)
    if not found["senses"]:
        yield f"  {in_a_sentence(found)}"
    for sense in found["senses"]:
        text = f"{sense['part']}: {sense['text']}"
        yield from wrap(text, WIDTH, initial_indent="  ", subsequent_indent="    ")
        for line in wrap(sense["example"] or "", WIDTH - 4):
            yield click.style(f"    {line}", dim=True)
    if found["source"] == "WordNet":
        yield click.style("  From WordNet, by Princeton University.", dim=True)
