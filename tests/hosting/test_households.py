"""Pins, held solutions, and what the results keep."""

import csv
import io

import pytest


def first_daily(host, oak, query=""):
    return host.get(f"{oak['path']}/calendar{query}")["puzzles"][0]


def test_a_pin_can_be_removed_until_it_is_played(room, host, oak):
    own = first_daily(host, oak)
    pins, slot = f"{oak['path']}/pins", {"date": oak["today"], "game": "trimtram"}
    assert "is not pinned" in host.delete(pins, 400, **slot)["error"]
    host.post(pins, words=["zebra"], **slot)
    host.post(pins, date=oak["today"], game="ladder", words=["happy"])
    puzzles = host.delete(pins, **slot)["puzzles"]
    assert (puzzles[0], puzzles[-1]["pinned"]) == (own, True)
    host.post(pins, words=["zebra"], **slot)
    room.pupil(oak, "Ann").daily()
    assert "has been played" in host.delete(pins, 400, **slot)["error"]
    assert room.answer(oak) == "zebra"


def test_the_command_removes_a_pin(host, oak, cli):
    cli("calendar pin 2030-03-14 trimtram zebra --group Oak")
    assert "no longer pinned" in cli("calendar unpin 2030-03-14 trimtram --group Oak").out
    assert not first_daily(host, oak, "?date=2030-03-14")["pinned"]


@pytest.mark.parametrize(
    "command", ["group set Oak --calendar public", "calendar seed --public --group Oak"]
)
def test_holding_solutions_on_the_public_calendar_comes_with_a_caution(host, oak, cli, command):
    assert host.patch(oak["path"], hold_solutions=True)["cautions"] == []
    assert "switches to the guest" in cli(command).err
    assert "switches to the guest" in host.get(oak["path"])["cautions"][0]
    assert host.patch(oak["path"], hold_solutions=False)["cautions"] == []


def test_results_keep_a_removed_players_past_with_replays_and_bands(room, host):
    oak = room.group(band="8-9")
    ann = room.pupil(oak, "Ann")
    ann.daily("/giveup", game="polyphonia")
    host.post(f"{oak['path']}/players/{ann.id}/replays", game="polyphonia")
    assert len(host.get(f"{oak['path']}/results")["rows"]) == 1
    ann.daily("/giveup", game="polyphonia")
    for player in host.get(f"{oak['path']}/players")["players"][:2]:
        host.patch(f"{oak['path']}/players/{player['id']}", removed=True)
    players = host.get(f"{oak['path']}/results")["players"]
    assert [(each["name"], each["removed"]) for each in players] == [("Cy", False), ("Ann", True)]
    data = host.client.get(f"/api/host{oak['path']}/results.csv").data.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(data)))
    assert list(rows[0])[-4:] == ["Hints", "Band", "Removed", "Late"]
    assert [(row["Source"], row["Level"], row["Band"], row["Removed"]) for row in rows] == [
        ("daily", "easy", "Ages 8–9", "yes"),
        ("replay", "easy", "Ages 8–9", "yes"),
    ]
