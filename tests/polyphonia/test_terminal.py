import json

import pytest
from click import unstyle
from click.testing import CliRunner

from tests.polyphonia.sky import JUDGE, table
from wordgames.cli import wordgames
from wordgames.cli.games.polyphonia.screen import SCREEN


def drawn(lines):
    return unstyle("\n".join(lines))


@pytest.fixture
def solve(monkeypatch):
    monkeypatch.setattr("wordgames.cli.games.polyphonia.solve.open_lexicon", lambda: JUDGE)
    return lambda line: CliRunner().invoke(wordgames, f"solve polyphonia {line}").output


def test_p11_the_tree_labels_its_start_and_goal_without_colour():
    game = table().play("hat", "cap", "/from hat", "bat", "/from cat", "nap")
    tree = """
  ● CAT (start)
  ├─ hat  Echo
  │  ├─ cap  Thread
  │  └─ bat  Echo
  └─ nap  Fusion: cat nap  ◀ you are here

  ☆ CHART (goal)
"""
    assert tree in drawn(SCREEN.board(game.view))
    assert "★ CHART (goal)" in drawn(SCREEN.board(game.play("map", "chart").view))


def test_p12_the_help_walks_through_a_round_and_gives_the_tips():
    for part in ("GLACIER", "back from the goal", "change the subject", "both ways", "alternate"):
        assert part in SCREEN.rules
    assert max(map(len, drawn([SCREEN.rules, SCREEN.welcome, SCREEN.moves]).splitlines())) <= 80


def test_the_review_shows_each_route_with_its_kinds():
    review = drawn(SCREEN.review(table().play("hat", "/giveup").review))
    assert "To finish  hat → cap (Thread) → map (Echo) → chart (Thread)" in review
    assert "Par 3      cat → nap (Fusion: cat nap)" in review


def test_short_forms_are_written_out():
    assert [SCREEN.expand(line) for line in ("/f cat", "/u", "undo")] == [
        "/from cat",
        "/undo",
        "undo",
    ]


def test_solve_prints_par_and_the_shortest_route(solve):
    answer = json.loads(solve("--start Dog --goal chart --json"))
    assert (answer["par"], answer["shortest"]) == (4, ["dog", "color", "chart"])
    assert "Shortest   dog → color (Spark)" in solve("--start dog --goal chart")


def test_solve_says_when_there_is_no_route(solve):
    answer = json.loads(solve("--start dog --goal island --json"))
    assert (answer["par"], answer["route"], answer["shortest"]) == (None, None, None)
    assert solve("--start dog --goal island") == "No route leads from dog to island on Easy.\n"
