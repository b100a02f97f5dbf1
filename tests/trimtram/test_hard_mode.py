import json

from msgspec import to_builtins

from tests.trimtram.table import Table
from wordgames.engine.core.round import Round


def hard(word="float"):
    return Table(word, hard=True)


def test_t14_a_guess_plays_every_unstruck_tile_and_fills_up_with_any_letters():
    table = hard().draw(2).refuses("float", "play or strike Q")
    assert table["must_play"] == ["f", "q"]
    assert table.play("/strike q").refuses("crane", "play or strike F").play("fishy")["score"] == 36


def test_t14_more_than_five_tiles_must_be_struck_down():
    table = hard().draw(8).refuses("float", "strike 3 more tiles")
    assert table.play("/strike q", "/strike b", "/strike b", "float")["status"] == "won"


def test_t14_a_struck_letter_is_limited_to_its_unstruck_tiles():
    table = hard("terse").draw(3).play("/strike q", "/strike e")
    table.refuses("terse", "E has a struck tile, so it may be played only once")
    table.refuses("quite", "Q has a struck tile, so it is out of play")
    assert table["limits"] == {"e": 1, "q": 0}
    assert table.play("crane")["guesses_left"] == 2


def test_t14_a_confirmed_letter_can_be_played_though_its_tile_is_struck():
    table = hard("terse").play("bleed").draw(1).play("/strike e")
    assert table.refuses("geese", "only twice").play("terse")["status"] == "won"


def test_t14_unstriking_costs_a_point_and_at_none_strikes_are_final():
    table = hard().draw(10).play("/hint vowel")
    for left in (4, 3, 2, 1, 0):
        assert table.play("/strike q", "/unstrike q")["score"] == left
    table.play("/strike q").refuses("/unstrike q", "final")


def test_t14_letters_confirmed_by_marks_or_hints_are_played_again_in_any_place():
    assert hard().play("fishy").refuses("crane", "confirmed F").play("shelf")["guesses_left"] == 1
    hard("crypt").play("/hint vowel").refuses("crane", "confirmed Y")


def test_t14_a_tile_already_ruled_out_is_waived():
    table = hard().play("quick").draw(2)
    assert table["must_play"] == ["f"]
    assert table.draw(6).play("/strike b", "/strike b", "float")["status"] == "won"


def test_case_two_of_a_letter_confirmed_then_a_guess_with_one():
    hard("terse").play("bleed").refuses("crane", r"confirmed E \(twice\)")


def test_case_every_constraint_holds_after_resuming():
    before = hard().play("fishy").draw(3).play("/strike q").round
    table = Table()
    events = before.game.load_events(json.loads(json.dumps(to_builtins(before.events))))
    table.round = Round.begin(before.game, before.puzzle, before.modes, before.salt).after(*events)
    table.refuses("bloat", "confirmed F").refuses("float", "strike B")
    assert table.play("/strike b").refuses("fable", "out of play")["hard"]
