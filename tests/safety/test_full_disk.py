"""On a full disk nothing is lost, guessing is still slowed, and the host can still get out."""

import pytest

from tests.hosting.room import PASSWORD, stored_text
from tests.safety.disks import files_in
from wordgames.engine.core.errors import StoreError
from wordgames.engine.hosting.backup.restoring import restore
from wordgames.engine.hosting.backup.writing import save_backup


def test_wrong_pins_are_counted(disk, room, oak, clock):
    room.pupil(oak, "Ann", pin="1234")
    disk.fill()
    for _ in range(5):
        room.device().post("/join", 403, code=oak["code"], name="Ann", pin="0000")
    room.device().post("/join", 429, code=oak["code"], name="Ann", pin="1234")
    clock.advance(31)
    assert room.pupil(oak, "Ann", pin="1234").name == "Ann"


def test_wrong_passwords_are_counted(disk, room):
    disk.fill()
    for _ in range(5):
        room.device().post("/session", 403, password="guess")
    room.device().post("/session", 429, password=PASSWORD)


def test_the_host_signs_in_takes_a_backup_and_signs_out(disk, room, oak, tmp_path):
    ann, teacher = room.pupil(oak, "Ann"), room.device()
    view, stored = ann.daily("/draw"), files_in(room.store.root)
    disk.fill()
    ann.post(f"/rounds/{view['id']}/moves", 507, move="/draw", turn=1)
    teacher.post("/session", password=PASSWORD)
    with teacher.client.get("/api/host/backup") as download:
        (tmp_path / "backup.zip").write_bytes(download.data)
    name = f"{room.app.config['SESSION_COOKIE_NAME']}-host"
    for browser in (teacher, room.host):
        cookie, browser.root = browser.client.get_cookie(name).value, ""
        browser.delete("/session")
        browser.client.set_cookie(name, cookie)
        browser.get("/host/groups", 401)
    disk.empty()
    restore(tmp_path / "backup.zip", tmp_path / "new", 0)
    assert files_in(tmp_path / "new") == stored


def test_a_new_password_is_refused_and_later_ends_an_unsaved_session(disk, room, cli):
    teacher = room.device()
    disk.fill()
    teacher.post("/session", password=PASSWORD)
    teacher.post("/host/password", 507, old=PASSWORD, password="a new password")
    teacher.get("/host/groups")
    disk.empty()
    assert cli("host password --stdin", "a new password").status == 0
    teacher.get("/host/groups", 401)


def test_a_player_is_kept_whole_and_a_group_can_be_erased_to_make_room(disk, room, host, oak):
    ann = room.pupil(oak, "Ann")
    view = ann.daily("/draw")
    disk.fill()
    host.delete(f"{oak['path']}/players/{ann.id}", 507)
    assert ann.get(f"/rounds/{view['id']}")["turn"] == 1
    host.delete(oak["path"], name="Oak")
    assert oak["id"] not in stored_text(room.store)


def test_a_restore_that_has_no_room_changes_nothing(disk, room, oak, tmp_path):
    save_backup(room.store, tmp_path / "backup.zip", 0)
    room.group("Elm")
    disk.fill()
    before = files_in(room.store.root)
    with pytest.raises(StoreError, match="Nothing was lost"):
        restore(tmp_path / "backup.zip", room.store.root, 0, replace=True)
    assert files_in(room.store.root) == before
