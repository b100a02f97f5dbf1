"""The puzzle codes, cookies and backups that a pinned release made still open."""

import shutil
from datetime import date, timedelta

import pytest

from tests.release.fronts import PASSWORD
from tests.release.keepsakes import puzzle_in, results_in
from tests.release.pinned import RELEASES, read


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def kept(release):
    return read(release, "keepsakes")


@pytest.fixture
def stored(release, empty):
    shutil.unpack_archive(release / "store.zip", empty.data)
    return empty


def test_each_code_opens_the_same_puzzle_on_another_machine(kept, empty):
    for each in kept["codes"]:
        guest = empty.browser()
        guest.begin(code=each["code"])
        assert puzzle_in(guest.move("/giveup")) == each["puzzle"], each


def test_a_code_opens_on_the_terminal(kept, empty):
    for each in {each["puzzle"]["game"]: each for each in kept["codes"]}.values():
        command = f"play {each['puzzle']['game']}"
        views = empty.run(command, f"--code {each['code']} --json", lines=["/giveup"])
        assert puzzle_in(views[-1]) == each["puzzle"], each


def test_a_dailys_code_keeps_its_date_and_its_group(kept, stored):
    for each in (each for each in kept["codes"] if each["form"] != "plain"):
        guest, day = stored.browser(), date.fromisoformat(each["date"])
        stored.go_to(day - timedelta(days=2))
        guest("POST /api/rounds", {"code": each["code"]}, status=403)
        stored.go_to(day)
        if each["form"] == "group":
            guest("POST /api/rounds", {"code": each["code"]}, status=403)
            guest("POST /api/join", {"code": kept["join_code"], "name": "Ann", "pin": "1234"})
        view = guest.begin(code=each["code"])
        assert (view["origin"], view["date"]) == ("daily", each["date"]), each


def test_cookies_still_name_their_guest_member_and_host(kept, stored):
    guest, member, host = (
        stored.browser(kept["cookies"][who]) for who in ("guest", "member", "host")
    )
    assert guest("GET /api/me")["group"] is None
    assert guest(f"GET /api/rounds/{kept['rounds']['guest']}")["stopped"] == "giveup"
    me = member("GET /api/me")
    assert (me["name"], me["group"]["name"]) == ("Ann", "Oak")
    assert member(f"GET /api/rounds/{kept['rounds']['member']}")["stopped"] == "giveup"
    assert [group["name"] for group in host("GET /api/host/groups")["groups"]] == ["Oak"]
    member("GET /api/host/groups", status=401)
    stored.browser()(f"GET /api/rounds/{kept['rounds']['guest']}", status=404)


def test_a_backup_restores_its_results_and_its_password(release, kept, empty):
    empty.run("restore", f"'{release.as_posix()}/backup.zip'")
    assert results_in(empty) == kept["results"]
    assert empty.browser()("POST /api/session", {"password": PASSWORD})["host"]
    assert empty.browser(kept["cookies"]["member"])("GET /api/me")["name"] == "Ann"
