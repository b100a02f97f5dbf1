import json

import pytest
from click import unstyle

from tests.trimtram.table import JUDGE, Table
from wordgames.cli.games.trimtram.screen import SCREEN
from wordgames.cli.terminal.output import encodable
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.game import GAME


@pytest.fixture
def run(cli, monkeypatch):
    monkeypatch.setattr("wordgames.cli.games.trimtram.solve.open_lexicon", lambda: JUDGE)
    return cli


def shown(lines):
    return unstyle("\n".join(lines))


def test_case_marks_can_be_told_without_colour_in_any_encoding():
    board = shown(SCREEN.board(Table().draw(2).play("/strike q", "flask").view))
    assert "[F] [L] (A)  s   k " in encodable(board, "ascii")
    assert "[F] -Q-" in board


def test_case_the_help_shows_a_doubled_letter_marked_once():
    for text in (SCREEN.moves, SCREEN.rules):
        assert " b  (A) (L)  s   a " in unstyle(text)


def test_t14_the_board_says_all_that_hard_mode_asks():
    table = Table(hard=True).draw(7)
    tiles = [tile["letter"] for tile in table.view["hand"]]
    assert "strike 2 first" in shown(SCREEN.board(table.view))
    single = next(tile for tile in tiles if tiles.count(tile) == 1)
    board = shown(SCREEN.board(table.play(f"/strike {single}").view))
    assert f"strike 1 first; can't play {single.upper()}" in board


def test_every_line_fits_80_columns():
    table = Table(hard=True).play("/hint bank").draw(8)
    lines = SCREEN.board(table.view)
    table.play("/giveup")
    lines += SCREEN.board(table.view | GAME.unveil(table.round.state))
    lines += SCREEN.review(table.round.review(JUDGE))
    text = shown([*lines, SCREEN.welcome, SCREEN.moves, SCREEN.rules, SCREEN.reminder])
    assert "FLOAT    from The Sea" in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("short", "move"),
    [("/d", "/draw"), (" -E", "/strike e"), ("/u  e", "/unstrike e"), ("/X", "/hint decoy")],
)
def test_short_forms_are_written_out(short, move):
    assert SCREEN.expand(short) == move
    assert SCREEN.expand("Draws") == "Draws"


def test_the_bank_is_published_by_theme(run):
    _, out, _ = run("bank --json")
    assert sorted(json.loads(line)["word"] for line in out.splitlines()) == [*lists.words("bank")]
    _, out, _ = run("bank the sea")
    assert "whale" in out
    assert "tiger" not in out


@pytest.mark.parametrize(
    "marks",
    ["appaa", "BYYBB", "01100", ".yy..", "⬛🟨🟨⬛⬛", "absent,present,present,absent,absent"],
)
def test_solve_reads_marks_in_any_usual_form(run, marks):
    _, out, _ = run(f"solve trimtram --hand F,q --guess balsa:{marks} --json")
    assert out == run("solve trimtram --hand qf --guess balsa --word float --json")[1]
    told = json.loads(out)
    assert told["points"] == 36
    assert "float" in [one["word"] for one in told["candidates"]]
    assert sum(one["chance"] for one in told["candidates"]) == pytest.approx(1)


def test_solve_tries_larger_lists_when_the_bank_has_nothing(run):
    _, out, _ = run("solve trimtram --bank --guess axion:rrrra")
    assert "1 word in the bank and the Cellar fits" in out
    assert "Best: guess AXIOM" in out


def test_t17_solve_knows_the_bank_only_when_it_is_told_to(run):
    pools = (
        json.loads(run(f"solve trimtram --guess crane:aapar {bank} --json")[1])["pool"]
        for bank in ("", "--bank")
    )
    assert list(pools) == ["the bank and the Cellar", "the bank"]


def test_solve_plays_a_word(run):
    told = json.loads(run("solve trimtram --word float --json")[1])
    assert told["moves"][-1] == "float"
    assert "[F] [L] [O] [A] [T]" in run("solve trimtram --word float")[1]
    assert "moves" not in json.loads(run("solve trimtram --word float --hard --json")[1])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("solve trimtram --guess crane:rrrrp", "No word fits"),
        ("solve trimtram --guess crane", "five marks"),
        ("solve trimtram --guess crane:rrq", "five marks"),
        ("solve trimtram --guess crane:rrrrr", "already solved"),
        ("solve trimtram --guess abcde:aaaaa", "dictionary"),
        ("solve trimtram --hand a1", "letters A to Z"),
        ("solve trimtram --hand abcdefghijklmnop", "at most 15"),
        ("solve trimtram --word float --hand ff", "doesn't fit"),
        ("bank nonsense", "no such theme"),
    ],
)
def test_a_mistake_gets_one_clear_line(run, line, reason):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert reason in err
