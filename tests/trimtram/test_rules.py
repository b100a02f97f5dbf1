import json
from collections import Counter
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from tests.trimtram.table import JUDGE, Table, compose, daily
from wordgames.engine.core.career import Career, Played
from wordgames.engine.core.round import Round
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import mark_guess
from wordgames.engine.games.trimtram.game import GAME


def test_t3_the_daily_is_shared_but_the_order_of_drawing_is_each_players_own():
    assert daily(7) == daily(7)
    tables = [Table(daily(7), salt=salt).draw(15) for salt in ("ann", "ann", "bob")]
    ann, again, bob = ([event.letter for event in table.round.events] for table in tables)
    assert ann == again != bob
    assert sorted(ann) == sorted(bob) == list(daily(7).tiles)


def test_t4_a_draw_costs_two_of_45_and_the_hand_has_no_order():
    table = Table()
    assert (table["score"], table["urn"]) == (45, 15)
    table.draw(4)
    assert (table["score"], table["urn"], table.hand) == (37, 11, "bflq")


def test_t4_an_empty_urn_refuses_a_draw():
    assert not Table().draw(15).refuses("/draw", "empty")["available"]["draw"]


def test_t5_striking_is_a_free_note_on_one_tile():
    table = Table().draw(5).play("/strike b", "/strike f")
    assert (table.hand, table["score"]) == ("bBFlq", 35)
    assert table["hand"][1]["move"] == "/unstrike b"
    assert table.play("/unstrike b").hand == "bbFlq"
    assert (table.play("float")["status"], table["score"]) == ("won", 35)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("/strike z", "no Z"),
        ("/strike q", "already struck"),
        ("/unstrike f", "not struck"),
        ("/strike", "one letter"),
        ("/strike qf", "one letter"),
        ("/draw f", "urn picks"),
        ("/hint", "Choose a hint"),
        ("/undo", "No such move"),
    ],
)
def test_t5_a_senseless_move_says_why(move, reason):
    Table().draw(2).play("/strike q").refuses(move, reason)


def test_t6_a_guess_is_a_new_dictionary_word_of_any_letters():
    table = Table().play("jumps").refuses("jumps", "already guessed")
    table.refuses("abcde", "dictionary").refuses("boat", "five letters").refuses("zzzzz", "allowed")
    assert table["guesses_left"] == 2


@pytest.mark.parametrize("word", ["metre", "meter", "odour", "baked", "geese", "cafés"])
def test_t6_both_spellings_and_inflections_count(word):
    assert Table().play(word)["guesses_left"] == 2


@pytest.mark.parametrize("word", ["swiss", "Irish", "latin", "april", "czech", "hindu", "danes"])
def test_t6_a_capital_does_not_keep_a_dictionary_word_out(word):
    assert Table().play(word)["guesses_left"] == 2


@pytest.mark.parametrize("name", ["david", "italy", "susan"])
def test_t6_a_name_is_no_guess(name):
    Table().refuses(name, "dictionary")


def test_t7_right_places_take_a_letter_before_earlier_ones():
    marks = Table("terse").play("eerie")["guesses"][0]["marks"]
    assert marks == ["absent", "right", "right", "absent", "right"]


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("mania", "india", "absent present absent right right"),
        ("terse", "steer", "present present present present present"),
        ("float", "balsa", "absent present present absent absent"),
    ],
)
def test_case_marks(answer, guess, marks):
    assert Table(answer).play(guess)["guesses"] == [{"word": guess, "marks": marks.split()}]


def test_t7_the_view_keeps_what_marks_have_shown():
    table = Table().play("flask", "balsa")
    assert table["places"] == ["f", "l", None, None, None]
    assert table["letters"] == {
        "f": "right",
        "l": "right",
        "a": "present",
        **dict.fromkeys("bks", "absent"),
    }


def test_t8_a_wrong_guess_costs_five_and_the_solving_one_is_free():
    table = Table().draw(1).play("crane", "float")
    assert (table["status"], table["score"]) == ("won", 38)


@pytest.mark.parametrize("moves", [("crane", "moist", "bulky"), ("/giveup",)])
def test_t8_a_lost_round_scores_nothing(moves):
    table = Table().play(*moves).refuses("float", "over")
    assert (table["status"], table["score"]) == ("lost", 0)


def test_t9_what_the_points_cannot_cover_is_refused():
    table = Table().play("/hint vowel", "/hint consonant").draw(7)
    table.refuses("/draw", "costs 2 points, and you have 1").refuses("/hint decoy", "costs 5")
    assert not any(table["available"].values())


