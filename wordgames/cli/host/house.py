"""`wordgames house`."""

import time

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option, json_option, together
from wordgames.cli.terminal.output import say, say_rows
from wordgames.engine.core.judge import Kind
from wordgames.engine.hosting.house_rules import rulings
from wordgames.engine.lexicon.house import ADD, BLOCK
from wordgames.engine.records.groups import Group, group_named
from wordgames.engine.records.store import Store

_in_group = together(click.argument("group"), data_dir_option)
_words = click.argument("words", nargs=-1, required=True, metavar="WORD [WORD]")
_kind = click.option(
    "--kind",
    type=click.Choice([kind.value for kind in Kind], case_sensitive=False),
    help="Which kind of link it is.",
)
_LATER = "It holds for rounds begun from now on."


@click.group()
@data_dir_option
def house() -> None:
    """Keep a group's house rules, and decide its players' appeals.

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
    rulings.make_rule(*_open(group), ADD, words, kind, time.time())
    say(f"Added. {_LATER}")


@house.command()
@_in_group
@_words
def block(group: str, words: tuple[str, ...]) -> None:
    """Block a word, or the link between two."""
    rulings.make_rule(*_open(group), BLOCK, words, None, time.time())
    say(f"Blocked. {_LATER}")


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
    found = rulings.list_appeals(*_open(group), time.time())
    columns = ("id", "game", "a", "b", "status", "players")
    say_rows(found, columns, "There are none.", as_json=as_json)


@house.command()
@_in_group
@click.argument("appeal_id", metavar="ID")
@_kind
def allow(group: str, appeal_id: str, kind: str | None) -> None:
    """Make an appeal's link a house rule. Give --kind if its game has several kinds of link."""
    rulings.decide_appeal(*_open(group), appeal_id, kind, time.time(), allow=True)
    say(f"Allowed. {_LATER}")


@house.command()
@_in_group
@click.argument("appeal_id", metavar="ID")
def decline(group: str, appeal_id: str) -> None:
    """Decline an appeal."""
    rulings.decide_appeal(*_open(group), appeal_id, None, time.time(), allow=False)
    say("Declined.")


def _open(group: str) -> tuple[Store, Group]:
    store = open_store()
    return store, group_named(store, group)
