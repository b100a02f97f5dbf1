"""Founding and changing groups. Names and join codes are unique under the store's lock."""

from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.text.lengths import is_overlong
from wordgames.engine.core.text.names import name_key
from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.roster.editing import add_members, read_names
from wordgames.engine.hosting.roster.members import present
from wordgames.engine.hosting.roster.settings import (
    KeptLevels,
    Settings,
    SettingsView,
    cautions,
    settings_of,
    with_settings,
)
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.groups import (
    Group,
    change_group,
    every_group,
    group_ids,
    load_group,
    save_group,
)
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.store import Store

MOST_GROUPS = 200
CODE_LENGTH = 6
# No vowels, so that no code spells anything, and no digits, which are a keyboard away on a phone.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


class GroupView(SettingsView):
    id: str
    code: str
    players: int
    signed_in: int  # how many of them a device still holds
    today: str
    cautions: list[str]


def readable_groups(store: Store) -> tuple[list[Group], list[str]]:
    """Return the groups that open, in order of name, and a sentence for each that doesn't."""

    def whole(group_id: str) -> Group:
        members_of(store, group_id)
        return load_group(store, group_id)

    sound, warnings = sift(whole, group_ids(store))
    return sorted(sound, key=lambda group: name_key(group.name)), warnings


def group_view(store: Store, group: Group, now: Moment) -> GroupView:
    members = present(members_of(store, group.id))
    return {
        "id": group.id,
        "code": group.code,
        "players": len(members),
        "signed_in": sum(bool(member.seal) for member in members),
        "cautions": cautions(group, members),
        "today": group.today(now).isoformat(),
        **settings_of(group),
    }


def found_group(
    store: Store, settings: Settings, names: Iterable[str] = (), levels: KeptLevels | None = None
) -> Group:
    """Make and save a group. It has its own calendar unless the settings say otherwise."""
    if settings.name is UNSET:
        raise Mistake("A group needs a name.")
    group = with_settings(Group(token(6), seed=token(16)), settings, levels)
    roster = read_names(names)
    with store.lock(store.root):
        others = every_group(store)
        if len(others) >= MOST_GROUPS:
            raise Mistake(f"A server holds at most {MOST_GROUPS} groups.")
        group = replace(_uniquely_named(group, others), code=_new_code(others))
        save_group(store, group)
    add_members(store, group.id, roster)
    return group


def change_settings(
    store: Store, group_id: str, settings: Settings, levels: KeptLevels | None = None
) -> Group:
    with store.lock(store.root):
        others = every_group(store)
        return change_group(
            store,
            group_id,
            lambda group: _uniquely_named(with_settings(group, settings, levels), others),
        )


def renew_code(store: Store, group_id: str) -> Group:
    """Give a group a new join code. Those who joined by the old one stay in."""
    with store.lock(store.root):
        code = _new_code(every_group(store))
        return change_group(store, group_id, lambda group: replace(group, code=code))


def group_with_code(store: Store, text: str) -> Group:
    """Return the group with this code, ignoring case, spaces and dashes. Raises NotFound."""
    code = "" if is_overlong(text) else "".join(filter(str.isalnum, fold(text))).upper()
    for group in every_group(store):
        if code and group.code == code:
            return group
    raise NotFound("No group has that code. Check it with your host.")


def _uniquely_named(group: Group, others: Iterable[Group]) -> Group:
    if any(o.id != group.id and name_key(o.name) == name_key(group.name) for o in others):
        raise Mistake("There is already a group of that name.")
    return group


def _new_code(others: list[Group]) -> str:
    dice = Dice(token())
    while True:
        code = "".join(dice.sample(_CODE_LETTERS, CODE_LENGTH))
        if all(other.code != code for other in others):
            return code
