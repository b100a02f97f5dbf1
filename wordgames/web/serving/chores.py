"""What a server does unasked, in its background process."""

import time
from collections.abc import Iterator
from contextlib import suppress

from flask import Flask
from werkzeug.exceptions import InternalServerError

from wordgames.engine.play.upkeep import summarise
from wordgames.web.serving.background import Background
from wordgames.web.site import site_of

_FIRST_AFTER = 3  # seconds, so that the server's own start comes first
_EVERY = 3600


def keep_up(background: Background) -> None:
    """Keep the summaries fresh for ever."""
    time.sleep(_FIRST_AFTER)
    while True:
        # The background process has logged why, and is started afresh if it died.
        with suppress(InternalServerError):
            list(background.run(_summarise, None))
        time.sleep(_EVERY)


def _summarise(app: Flask, _: None) -> Iterator[None]:
    """Take a quarter of the process's time, and leave the rest to those who are waiting."""
    site = site_of(app)
    began = time.thread_time()
    for _step in summarise(site.store, site.clock()):
        time.sleep(3 * (time.thread_time() - began))
        began = time.thread_time()
    yield
