"""`wordgames bank`"""

import click

from wordgames.cli.context import open_calendar
from wordgames.cli.options import data_dir_option, json_option
from wordgames.cli.terminal.layout import labelled
from wordgames.cli.terminal.output import say_json, say_lines
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.words import fold
from wordgames.engine.games.trimtram import lists


@click.command()
@click.argument("theme", nargs=-1)
@click.option("--group", metavar="NAME", help="Leave out the words that this group blocks.")
@json_option
@data_dir_option
def bank(theme: tuple[str, ...], group: str | None, as_json: bool) -> None:
    """Show the bank, the themed words that TrimTram's daily comes from.

    THEME is any part of a theme's name.

    \b
    wordgames bank
    wordgames bank animals --json
    """
    wanted = fold(" ".join(theme))
    whole = lists.open_bank(open_calendar(group).judge)
    themes = {name: words for name, words in whole.items() if wanted in name.lower()}
    if not themes:
        raise Mistake("The bank has no such theme. `wordgames bank` shows them all.")
    for name, words in themes.items():
        if as_json:
            for word in words:
                say_json({"word": word, "theme": name})
        else:
            heading = f"{click.style(name, bold=True)} ({len(words)})"
            say_lines([heading, *labelled("", words, " ", margin=2), ""])
