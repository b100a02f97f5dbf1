"""Ways back in for a whole class: after a change of address, and by printed cards."""

import time
from typing import TypedDict

from flask import request

from wordgames.engine.hosting.roster import editing, returning
from wordgames.web.host import host, hosted_group
from wordgames.web.serving.addresses import lan_addresses
from wordgames.web.serving.reach import rejoin_url, site_urls
from wordgames.web.site import site


class AddressNews(TypedDict):
    moved: returning.Moved | None


class Card(TypedDict):
    id: str
    name: str
    url: str


class Cards(TypedDict):
    reachable: bool
    cards: list[Card]


@host.before_request
def _note_watching() -> None:
    """Note which group the host is looking at, whose code then always works."""
    if group_id := (request.view_args or {}).get("group_id"):
        site().watched[group_id] = time.monotonic()


@host.get("/groups/<group_id>/address")
def address_news(group_id: str) -> AddressNews:
    return {"moved": returning.moved(site().store, hosted_group(group_id).id, lan_addresses())}


@host.post("/groups/<group_id>/bring-back")
def bring_back(group_id: str) -> AddressNews:
    returning.bring_back(site().store, hosted_group(group_id).id, lan_addresses(), site().clock())
    return address_news(group_id)


@host.get("/groups/<group_id>/cards")
def cards(group_id: str) -> Cards:
    keys = editing.rejoin_keys(site().store, hosted_group(group_id).id)
    return {
        "reachable": bool(site_urls()),
        "cards": [{"id": m.id, "name": m.name, "url": rejoin_url(key)} for m, key in keys],
    }
