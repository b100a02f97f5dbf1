"""`wordgames group`: the commands for a group as a whole."""

import time
from typing import Any, BinaryIO

import click

from wordgames.cli.context import open_store
from wordgames.cli.host import members
from wordgames.cli.host.reading import names_in, roster_options
from wordgames.cli.options import age_option, data_dir_option, json_option, level_choice, together
from wordgames.cli.terminal.output import harmless, say, say_json, say_lines, table, warn
from wordgames.engine.core.bands import Spelling
from wordgames.engine.hosting.roster import erasing, groups
from wordgames.engine.hosting.roster.editing import founding_notes, sign_out_devices
from wordgames.engine.hosting.roster.settings import (
    KeptLevels,
    Settings,
    games_with_levels,
    kept_levels,
)
from wordgames.engine.records.groups import Group, group_named
from wordgames.engine.records.store import Store

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_settings = together(
    age_option,
    click.option(
        "--spelling",
        type=click.Choice(Spelling, case_sensitive=False),
        help="How the words that are dealt are spelt. By default, either.",
    ),
    click.option("--zone", metavar="NAME", help="Such as Europe/London. By default, the server's."),
    click.option("--calendar", type=click.Choice(("own", "public")), help="By default, its own."),
    *(
        click.option(
            f"--{game.level_name}",
            game.level_plural,
            type=level_choice(game),
            multiple=True,
            help="Each one to keep.",
        )
        for game in games_with_levels()
    ),
    click.option("--days-off", metavar="LIST", help="Such as sat,sun,2030-12-25; or none."),
    click.option("--joining/--no-joining", default=None, help="Whether new devices can join."),
    click.option("--nicknames/--no-nicknames", default=None, help="Or only the roster's names."),
    click.option("--hide-rankings/--show-rankings", default=None, help="From the players."),
    click.option("--hold-solutions/--show-solutions", default=None, help="Until the day's end."),
    click.option("--require-pins/--optional-pins", default=None, help="For a shared device."),
    json_option,
    data_dir_option,
)


@click.group(commands=members.COMMANDS)
@data_dir_option
def group() -> None:
    """Set up a household or a class, and look after its players.

    \b
    wordgames group create "Class 5" --zone Europe/London --days-off sat,sun
    wordgames group add "Class 5" --file roster.csv
    wordgames group create Family Ann Bob Cy Di
    """


@group.command()
@click.argument("name")
@click.argument("players", nargs=-1)
@roster_options
@_settings
def create(
    name: str,
    players: tuple[str, ...],
    file: BinaryIO | None,
    columns: tuple[str, ...],
    dry_run: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a group, with these players, and print its join code."""
    store = open_store()
    settings, levels = _wanted(name=name, **options)
    names = [*players, *names_in(file, columns, dry_run=dry_run, as_json=as_json)]
    if not dry_run:
        _show(store, groups.found_group(store, settings, names, levels), as_json)
        warn(founding_notes(names))


@group.command("list")
@json_option
@data_dir_option
def list_groups(as_json: bool) -> None:
    """Every group, with its join code."""
    store = open_store()
    sound, warnings = groups.readable_groups(store)
    warn(warnings)
    rows = [groups.group_view(store, each, time.time()) for each in sound]
    if as_json:
        for row in rows:
            say_json(row)
    elif rows:
        cells = ((row["name"], row["code"], row["players"]) for row in rows)
        say_lines(table(("Group", "Join code", "Players"), cells))
    else:
        say("There are no groups yet. `wordgames group create NAME` makes one.")


@group.command()
@click.argument("name")
@json_option
@data_dir_option
def show(name: str, as_json: bool) -> None:
    """A group's join code and settings."""
    store = open_store()
    _show(store, group_named(store, name), as_json)


@group.command("set")
@click.argument("group_name", metavar="NAME")
@click.option("--name", metavar="NAME", help="A new name.")
@click.option("--new-code", is_flag=True, help="Replace the join code.")
@_settings
def set_group(group_name: str, new_code: bool, as_json: bool, **options: Any) -> None:
    """Change a group's settings.

    \b
    wordgames group set "Class 5" --no-joining --days-off sat,sun
    """
    store = open_store()
    found = groups.change_settings(store, group_named(store, group_name).id, *_wanted(**options))
    _show(store, groups.renew_code(store, found.id) if new_code else found, as_json)


@group.command("sign-out")
@click.argument("name")
@click.option("--free-names", is_flag=True, help="Names with no PIN can be picked again.")
@data_dir_option
def sign_out(name: str, free_names: bool) -> None:
    """Make every device forget the group's players."""
    store = open_store()
    sign_out_devices(store, group_named(store, name).id, free_names=free_names)
    say("Every device is signed out.")


@group.command()
@click.argument("name")
@members.yes_option
@data_dir_option
def delete(name: str, yes: bool) -> None:
    """Erase a group, its players and all their records, for good."""
    store = open_store()
    found = group_named(store, name)
    members.make_sure(f"{found.name} and all its records", yes=yes)
    erasing.erase_group(store, found, found.name)
    say(f"Erased {found.name}.")


def _wanted(days_off: str | None, **options: Any) -> tuple[Settings, KeptLevels]:
    """Return the settings and the levels that were given."""
    given = {name: value for name, value in options.items() if value not in (None, ())}
    games = [game for game in games_with_levels() if game.level_plural in given]
    levels = {game.name: given.pop(game.level_plural) for game in games}
    if days_off is not None:
        days = set(days_off.lower().replace(",", " ").split()) - {"none"}
        given["weekdays_off"] = [_weekday(day) for day in days if not day[0].isdigit()]
        given["dates_off"] = [day for day in days if day[0].isdigit()]
    return Settings(**given), levels


def _weekday(text: str) -> int:
    """Return the number of a weekday, written like `thu`, `thurs` or `thursdays`."""
    for number, name in enumerate(_WEEKDAYS):
        if len(text) >= 3 and name.startswith(text.removesuffix("s")):
            return number
    raise click.UsageError("--days-off names each weekday or date, as in sat,sun,2030-12-25.")


def _show(store: Store, found: Group, as_json: bool) -> None:
    shown = groups.group_view(store, found, time.time())
    warn(shown["cautions"])
    if as_json:
        say_json(shown)
        return
    days_off = [*(_WEEKDAYS[day][:3] for day in found.weekdays_off), *found.dates_off]
    rows = {
        "Join code": f"{found.code}{'' if found.joining else ' (joining is closed)'}",
        "Players": shown["players"],
        "Nicknames": "allowed" if found.nicknames else "forbidden",
        "PINs": "required" if found.require_pins else "optional",
        "Time zone": found.zone or "the server's",
        "Age band": found.band.label,
        "Spelling": found.spelling.title(),
        "Calendar": shown["calendar"],
        **{
            game.level_plural.capitalize(): ", ".join(kept_levels(found, game))
            for game in games_with_levels()
        },
        "Days off": ", ".join(days_off) or "none",
        "Rankings": "hidden" if found.hide_rankings else "shown",
        "Solutions": "held until the day's end" if found.hold_solutions else "shown after a round",
    }
    say(click.style(harmless(found.name), bold=True))
    say_lines(f"  {label:<14}{value}" for label, value in rows.items())
