"""The commands besides `play`, and mistakes in calling any of them."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import DAY
from wordgames import __version__

FIRST = "--date 2031-05-05"


@pytest.mark.parametrize(
    "command",
    [
        "nonsense",
        "play chess",
        "play trimtram --nonsense",
        "play trimtram --date tomorrow",
        "play trimtram --date 2026-02-30",
        "play trimtram --date 0001-01-01",
        "play trimtram --date 2150-01-01",
        "play trimtram --date 2020-01-01 --endless",
        "play trimtram --code nope",
        "play trimtram --word cat",
        "play trimtram --word candy --urn abc",
        "play trimtram --urn abcdefghijklmno",
        "play trimtram --group oak",
        "play trimtram --group oak --player Ada",
        f"play trimtram --player {'x' * 41}",
        "play polyphonia --start cat",
        "play polyphonia --start cat --goal zzzzq",
        "play polyphonia --difficulty extreme",
        "play ladder --seconds 0",
        "play ladder --tier simple --date 2020-01-01",
        "daily --days 0",
        "daily --days 3654",
        "solve --days 99999999999999",
        "solve --json ladder --word happy",
        "archive --month 2026-13",
        "calendar pin 2031-01-01 ladder zzzzq",
        "stats --data-dir setup.cfg",
        "stats --data-dir setup.cfg/records",
        "stats --data-dir ~nobody-at-all/records",
        "group create Oak --days-off fri-sun",
        "group create Oak --days-off monkey",
        "serve --prefix games",
        "serve --data-dir setup.cfg/records",
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_status(cli, command):
    status, out, err = cli(command)
    assert status != 0
    assert out == ""
    assert len(err.splitlines()) == 1


def test_version_rules_and_completion(cli):
    assert cli("--version").out == f"wordgames {__version__}\n"
    assert "45 points" in cli("rules trimtram").out
    assert "_WORDGAMES_COMPLETE" in cli("completion zsh").out


def test_data_dir_is_accepted_before_or_after_the_command(cli, tmp_path, data_dir):
    cli(f"--data-dir {tmp_path / 'other'} play trimtram", "/giveup")
    assert cli(f"stats trimtram --json --data-dir {tmp_path / 'other'}").json[0]["played"] == 1
    for command in ("play {} ladder", "calendar {} seed ours", "rules ladder {}"):
        assert cli(command.format(f"--data-dir {tmp_path / 'other'}")).status == 0
    assert not data_dir.exists()


def test_days_off_are_weekdays_in_any_usual_form_and_dates(cli):
    (group,) = cli("group create Oak --days-off Weds,thurs,sat,Sundays,2030-12-25 --json").json
    assert (group["weekdays_off"], group["dates_off"]) == ([2, 3, 5, 6], ["2030-12-25"])
    assert "wed, thu, sat, sun, 2030-12-25" in cli("group show Oak").out


def test_the_all_time_board_says_when_its_mean_is_against_par(cli, clock, monkeypatch):
    monkeypatch.setattr("time.time", clock)
    for game in ("trimtram", "polyphonia"):
        cli(f"play {game}", "/giveup")
    clock.advance(DAY)
    assert "Mean over par" in cli("board polyphonia").out
    assert "Mean\n" in cli("board trimtram").out


def test_daily_and_solve_show_no_solution_without_reveal(cli, data_dir):
    for command in ("daily", "solve"):
        plain, revealed = (
            cli(f"{command} {FIRST} --json {flag}").json for flag in ("", "--reveal")
        )
        assert [bool({"word", "route", "tiles", "moves"} & p.keys()) for p in plain] == [False] * 5
        assert all(puzzle["par"] for puzzle in plain)
        assert len(revealed[0]["tiles"]) == 15
        assert revealed[0]["word"] not in cli(f"{command} {FIRST}").out
        assert revealed[0]["word"] in cli(f"{command} {FIRST} --reveal").out
    assert not data_dir.exists()


@pytest.mark.long
def test_a1_daily_is_the_same_in_any_time_zone_and_hash_seed():
    command = [
        sys.executable,
        "-m",
        "wordgames",
        "daily",
        *FIRST.split(),
        "--days",
        "3",
        "--reveal",
    ]
    outputs = {
        subprocess.check_output(
            [*command, "--json"], env=os.environ | {"TZ": z, "PYTHONHASHSEED": h}
        )
        for z, h in (("Pacific/Kiritimati", "1"), ("America/Los_Angeles", "2"))
    }
    assert [len(output.splitlines()) for output in outputs] == [15]


def test_a_date_is_the_same_alone_as_in_a_range(cli):
    alone = cli("daily --date 2031-05-06 --json --reveal").json
    assert cli(f"daily {FIRST} --days 2 --json --reveal").json[5:] == alone


def test_saved_puzzles_stand_and_are_never_replaced(cli):
    public = cli(f"daily {FIRST} --json --reveal").json
    saved = cli(f"daily {FIRST} --json --reveal --seed ours --save").json
    assert saved != public
    assert cli(f"daily {FIRST} --json --reveal").json == saved
    assert cli(f"daily {FIRST} --json --reveal --seed theirs --save").json == saved


def test_a_lasting_seed_changes_the_calendar_until_it_is_made_public_again(cli):
    public, ours = (cli(f"daily {FIRST} --json {seed}").json for seed in ("", "--seed ours"))
    cli("calendar seed ours")
    assert cli(f"daily {FIRST} --json").json == ours
    cli("calendar seed --public")
    assert cli(f"daily {FIRST} --json").json == public


@pytest.mark.parametrize("year", range(2027, 2037))
def test_solve_passes_on_a_sample_of_ten_years(cli, year):
    ran = cli(f"solve --date {year}-{year % 12 + 1:02}-07 --days 2")
    assert ran.status == 0
    assert "10 puzzles checked: 10 ok." in ran.out


@pytest.mark.parametrize("index", range(5))
@pytest.mark.parametrize(
    ("change", "status", "finding"), [({}, 1, "mismatch"), ({"lexicon": "0"}, 0, "older lexicon")]
)
def test_solve_tells_a_wrong_par_from_an_old_one(cli, data_dir, index, change, status, finding):
    cli(f"daily {FIRST} --save")
    (path,) = data_dir.rglob("2031-05-05.json")
    stored = json.loads(path.read_text())
    stored["puzzles"][str(index + 1)]["puzzle"] |= {"par": 99, **change}
    path.write_text(json.dumps(stored))
    ran = cli(f"solve {FIRST} --json")
    assert ran.status == status
    assert [c["check"] for c in ran.json] == [finding if n == index else "ok" for n in range(5)]


def test_the_archive_lists_rounds_and_published_solutions(cli):
    answer = cli("play trimtram --date 2020-02-03 --json", "/giveup").json[-1]["answer"]
    assert "2020-02-03  TrimTram: unsolved" in cli("archive --month 2020-02").out
    assert answer in cli("archive --date 2020-02-03").out
    assert len(cli("archive --json").json) == 14
