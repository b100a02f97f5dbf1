"""A real server in a process of its own, and the checks that every page must pass."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"phone": PHONE, "desktop": DESKTOP}
# The browser maps this to loopback. Unlike localhost it is no secure context, as on a school's LAN.
LAN_NAME = "classroom.local"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`wordgames serve`, which can be stopped and started again on the same port and records."""

    def __init__(self, folder, prefix=""):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.prefix = prefix
        self.port = free_port()
        self.process = None

    def url(self, path="", host="127.0.0.1"):
        return f"http://{host}:{self.port}{self.prefix}{path}"

    def start(self):
        command = [sys.executable, "-c", "from wordgames.cli import main; main()", "serve"]
        command += ["--port", str(self.port), *(["--prefix", self.prefix] if self.prefix else [])]
        environment = os.environ | {"WORDGAMES_DATA": str(self.data)}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=environment, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with urllib.request.build_opener(no_proxy()).open(self.url("/healthz"), timeout=30):
                    return self
            except OSError:
                time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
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
        with self.opener.open(
            urllib.request.Request(self.server.url(path), data, headers)
        ) as reply:
            return json.load(reply)

    def move(self, view, line):
        return self.call(f"/api/rounds/{view['id']}/moves", {"move": line, "turn": view["turn"]})


def solution(server, game, **options):
    """The ended view of a puzzle, solution and all, which a stranger gets by giving it up."""
    stranger = Stranger(server)
    view = stranger.call("/api/rounds", {"game": game, "tz": "UTC", **options})
    return stranger.move(view, "/giveup")


@cache
def axe_source():
    return AXE.read_text(encoding="utf-8")


def check_page(page):
    """The page as it stands has no serious axe-core finding, and doesn't scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    findings = page.evaluate(
        """async () => {
          const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
          return violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((n) => `${id} ${n.target}: ${n.failureSummary}`));
        }"""
    )
    assert not findings, "\n".join(findings)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"The page is {width} pixels wide."
