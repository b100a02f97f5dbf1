"""A group's settings, as a host sees and changes them."""

from collections.abc import Callable
from typing import Any

from wordgames.engine.core.dates import read_date, zone_named
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import Json
from wordgames.engine.core.text.names import read_name
from wordgames.engine.games import check_level, every_game, game_named
from wordgames.engine.records.groups import PUBLIC_SEED, Group

MOST_DATES_OFF = 1000

_SWITCHES = ("joining", "nicknames", "hide_rankings", "hold_solutions")
_LEVELS = {game.level_plural: game.name for game in every_game() if game.levels}


def settings_of(group: Group) -> Json:
    """The seed is left out: whoever had it could work out every answer."""
    return {
        "name": group.name,
        "zone": group.zone,
        "calendar": "public" if group.seed == PUBLIC_SEED else "own",
        **{
            setting: [level for level in game_named(game).levels if level not in group.levels_off]
            for setting, game in _LEVELS.items()
        },
        "weekdays_off": list(group.weekdays_off),
        "dates_off": list(group.dates_off),
        **{switch: getattr(group, switch) for switch in _SWITCHES},
    }


def with_settings(group: Group, wanted: Json) -> Group:
    """The group with whichever settings are named in `wanted`, or a Mistake."""
    for setting, change in _CHANGES.items():
        if setting in wanted:
            group = change(group, setting, wanted[setting])
    return group


def _name(group: Group, setting: str, value: object) -> Group:
    if not isinstance(value, str):
        raise Mistake("A group needs a name.")
    return group._replace(name=read_name(value))


def _zone(group: Group, setting: str, value: object) -> Group:
    zone = None if value is None else str(value)
    zone_named(zone)
    return group._replace(zone=zone)


def _calendar(group: Group, setting: str, value: object) -> Group:
    if value not in ("own", "public"):
        raise Mistake("A group's calendar is `own` or `public`.")
    return group._replace(seed=group.seed or token(16) if value == "own" else PUBLIC_SEED)


def _levels(group: Group, setting: str, value: object) -> Group:
    game, chosen = game_named(_LEVELS[setting]), _items(setting, value, str)
    for level in chosen:
        check_level(game, level)
    if not any(chosen):
        raise Mistake(f"Keep at least one of the {setting}.")
    others = [level for level in group.levels_off if level not in game.levels]
    return group._replace(levels_off=(*others, *(x for x in game.levels if x not in chosen)))


def _weekdays_off(group: Group, setting: str, value: object) -> Group:
    days = set(_items(setting, value, int))
    if not days < set(range(7)):
        raise Mistake("Weekdays go from 0 for Monday to 6, and not every one can be a day off.")
    return group._replace(weekdays_off=tuple(sorted(days)))


def _dates_off(group: Group, setting: str, value: object) -> Group:
    days = {read_date(text).isoformat() for text in _items(setting, value, str)}
    if len(days) > MOST_DATES_OFF:
        raise Mistake(f"A group has at most {MOST_DATES_OFF} dates off.")
    return group._replace(dates_off=tuple(sorted(days)))


def _switch(group: Group, setting: str, value: Any) -> Group:
    if not isinstance(value, bool):
        raise Mistake(f"`{setting}` must be true or false.")
    change: Json = {setting: value}
    return group._replace(**change)


def _items(setting: str, value: object, kind: type) -> list[Any]:
    if not (isinstance(value, list) and all(type(item) is kind for item in value)):
        raise Mistake(f"`{setting}` must be a list of {'numbers' if kind is int else 'text'}.")
    return value


_CHANGES: dict[str, Callable[[Group, str, object], Group]] = {
    "name": _name,
    "zone": _zone,
    "calendar": _calendar,
    **dict.fromkeys(_LEVELS, _levels),
    "weekdays_off": _weekdays_off,
    "dates_off": _dates_off,
    **dict.fromkeys(_SWITCHES, _switch),
}
