"""The zip that `make dist` builds, under Wine."""

import os
import re
import socket
import subprocess
import zipfile
from contextlib import ExitStack

import pytest

from tests.browser.support import ROOT
from tests.platforms.support import Device, eventually, host_of, running
from wordgames import __version__

pytestmark = pytest.mark.platforms
LAUNCH = ["wine", "cmd", "/c", "Start wordgames.cmd"]


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """The options that run a program in the unzipped folder, on a new Windows."""
    home = tmp_path_factory.mktemp("wine")
    with zipfile.ZipFile(ROOT / "dist" / f"wordgames-{__version__}-windows.zip") as archive:
        archive.extractall(home / "Zoë’s word games")
    variables = {name: value for name, value in os.environ.items() if name != "WORDGAMES_DATA"} | {
        "WINEPREFIX": str(home / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "LANG": "C.UTF-8",
        "BROWSER": "cmd /c echo opened %s",  # stands in for the teacher's browser
    }
    options = {"env": variables, "cwd": next((home / "Zoë’s word games").iterdir())}
    subprocess.run(["wineboot", "-i"], check=True, **options)
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **options)
    yield options
    subprocess.run(["wineserver", "-k"], check=False, **options)


def command(windows, *arguments, typed=""):
    line = ["wine", "cmd", "/c", "wordgames.cmd", *arguments]
    ran = subprocess.run(line, input=typed.encode(), capture_output=True, timeout=300, **windows)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.decode("cp1252")


def test_the_zip_has_a_licence_for_everything_in_it(windows):
    packages = (windows["cwd"] / "python/Lib/site-packages").glob("*.dist-info")
    names = {"python", "openssl", *(info.stem.lower().rpartition("-")[0] for info in packages)}
    assert names <= {folder.name for folder in (windows["cwd"] / "licences").iterdir()}


def test_the_command_line_plays_a_round(windows):
    printed = command(windows, "play", "trimtram", "--word", "candy", typed="/draw\ncandy\n")
    assert "43/45 points" in printed
    assert "\x1b" not in printed


def test_the_launcher_runs_a_whole_lesson_with_300_connections_open(windows, tmp_path):
    def printed():
        return log.read_text("cp1252", "replace")

    def launch():
        # Wine gives a program a pipe, but not a file.
        keeper = running(["cat"], stdin=subprocess.PIPE, stdout=stack.enter_context(log.open("ab")))
        pipe = stack.enter_context(keeper).stdin
        streams = {"stdin": subprocess.DEVNULL, "stdout": pipe, "stderr": pipe}
        return stack.enter_context(running(LAUNCH, **streams, **windows))

    log = tmp_path / "log"
    with ExitStack() as stack:
        stack.enter_context(socket.create_server(("0.0.0.0", 8000)))
        launch()
        address = eventually(
            lambda: re.search(r"opened (http://localhost:\d+)/host#setup", printed())
        )[1]
        assert not address.endswith(":8000")
        assert launch().wait(120) == 0
        eventually(lambda: f"already running at {address}" in printed())
        for _ in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", int(address[-4:]))))
        _run_a_lesson(address, host_of(address, printed()))
    assert "Zoë" in command(windows, "group", "players", "Oak")
    assert list(
        (tmp_path.parent).glob("wine*/prefix/drive_c/users/*/AppData/Local/wordgames/store.json")
    )


def _run_a_lesson(address, host):
    names = ["Zoë", *(f"Pupil {letter}" for letter in "ABCDEFGHI")]
    group = host.call("/api/host/groups", {"name": "Oak", "names": names})
    words = {"trimtram": ["candy"], "polyphonia": ["glacier", "sing"], "ladder": ["happy"]}
    puzzles = [{"game": game, "words": its} for game, its in words.items()]
    lesson = host.call("/api/host/lessons", {"title": "Week 1", "puzzles": puzzles})
    runs = f"/api/host/groups/{group['id']}/runs"
    run = host.call(runs, {"lesson": lesson["id"]})
    for name in names:
        pupil = Device(address)
        pupil.call("/api/join", {"code": group["code"], "name": name})
        for lines in (["candy"], ["ice", "cover", "song", "sing"], ["glad", "/giveup"]):
            view = pupil.call("/api/lesson/rounds", {})
            for line in lines:
                view = pupil.move(view, line)
    assert host.call(f"{runs}/{run['id']}/end", {})["finished"] == len(names)
    debrief = host.call(f"{runs}/{run['id']}/debrief")
    assert [puzzle["solved"] for puzzle in debrief["puzzles"]] == [len(names)] * 3
    icon = re.search(r'href="([^"]+\.svg)"', host.open("/").read().decode())[1]
    assert host.open(icon).headers.get_content_type() == "image/svg+xml"
