"""A group's settings, as a host sees and changes them."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from wordgames.engine.core.bands import Band, Spelling, band_for_age
from wordgames.engine.core.dates import read_date, zone_named
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.text.names import read_name
from wordgames.engine.core.views import with_details
from wordgames.engine.games import check_level, every_game, game_named
from wordgames.engine.records.groups import PUBLIC_SEED, Group
from wordgames.engine.records.roster import Member

MOST_DATES_OFF = 1000

_AS_GIVEN = (
    "band",
    "spelling",
    "joining",
    "nicknames",
    "hide_rankings",
    "hold_solutions",
    "require_pins",
)

KeptLevels = Mapping[str, Sequence[str]]  # by the name of each game whose levels are to change


class Settings(Struct, frozen=True):
    """The settings that a host wants changed. One that is unset stays as it is."""

    name: str | UnsetType | None = UNSET
    zone: str | UnsetType | None = UNSET  # None is the server's
    calendar: str | UnsetType = UNSET
    band: Band | UnsetType = UNSET
    age: int | UnsetType = UNSET  # another way to give the band
    spelling: Spelling | UnsetType = UNSET
    weekdays_off: list[int] | UnsetType = UNSET
    dates_off: list[str] | UnsetType = UNSET
    joining: bool | UnsetType = UNSET
    nicknames: bool | UnsetType = UNSET
    hide_rankings: bool | UnsetType = UNSET
    hold_solutions: bool | UnsetType = UNSET
    require_pins: bool | UnsetType = UNSET


class SettingsView(TypedDict):
    """A group's settings. Each game with levels adds those kept, under its `level_plural`."""

    name: str
    zone: str | None
    calendar: str
    band: Band
    spelling: Spelling
    weekdays_off: list[int]
    dates_off: list[str]
    joining: bool
    nicknames: bool
    hide_rankings: bool
    hold_solutions: bool
    require_pins: bool


def games_with_levels() -> list[AnyGame]:
    return [game for game in every_game() if game.levels]


def kept_levels(group: Group, game: AnyGame) -> list[str]:
    return [level for level in game.levels if level not in group.levels_off]


def settings_of(group: Group) -> SettingsView:
    """Return a group's settings. The seed is left out, since it gives away every answer."""
    view: SettingsView = {
        "name": group.name,
        "zone": group.zone,
        "calendar": "public" if group.seed == PUBLIC_SEED else "own",
        "band": group.band,
        "spelling": group.spelling,
        "weekdays_off": list(group.weekdays_off),
        "dates_off": list(group.dates_off),
        "joining": group.joining,
        "nicknames": group.nicknames,
        "hide_rankings": group.hide_rankings,
        "hold_solutions": group.hold_solutions,
        "require_pins": group.require_pins,
    }
    return with_details(view, {g.level_plural: kept_levels(group, g) for g in games_with_levels()})


def cautions(group: Group, members: Sequence[Member]) -> list[str]:
    """Return a sentence for each setting that protects less than the host would think."""
    found = []
    if group.hold_solutions and group.seed == PUBLIC_SEED:
        found.append(
            "Guests have the public calendar too, so a player who switches to the guest can see "
            "a held answer. Give the group its own calendar to prevent that."
        )
    unguarded = [member.name for member in members if member.taken and member.pin is None]
    if group.require_pins and unguarded:
        found.append(
            f"No PIN yet: {', '.join(unguarded)}. Whoever next switches to one of them chooses "
            "it, unless you set it first by resetting that player."
        )
    return found


def with_settings(group: Group, wanted: Settings, levels: KeptLevels | None = None) -> Group:
    """Return the group with these changes made. Raises a Mistake for one that can't be."""
    if wanted.name is None:
        raise Mistake("A group needs a name.")
    if wanted.name is not UNSET:
        group = replace(group, name=read_name(wanted.name))
    if wanted.zone is not UNSET:
        zone_named(wanted.zone)
        group = replace(group, zone=wanted.zone)
    if wanted.calendar is not UNSET:
        group = replace(group, seed=_seed(group, wanted.calendar))
    if wanted.age is not UNSET:
        group = replace(group, band=band_for_age(wanted.age))
    for game, kept in (levels or {}).items():
        group = replace(group, levels_off=_levels_off(group, game_named(game), kept))
    if wanted.weekdays_off is not UNSET:
        group = replace(group, weekdays_off=_weekdays(wanted.weekdays_off))
    if wanted.dates_off is not UNSET:
        group = replace(group, dates_off=_dates(wanted.dates_off))
    given = {name: getattr(wanted, name) for name in _AS_GIVEN}
    return replace(group, **{name: new for name, new in given.items() if new is not UNSET})


def _seed(group: Group, calendar: str) -> str:
    if calendar not in ("own", "public"):
        raise Mistake("A group's calendar is `own` or `public`.")
    return group.seed or token(16) if calendar == "own" else PUBLIC_SEED


def _levels_off(group: Group, game: AnyGame, kept: Sequence[str]) -> tuple[str, ...]:
    for level in kept:
        check_level(game, level)
    if not any(kept):
        raise Mistake(f"Keep at least one of the {game.level_plural}.")
    others = [level for level in group.levels_off if level not in game.levels]
    return (*others, *(level for level in game.levels if level not in kept))


def _weekdays(days: list[int]) -> tuple[int, ...]:
    if not set(days) < set(range(7)):
        raise Mistake("Weekdays go from 0 for Monday to 6, and not every one can be a day off.")
    return tuple(sorted(set(days)))


def _dates(texts: list[str]) -> tuple[str, ...]:
    days = {read_date(text).isoformat() for text in texts}
    if len(days) > MOST_DATES_OFF:
        raise Mistake(f"A group has at most {MOST_DATES_OFF} dates off.")
    return tuple(sorted(days))
