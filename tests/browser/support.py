"""A real server in a process of its own, and the checks that every page must pass."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.parse
import urllib.request
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"phone": PHONE, "desktop": DESKTOP}
# The browser maps this to loopback. Unlike localhost it is no secure context, as on a school's LAN.
LAN_NAME = "classroom.local"
# A zone where it is about noon, so that no day ends under a test. Etc/GMT+1 is an hour behind UTC.
ZONE = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


def free_port(preferred=0):
    try:
        probe = socket.create_server(("127.0.0.1", preferred))
    except OSError:
        probe = socket.create_server(("127.0.0.1", 0))
    with probe:
        return probe.getsockname()[1]


class Server:
    """`wordgames serve`, which can be stopped and started again on the same port and records."""

    def __init__(self, folder, prefix="", environment=None, module="wordgames"):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.prefix = prefix
        self.module = module
        self.environment = {"WORDGAMES_DATA": str(self.data), **(environment or {})}
        self.port = free_port()
        self.process = None

    def url(self, path="", host="127.0.0.1"):
        return f"http://{host}:{self.port}{self.prefix}{path}"

    def launch(self, arguments, environment):
        command = [sys.executable, "-m", self.module, *arguments]
        with self.log.open("a") as log:
            return subprocess.Popen(
                command, cwd=ROOT, env=environment, stdout=log, stderr=log, start_new_session=True
            )

    def start(self):
        prefix = ["--prefix", self.prefix] if self.prefix else []
        arguments = ["serve", "--port", str(self.port), *prefix]
        self.process = self.launch(arguments, os.environ | self.environment)
        opener, deadline = urllib.request.build_opener(no_proxy()), time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with opener.open(self.url("/healthz"), timeout=30):
                    return self
            except OSError:
                time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
        self.process.wait(timeout=60)

    def kill(self):
        """Ends the server and its worker at once, where `stop` would wait for idle connections."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait(timeout=60)


def no_proxy():
    return urllib.request.ProxyHandler({})


class Stranger:
    """Another guest, who plays through the API."""

    def __init__(self, server):
        self.server = server
        self.opener = urllib.request.build_opener(no_proxy(), urllib.request.HTTPCookieProcessor())

    def call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        query = urllib.parse.urlencode({"tz": ZONE})
        with self.opener.open(
            urllib.request.Request(self.server.url(f"{path}?{query}"), data, headers)
        ) as reply:
            return json.load(reply)

    def move(self, view, line):
        return self.call(f"/api/rounds/{view['id']}/moves", {"move": line, "turn": view["turn"]})


def solution(server, game, **options):
    """The ended view of a puzzle, solution and all, which a stranger gets by giving it up."""
    stranger = Stranger(server)
    view = stranger.call("/api/rounds", {"game": game, **options})
    return stranger.move(view, "/giveup")


@cache
def axe_source():
    return AXE.read_text(encoding="utf-8")


def check_page(page):
    """The page as it stands has no serious axe-core finding, and doesn't scroll sideways."""
    if not page.evaluate("'axe' in window"):
        session = page.context.new_cdp_session(page)
        session.send("Runtime.evaluate", {"expression": f"{axe_source()};0"})
        session.detach()
    findings = page.evaluate(
        """async () => {
          // A finding has the impact of its rule, so the milder rules need not run.
          const mild = axe._audit.rules.filter(({ impact }) => /minor|moderate/.test(impact));
          const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
          const found = await axe.run({ rules, resultTypes: ["violations"], preload: false });
          return found.violations
            .flatMap(({ id, nodes }) => nodes.map((n) => `${id} ${n.target}: ${n.failureSummary}`));
        }"""
    )
    assert not findings, "\n".join(findings)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"The page is {width} pixels wide."
