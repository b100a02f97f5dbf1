"""Lessons, house rules and appeals from the command line, with pupils on the web."""

import errno
import io
import os
import time

import pytest

from wordgames.cli import main
from wordgames.engine.hosting.accounts.account import sign_in


@pytest.fixture
def clock():
    return time.time


def test_a_lesson_is_made_run_and_exported(cli, room, oak):
    room.host.post("/lists", name="Week", text="candy\nmountain\n")
    (made,) = cli("lesson create Monday trimtram --list week --json").json
    assert made["puzzles"][0]["solution"]["word"] == "candy"
    assert "candy" in cli("lesson show monday").out
    assert cli("lesson list --json").json == [{"id": made["id"], "title": "Monday", "puzzles": 1}]
    assert oak["code"] in cli("lesson start Oak Monday").out
    ann = room.pupil(oak, "Ann")
    ann.lesson("candy")
    ann.daily("/giveup")
    assert "1 joined, 1 finished" in cli("lesson status Oak").out
    assert cli("lesson replay Oak Ann 1").status == 0
    assert ann.lesson()["origin"] == "replay"
    assert cli("lesson end Oak --sign-out").status == 0
    assert ann.id is None
    assert cli("lesson remove Monday").status == 0
    rows = cli("export --group Oak --lesson monday --json").json
    assert [(row["name"], row["result"]) for row in rows] == [("Ann", "solved")]


@pytest.mark.parametrize(
    "command",
    [
        *("lesson start Oak Nothing", "lesson end Oak", "lesson status Oak"),
        *("lesson create A --list nothing", "house add Oak moon cheese", "house allow Oak 1"),
    ],
)
def test_a_mistake_is_one_line(cli, oak, command):
    ran = cli(command)
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)


def test_an_appeal_is_allowed_and_its_rule_withdrawn(cli, room, oak):
    ann = room.pupil(oak, "Ann")
    ladder = ann.daily("spoon", "/giveup", game="ladder")
    ann.post(f"/rounds/{ladder['id']}/appeals", word="spoon")
    (appeal,) = cli("house appeals Oak --json").json
    assert "Ann" in cli("house appeals Oak").out
    cli(f"house decline Oak {appeal['id']}")
    assert cli("house appeals Oak --json").json[0]["status"] == "declined"
    cli(f"house allow Oak {appeal['id']}")
    cli("house block Oak walnut")
    cli("house add Oak moon cheese --kind spark")
    added, blocked, allowed = cli("house rules Oak --json").json
    assert (added["kind"], blocked["words"], allowed["words"][1]) == ("spark", ["walnut"], "spoon")
    cli(f"house withdraw Oak {blocked['id']}")
    assert "walnut" not in cli("house rules Oak").out


def test_a_daily_trimtram_is_exported_with_its_par(cli, room, oak):
    room.pupil(oak, "Ann").daily("/giveup")
    par = room.host.get(f"{oak['path']}/calendar")["puzzles"][0]["par"]
    assert cli("export --group Oak --json").json[0]["par"] == par > 0


def test_a_full_disk_leaves_the_last_export_as_it_was(cli, oak, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    file = tmp_path / "results.csv"
    file.write_text("last week")
    monkeypatch.setattr("os.write", full)
    assert "results.csv: No space" in cli(["export", str(file), "--group", "Oak", "--replace"]).err
    assert file.read_text() == "last week"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_restored_records_are_private(cli, oak, tmp_path):
    backup, folder = str(tmp_path / "backup.zip"), tmp_path / "restored"
    cli(["backup", backup])
    cli(["restore", backup, "--data-dir", str(folder)])
    assert {path.stat().st_mode & 0o777 for path in folder.rglob("*.json")} == {0o600}


def test_a_group_is_found_by_any_name_that_would_clash_with_its_own(cli):
    cli(["group", "create", "Ms O’Neil"])
    typed = "ms  o'neil"
    assert "already" in cli(["group", "create", typed]).err
    assert cli(["group", "show", typed, "--json"]).json[0]["name"] == "Ms O’Neil"
    assert cli(["group", "delete", typed, "--yes"]).status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_piped_password_reads_the_same_in_any_encoding(store, monkeypatch, encoding):
    piped = io.TextIOWrapper(io.BytesIO("crème brûlée\r\n".encode(encoding)), "cp1252")
    monkeypatch.setattr("sys.stdin", piped)
    assert main(["host", "password", "--stdin"]) == 0
    assert sign_in(store, "crème brûlée", "here", 0)
