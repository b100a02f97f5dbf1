"""Serving under gunicorn: one worker, whose event loop waits for all clients."""

import asyncio
import os
import resource
import signal
import socket
import time
from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.asgi.protocol import ASGIProtocol
from gunicorn.workers.gasgi import ASGIWorker

from wordgames.web.http.lanes import LaneFinder
from wordgames.web.serving.bridge import Bridge
from wordgames.web.serving.connections import Connections

_TICK = 0.2  # seconds between looks at the timers
_GRACE = 2  # seconds for the answers in hand when the server is stopped
_BACKLOG = 2048
_ACCEPTED_AT_ONCE = 64
_FILES_WANTED = 8192


class _TimedProtocol(ASGIProtocol):  # type: ignore[misc]
    """gunicorn's HTTP, which by itself waits for ever for a first request or a slow reader."""

    def __init__(self, worker: "Worker", connections: Connections) -> None:
        super().__init__(worker)
        self._all = connections

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._timer = self._all.opened(transport.abort)
        self.app: Callable[..., object] = partial(self.worker.asgi, self._timer)
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._timer.received(len(data))
        super().data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._all.closed(self._timer)
        super().connection_lost(error)


class Worker(ASGIWorker):  # type: ignore[misc]
    def run(self) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The master decides what that means.
        self.loop.run_until_complete(self._serve_until_stopped())
        os._exit(0)  # Threads may still be waiting for heavy work that nobody will read.

    async def _serve_until_stopped(self) -> None:
        connections, listener = Connections(), self.sockets[0].sock
        # A connection may also need a file for its body, and the store needs some.
        connections.most = min(connections.most, _allow_many_files() // 3)
        server = await self.loop.create_server(
            partial(_TimedProtocol, self, connections), sock=listener, backlog=_ACCEPTED_AT_ONCE
        )
        listener.listen(_BACKLOG)
        while self.alive and self.ppid == os.getppid():
            self.notify()
            connections.drop_overdue()
            await asyncio.sleep(_TICK)
        server.close()
        give_up = time.monotonic() + _GRACE
        while connections.any_being_answered() and time.monotonic() < give_up:
            await asyncio.sleep(_TICK / 10)


class _Master(Arbiter):  # type: ignore[misc]
    def __init__(self, application: BaseApplication) -> None:
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(application)

    def handle_hup(self) -> None:
        """Stop when the terminal is closed, where gunicorn would reload."""
        if not self._under_nohup:
            self.handle_term()


def run(
    app: WSGIApplication, lane_of: LaneFinder, listener: socket.socket, started: Callable[[], None]
) -> None:
    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": 1,  # Limits and caches live in this one process.
        "worker_class": Worker,
        "asgi_loop": "asyncio",
        "keepalive": 3600,  # The connection's own timer comes first.
        "graceful_timeout": _GRACE + 1,
        "loglevel": "warning",
        "control_socket_disable": True,
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Bridge:
            # This is called in the worker. A thread started before the fork would not be there.
            started()
            return Bridge(app, lane_of)

    _Master(Application()).run()


def _allow_many_files() -> int:
    """Return how many files may be open. macOS allows 256 unless it is asked for more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(_FILES_WANTED, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted
