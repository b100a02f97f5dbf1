"""`wordgames host`."""

import sys

import click
from msgspec.structs import replace

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import say
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.hosting.accounts import account
from wordgames.engine.records.groups import HOME, change_group, load_group

_MOST_PIPED = 2**16  # bytes


@click.group()
@data_dir_option
def host() -> None:
    """Set or reset the host's password, and choose what guests may play."""


@host.command()
@click.option("--stdin", "piped", is_flag=True, help="Read it from standard input, for a script.")
@data_dir_option
def password(piped: bool) -> None:
    """Set the password, forgotten or not. Every browser is signed out; the server can stay up.

    \b
    wordgames host password
    wordgames host password --stdin < password.txt
    """
    if piped or not sys.stdin.isatty():
        chosen = _piped_line()
    else:
        chosen = click.prompt("New password", hide_input=True, confirmation_prompt="Once more")
    account.set_password(open_store(), chosen)
    say("The host's password is set.")


@host.command()
@data_dir_option
def reset() -> None:
    """Forget the password, and make a one-time link for choosing another in a browser."""
    store = open_store()
    account.forget_password(store)
    say("The password is forgotten; groups and records are kept. Choose a new one at this link,")
    say("with your server's address in place of localhost:8000 if that differs:")
    say(f"  http://localhost:8000/host#setup={account.setup_token(store)}")


@host.command()
@click.option("--dailies-only/--everything", default=None, help="By default, everything is open.")
@data_dir_option
def guests(dailies_only: bool | None) -> None:
    """Keep Endless and the Archive for members of a group, or open them to all."""
    store = open_store()
    if dailies_only is not None:
        change_group(store, HOME, lambda home: replace(home, dailies_only=dailies_only))
    only = load_group(store, HOME).dailies_only
    say(f"Guests on the web can play {'only the dailies' if only else 'everything'}.")


def _piped_line() -> str:
    """Read a line in whichever encoding it comes. Windows would take UTF-8 for its own."""
    if sys.stdin.isatty() or not hasattr(sys.stdin, "buffer"):
        return sys.stdin.readline().rstrip("\r\n").removeprefix("\ufeff")
    return decode(sys.stdin.buffer.read(_MOST_PIPED)).partition("\n")[0]
