"""Serving under waitress, for Windows, with the same lanes and time limits as under gunicorn."""

import json
import logging
import select
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import RequestEntityTooLarge

from wordgames.web.http.lanes import LANES, QUICK, LaneFinder
from wordgames.web.serving.connections import LARGEST_SENT, LARGEST_UNSPOOLED, Connections

_TICK = 0.2  # seconds between looks at the timers
_MOST_SELECTED = 500  # Windows can wait on only 512 sockets at once.
_GLANCE = 0.005  # the wait on the first of them, when there are more
_NEVER = 2**40


class _TooLarge(RequestEntityTooLarge):  # type: ignore[misc]
    def to_response(self, _ident: object = None) -> tuple[str, list[tuple[str, str]], bytes]:
        body = json.dumps({"error": "That is too large."}).encode()
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body


class _TimedChannel(HTTPChannel):  # type: ignore[misc]
    """waitress's connection, whose own time limit lets a trickle or a slow reader stay for ever."""

    too_large = False
    _draining = False

    def __init__(self, server: Any, *args: object, **kwargs: object) -> None:
        super().__init__(server, *args, **kwargs)
        self.timer = server.connections.opened(self._hang_up)

    def received(self, data: bytes) -> None:
        self.timer.received(len(data))
        if not self._draining:
            super().received(data)

    def send(self, data: bytes, do_close: bool = True) -> int:
        size: int = super().send(data, do_close)
        self.timer.sent(size)
        return size

    def service(self) -> None:
        try:
            super().service()
        finally:
            with self.requests_lock:
                if not self.requests:
                    self.timer.restart()

    def handle_close(self) -> None:
        if self.too_large and not self._draining:
            # To hang up on a browser that is still sending would hide the refusal from it.
            self._draining, self.will_close = True, False
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
        else:
            self._hang_up()

    def _hang_up(self) -> None:
        self.server.connections.closed(self.timer)
        super().handle_close()


class _Lanes:
    """Takes the place of waitress's one pool of threads."""

    def __init__(self, lane_of: LaneFinder) -> None:
        self._lane_of = lane_of
        self._pools = {lane: ThreadedTaskDispatcher() for lane in LANES}
        for lane, pool in self._pools.items():
            pool.set_thread_count(lane.threads)

    def add_task(self, channel: _TimedChannel) -> None:
        request = channel.requests[0]
        if isinstance(request.error, RequestEntityTooLarge):
            request.error, channel.too_large = _TooLarge(""), True
        channel.timer.stop()
        lane = QUICK if request.error else self._lane_of(request.command, request.path)
        self._pools[lane].add_task(channel)


def run(
    app: WSGIApplication, lane_of: LaneFinder, listener: socket.socket, started: Callable[[], None]
) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A queue is no fault.
    sockets: dict[int, Any] = {}
    server = create_server(
        app,
        map=sockets,
        _dispatcher=_Lanes(lane_of),
        sockets=[listener],
        backlog=2048,
        clear_untrusted_proxy_headers=False,
        log_socket_errors=False,
        max_request_header_size=32 * 1024,
        max_request_body_size=LARGEST_SENT,
        inbuf_overflow=LARGEST_UNSPOOLED,
        outbuf_high_watermark=_NEVER,  # Past it, a thread would wait for the client.
        connection_limit=_NEVER,  # `Connections` has the limits.
        channel_timeout=_NEVER,
    )
    server.channel_class, server.connections = _TimedChannel, Connections()
    started()
    with suppress(KeyboardInterrupt):
        while True:
            next_look = time.monotonic() + _TICK
            while time.monotonic() < next_look:
                _poll(sockets)
            server.connections.drop_overdue()


def _poll(sockets: dict[int, Any]) -> None:
    """Read and write whatever is ready, looking at the sockets in batches that Windows can take."""
    numbers = list(sockets)
    wait = _TICK if len(numbers) <= _MOST_SELECTED else _GLANCE
    for first in range(0, len(numbers), _MOST_SELECTED):
        batch = [n for n in numbers[first : first + _MOST_SELECTED] if n in sockets]
        readers = [n for n in batch if sockets[n].readable()]
        writers = [n for n in batch if sockets[n].writable()]
        if readers or writers:
            readers, writers, _ = select.select(readers, writers, [], 0 if first else wait)
        # Handling one socket may close another.
        for channel in filter(None, map(sockets.get, readers)):
            wasyncore.read(channel)
        for channel in filter(None, map(sockets.get, writers)):
            wasyncore.write(channel)
