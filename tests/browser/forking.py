"""Servers that start in a moment, by forking from a process that has already loaded everything."""

import multiprocessing
import os
import runpy
import sys
from types import SimpleNamespace

from tests.browser.support import Server, free_port
from wordgames.web.serving import background, background_jobs

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.browser.preload"])


class ForkedServer(Server):
    """The same `wordgames serve`, with its own processes and records, and tests/savings.py."""

    _last_port = 0

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        # At an address that they know, browsers have the scripts and styles already.
        self.port = ForkedServer._last_port = free_port(self._last_port)

    def launch(self, arguments, environment):
        return _Process(self.module, arguments, environment, self.log)


class _Process:
    """As much of a Popen as a Server uses."""

    def __init__(self, *args):
        self._process = FORKS.Process(target=_serve, args=args, daemon=True)
        self._process.start()
        self.pid, self.terminate = self._process.pid, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.poll() is not None, "The server did not stop."


def _serve(module, arguments, environment, log):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.stdout.reconfigure(line_buffering=True)
    _fork_the_background_process()
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")


def _fork_the_background_process():
    """Fork it now, before there are threads, for the server to find when it first wants one."""
    (its_input, jobs), (results, its_output) = os.pipe(), os.pipe()
    if os.fork() == 0:
        os.close(jobs)
        os.dup2(its_output, 1)
        sys.stdin = os.fdopen(its_input)
        background_jobs.main()
    os.close(its_input)
    os.close(its_output)
    forked = _Pipes(stdin=os.fdopen(jobs, "wb"), stdout=os.fdopen(results, "rb"))
    background.subprocess = SimpleNamespace(PIPE=None, Popen=lambda *_, **__: forked)


class _Pipes(SimpleNamespace):
    def __enter__(self):
        return self

    def __exit__(self, *_):
        raise RuntimeError("The background process has died.")
