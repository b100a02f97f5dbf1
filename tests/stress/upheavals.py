"""A host who erases and restores while the server is being killed."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request

from tests.browser.support import Stranger
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.hosting.backup.writing import save_backup
from wordgames.engine.hosting.roster.editing import rejoin_keys
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.records.disk.serving import is_served
from wordgames.engine.records.store import Store

PASSWORD = "a long password"
CUT_OFF = (OSError, HTTPException, ValueError)


def answered(caller, method, path, body=None):
    """Makes a call again until the server answers, and gives the status and the answer."""
    data = None if body is None else json.dumps(body).encode()
    url, headers = caller.server.url(f"/api{path}"), {"Content-Type": "application/json"}
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(*CUT_OFF):
            try:
                with caller.opener.open(Request(url, data, headers, method=method)) as reply:
                    return reply.status, json.load(reply)
            except HTTPError as error:
                return error.code, json.load(error)
        time.sleep(0.05)
    raise TimeoutError(path)


def new_host(server):
    set_password(Store(server.data), PASSWORD)
    return Stranger(server)


class DoomedClass:
    """A class of two, who play until they are erased. `marks` are its names and ids."""

    def __init__(self, host, name, pool):
        self.host, self.pool, store = host, pool, Store(host.server.data)
        self.group = found_group(store, Settings(name=name), [f"{name} A", f"{name} B"])
        keys = rejoin_keys(store, self.group.id)
        self.first = keys[0][0].id
        self.marks = [name, self.group.id, *(member.id for member, _ in keys)]
        self.calls = []
        for _, key in keys:
            pupil = Stranger(host.server)
            assert answered(pupil, "POST", "/join/key", {"key": key})[0] == 200
            view = answered(pupil, "POST", "/rounds", {"game": "trimtram", "endless": True})[1]
            self.calls.append(pool.submit(_play_until_erased, pupil, view))
        assert _as_host(host, "GET", "/guests")[0] == 200

    def start_erasing(self):
        self.calls.append(self.pool.submit(self._erase))

    def wait(self):
        for call in self.calls:
            call.result()

    def _erase(self):
        # A call whose answer was lost is made again, and may then find its work done.
        path = f"/groups/{self.group.id}"
        assert _as_host(self.host, "DELETE", f"{path}/players/{self.first}")[0] in (200, 404)
        assert _as_host(self.host, "DELETE", path, {"name": self.group.name})[0] in (200, 404)


def _as_host(host, method, path, body=None):
    status, answer = answered(host, method, f"/host{path}", body)
    if status != 401:
        return status, answer
    # A change of the clock may have ended the host's session.
    answered(host, "POST", "/session", {"password": PASSWORD})
    return _as_host(host, method, path, body)


def _play_until_erased(pupil, view):
    status, deadline = 200, time.monotonic() + 180
    while status in (200, 409) and time.monotonic() < deadline:
        line = "/draw"
        if view["hand"]:
            tile = view["hand"][0]
            line = f"/{'unstrike' if tile['struck'] else 'strike'} {tile['letter']}"
        move = {"move": line, "turn": view["turn"]}
        status, view = answered(pupil, "POST", f"/rounds/{view['id']}/moves", move)
        time.sleep(0.05)
    assert status in (403, 404), view


def restore_and_perhaps_kill(server, chance):
    """Restores the stopped server's own backup over it. Gives whether that was killed part way."""
    while is_served(server.data):  # its worker may take a moment to die
        time.sleep(0.01)
    backup = server.data.with_name("backup.zip")
    save_backup(Store(server.data), backup, time.time(), replace=True)
    command = [sys.executable, "-m", "wordgames", "restore", backup, "--replace"]
    fatal = chance.choice([None, ".restoring-*", ".restoring-*/.moves", "before-restore*"])
    with subprocess.Popen([*command, "--data-dir", server.data], stdout=subprocess.DEVNULL) as run:
        while fatal and run.poll() is None:
            with suppress(OSError):
                if any(server.data.glob(fatal)):
                    run.kill()
            time.sleep(0.0005)
    assert run.returncode <= 0
    return run.returncode < 0


def delete_what_was_set_aside(server):
    """Does what `restore` tells the host to. Call it once the server has started again."""
    for folder in server.data.glob("before-restore*"):
        shutil.rmtree(folder)


def traces(server, marks):
    """Gives those of these names and ids that are anywhere in the data folder."""
    paths = list(server.data.rglob("*"))
    text = "\n".join([*map(str, paths), *(path.read_text() for path in paths if path.is_file())])
    return [mark for mark in marks if mark in text]
