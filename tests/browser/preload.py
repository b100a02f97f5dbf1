"""Importing this loads, once, what every forked server would otherwise load for itself."""

import gc
import pkgutil
import tempfile
import time
from importlib import import_module
from pathlib import Path

from flask import Flask
from jinja2 import BytecodeCache

from tests import savings
from wordgames.engine import games
from wordgames.engine.play.upkeep import warm_up
from wordgames.engine.records.store import Store
from wordgames.web import create_app

LATE_IMPORTS = (
    "tests.browser.forking",
    "wordgames.cli.host.serve",
    "wordgames.web.serving.server",
    "wordgames.web.serving.under_gunicorn",
    *(module.name for module in pkgutil.walk_packages(games.__path__, f"{games.__name__}.")),
)


class _Templates(BytecodeCache):
    """Compiled templates, which outlive the app that compiled them."""

    def __init__(self):
        self.kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self.kept.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.kept[bucket.key, bucket.checksum] = bucket.code


def _preload(store):
    for name in LATE_IMPORTS:
        import_module(name)
    app = create_app(store)
    for name in app.jinja_env.list_templates(["html"]):
        app.jinja_env.get_template(name)
    warm_up(store, time.time())


savings.use(savings.CHEAP)
Flask.jinja_options = {"bytecode_cache": _Templates()}
with tempfile.TemporaryDirectory() as folder:
    _preload(Store(Path(folder)))
gc.freeze()
