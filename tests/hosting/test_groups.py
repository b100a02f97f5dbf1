"""A group's settings, its roster, and how it is reached."""

import pytest

from tests.hosting.room import stored_text
from tests.support import DAY
from wordgames.engine.records.groups import load_group
from wordgames.web.serving import reach


def test_a_group_has_its_own_calendar_unless_it_chooses_the_public_one(room, host, oak):
    def seed(group):
        return load_group(room.store, group["id"]).seed

    own = seed(oak)
    assert len({own, seed(room.group("Elm")), ""}) == 3
    assert own not in str(host.patch(oak["path"], calendar="own"))
    assert seed(oak) == own
    host.patch(oak["path"], calendar="public")
    assert (
        room.pupil(oak, "Ann").daily("/giveup")["answer"]
        == room.device().daily("/giveup")["answer"]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"name": " elm "},
        {"name": ""},
        {"name": None},
        {"zone": "Mars/Base"},
        {"zone": []},
        {"calendar": {}},
        {"tiers": []},
        {"tiers": ["hard"]},
        {"difficulties": "easy"},
        {"weekdays_off": [7]},
        {"weekdays_off": [0, 1, 2, 3, 4, 5, 6]},
        {"dates_off": ["soon"]},
        {"joining": "no"},
    ],
)
def test_a_bad_setting_changes_nothing(room, host, oak, change):
    room.group("Elm")
    before = host.get(oak["path"])
    host.patch(oak["path"], 400, **{"hide_rankings": True, **change})
    assert host.get(oak["path"]) == before


def test_a2_the_groups_zone_and_levels_are_every_members(room, host, oak, clock):
    clock.set("2026-03-10T12:00Z")
    ann = room.pupil(oak, "Ann")
    host.patch(oak["path"], zone="Pacific/Auckland", difficulties=["easy"], tiers=["simple"])
    today = ann.get("/today?tz=America/Lima")
    assert today["date"] == "2026-03-11"
    assert [puzzle["level"] for puzzle in today["puzzles"]] == ["", "easy", "simple"]
    host.patch(oak["path"], zone=None)
    assert len({ann.get(f"/today?tz={z}")["date"] for z in ("Etc/GMT-14", "Pacific/Niue")}) == 1


def test_a6_held_solutions_and_hidden_rankings_are_kept_from_pupils_only(room, host, oak, clock):
    host.patch(oak["path"], hold_solutions=True, hide_rankings=True)
    ann = room.pupil(oak, "Ann")
    view = ann.daily("/giveup")
    assert view["held"]
    assert ann.get("/boards/today?game=trimtram")["rows"] == []
    assert host.get(f"{oak['path']}/boards/today?game=trimtram")["rows"][0]["name"] == "Ann"
    answer = room.answer(oak)
    clock.advance(DAY)
    assert ann.get(f"/rounds/{view['id']}")["answer"] == answer


def test_t16_endless_can_be_kept_for_members(room, host, oak):
    assert host.patch("/guests", dailies_only=True)["dailies_only"] is True
    room.device().post("/rounds", 403, game="trimtram", endless=True)
    room.device().daily("/draw")
    room.pupil(oak, "Ann").post("/rounds", game="trimtram", endless=True)


def test_t13_the_host_pins_a_word_until_it_has_been_played(room, host, oak):
    pin = {"date": oak["today"], "game": "trimtram"}
    assert host.post(f"{oak['path']}/pins", **pin, words=["Candy"])["puzzles"][0]["pinned"]
    assert room.pupil(oak, "Ann").daily("candy")["status"] == "won"
    host.post(f"{oak['path']}/pins", 400, **pin, words=["tiger"])
    assert host.get(f"{oak['path']}/sheets")["sheets"][0]["key"]["word"] == "candy"


def test_a10_a_replay_is_a_new_round_that_stays_off_the_board(room, host, oak):
    ann = room.pupil(oak, "Ann")
    path = f"{oak['path']}/players/{ann.id}/replays"
    host.post(path, 400, game="trimtram")
    ann.daily("/draw")
    host.post(path, 400, game="trimtram")
    ann.daily("/giveup")
    host.post(path, game="trimtram")
    host.post(path, game="trimtram")
    again = ann.daily(room.answer(oak))
    assert (again["origin"], again["status"]) == ("replay", "won")
    assert stored_text(room.store).count('"replay","calendar"') == 1
    assert host.get(f"{oak['path']}/boards/today?game=trimtram")["rows"][0]["solved"] is False


def test_records_follow_a_rename_and_outlast_a_removal(room, host, oak):
    ann = room.pupil(oak, "Ann")
    path, view = f"{oak['path']}/players/{ann.id}", ann.daily("/giveup")
    board = f"{oak['path']}/boards/today?game=trimtram"
    host.patch(path, 400, name="BOB")
    host.patch(path, name="../../<Anna>")
    assert host.get(board)["rows"][0]["name"] == ann.name == "../../<Anna>"
    assert len(host.patch(path, removed=True)["removed"]) == 1
    assert host.get(board)["rows"] == []
    ann.get(f"/rounds/{view['id']}", 404)
    host.patch(path, removed=False)
    assert len(host.get(board)["rows"]) == 1


