"""Appeals and house rules, for the host."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.hosting.house_rules import rulings
from wordgames.web.host import host, hosted_group
from wordgames.web.http.bodies import read_body
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class AppealList(TypedDict):
    appeals: list[rulings.AppealView]


class RuleList(TypedDict):
    rules: list[rulings.RuleView]


class _DecisionBody(Struct, frozen=True):
    allow: bool
    kind: str | None = None


class _RuleBody(Struct, frozen=True):
    action: str
    words: tuple[str, ...] = ()
    kind: str | None = None


@host.get("/groups/<group_id>/appeals")
def appeals(group_id: str) -> AppealList:
    return {"appeals": rulings.list_appeals(site().store, hosted_group(group_id), site().clock())}


@host.post("/groups/<group_id>/appeals/<appeal_id>")
@heavy
def decide_appeal(group_id: str, appeal_id: str) -> AppealList:
    body, group = read_body(_DecisionBody), hosted_group(group_id)
    rulings.decide_appeal(
        site().store, group, appeal_id, body.kind, site().clock(), allow=body.allow
    )
    return appeals(group_id)


@host.get("/groups/<group_id>/rules")
def house_rules(group_id: str) -> RuleList:
    return {"rules": rulings.list_rules(site().store, hosted_group(group_id))}


@host.post("/groups/<group_id>/rules")
@heavy
def make_rule(group_id: str) -> RuleList:
    body, group = read_body(_RuleBody), hosted_group(group_id)
    rulings.make_rule(site().store, group, body.action, body.words, body.kind, site().clock())
    return house_rules(group_id)


@host.delete("/groups/<group_id>/rules/<rule_id>")
def withdraw_rule(group_id: str, rule_id: str) -> RuleList:
    rulings.withdraw_rule(site().store, hosted_group(group_id), rule_id, site().clock())
    return house_rules(group_id)