def test_t9_a_wrong_guess_loses_with_four_points_but_not_with_five():
    five = Table().play("/hint vowel").draw(10)
    assert (five.play("crane")["status"], five["score"]) == ("playing", 0)
    assert five.play("float")["status"] == "won"
    four = Table().play("/hint vowel", "/hint decoy").draw(8)
    assert four["last_chance"]
    assert four.play("crane")["status"] == "lost"


def test_t10_the_meter_follows_the_draws_alone():
    table = Table()
    for draws in range(1, 16):
        assert table.draw(1)["chance"] == comb(draws, 5) / 3003
    assert Table().draw(8).play("flask", "/hint decoy")["chance"] == 56 / 3003


def test_case_spaces_and_capitals_make_the_same_word():
    assert Table().play(" Float ")["status"] == Table().play("FLOAT")["status"] == "won"


def test_case_a_round_in_play_shows_no_answer_or_undrawn_tile():
    urns = {"float": "qbfloatccddeezz", "foamy": "qbfoamyggjjkkpp"}
    moves = ("/draw", "/hint decoy", "/draw", "/strike b", "whisk")
    one, other = (Table(compose(word, urns[word], "ordered")).play(*moves) for word in urns)
    assert one.view == other.view


def test_a4_a_stored_round_folds_without_the_lists(monkeypatch):
    played = Table(daily(3)).draw(3).play("/hint bank", "jumps").round
    stored, events = json.loads(json.dumps([played.puzzle._asdict(), to_builtins(played.events)]))
    monkeypatch.setattr(lists, "words", None)
    monkeypatch.setattr(lists, "is_valid_guess", lambda word: False)
    loaded = Round.begin(GAME, GAME.load(stored), played.modes, played.salt).after(
        *GAME.load_events(events)
    )
    assert loaded.view(0) == played.view(0)
    assert loaded.play(played.puzzle.answer, JUDGE, 0).standing.solved


def test_a9_the_share_text_has_marks_but_no_word():
    table = Table(hard=True).play("balsa", "float")
    assert GAME.share(table.round.state).splitlines() == [
        "40/45 points · guess 2/3 · 0 draws · hard mode",
        "⬛🟨🟨⬛⬛",
        "🟩🟩🟩🟩🟩",
    ]


def test_case_a_guess_has_a_short_spoken_result():
    assert Table().play("flask")["last"] == (
        "FLASK: F right, L right, A present, S absent, K absent. 2 guesses and 40 points left."
    )


def career(*tables, streak=0):
    ended = [(table.round.standing, GAME.facts(table.round.state)) for table in tables]
    return Career([Played("", one.score, one.solved, facts) for one, facts in ended], streak)


def test_t15_the_grimoire_charts_guesses_scores_and_hints():
    rounds = career(
        Table().play("float"),
        Table().play("/hint decoy", "/hint decoy", "crane", "float"),
        Table().play("/hint bank", "/giveup"),
    )
    guesses, scores, hints = (dict(chart.bars) for chart in GAME.charts(rounds))
    assert guesses == {"1": 1, "2": 1, "3": 0, "lost": 1}
    assert {band: n for band, n in scores.items() if n} == {"40-45": 1, "30-34": 1}
    assert hints == {"decoy": 2, "consonant": 0, "vowel": 0, "bank": 1}


def test_t15_every_badge_is_earned_by_play_and_none_by_losing():
    wins = [
        *[Table(hard=True).play("float")] * 100,
        Table().draw(15).play("jumpy", "aloft", "float"),
        Table().play("/hint decoy", "/hint consonant", "/hint bank").draw(1).play("float"),
        Table().play("/hint vowel", "float"),
    ]
    assert len(GAME.badges()) >= 12
    assert [b.name for b in GAME.badges() if not b.earned(career(*wins, streak=30))] == []
    assert not any(b.earned(career(Table().play("jumpy", "/giveup"))) for b in GAME.badges())


FIVE_LETTERS = st.text("abcde", min_size=5, max_size=5)


@given(FIVE_LETTERS, FIVE_LETTERS)
def test_t7_each_letter_of_the_answer_accounts_for_one_mark(guess, answer):
    marks = mark_guess(guess, answer)
    assert [mark == "right" for mark in marks] == [
        a == b for a, b in zip(guess, answer, strict=True)
    ]
    earned = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "absent")
    assert earned == Counter(guess) & Counter(answer)
