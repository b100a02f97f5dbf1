"""`wordgames solve toy`."""

import click

from tests.toy.engine.games.toy.setter import WORDS
from wordgames.cli.terminal.output import say_lines


@click.command()
@click.argument("letter")
def toy(letter):
    """List the words that start with a letter."""
    say_lines(word for word in WORDS if word.startswith(letter))
