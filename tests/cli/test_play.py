"""Playing on the terminal."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import DAILY_GAMES
from wordgames.cli.games.trimtram.screen import SCREEN

COMMAND = [sys.executable, "-m", "wordgames"]
CANDY = "play trimtram --word candy --urn cbaendefyghrstu"


def spawn(command, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *command.split()], **pipes | options)


def test_json_prints_a_view_at_the_start_and_after_every_line(cli):
    ran = cli(f"{CANDY} --json", "/draw", "", "/help", "river", "Candy", "unread")
    assert ran.status == 0
    assert [view["score"] for view in ran.json] == [45, 43, 43, 43, 38, 38]
    assert [bool(view["refused"]) for view in ran.json] == [False, False, True, False, False, False]
    assert [view.get("answer") for view in ran.json] == [None] * 5 + ["candy"]


@pytest.mark.parametrize("which", [CANDY, "play trimtram", "play trimtram --endless"])
@pytest.mark.parametrize("leaving", [["/quit", "/draw"], []])
def test_quitting_or_the_end_of_input_keeps_the_round(cli, which, leaving):
    assert "saved" in cli(which, "/draw", *leaving).out
    assert cli(f"{which} --json").json[0]["score"] == 43


def test_a8_records_follow_the_user_on_the_terminal(cli, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ada")
    cli(CANDY, "candy")
    assert cli("stats trimtram --json").json[0]["won"] == 1
    monkeypatch.setenv("LOGNAME", "ben")
    assert cli("stats trimtram --json").json[0]["won"] == 0
    assert cli("stats trimtram --json --player ADA").json[0]["won"] == 1


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a_round_in_text_ends_with_its_share_text_and_code(cli, game):
    out = cli(f"play {game}", "/help", "/giveup").out
    view = cli(f"play {game} --json").json[0]
    assert view["share"] in out
    assert view["code"] in out
    assert "/quit" in out
    assert "\x1b" not in out
    assert "Badges" in cli(f"stats {game}").out
    assert "(you)" in cli(f"board {game}").out


def test_first_time_help_is_shown_only_the_first_time(cli):
    first, second = (cli("play trimtram --endless", "/giveup").out for _ in range(2))
    assert SCREEN.welcome.splitlines()[0] in first
    assert SCREEN.welcome.splitlines()[0] not in second


@pytest.mark.parametrize("urn", ["c b a e n d e f y g h r s t u", "C,B,A,E,N,DEFYGHRSTU"])
def test_an_urn_may_be_typed_with_spaces_or_commas(cli, urn):
    ran = cli(["play", "trimtram", "--word", "candy", "--urn", urn, "--json"], "/draw", "/draw")
    assert [tile["letter"] for tile in ran.json[-1]["hand"]] == ["b", "c"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (["play", "ladder", "--data-dir", ""], "Name a folder"),
        (["play", "trimtram", "--word", "candy", "--urn", ""], "15 letters"),
        (["archive", "--month", "2169-01"], "hasn't come yet"),
    ],
)
def test_an_empty_or_future_value_gets_one_line(cli, monkeypatch, tmp_path, command, reason):
    monkeypatch.chdir(tmp_path)
    ran = cli(command)
    assert (bool(ran.status), ran.out, ran.err.count("\n")) == (True, "", 1)
    assert reason in ran.err


def test_quitting_a_blitz_says_that_its_clock_runs_on(cli):
    assert "clock runs on" in cli("play ladder --word happy --blitz", "glad", "/quit").out
    assert "clock runs on" not in cli("play ladder --word big", "large", "/quit").out


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("game", DAILY_GAMES)
def test_case_a_pipe_in_an_old_encoding_gets_plain_text(game, encoding):
    process = spawn(f"play {game}", env=os.environ | {"PYTHONIOENCODING": encoding})
    out, err = process.communicate(b"\xff\xfe\n/hint\n/draw\n/giveup\n")
    assert (process.returncode, err) == (0, b"")
    assert "--code" in out.decode(encoding)
    assert b"\x1b" not in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_case_a_terminal_gets_colour_unless_no_color_is_set(no_color):
    ours, theirs = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    spawn("stats", stdout=theirs, env=environment).communicate()
    shown = os.read(ours, 65536)
    assert b"TrimTram" in shown
    assert (b"\x1b[" in shown) == (not no_color)


def test_a_blitz_ends_while_the_prompt_waits():
    with spawn("play ladder --word happy --seconds 1 --json") as process:
        process.stdin.write(b"glad\n")
        process.stdin.flush()
        views = [json.loads(line) for line in process.stdout]
    assert [view["status"] for view in views] == ["playing", "playing", "over"]
    assert (views[-1]["score"], process.returncode) == (8, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("mishap", ["ctrl-c", "closed pipe"])
def test_an_interruption_loses_no_move_and_shows_no_traceback(cli, mishap):
    with spawn(f"{CANDY} --json") as process:
        process.stdin.write(b"/draw\n")
        process.stdin.flush()
        assert [json.loads(process.stdout.readline())["turn"] for _ in range(2)] == [0, 1]
        if mishap == "ctrl-c":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"/help\n")
            process.stdin.flush()
        assert process.stderr.read().strip() == b""
    assert cli(f"{CANDY} --json").json[0]["turn"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        _, err = spawn("stats", stdout=full).communicate()
    assert err == b"wordgames: Output: No space left on device.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close a stream")
@pytest.mark.parametrize(
    ("command", "status", "complaints"),
    [
        ("export >&-", 0, 0),
        ("play trimtram <&-", 0, 0),
        ("link --pairs - <&-", 0, 0),
        ("host password <&-", 1, 1),
        ("daily --days 7 2>&-", 0, 0),
    ],
)
def test_a_closed_stream_is_an_empty_one(command, status, complaints):
    shell = ["sh", "-c", f'"$0" -m tests.savings wordgames {command}', sys.executable]
    ran = subprocess.run(shell, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (status, complaints)


def test_two_terminals_at_once_lose_nothing(cli):
    terminals = [spawn("play trimtram --json") for _ in range(3)]
    for terminal in terminals:
        terminal.stdin.write(b"/draw\n" * 5)
        terminal.stdin.flush()
    assert [terminal.communicate()[1] for terminal in terminals] == [b""] * 3
    assert len(cli("play trimtram --json").json[0]["hand"]) == 15


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_playing_imports_nothing_heavy(game):
    command = [sys.executable, "-X", "importtime", "-m", "wordgames", "play", game]
    log = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "tinydb" in imported
    assert not imported & {"flask", "nltk", "pronouncing", "openpyxl", "numpy", "segno"}


def test_the_suggested_commands_keep_to_the_same_player(cli):
    ending = cli(["play", "trimtram", "--player", "Mary Ann"], "/giveup").out
    assert "wordgames play trimtram --endless --player 'Mary Ann'\n" in ending
    assert "wordgames board trimtram --player 'Mary Ann'\n" in ending
