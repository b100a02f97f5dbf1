"""The servers that are measured, each in a process of its own on loopback, and a light client.

`python -m benchmarks.serving real|bare FOLDER` serves, and prints its port.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flask import Flask, request

from wordgames.engine.core.game import Json
from wordgames.engine.records.disk.files import make_folder, replace_file
from wordgames.engine.records.store import Store
from wordgames.web import create_app
from wordgames.web.serving import server
from wordgames.web.serving.connections import PATIENCE

ROUND_FILE_BYTES = 2000  # about what a day's round file holds in mid-round


class Served(NamedTuple):
    port: int
    pid: int

    def megabytes(self) -> float:
        """Return the resident memory of all its processes. Shared pages count in each."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = [list(map(int, line.split())) for line in listing.splitlines()]
        family = {self.pid, *(pid for pid, parent, _ in rows if parent == self.pid)}
        return sum(rss for *ids, rss in rows if family.intersection(ids)) / 1024


@contextmanager
def serving(which: str, folder: Path) -> Iterator[Served]:
    command = [sys.executable, "-m", "benchmarks.serving", which, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Served(int(process.stdout.readline()), process.pid)
        finally:
            process.terminate()


class Browser:
    """One kept-alive connection and its cookies. Any answer but a 200 is an error."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.last_used = 0.0

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Return the connection, which is a new one if the server may soon drop the old."""
        if self.streams is None or time.monotonic() - self.last_used > PATIENCE / 2:
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
            self.last_used = time.monotonic()
        return self.streams

    async def call(self, path: str, body: Json | None = None) -> Json:
        reader, writer = await self.connect()
        self.last_used = time.monotonic()
        data = "" if body is None else json.dumps(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: {'; '.join(self.cookies.values())}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().splitlines()
        length = 0
        for name, _, value in (line.partition(": ") for line in lines):
            if name == "Content-Length":
                length = int(value)
            elif name == "Set-Cookie":
                self.cookies[value.partition("=")[0]] = value.partition(";")[0]
        answer: Json = json.loads(await reader.readexactly(length))
        if " 200 " not in status:
            raise RuntimeError(f"{path}: {status}: {answer}")
        return answer

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()


@asynccontextmanager
async def asleep(port: int, silent: int, stalled: int) -> AsyncIterator[None]:
    """Keep connections open that send nothing, or half a request. One that is dropped returns."""
    half = b"POST /api/rounds/0/moves HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{"

    async def sleep(sent: bytes) -> None:
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with closing(writer), suppress(ConnectionError):
                writer.write(sent)
                await reader.read()

    sleepers = [asyncio.create_task(sleep(sent)) for sent in [b""] * silent + [half] * stalled]
    await asyncio.sleep(0.5)
    yield
    for sleeper in sleepers:
        if not sleeper.cancel():
            sleeper.result()


def bare_app(folder: Path) -> Flask:
    """A route that makes a move's durable write and does nothing else."""
    app, made = Flask(__name__), cache(make_folder)

    @app.post("/api/rounds/<name>/moves")
    def move(name: str) -> Json:
        made(folder / name)
        replace_file(folder / name / "rounds.json", request.get_data().ljust(ROUND_FILE_BYTES))
        return {"turn": 0, "refused": None}

    return app


def main(which: str, folder: str) -> None:
    listener, store = server.listen(0, lan=False), Store(Path(folder))
    app = create_app(store) if which == "real" else bare_app(store.root)
    print(listener.getsockname()[1], flush=True)
    server.run(app, listener, lambda: server.warm_up_and_keep_up(app) if which == "real" else None)


if __name__ == "__main__":
    main(*sys.argv[1:])
