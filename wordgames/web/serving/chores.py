"""What a server does unasked, in its background process."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Thread
from typing import NamedTuple

from flask import Flask
from werkzeug.exceptions import InternalServerError

from wordgames.engine.core.dates import Moment
from wordgames.engine.play.upkeep import new_pars, summarise
from wordgames.engine.records.store import Store
from wordgames.web.serving.background import Background
from wordgames.web.site import site_of


class Chore(NamedTuple):
    steps: Callable[[Store, Moment], Iterator[None]]
    every: float  # seconds


CHORES = (Chore(new_pars, 5), Chore(summarise, 3600))
_FIRST_AFTER = 5  # seconds, so that the server's own start comes first


def start_chores(background: Background) -> None:
    for chore in CHORES:
        Thread(target=_repeat, args=(background, chore), daemon=True).start()


def _repeat(background: Background, chore: Chore) -> None:
    time.sleep(_FIRST_AFTER)
    while True:
        # The background process has logged why, and is started afresh if it died.
        with suppress(InternalServerError):
            list(background.run(_do, chore))
        time.sleep(chore.every)


def _do(app: Flask, chore: Chore) -> Iterator[None]:
    """Take a quarter of the process's time, and leave the rest to those who are waiting."""
    site, began = site_of(app), time.thread_time()
    for _ in chore.steps(site.store, site.clock()):
        time.sleep(3 * (time.thread_time() - began))
        began = time.thread_time()
    yield
