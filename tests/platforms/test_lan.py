"""`serve --lan`, between a laptop and a phone that are network namespaces of the test's own."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.conftest import BROWSERS, FLAGS
from tests.platforms.support import eventually, host_of, running

pytestmark = pytest.mark.platforms
LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"
JOIN = """
import json, sys, urllib.request
site, _, code = sys.argv[1].partition("/join?code=")
urllib.request.urlopen(sys.argv[1])
body = json.dumps({"code": code, "name": "Ada"}).encode()
headers = {"Content-Type": "application/json"}
urllib.request.urlopen(urllib.request.Request(f"{site}/api/join", body, headers))
"""


def run(line):
    subprocess.run(line.split(), check=True)


@pytest.fixture
def phone():
    """The command that runs a program on the phone. The laptop also has an unplugged adapter."""
    with running(["unshare", "--net", "sleep", "600"]) as holder:
        ours = Path("/proc/self/ns/net").readlink()
        eventually(lambda: Path(f"/proc/{holder.pid}/ns/net").readlink() != ours)
        on_phone = f"nsenter --target {holder.pid} --net"
        run("ip link add eth0 type veth peer name eth1")
        run("ip address add 169.254.9.9/16 dev eth0")
        run(f"ip link add wlan0 type veth peer name wlan1 netns {holder.pid}")
        for where, adapter, address in (("", "wlan0", LAPTOP), (on_phone, "wlan1", PHONE)):
            run(f"{where} ip address add {address}/24 dev {adapter}")
            run(f"{where} ip link set {adapter} up")
        yield on_phone.split()
        run("ip link delete eth0")
        run("ip link delete wlan0")


def test_a_phone_joins_by_the_qr_code_on_the_projector(phone, tmp_path):
    from playwright.sync_api import sync_playwright

    log, serve = tmp_path / "log", [sys.executable, "-m", "wordgames", "serve", "--lan"]
    with ExitStack() as stack:
        stack.enter_context(running(serve, stdout=stack.enter_context(log.open("w"))))
        address = eventually(lambda: re.search(r"(http://localhost:\d+)/host#", log.read_text()))[1]
        host = host_of(address, log.read_text())
        group = host.call("/api/host/groups", {"name": "Oak", "names": ["Ada"]})
        lesson = host.call("/api/host/lessons", {"title": "One", "puzzles": [{"game": "ladder"}]})
        run_ = host.call(f"/api/host/groups/{group['id']}/runs", {"lesson": lesson["id"]})

        program = next(filter(None, map(shutil.which, BROWSERS)))
        playwright = stack.enter_context(sync_playwright())
        page = playwright.chromium.launch(executable_path=program, args=FLAGS).new_page()
        page.request.post(f"{address}/api/session", data={"password": "a long password"})
        page.goto(f"{address}/host/projector?group={group['id']}&run={run_['id']}")
        page.locator("img[src*=qr]").first.evaluate("(image) => image.decode()")
        page.screenshot(path=tmp_path / "projector.png")

        scan = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "projector.png"]
        url = subprocess.run(scan, capture_output=True, text=True, check=True).stdout.strip()
        assert url == f"http://{LAPTOP}:8000/join?code={group['code']}"
        subprocess.run([*phone, sys.executable, "-c", JOIN, url], check=True)
        assert host.call(f"/api/host/groups/{group['id']}/players")["players"][0]["taken"]
