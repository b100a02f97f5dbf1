"""`wordgames calendar`."""

from datetime import date

import click

from wordgames.cli.context import open_calendar, open_group, open_store
from wordgames.cli.options import (
    GAMES,
    age_option,
    as_date,
    daily_level_options,
    data_dir_option,
    group_option,
    level_given,
)
from wordgames.cli.terminal.output import say, warn
from wordgames.cli.tools.listing import name_of, words_of
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import token
from wordgames.engine.games import daily_games, game_named
from wordgames.engine.hosting.roster.settings import cautions
from wordgames.engine.play.dailies.schedule import pin_words, set_seed


@click.group()
@data_dir_option
def calendar() -> None:
    """Make the calendar your own: set a private seed, or pin and unpin puzzles."""


@calendar.command()
@click.argument("text", required=False)
@click.option("--random", "at_random", is_flag=True, help="Use a seed that nobody knows.")
@click.option("--public", is_flag=True, help="Go back to the public calendar.")
@group_option
@data_dir_option
def seed(text: str | None, at_random: bool, public: bool, group: str | None) -> None:
    """Set a lasting private seed. Puzzles already played, saved or pinned stay as they are.

    \b
    wordgames calendar seed "our house"
    wordgames calendar seed --public
    """
    store = open_store()
    found = open_group(store, group)
    if (text is not None) + at_random + public > 1:
        raise click.UsageError("Give just one of a seed, --random and --public.")
    if text is not None or at_random or public:
        found = set_seed(store, found.id, token(16) if at_random else text)
    say(f"The calendar is {'private' if found.seed else 'the public one'}.")
    warn(cautions(found, []))


_PIN_EXAMPLES = (
    f"wordgames calendar pin 2030-03-14 {game.name} {' '.join(game.example_words)}"
    for game in daily_games()
)


@calendar.command(epilog="\n".join(["\b", *_PIN_EXAMPLES]))
@click.argument("day", metavar="YYYY-MM-DD", callback=as_date)
@click.argument("game", type=GAMES)
@click.argument("words", nargs=-1, required=True)
@daily_level_options(daily_games())
@age_option
@group_option
@data_dir_option
def pin(
    day: date,
    game: str,
    words: tuple[str, ...],
    band: Band | None,
    group: str | None,
    **levels: str | None,
) -> None:
    """Choose the puzzle for a date not yet played. An unsolvable one is refused."""
    level = level_given(levels)
    pinned = pin_words(open_calendar(group, band), day, game_named(game), words, level)
    say(f"Pinned for {day}. {name_of(pinned)}: {words_of(game, pinned)}. Par {pinned['par']}.")


@calendar.command()
@click.argument("day", metavar="YYYY-MM-DD", callback=as_date)
@click.argument("game", type=GAMES)
@daily_level_options(daily_games())
@age_option
@group_option
@data_dir_option
def unpin(day: date, game: str, band: Band | None, group: str | None, **levels: str | None) -> None:
    """Remove a pin that nobody has played. The date gets the calendar's own puzzle back."""
    found, level = open_calendar(group, band), level_given(levels)
    found.unpin(day, found.slot(game_named(game), level))
    say(f"{game_named(game).title} is no longer pinned for {day}.")
