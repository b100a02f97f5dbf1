"""The servers that are measured, each in a process of its own on loopback, and a light client.

`python -m benchmarks.serving real|bare FOLDER SHIFT` serves, and prints its port. The real one's
clock runs SHIFT seconds ahead.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from flask import Flask, request

from wordgames.engine.core.game import Json
from wordgames.engine.play.upkeep import warm_up
from wordgames.engine.records.disk.files import make_folder, replace_file
from wordgames.engine.records.store import Store
from wordgames.web import create_app
from wordgames.web.serving import server

ROUND_FILE_BYTES = 2000  # about what a day's round file holds in mid-round


class Served(NamedTuple):
    port: int
    pid: int

    def megabytes(self) -> float:
        """The resident memory of the master and its worker together."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = [list(map(int, line.split())) for line in listing.splitlines()]
        return sum(rss for *ids, rss in rows if self.pid in ids) / 1024


@contextmanager
def serving(which: str, folder: Path, shift: float = 0) -> Iterator[Served]:
    command = [sys.executable, "-m", "benchmarks.serving", which, str(folder), str(shift)]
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

    async def call(self, path: str, body: Json | None = None) -> Json:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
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


def bare_app(folder: Path) -> Flask:
    """A route that makes a move's durable write and does nothing else."""
    app = Flask(__name__)

    @app.post("/api/rounds/<name>/moves")
    def move(name: str) -> Json:
        path, data = folder / name / "rounds.json", request.get_data().ljust(ROUND_FILE_BYTES)
        try:
            replace_file(path, data)
        except FileNotFoundError:
            make_folder(path.parent)
            replace_file(path, data)
        return {"turn": 0, "refused": None}

    return app


def main(which: str, folder: str, shift: str) -> None:
    listener, store = server.listen(0, lan=False), Store(Path(folder))
    if which == "real":
        app = create_app(store, clock=lambda: time.time() + float(shift))
        warm_up(store, time.time())
    else:
        app = bare_app(store.root)
    print(listener.getsockname()[1], flush=True)
    server.run(app, listener, lambda: server.start_background(app) if which == "real" else None)


if __name__ == "__main__":
    main(*sys.argv[1:])
