"""What one running server has, within reach of any request."""

from dataclasses import dataclass, field

from flask import Flask, current_app

from wordgames.engine.play.seat import Clock
from wordgames.engine.records.store import Store
from wordgames.web.http.limits import Limiter


@dataclass(frozen=True)
class Site:
    store: Store
    clock: Clock
    names: tuple[str, ...]
    limiter: Limiter = field(default_factory=Limiter)
    watched: dict[str, float] = field(default_factory=dict)  # when the host last saw each group

    def attach(self, app: Flask) -> None:
        app.extensions["wordgames"] = self


def site() -> Site:
    return site_of(current_app)


def site_of(app: Flask) -> Site:
    found: Site = app.extensions["wordgames"]
    return found
