"""Options that several commands share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

import click

from wordgames.engine.core.bands import Band, read_band
from wordgames.engine.games import REGISTRY

if TYPE_CHECKING:
    from wordgames.engine.core.game import AnyGame

F = TypeVar("F", bound=Callable[..., Any])

DATA_DIR = "wordgames.data_dir"


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _keep_data_dir(ctx: click.Context, _param: click.Parameter, folder: str | None) -> None:
    # An unset shell variable must not scatter records in the working folder.
    if folder == "":
        raise click.BadParameter("Name a folder.")
    if folder is not None:
        ctx.meta[DATA_DIR] = folder


def as_date(_ctx: click.Context, _param: click.Parameter, text: str | None) -> date | None:
    from wordgames.engine.core.dates import read_date

    return None if text is None else read_date(text)


# Accepted before or after the command's name, since people put it in both places.
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False),
    expose_value=False,
    callback=_keep_data_dir,
    help="Where records are kept. Also WORDGAMES_DATA; by default, your user data folder.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
group_option = click.option("--group", metavar="NAME", help="A household or class on this machine.")
player_options = together(
    click.option("--player", metavar="NAME", help="Whose records to use. By default, your own."),
    group_option,
)


def as_band(_ctx: click.Context, _param: click.Parameter, text: str | None) -> Band | None:
    return None if text is None else read_band(text)


age_option = click.option(
    "--age",
    "band",
    metavar="YEARS",
    callback=as_band,
    help="Words for this age. The bands are 6-7, 8-9 and 10-12, and 13 and up is adult.",
)


def date_option(meaning: str) -> Callable[[F], F]:
    return click.option("--date", "day", metavar="YYYY-MM-DD", callback=as_date, help=meaning)


range_options = together(
    date_option("The first date. By default, today."),
    click.option("--days", type=int, default=1, help="How many days, up to ten years."),
)


class _GameChoice(click.Choice[str]):
    """A game's name. The registry is read at each use, and no game is loaded."""

    case_sensitive = False

    def __init__(self) -> None:
        pass

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return tuple(REGISTRY)


GAMES = _GameChoice()


def level_choice(game: "AnyGame") -> click.Choice[str]:
    return click.Choice(game.levels, case_sensitive=False)


def level_options(games: Iterable["AnyGame"], meaning: str) -> Callable[[F], F]:
    """Return an option for each game that has levels. `meaning` may hold `{title}`."""
    return together(
        *(
            click.option(
                f"--{game.level_name}",
                type=level_choice(game),
                help=meaning.format(title=game.title),
            )
            for game in games
            if game.levels
        )
    )


def daily_level_options(games: Iterable["AnyGame"]) -> Callable[[F], F]:
    """Return the options that say which of a date's dailies is meant. `level_given` reads them."""
    several = (game for game in games if game.daily_per_level)
    return level_options(several, "For {title}. By default, its easiest.")


def level_given(levels: Mapping[str, str | None]) -> str:
    return next(filter(None, levels.values()), "")
