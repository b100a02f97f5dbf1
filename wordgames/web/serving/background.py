"""The server's side of its background process, which does heavy work at a low priority.

Threads share one interpreter, so a thread that computes slows every move. A process doesn't. Jobs
and their results are pickled over its standard input and output, and it ends when its input does.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import IO, NamedTuple, TypeVar, cast

from flask import Flask
from werkzeug.exceptions import InternalServerError

from wordgames.engine.games import REGISTRY
from wordgames.web.site import site_of

A = TypeVar("A")
R = TypeVar("R")

_COMMAND = ("-P", "-m", "wordgames.web.serving.background_jobs")


class Setup(NamedTuple):
    """What the background process needs to build the same app."""

    root: Path
    names: tuple[str, ...]
    lan: bool
    registry: dict[str, str]


class Job(NamedTuple):
    number: int
    ahead: float  # how far the app's clock is ahead of the machine's
    work: Callable[..., Iterable[object]]
    argument: object


class End(Enum):
    """The last thing that is sent about a job."""

    DONE = "done"
    FAILED = "failed"


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[object]:
    """Yield messages until the other process has gone."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


class Background:
    """Starts the process when it is first needed, and again if it has died."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._lock = Lock()
        self._numbers = count()
        self._input: IO[bytes] | None = None
        self._waiting: dict[int, SimpleQueue[object]] = {}
        app.extensions["background"] = self

    def run(self, work: Callable[[Flask, A], Iterable[R]], argument: A) -> Iterator[R]:
        """Yield what a module's function yields in the background. Raises a 500 if it fails."""
        results: SimpleQueue[object] = SimpleQueue()
        ahead = site_of(self._app).clock() - time.time()
        with self._lock:
            job = Job(next(self._numbers), ahead, work, argument)
            self._input = self._input or self._start()
            self._waiting[job.number] = results
            # If the process has just died, `_listen` fails this job with the rest.
            with suppress(OSError):
                send(self._input, job)
        while not isinstance(result := results.get(), End):
            yield cast(R, result)
        if result is End.FAILED:
            raise InternalServerError("The server couldn't finish that. Try again.")

    def _start(self) -> IO[bytes]:
        process = subprocess.Popen(
            [sys.executable, *_COMMAND],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        site, pipe = site_of(self._app), cast(IO[bytes], process.stdin)
        Thread(target=self._listen, args=(process,), daemon=True).start()
        with suppress(OSError):
            send(pipe, Setup(site.store.root, site.names, self._app.config["LAN"], dict(REGISTRY)))
        return pipe

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        for message in received(cast(IO[bytes], process.stdout)):
            number, result = cast(tuple[int, object], message)
            take = self._waiting.pop if isinstance(result, End) else self._waiting.__getitem__
            take(number).put(result)
        with self._lock, suppress(OSError), process:
            self._input = None
            while self._waiting:
                self._waiting.popitem()[1].put(End.FAILED)


def background_of(app: Flask) -> Background | None:
    """Return the app's background process, which it has only while a server is running it."""
    found: Background | None = app.extensions.get("background")
    return found
