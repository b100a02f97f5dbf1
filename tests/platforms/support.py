"""A device that calls a real server, and ways to wait for other programs."""

import json
import os
import re
import signal
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

from tests.browser.support import no_proxy


class Device:
    def __init__(self, address):
        self.address = address
        self.opener = urllib.request.build_opener(no_proxy(), urllib.request.HTTPCookieProcessor())

    def open(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self.address + path, data, {"Content-Type": "application/json"}
        )
        return self.opener.open(request, timeout=120)

    def call(self, path, body=None):
        with self.open(path, body) as reply:
            return json.load(reply)

    def move(self, view, line):
        return self.call(f"/api/rounds/{view['id']}/moves", {"move": line, "turn": view["turn"]})


def host_of(address, printed):
    """Return a device that has claimed the server by the link that it printed."""
    host, token = Device(address), re.search(r"#setup=(\w+)", printed)[1]
    host.call("/api/session/setup", {"token": token, "password": "a long password"})
    return host


def eventually(find, seconds=120):
    """Return the first true thing that `find` gives."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


@contextmanager
def running(command, **options):
    """Run a program, and end it and its children afterwards."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
