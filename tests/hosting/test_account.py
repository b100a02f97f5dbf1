"""The host's password and sessions."""

import re

import pytest

from tests.hosting.room import PASSWORD, Device, stored_text
from wordgames.engine.hosting.accounts import account
from wordgames.engine.records.account import load_account
from wordgames.web import create_app
from wordgames.web.serving import server


@pytest.mark.parametrize("address", ["192.168.1.20", "127.0.0.1"])
def test_no_visitor_can_claim_the_server_not_even_through_a_proxy(store, clock, address):
    visitor = Device(create_app(store, clock=clock), address)
    visitor.post("/session/setup", 403, token="", password=PASSWORD)
    setup = account.setup_token(store)
    for guess in ("", "0" * len(setup), "é"):
        visitor.post("/session/setup", 403, token=guess, password=PASSWORD)
    visitor.post("/session", 403, password="")
    assert visitor.get("/session") == {"claimed": False, "host": False}


def test_serve_prints_a_link_that_works_once(store, clock, cli, monkeypatch):
    monkeypatch.setattr(server, "run", lambda app, listener, *_, **__: listener.close())
    (setup,) = re.findall(r"/host#setup=(\w+)", cli("serve --port 0").out)
    app = create_app(store, clock=clock)
    teacher = Device(app)
    teacher.post("/session/setup", 400, token=setup, password="short")
    teacher.post("/session/setup", token=setup, password=PASSWORD)
    assert teacher.get("/host/groups")["groups"] == []
    Device(app).post("/session/setup", 403, token=setup, password="another password")
    assert "setup" not in cli("serve --port 0").out


def test_neither_the_password_nor_a_session_is_stored(room):
    answer = room.device().client.post("/api/session", json={"password": PASSWORD})
    (cookie,) = (c for c in answer.headers.getlist("Set-Cookie") if "-host=" in c)
    assert "HttpOnly" in cookie
    assert "SameSite=Strict" in cookie
    assert PASSWORD not in stored_text(room.store)
    assert re.search(r"=(\w+)", cookie)[1] not in stored_text(room.store)


def test_guessing_is_slowed_and_locks_nobody_out_for_good(room, clock):
    pupil = room.device()
    for _ in range(5):
        pupil.post("/session", 403, password="guess")
    room.device().post("/session", 429, password=PASSWORD)
    room.device("192.168.1.99").post("/session", password=PASSWORD)
    for _ in range(20):
        clock.advance(15 * 60)
        pupil.post("/session", 403, password="guess")
        clock.advance(31)
        pupil.post("/session", 429, password="guess")
    clock.advance(15 * 60)
    room.device().post("/session", password=PASSWORD)


def test_a_pupil_at_the_teachers_address_cannot_keep_the_teacher_waiting(room):
    teacher, pupil = room.device(), room.device()
    teacher.post("/session", password=PASSWORD)
    teacher.delete("/session")
    for _ in range(5):
        pupil.post("/session", 403, password="guess")
    teacher.post("/session", password=PASSWORD)
    pupil.post("/session", 429, password="guess")


def test_a_session_lapses_and_signing_out_voids_its_cookie(room, host, clock):
    name = f"{room.app.config['SESSION_COOKIE_NAME']}-host"
    teacher, copy = room.device(), room.device()
    teacher.post("/session", password=PASSWORD)
    copy.client.set_cookie(name, teacher.client.get_cookie(name).value)
    copy.get("/host/groups")
    assert teacher.delete("/session")["host"] is False
    copy.get("/host/groups", 401)
    host.get("/groups")
    clock.advance(12 * 3600 + 1)
    host.get("/groups", 401)


def test_changing_the_password_signs_out_the_others(room, host):
    other = room.device()
    other.post("/session", password=PASSWORD)
    host.post("/password", 403, old="wrong", password="a new password")
    host.post("/password", old=PASSWORD, password="a new password")
    host.get("/groups")
    other.get("/host/groups", 401)
    other.post("/session", 403, password=PASSWORD)
    other.post("/session", password="a new password")


def test_the_command_line_resets_the_password_of_a_running_server(room, host, oak, cli):
    assert cli("host password --stdin", "short").status == 1
    host.get("/groups")
    assert cli("host password --stdin", "pass phrase").status == 0
    host.get("/groups", 401)
    teacher = room.device()
    teacher.post("/session", password="pass phrase")
    (setup,) = re.findall(r"#setup=(\w+)", cli("host reset").out)
    teacher.get("/host/groups", 401)
    teacher.post("/session/setup", token=setup, password=PASSWORD)
    assert len(teacher.get("/host/groups")["groups"]) == 1


@pytest.mark.full_cost
def test_a_password_is_kept_as_a_costly_hash(room, store):
    assert load_account(store).password.startswith(f"scrypt${2**14}$")
    assert room.device().post("/session", password=PASSWORD)["host"]
