"""What a terminal of 80 columns and 24 lines shows."""

import os
import select
import subprocess
import sys

import pytest
from click import unstyle

from tests.support import DAILY_GAMES
from wordgames.cli.games import screen_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

CLEAR = "\x1b[2J"


class Terminal:
    def __init__(self, command, term):
        self.ours, theirs = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "wordgames", *command.split()],
            env=os.environ | {"TERM": term, "COLUMNS": "80", "LINES": "24", "PYTHONUTF8": "1"},
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        )
        os.close(theirs)

    def until(self, text):
        """What is written from now until this text appears."""
        written = b""
        while text.encode() not in written:
            assert select.select([self.ours], [], [], 30)[0], written
            written += os.read(self.ours, 65536)
        return written.decode(errors="replace").replace("\r\n", "\n")

    def page(self, line=None, until="> "):
        """The lines on the screen once this line has been typed and answered."""
        if line is not None:
            os.write(self.ours, f"{line}\n".encode())
        return unstyle(self.until(until).rpartition(CLEAR)[2]).splitlines()


@pytest.fixture
def terminal():
    opened = []

    def open_one(command, term="xterm"):
        opened.append(Terminal(command, term))
        return opened[-1]

    yield open_one
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.ours)


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_the_welcome_outlasts_a_refusal_and_the_help_fits(terminal, game):
    screen, welcome = terminal(f"play {game}"), screen_for(game).welcome.splitlines()[0]
    first, refused, helped, back = map(screen.page, [None, "123", "/help", ""])
    for page in (first, refused, helped, back):
        assert len(page) <= 24
        assert max(map(len, page)) <= 80
    assert welcome in refused
    assert "/help" in first[-2]
    assert any(line.startswith("/giveup") for line in helped)
    assert back == first


def test_a_long_review_leaves_the_answer_in_sight(terminal):
    screen = terminal("play trimtram --word candy")
    for line in [None, *["/draw"] * 15]:
        screen.page(line)
    assert "The word was CANDY." in " ".join(screen.page("/giveup", until="--endless")[-20:])


def test_l10_a_blitz_counts_down_while_the_prompt_waits(terminal):
    screen = terminal("play ladder --word happy --seconds 600")
    screen.page()
    screen.page("glad")
    assert "\x1b7\x1b[4A" in (tick := screen.until("\x1b8"))
    assert "9:5" in tick


def test_a_dumb_terminal_is_sent_no_escape_codes(terminal):
    assert "\x1b" not in terminal("play trimtram", term="dumb").until("> ")
