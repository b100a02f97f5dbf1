"""The background process itself. It builds the server's app, and runs each job in a thread."""

import os
import signal
import sys
import time
from threading import Lock, Thread
from typing import cast

from wordgames.engine.games import REGISTRY
from wordgames.engine.records.store import Store
from wordgames.web import create_app
from wordgames.web.serving.background import End, Job, Setup, received, send

_NICENESS = 10


class _Jobs:
    def __init__(self, setup: Setup) -> None:
        REGISTRY.update(setup.registry)
        self._ahead = 0.0
        self._app = create_app(Store(setup.root), clock=self._clock, names=setup.names)
        self._app.config["LAN"] = setup.lan
        self._app.after_request_funcs.clear()  # The server runs these on every answer.
        self._lock = Lock()
        # Anything that a library prints must not land among the results.
        self._output, sys.stdout = sys.stdout.buffer, sys.stderr

    def start(self, job: Job) -> None:
        self._ahead = job.ahead
        Thread(target=self._run, args=(job,), daemon=True).start()

    def _clock(self) -> float:
        return time.time() + self._ahead

    def _run(self, job: Job) -> None:
        try:
            for result in job.work(self._app, job.argument):
                self._send(job, result)
        except Exception:
            self._app.logger.exception("A background job failed.")
            self._send(job, End.FAILED)
        else:
            self._send(job, End.DONE)

    def _send(self, job: Job, result: object) -> None:
        with self._lock:
            send(self._output, (job.number, result))


def main() -> None:
    # The terminal signals this process too, but it is for the server to say when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    messages = received(sys.stdin.buffer)
    if setup := next(messages, None):
        jobs = _Jobs(cast(Setup, setup))
        for job in messages:
            jobs.start(cast(Job, job))
    os._exit(0)  # Every write is whole or nothing, so no job need be waited for.


if __name__ == "__main__":
    main()
