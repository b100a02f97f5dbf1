"""`wordgames age`."""

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import as_band, data_dir_option, player_options
from wordgames.cli.terminal.output import harmless, say
from wordgames.engine.core.bands import Band
from wordgames.engine.hosting.roster.editing import set_band


@click.command()
@click.argument("band", metavar="[YEARS]", required=False, callback=as_band)
@click.option("--clear", is_flag=True, help="Go back to the group's band, or to adult.")
@player_options
@data_dir_option
def age(band: Band | None, clear: bool, player: str | None, group: str | None) -> None:
    """Show or choose the age that a player's words suit. Their records and streaks are kept.

    \b
    wordgames age 7 --player Sam
    wordgames age adult
    """
    if band and clear:
        raise click.UsageError("Give an age or --clear, not both.")
    seat = take_seat(player, group)
    if band or clear:
        set_band(seat.store, seat.group.id, seat.player.id, band)
        seat = take_seat(player, group)
    say(f"{harmless(seat.player.name)} plays in the band: {seat.band.label}.")
