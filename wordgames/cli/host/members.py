"""`wordgames group`: the commands for a group's players."""

import sys
import time
from datetime import date
from typing import BinaryIO

import click

from wordgames.cli.context import open_store, take_seat
from wordgames.cli.host.reading import names_in, roster_options
from wordgames.cli.options import (
    GAMES,
    daily_level_options,
    data_dir_option,
    date_option,
    json_option,
    level_given,
    together,
)
from wordgames.cli.terminal.output import say, say_json, say_lines, say_rows, table, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games import daily_games, game_named
from wordgames.engine.hosting.lessons.replays import grant_replay
from wordgames.engine.hosting.roster import editing, erasing, misplayed
from wordgames.engine.hosting.roster.members import member_view, present
from wordgames.engine.hosting.sharing.transfers import transfer_member
from wordgames.engine.records.groups import group_named
from wordgames.engine.records.roster import Member, member_named, members_of
from wordgames.engine.records.store import Store

yes_option = click.option("--yes", is_flag=True, help="Don't ask whether you are sure.")
_one_player = together(click.argument("group"), click.argument("player"), data_dir_option)


@click.command()
@click.argument("group")
@json_option
@data_dir_option
def players(group: str, as_json: bool) -> None:
    """A group's roster."""
    store = open_store()
    members = members_of(store, group_named(store, group).id)
    listed = [*present(members), *(member for member in members.values() if member.removed)]
    if as_json:
        for member in listed:
            say_json({**member_view(member), "removed": member.removed})
    else:
        rows = ((m.name, _state(m), "yes" if m.pin else "") for m in listed)
        say_lines(table(("Name", "State", "PIN"), rows))


@click.command()
@click.argument("group")
@click.argument("names", nargs=-1)
@roster_options
@data_dir_option
def add(
    group: str,
    names: tuple[str, ...],
    file: BinaryIO | None,
    columns: tuple[str, ...],
    dry_run: bool,
) -> None:
    """Add players by name, or from a roster. It says which names were already there."""
    if not (names or file):
        raise click.UsageError("Give some names, or --file.")
    store = open_store()
    found = group_named(store, group)
    listed = names_in(file, columns, dry_run=dry_run)
    if not dry_run:
        added, _, notes = editing.add_members(store, found.id, [*names, *listed])
        say(f"Added {len(added)}: {', '.join(added)}." if added else "Nobody is new.")
        warn(notes)


@click.command()
@_one_player
@click.argument("new_name")
def rename(group: str, player: str, new_name: str) -> None:
    """Rename a player. Their records follow."""
    store, member = _find(group, player)
    renamed = editing.change_member(store, member.group, member.id, name=new_name)
    say(f"{member.name} is now {renamed.name}.")


@click.command()
@_one_player
@click.option("--undo", is_flag=True, help="Bring a removed player back.")
def remove(group: str, player: str, undo: bool) -> None:
    """Take a player off the roster and the boards. Their records are kept."""
    store, member = _find(group, player, or_removed=undo)
    editing.change_member(store, member.group, member.id, removed=not undo)
    say(f"{member.name} is {'back' if undo else 'removed'}.")


@click.command()
@_one_player
@yes_option
def erase(group: str, player: str, yes: bool) -> None:
    """Erase a player and all their records, for good."""
    store, member = _find(group, player, or_removed=True)
    make_sure(f"{member.name} and all their records", yes=yes)
    erasing.erase_member(store, member.group, member.id)
    say(f"Erased {member.name}. Backups made before now still hold their records.")


@click.command()
@_one_player
@click.option("--pin", metavar="DIGITS", help="A new PIN. With none, the name is free to pick.")
def reset(group: str, player: str, pin: str | None) -> None:
    """Reset a player's PIN, and sign them out of every device."""
    store, member = _find(group, player)
    editing.reset_member(store, member.group, member.id, pin)
    say(f"{member.name} can join again {'with the new PIN' if pin else 'by picking their name'}.")


@click.command()
@_one_player
@click.argument("game", type=GAMES)
@daily_level_options(daily_games())
@date_option("The puzzle's date. By default, today.")
def replay(group: str, player: str, game: str, day: date | None, **levels: str | None) -> None:
    """Let a player play a daily again. Their first round stays the one that counts."""
    seat = take_seat(player, group)
    grant_replay(seat, game_named(game), level_given(levels), day)
    say(f"{seat.player.name} can play it again.")


@click.command()
@_one_player
@json_option
def rounds(group: str, player: str, as_json: bool) -> None:
    """A player's latest rounds, with the ids that `move` and `discard` take."""
    store, member = _find(group, player)
    rows = misplayed.latest_rounds(store, member.player, time.time())
    columns = ("date", "title", "level", "source", "result", "id")
    say_rows(rows, columns, f"{member.name} has played nothing yet.", as_json=as_json)


@click.command()
@_one_player
@click.argument("ids", nargs=-1, required=True, metavar="ROUND...")
@click.option("--to", required=True, metavar="PLAYER", help="Who really played them.")
def move(group: str, player: str, ids: tuple[str, ...], to: str) -> None:
    """Move rounds played under the wrong name, with their replays, to their real player."""
    (store, member), (_, other) = _find(group, player), _find(group, to)
    count = misplayed.move_rounds(store, member.player, ids, other.player, time.time())
    say(f"Moved {counted(count, 'round')} from {member.name} to {other.name}.")


@click.command()
@_one_player
@click.argument("ids", nargs=-1, required=True, metavar="ROUND...")
@yes_option
def discard(group: str, player: str, ids: tuple[str, ...], yes: bool) -> None:
    """Erase rounds and their replays, so that the player can open those puzzles afresh."""
    store, member = _find(group, player)
    make_sure(f"those rounds of {member.name}'s", yes=yes)
    count = misplayed.discard_rounds(store, member.player, ids, time.time())
    say(f"Discarded {counted(count, 'round')}.")


@click.command()
@_one_player
@click.option("--to", required=True, metavar="GROUP", help="Their new group.")
def transfer(group: str, player: str, to: str) -> None:
    """Move a player to another group, with their rounds, words and PIN."""
    store, member = _find(group, player)
    target = group_named(store, to)
    transfer_member(store, group_named(store, group), member.id, target, time.time())
    say(f"{member.name} is now in {target.name}, and joins with its code, {target.code}.")


COMMANDS = [players, add, rename, remove, erase, reset, replay, rounds, move, discard, transfer]


def make_sure(what: str, *, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise Mistake(f"This would erase {what} for good. Add --yes to go ahead.")
    click.confirm(f"Erase {what} for good?", abort=True)


def _find(group: str, name: str, *, or_removed: bool = False) -> tuple[Store, Member]:
    store = open_store()
    members = members_of(store, group_named(store, group).id)
    member = member_named(members, name)
    if member is None and or_removed:
        key = name_key(read_name(name))
        member = next((m for m in members.values() if name_key(m.name) == key), None)
    if member is None:
        raise Mistake("That group has no member of that name.")
    return store, member


def _state(member: Member) -> str:
    return "removed" if member.removed else "joined" if member.taken else "not yet joined"