def test_erasing_leaves_no_trace_of_a_player(room, host, oak):
    run = room.run(oak, {"game": "ladder", "words": ["happy"]})
    zeb, bob = room.pupil(oak, "Zebedee"), room.pupil(oak, "Bob")
    zeb_id, view = zeb.id, zeb.lesson("table", "/giveup")
    zeb.post(f"/rounds/{view['id']}/appeals", word="table")
    zeb.get("/stats")
    bob.lesson("glad")
    room.device().post("/join/ask", code=oak["code"], name="Zebedee")
    host.delete(f"{oak['path']}/players/{zeb_id}")
    assert zeb.id is None
    host.post(f"{run}/end")
    assert zeb_id not in stored_text(room.store)
    assert "Zebedee" not in stored_text(room.store)
    assert [row["name"] for row in host.get(f"{run}/board")["rows"]] == ["Bob"]


def test_erasing_a_group_needs_its_name_and_signs_its_devices_out(room, host, oak):
    ann = room.pupil(oak, "Ann")
    ann.daily("/draw")
    host.delete(oak["path"], 400, name="Elm")
    host.delete("/groups/home", 404, name="")
    host.delete(oak["path"], name="oak")
    assert ann.get("/me")["group"] is None
    assert oak["id"] not in stored_text(room.store)


def test_a_roster_is_read_from_a_paste_and_has_a_limit(host, oak):
    names = host.post("/rosters", text="Name\n1. Ann\n\n2. Di\n3. di\n")["names"]
    players = host.post(f"{oak['path']}/players", names=names)["players"]
    assert [player["name"] for player in players] == ["Ann", "Bob", "Cy", "Di", "di 2"]
    host.post(f"{oak['path']}/players", 400, names=[f"P{n}" for n in range(496)])
    host.post("/groups", 400, name="Elm", names=["x" * 41])
    assert [group["players"] for group in host.get("/groups")["groups"]] == [5]


def test_case_a_host_on_localhost_gets_an_address_for_phones(room, host, oak, monkeypatch):
    monkeypatch.setattr(reach, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.5"])
    assert "--lan" in host.get("/network")["advice"][0]
    room.app.config["LAN"] = True
    site = "http://localhost:8123/games"
    group = host.client.get(f"/api/host{oak['path']}", base_url=site).json
    assert group["join_url"] == f"http://192.168.1.5:8123/games/join?code={oak['code']}"
    picture = host.client.get(f"/api/host{oak['path']}/qr.svg", base_url=site)
    assert picture.data == reach.qr_picture(group["join_url"]).data


def test_the_host_sees_whether_any_device_has_connected(room, host, monkeypatch):
    monkeypatch.setattr(reach, "lan_addresses", lambda: ["192.168.1.5"])
    room.app.config["LAN"] = True
    room.device("192.168.1.5").get("/me")
    alone = host.get("/network")
    assert alone["devices"] == 0
    assert "hotspot" in " ".join(alone["advice"])
    room.device().client.get("/")
    assert [host.get("/network")[field] for field in ("devices", "advice")] == [1, []]


def test_the_command_line_runs_a_group(room, cli, tmp_path):
    (made,) = cli("group create Oak Ann --zone UTC --days-off Sat,sunday,2030-12-25 --json").json
    assert (made["weekdays_off"], made["dates_off"]) == ([5, 6], ["2030-12-25"])
    roster = tmp_path / "roster.csv"
    roster.write_text("Name\r\nZoë\r\nann\r\n", encoding="utf-16")
    added = cli(["group", "add", "oak", "--file", str(roster)])
    assert added.out.endswith("\nAdded 1: Zoë.\n")
    assert "Already there: Ann." in added.err
    for command in ("rename Oak ann Anna", "reset Oak Anna --pin 1234", "remove Oak zoe"):
        assert cli(f"group {command}").status == 0
    assert room.pupil(made, "Anna", pin="1234").name == "Anna"
    cli("play trimtram --group Oak --player Anna", "/giveup")
    assert cli("group replay Oak Anna trimtram").status == 0
    assert "--yes" in cli("group erase Oak zoe").err
    assert len(cli("group players Oak --json").json) == 2
    cli("group erase Oak zoe --yes")
    assert [player["name"] for player in cli("group players Oak --json").json] == ["Anna"]
    assert "closed" in cli("group set Oak --no-joining --tier simple").out
    assert cli("group list --json").json[0]["tiers"] == ["simple"]
    cli("group delete Oak --yes")
    assert cli("group show Oak").status == 1


@pytest.mark.parametrize("file", ["group.json", "roster.json"])
def test_a_damaged_group_is_reported_and_the_others_go_on(room, host, oak, file):
    elm = room.group("Elm")
    (room.store.root / "groups" / oak["id"] / file).write_text("{")
    listed = host.get("/groups")
    assert [group["name"] for group in listed["groups"]] == ["Elm"]
    assert file in listed["warnings"][0]
    assert room.pupil(elm, "Ann").name == "Ann"


def test_a_wrong_band_is_told_the_choices(host, oak):
    assert "one of adult, 6-7, 8-9, 10-12" in host.patch(oak["path"], 400, band="7")["error"]
