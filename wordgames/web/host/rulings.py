"""Appeals and house rules, for the host."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.hosting.house_rules import rulings
from wordgames.engine.hosting.house_rules.appeals import (
    AppealView,
    allow_appeal,
    decline_appeal,
    list_appeals,
)
from wordgames.engine.records.groups import HOME, Group, load_group
from wordgames.web.host import host, hosted_group
from wordgames.web.http.bodies import read_body
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class AppealList(TypedDict):
    appeals: list[AppealView]


class RuleList(TypedDict):
    rules: list[rulings.RuleView]


class MadeRule(RuleList):
    message: str


class _DecisionBody(Struct, frozen=True):
    allow: bool
    kind: str | None = None


class _RuleBody(Struct, frozen=True):
    action: str
    words: tuple[str, ...] = ()
    kind: str | None = None


@host.get("/groups/<group_id>/appeals")
def appeals(group_id: str) -> AppealList:
    return {"appeals": list_appeals(site().store, _ruled_group(group_id), site().clock())}


@host.post("/groups/<group_id>/appeals/<appeal_id>")
@heavy
def decide_appeal(group_id: str, appeal_id: str) -> AppealList:
    body, group = read_body(_DecisionBody), _ruled_group(group_id)
    if body.allow:
        allow_appeal(site().store, group, appeal_id, body.kind, site().clock())
    else:
        decline_appeal(site().store, group, appeal_id, site().clock())
    return appeals(group_id)


@host.get("/groups/<group_id>/rules")
def house_rules(group_id: str) -> RuleList:
    return {"rules": rulings.list_rules(site().store, _ruled_group(group_id))}


@host.post("/groups/<group_id>/rules")
@heavy
def make_rule(group_id: str) -> MadeRule:
    body, group, now = read_body(_RuleBody), _ruled_group(group_id), site().clock()
    message = rulings.make_rule(site().store, group, body.action, body.words, body.kind, now)
    return {**house_rules(group_id), "message": message}


@host.delete("/groups/<group_id>/rules/<rule_id>")
def withdraw_rule(group_id: str, rule_id: str) -> RuleList:
    rulings.withdraw_rule(site().store, _ruled_group(group_id), rule_id, site().clock())
    return house_rules(group_id)


def _ruled_group(group_id: str) -> Group:
    """Guests have no roster or settings, but they do have appeals and house rules."""
    return load_group(site().store, HOME) if group_id == HOME else hosted_group(group_id)
