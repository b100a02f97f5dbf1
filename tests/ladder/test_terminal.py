import json

from click import unstyle
from click.testing import CliRunner

from tests.ladder.thesaurus import JUDGE, NONSENSE, table
from wordgames.cli import wordgames
from wordgames.cli.games.ladder.screen import SCREEN


def drawn(lines):
    return unstyle("\n".join(lines))


def test_l14_the_board_shows_everything_without_colour():
    moves = ["happy", "merry", "jolly", "table", "table", "gladness", "sunny", "cheery"]
    board = """
Order 1 +8    happy, ≈sunny, cheery
Order 2 +4    merry (happy), jolly↑ (cheery)
Order 3 +2    ·
Order 4 +1    ·

Tries         table
Same root     gladness

● ● ● ✗ ↻ ● ● · · · · · · · · · · · · ·
Score 31    Words 5    Tries 1    Entries left 13    1:23 left"""
    assert board in drawn(SCREEN.board(table(seconds=90).play(*moves).view))


def test_every_line_fits_80_columns():
    game = table().play("happy", *(word * 13 for word in NONSENSE[:19]))
    lines = [*SCREEN.board(game.view), *SCREEN.review(game.review)]
    text = drawn([*lines, SCREEN.rules, SCREEN.welcome, SCREEN.moves])
    assert max(map(len, text.splitlines())) <= 80


def test_l11_the_help_says_what_a_tier_grades_and_what_scores_most():
    rules = " ".join(SCREEN.rules.split())
    assert "grades the word, not the player" in rules
    assert "First-order words are worth the most" in rules


def test_solve_prints_a_best_round_and_whether_it_is_proven(monkeypatch):
    monkeypatch.setattr("wordgames.cli.games.ladder.solve.open_lexicon", lambda: JUDGE)
    answer = json.loads(CliRunner().invoke(wordgames, "solve ladder --word Corn --json").output)
    assert (answer["par"], answer["words"], answer["proven"]) == (16, ["corner", "maize"], False)
    assert "not proven best" in CliRunner().invoke(wordgames, "solve ladder --word corn").output
