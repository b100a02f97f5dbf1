"""`wordgames house`."""

import time

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option, json_option, together
from wordgames.cli.terminal.output import say, say_rows
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.names import name_key
from wordgames.engine.hosting.house_rules import rulings
from wordgames.engine.hosting.house_rules.appeals import allow_appeal, decline_appeal, list_appeals
from wordgames.engine.lexicon.house import ADD, BLOCK
from wordgames.engine.records.groups import HOME, Group, every_group, group_named, load_group
from wordgames.engine.records.store import Store

_in_group = together(click.argument("group"), data_dir_option)
_words = click.argument("words", nargs=-1, required=True, metavar="WORD [WORD]")
_kind = click.option(
    "--kind",
    type=click.Choice([kind.value for kind in Kind], case_sensitive=False),
    help="Which kind of link it is.",
)
_GUESTS = "guests"


@click.group()
@data_dir_option
def house() -> None:
    """Keep a group's house rules, and decide its players' appeals.

    For the players who are in no group, give "guests" as the GROUP.

    \b
    wordgames house add "Class 5" moon cheese --kind spark
    wordgames house block "Class 5" walnut
    wordgames house appeals "Class 5"
    """


@house.command()
@_in_group
@json_option
def rules(group: str, as_json: bool) -> None:
    """The house rules that stand, newest first."""
    columns = ("id", "action", "words", "kind", "note")
    say_rows(rulings.list_rules(*_open(group)), columns, "There are none.", as_json=as_json)


@house.command()
@_in_group
@_words
@_kind
def add(group: str, words: tuple[str, ...], kind: str | None) -> None:
    """Add a word, or a link between two."""
    say(rulings.make_rule(*_open(group), ADD, words, kind, time.time()))


@house.command()
@_in_group
@_words
def block(group: str, words: tuple[str, ...]) -> None:
    """Block a word, or the link between two."""
    say(rulings.make_rule(*_open(group), BLOCK, words, None, time.time()))


@house.command()
@_in_group
@click.argument("rule_id", metavar="ID")
def withdraw(group: str, rule_id: str) -> None:
    """Withdraw a house rule. Past scores stay."""
    rulings.withdraw_rule(*_open(group), rule_id, time.time())
    say("Withdrawn.")


@house.command()
@_in_group
@json_option
def appeals(group: str, as_json: bool) -> None:
    """The links that players say should count, the open ones first."""
    found = list_appeals(*_open(group), time.time())
    columns = ("id", "game", "a", "b", "status", "choices", "players")
    say_rows(found, columns, "There are none.", as_json=as_json)


@house.command()
@_in_group
@click.argument("appeal_id", metavar="ID")
@_kind
def allow(group: str, appeal_id: str, kind: str | None) -> None:
    """Make an appeal's link a house rule. Give --kind if several kinds count in its round."""
    allow_appeal(*_open(group), appeal_id, kind, time.time())
    say("Allowed. It counts at once.")


@house.command()
@_in_group
@click.argument("appeal_id", metavar="ID")
def decline(group: str, appeal_id: str) -> None:
    """Decline an appeal. If it had been allowed, its house rule is withdrawn."""
    decline_appeal(*_open(group), appeal_id, time.time())
    say("Declined.")


def _open(group: str) -> tuple[Store, Group]:
    store = open_store()
    if name_key(group) == _GUESTS and all(name_key(g.name) != _GUESTS for g in every_group(store)):
        return store, load_group(store, HOME)
    return store, group_named(store, group)
