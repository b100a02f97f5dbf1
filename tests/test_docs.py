"""The README's commands run, the command reference is current, and links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests.cli.reference import reference
from wordgames.web.serving import server

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(program):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", README, re.DOTALL))
    lines = (shlex.split(line, comments=True) for line in blocks.splitlines())
    return [words[1:] for words in lines if words[:1] == [program]]


@pytest.mark.parametrize("arguments", commands("wordgames"), ids=" ".join)
def test_the_readmes_commands_run(cli, monkeypatch, arguments):
    # Any free port on loopback, and no waiting for Ctrl-C: the browser tests run the real thing.
    listen = server.listen
    monkeypatch.setattr(server, "listen", lambda port, lan: listen(0, lan=False))
    monkeypatch.setattr(server, "run", lambda app, listener, *_, **__: listener.close())
    status, out, err = cli(arguments, "/giveup")
    assert (status, err) == (0, "")
    assert out


def test_the_readmes_make_targets_exist():
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    named = {arguments[0] for arguments in commands("make")}
    assert {"play", "serve", "test"} <= named <= set(targets)


def test_the_command_reference_is_current():
    assert (ROOT / "docs/cli.md").read_text(encoding="utf-8") == reference(), "Run `make docs`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
