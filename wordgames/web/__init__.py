"""The web front: an app factory, a JSON API, and pages that use nothing but that API."""

import time
from collections.abc import Callable
from typing import Any

from flask import Flask
from werkzeug.routing import Rule

from wordgames.engine.hosting.roster.erasing import finish_erasures
from wordgames.engine.play.seat import Clock
from wordgames.engine.records.account import secret_key
from wordgames.engine.records.disk.guest_space import GuestSpace
from wordgames.engine.records.store import Store
from wordgames.web import games, host
from wordgames.web.host_pages import host_pages
from wordgames.web.http import assets, cookies, delivery, errors, guards
from wordgames.web.player import api
from wordgames.web.player.appeals import appeals
from wordgames.web.player.devices import devices
from wordgames.web.player.joining import joining
from wordgames.web.player.lesson import lesson
from wordgames.web.player.meanings import meanings
from wordgames.web.player.pages import pages
from wordgames.web.serving import reach
from wordgames.web.signing_in import signing_in
from wordgames.web.site import Site


class _LazyRule(Rule):
    """Compiles the code that builds its address only if asked, as few routes ever are."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        builder = None

        def build(rule: Rule, /, **values: object) -> tuple[str, str]:
            nonlocal builder
            builder = builder or Rule._compile_builder(rule, append_unknown)
            return builder(rule, **values)

        return build


class _App(Flask):
    url_rule_class = _LazyRule

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No route is async, so Flask needn't inspect every hook on every request."""
        return func


def create_app(store: Store, *, clock: Clock = time.time, names: tuple[str, ...] = ()) -> Flask:
    """The app over a store. `names` are host names to answer to besides the local ones."""
    finish_erasures(store)
    store.guest_space = GuestSpace(store.root)
    app = _App(__name__, static_folder=None)
    Site(store, clock, names).attach(app)
    cookies.install(app, secret_key(store))
    guards.install(app)
    errors.install(app)
    delivery.install(app)
    assets.install(app, games.web_folders())
    games.install(app)
    app.register_blueprint(api.api)
    app.register_blueprint(appeals)
    app.register_blueprint(meanings)
    reach.install(app)
    app.register_blueprint(joining)
    app.register_blueprint(devices)
    app.register_blueprint(lesson)
    app.register_blueprint(signing_in)
    host.install(app)
    app.register_blueprint(pages)
    app.register_blueprint(host_pages)
    app.add_url_rule("/healthz", "healthz", lambda: {"ok": True})
    return app
