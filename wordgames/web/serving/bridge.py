"""The bridge from an event loop (ASGI) to the app (WSGI).

The loop does all the waiting for clients. A thread is given a request only when it has all come,
and hands back the answer in batches, so a slow client never holds one.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from wordgames.web.http.lanes import LANES, QUICK, LaneFinder
from wordgames.web.serving.connections import LARGEST_SENT, LARGEST_UNSPOOLED, Timer

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_BATCH = 64 * 1024
_UNPREFIXED = ("CONTENT_TYPE", "CONTENT_LENGTH")


class _Answer:
    """One call of the app. Its methods run in a lane's thread."""

    def __init__(self) -> None:
        self.head: Message = {}
        self.finished = False
        self._body: Iterable[bytes] = ()
        self._pieces: Iterator[bytes] = iter(())

    def first_batch(self, app: WSGIApplication, environ: WSGIEnvironment) -> bytes:
        self._body = app(environ, self._start)
        self._pieces = iter(self._body)
        return self.next_batch()

    def next_batch(self) -> bytes:
        batch = b""
        for piece in self._pieces:
            batch += piece
            if len(batch) >= _BATCH:
                return batch
        self.close()
        return batch

    def close(self) -> None:
        if not self.finished:
            self.finished = True
            getattr(self._body, "close", lambda: None)()

    def _start(self, status: str, headers: list[tuple[str, str]], _error: object = None, /) -> Any:
        encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        self.head = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


class Bridge:
    def __init__(self, app: WSGIApplication, lane_of: LaneFinder) -> None:
        self._app, self._lane_of = app, lane_of
        self._pools = {lane: ThreadPoolExecutor(lane.threads, lane.name) for lane in LANES}

    async def __call__(self, timer: Timer, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        with SpooledTemporaryFile(LARGEST_UNSPOOLED) as body:
            environ = _environ(scope, body)
            size = int(environ.get("CONTENT_LENGTH", 0))
            if size <= LARGEST_SENT:
                try:
                    size = await _read_into(body, receive)
                except ConnectionError:
                    return
            # Past the limit, the app refuses it by this length and reads nothing.
            environ["CONTENT_LENGTH"] = str(size)
            await self._answer(timer, environ, send, last=size <= LARGEST_SENT)
        if size > LARGEST_SENT:
            # To hang up on a browser that is still sending would hide the refusal from it.
            while (await receive()).get("more_body"):
                pass
            await send({"type": "http.response.body"})

    async def _answer(
        self, timer: Timer, environ: WSGIEnvironment, send: Send, *, last: bool
    ) -> None:
        in_thread, answer = asyncio.get_running_loop().run_in_executor, _Answer()
        pool = self._pools[self._lane_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])]
        timer.stop()
        try:
            batch = await in_thread(pool, answer.first_batch, self._app, environ)
        finally:
            timer.restart()
        await send(answer.head)
        while len(batch) > _BATCH or not answer.finished:
            await send({"type": "http.response.body", "body": batch[:_BATCH], "more_body": True})
            timer.sent(_BATCH)
            batch = batch[_BATCH:]
            if not (batch or answer.finished):
                batch = await in_thread(self._pools[QUICK], answer.next_batch)
        await send({"type": "http.response.body", "body": batch, "more_body": not last})


async def _read_into(body: IO[bytes], receive: Receive) -> int:
    """Read a body, up to just past the limit, and return its size. Raises ConnectionError."""
    size, more = 0, True
    while more and size <= LARGEST_SENT:
        message = await receive()
        if message["type"] != "http.request":
            raise ConnectionError
        size += body.write(message.get("body", b""))
        more = message.get("more_body", False)
    body.seek(0)
    return size


def _environ(scope: Message, body: IO[bytes]) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name, sent in scope["headers"]:
        # A name with an underscore could pass for one that a proxy sets. Chunks are joined by now.
        if b"_" in name or name == b"transfer-encoding":
            continue
        key, value = name.decode("latin-1").upper().replace("-", "_"), sent.decode("latin-1")
        if key not in _UNPREFIXED:
            key = f"HTTP_{key}"
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ
