"""The `wordgames` command. Each subcommand is a module here, imported only when it runs."""

import os
import sys
from pathlib import Path

import click

from wordgames import __version__
from wordgames.cli.lazy import LazyGroup
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import harmless, say
from wordgames.engine.core.errors import Mistake

COMMANDS = {
    "play": ".play.command",
    "rules": ".play.rules",
    "stats": ".play.stats",
    "age": ".play.age",
    "board": ".play.board",
    "archive": ".play.archive",
    "bank": ".games.trimtram.bank",
    "define": ".tools.define",
    "link": ".tools.link",
    "daily": ".tools.daily",
    "solve": ".tools.solve",
    "serve": ".host.serve",
    "host": ".host.account",
    "group": ".host.group",
    "calendar": ".host.calendar",
    "list": ".host.lists",
    "lesson": ".host.lesson",
    "homework": ".host.homework",
    "words": ".host.words",
    "house": ".host.house",
    "export": ".host.export",
    "backup": ".host.backup",
    "restore": ".host.restore",
    "agreement": ".tools.agreement",
    "completion": ".tools.completion",
}


@click.group(cls=LazyGroup, modules=lambda: COMMANDS)
@click.version_option(
    __version__, "--version", prog_name="wordgames", message="%(prog)s %(version)s"
)
@data_dir_option
def wordgames() -> None:
    """Three daily word games: TrimTram, Polyphonia and the Synonym Ladder.

    \b
    wordgames play trimtram      today's TrimTram
    wordgames play practice      learn the words of a list
    wordgames serve              all of them, in a browser
    """


def main(args: list[str] | None = None) -> int:
    """Run a command. Whatever goes wrong is told in one line, never in a traceback."""
    _stand_in_for_closed_streams()
    try:
        status = wordgames.main(args, "wordgames", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        say(error.format_message())
        return 0
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except Mistake as error:
        return _fail(str(error), 1)
    except (click.Abort, KeyboardInterrupt):
        return 130
    except OSError as error:
        _drop_unwritable_output()
        return _fail(f"{error.filename or 'Output'}: {error.strerror or error}.", 1)
    return status if isinstance(status, int) else 0


def _stand_in_for_closed_streams() -> None:
    """Replace any closed stream, since a scheduled job that has none still wants its work done."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def _fail(message: str, status: int) -> int:
    say(f"wordgames: {' '.join(harmless(message).split())}", err=True)
    return status


def _drop_unwritable_output() -> None:
    """Discard output that can't be written, or Python would retry it on exit and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
