"""Running the app: under gunicorn, or on Windows, which has none, under waitress."""

import errno
import gc
import os
import socket
import sys
import time
from collections.abc import Callable
from threading import Thread
from wsgiref.types import WSGIApplication

from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.utils import redirect

from wordgames.engine.core.errors import Mistake
from wordgames.engine.play.upkeep import summarise
from wordgames.engine.records.store import Store

# Browsers hold idle connections open, which would starve a small pool.
THREADS = 64
_UPKEEP_EVERY = 3600


def listen(port: int, *, lan: bool) -> socket.socket:
    """Take the port here, so that failing to is one line and not a server's log."""
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        reason = (
            "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        )
        raise Mistake(f"Can't listen on port {port}: {reason}. Try another with --port.") from None


def mounted(app: WSGIApplication, prefix: str, *, behind_proxy: bool) -> WSGIApplication:
    """The app under a sub-path such as `/games`, trusting one proxy's word on who is calling."""
    if prefix:
        app = DispatcherMiddleware(redirect(f"{prefix}/"), {prefix: app})
    return ProxyFix(app, x_for=1, x_proto=1) if behind_proxy else app


def settle_memory() -> None:
    """Stop the garbage collector searching what is loaded for good, which holds up every move."""
    gc.freeze()
    gc.set_threshold(20_000)


def keep_up(store: Store) -> None:
    """Keep the summaries fresh for ever, taking a tenth of the server's time while it does."""
    while True:
        began = time.monotonic()
        for _ in summarise(store, time.time()):
            time.sleep(9 * (time.monotonic() - began))
            began = time.monotonic()
        time.sleep(_UPKEEP_EVERY)


if sys.platform == "win32":

    def run(app: WSGIApplication, listener: socket.socket, chore: Callable[[], None]) -> None:
        import waitress

        settle_memory()
        Thread(target=chore, daemon=True).start()
        waitress.serve(
            app,
            sockets=[listener],
            threads=THREADS,
            connection_limit=500,
            clear_untrusted_proxy_headers=False,
        )

else:

    def run(app: WSGIApplication, listener: socket.socket, chore: Callable[[], None]) -> None:
        from gunicorn.app.base import BaseApplication

        settings = {
            "bind": f"fd://{listener.detach()}",
            "workers": 1,  # limits and caches live in this one process
            "worker_class": "gthread",
            "threads": THREADS,
            "worker_connections": 2500,
            "keepalive": 15,
            "graceful_timeout": 2,
            "loglevel": "warning",
            "control_socket_disable": True,
        }

        class Server(BaseApplication):  # type: ignore[misc]
            def load_config(self) -> None:
                for name in settings.keys() & self.cfg.settings.keys():
                    self.cfg.set(name, settings[name])

            def load(self) -> WSGIApplication:
                # Called in the worker: a thread started before the fork would not be there.
                Thread(target=chore, daemon=True).start()
                return app

        _allow_many_connections()
        settle_memory()
        Server().run()

    def _allow_many_connections() -> None:
        """macOS allows a program 256 open files unless it asks, and a class needs more."""
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
