"""Appeals and house rules, for the host."""

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.house_rules import rulings
from wordgames.web.host import host, hosted_group
from wordgames.web.http.bodies import Body
from wordgames.web.site import site


@host.get("/groups/<group_id>/appeals")
def appeals(group_id: str) -> Json:
    return {"appeals": rulings.list_appeals(site().store, hosted_group(group_id), site().clock())}


@host.post("/groups/<group_id>/appeals/<appeal_id>")
def decide_appeal(group_id: str, appeal_id: str) -> Json:
    body, group = Body.read(), hosted_group(group_id)
    allow, kind = body.need("allow", bool), body.get("kind", str)
    rulings.decide_appeal(site().store, group, appeal_id, kind, site().clock(), allow=allow)
    return appeals(group_id)


@host.get("/groups/<group_id>/rules")
def house_rules(group_id: str) -> Json:
    return {"rules": rulings.list_rules(site().store, hosted_group(group_id))}


@host.post("/groups/<group_id>/rules")
def make_rule(group_id: str) -> Json:
    body, group = Body.read(), hosted_group(group_id)
    words = body.texts("words")
    action, kind = body.need("action", str), body.get("kind", str)
    rulings.make_rule(site().store, group, action, words, kind, site().clock())
    return house_rules(group_id)


@host.delete("/groups/<group_id>/rules/<rule_id>")
def withdraw_rule(group_id: str, rule_id: str) -> Json:
    rulings.withdraw_rule(site().store, hosted_group(group_id), rule_id, site().clock())
    return house_rules(group_id)
