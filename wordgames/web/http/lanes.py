"""Lanes: each has a queue and threads of its own, so that slow requests never hold up a move."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from flask import Flask
from werkzeug.exceptions import HTTPException


class Lane(NamedTuple):
    name: str
    threads: int


QUICK = Lane("quick", 16)  # enough to overlap their waits for a slow disk
PLAYERS_HEAVY = Lane("players-heavy", 2)
HOSTS_HEAVY = Lane("hosts-heavy", 3)  # so that a teacher doesn't queue behind a class's reviews
PASSWORDS = Lane("passwords", 1)
LANES = (QUICK, PLAYERS_HEAVY, HOSTS_HEAVY, PASSWORDS)

LaneFinder = Callable[[str, str], Lane]  # takes a method and a path

V = TypeVar("V", bound=Callable[..., object])


def in_lane(lane: Lane) -> Callable[[V], V]:
    """Give a route a lane. This suits one that waits, and `heavy` suits one that computes."""

    def mark(view: V) -> V:
        vars(view)["lane"] = lane
        return view

    return mark


def lane_finder(app: Flask, prefix: str = "") -> LaneFinder:
    """Return a function that gives a request's lane before any thread has taken it."""
    routes = app.url_map.bind("")

    @lru_cache(maxsize=2048)
    def lane_of(method: str, path: str) -> Lane:
        try:
            endpoint, _ = routes.match(path.removeprefix(prefix), method)
        except HTTPException:
            return QUICK
        lane: Lane = getattr(app.view_functions[endpoint], "lane", QUICK)
        return HOSTS_HEAVY if lane is PLAYERS_HEAVY and endpoint.startswith("host.") else lane

    return lane_of
