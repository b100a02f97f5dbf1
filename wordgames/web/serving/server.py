"""Running the app: under gunicorn, or on Windows, which has none, under waitress."""

import errno
import gc
import os
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from wsgiref.types import WSGIApplication

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.utils import redirect

from wordgames.engine.core.errors import Mistake
from wordgames.engine.play.upkeep import warm_up
from wordgames.engine.records.disk.serving import served_at
from wordgames.web.http.lanes import lane_finder
from wordgames.web.serving.background import Background
from wordgames.web.serving.chores import start_chores
from wordgames.web.site import site_of

SERVER = "waitress" if sys.platform == "win32" else "gunicorn"
_PORTS_TRIED = 20


def listen(port: int, *, lan: bool) -> socket.socket:
    """Take the port here, so that failing to is one line and not a server's log."""
    try:
        if lan:
            # Windows and macOS would share the port, and leave `localhost` to the other program.
            socket.create_server(("127.0.0.1", port)).close()
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        reason = (
            "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        )
        raise Mistake(f"Can't listen on port {port}: {reason}. Try another with --port.") from None


def listen_from(first: int, *, lan: bool) -> socket.socket:
    """Take this port, or else the next one that is free. Raises a Mistake if none is near."""
    last = first + _PORTS_TRIED - 1
    for port in range(first, last + 1):
        with suppress(Mistake):
            return listen(port, lan=lan)
    raise Mistake(f"Can't listen on any port from {first} to {last}. Try another with --port.")


def running_at(root: Path) -> str | None:
    """Return the address of a server that is running on this data folder."""
    address = served_at(root)
    if port := re.fullmatch(r"http://localhost:(\d{1,5})/[\w/-]*", address):
        # Of two servers on one folder, the one that wrote its address may have stopped.
        with suppress(OSError), socket.create_connection(("127.0.0.1", int(port[1])), timeout=2):
            return address
    return None


def mounted(app: WSGIApplication, prefix: str, *, behind_proxy: bool) -> WSGIApplication:
    """Return the app under a sub-path such as `/games`, perhaps trusting a proxy's headers."""
    if prefix:
        app = DispatcherMiddleware(redirect(f"{prefix}/"), {prefix: app})
    return ProxyFix(app, x_for=1, x_proto=1) if behind_proxy else app


def settle_memory() -> None:
    """Stop the garbage collector searching what is loaded for good, which holds up every move."""
    gc.freeze()
    gc.set_threshold(20_000)


def warm_up_and_keep_up(app: Flask) -> None:
    """Load the games, and send heavy routes and chores to a background process."""
    site = site_of(app)
    # Damage is reported to whoever asks for that record.
    with suppress(Mistake):
        warm_up(site.store, site.clock())
    settle_memory()
    start_chores(Background(app))


def run(
    app: Flask,
    listener: socket.socket,
    started: Callable[[], None],
    prefix: str = "",
    *,
    behind_proxy: bool = False,
) -> None:
    """Serve until stopped. `started` is called first, in the process that will answer."""
    server = import_module(f"{__package__}.under_{SERVER}")
    settle_memory()
    whole = mounted(app, prefix, behind_proxy=behind_proxy)
    server.run(whole, lane_finder(app, prefix), listener, started)
