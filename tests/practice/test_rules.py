"""A round of Practice: its steps, marks, draws and tests."""

import json
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from tests.lexicon.test_safety import REFUSED
from tests.practice.lists import (
    FRUIT,
    WEEK,
    asked,
    finish,
    open_list,
    practise,
    right_move,
    tally_of,
    until,
)
from tests.support import DAY, moves, snapshot
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Modes
from wordgames.engine.core.learning.lists import EntryList, ListEntry
from wordgames.engine.core.round import Round
from wordgames.engine.core.text.terms import fold_term
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.games.practice.gaps import gapped
from wordgames.engine.games.practice.marks import marked
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.rounds.moving import look


def spelling(seat, entry, meaning="a thing"):
    return until(seat, practise(seat, {entry: meaning}), "spell")


def test_r2_an_entry_can_be_a_term_and_has_the_hosts_meaning_or_else_the_dictionarys(seat):
    view = practise(seat, {"carbon dioxide": "a gas that plants take in", "abacus": None})
    met = {w: until(seat, look(seat, view["id"]), "meet", w) for w in ("carbon dioxide", "abacus")}
    assert met["carbon dioxide"]["meaning"] == "a gas that plants take in"
    assert "beads" in met["abacus"]["meaning"]
    assert "abacus" in met["abacus"]["example"]


def test_r2_an_entry_with_no_meaning_is_looked_at_covered_and_written(seat, clock):
    view = practise(seat, ["zorblax", *FRUIT])
    for _ in range(2):
        _, seen = finish(seat, view)
        first = seen.index(("meet", "zorblax"))
        assert [task for task in seen if task[1] == "zorblax"] == seen[first : first + 2]
        assert seen[first + 1] == ("spell", "zorblax")
        clock.advance(5 * DAY)
        view = open_list(seat)


@pytest.mark.parametrize("count", range(2, 11))
def test_r3_a_new_entry_has_three_steps_with_other_entries_between(seat, count):
    words = [word for word in WEEK if word != "zorblax"][:count]
    view, seen = finish(seat, practise(seat, {word: WEEK[word] for word in words}))
    for word in {entry for _, entry in seen}:
        assert [step for step, entry in seen if entry == word] == ["meet", "choose", "spell"]
    assert all(a[1] != b[1] for a, b in pairwise(seen))
    assert (view["status"], view["score"]) == ("over", count)


def test_r3_the_choices_are_four_of_the_list_and_a_wrong_one_drops_out(seat):
    view = until(seat, practise(seat, [*FRUIT, "peach", "grape"]), "choose")
    assert len(set(view["choices"])) == 4
    assert set(view["choices"]) < {*FRUIT, "peach", "grape"}
    assert moves(seat, view, "table")["refused"]
    word = asked(seat, view)
    wrong = next(choice for choice in view["choices"] if choice != word)
    view = moves(seat, view, wrong)
    assert (view["step"], view["verdict"], len(view["choices"])) == ("choose", "wrong", 3)
    assert moves(seat, view, str(view["choices"].index(word) + 1))["verdict"] == "right"


def test_r3_spelling_gives_the_meaning_the_example_with_a_gap_and_the_length(seat):
    view = spelling(seat, "abacus", None)
    assert view["word"] is None
    assert view["example"].endswith("on an ___.")
    assert view["letters"] == [None] * 6


@pytest.mark.parametrize(
    ("typed", "entry", "marks"),
    [
        ("frend", "friend", "..+..."),
        ("neccessary", "necessary", "...-......"),
        ("seperate", "separate", "...x...."),
        ("nife", "knife", "+...."),
        ("dont", "don't", "...+."),
        ("carbondioxide", "carbon dioxide", "......+......."),
        ("cats", "cat", "...-"),
    ],
)
def test_r4_a_missing_or_extra_letter_marks_only_itself(typed, entry, marks):
    signs = {"right": ".", "wrong": "x", "missing": "+", "extra": "-"}
    assert "".join(signs[each.mark] for each in marked(typed, entry)) == marks


@pytest.mark.parametrize(
    ("typed", "entry", "slips"),
    [
        ("foodchan", "food chain", "1 space missing, 1 letter missing"),
        ("dont", "don't", "1 apostrophe missing"),
        ("sun-set", "sunset", "1 hyphen extra"),
        ("fotosynthesys", "photosynthesis", "2 letters wrong, 1 letter missing"),
    ],
)
def test_r4_a_slip_is_called_a_letter_only_if_it_is_one(seat, typed, entry, slips):
    assert moves(seat, spelling(seat, entry), typed)["last"] == f"Not yet: {slips}."


@given(st.text("abc", min_size=1, max_size=8), st.text("abc", min_size=1, max_size=8))
def test_r4_the_marks_account_for_every_letter_typed_and_wanted(typed, entry):
    marks = marked(typed, entry)
    assert "".join(each.letter or "" for each in marks) == typed
    assert [each.place for each in marks if each.place is not None] == list(range(len(entry)))
    placed = (each for each in marks if each.place is not None)
    assert all((each.letter == entry[each.place]) == (each.mark == "right") for each in placed)


def test_r4_a_draw_puts_a_needed_letter_in_its_place_but_never_the_last(seat):
    view = moves(seat, spelling(seat, "friend"), "frend", "/draw")
    assert view["letters"] == [None, None, "i", None, None, None]
    view = moves(seat, view, *["/draw"] * 5)
    assert view["refused"] == "The last letter is yours to find."
    assert [a for a, b in zip(view["letters"], "friend", strict=True) if a != b] == [None]


def test_r4_after_three_wrong_tries_it_is_copied_and_comes_back_once(seat):
    view = until(seat, practise(seat, FRUIT), "spell")
    word = asked(seat, view)
    for _ in range(2):
        view = moves(seat, until(seat, view, "spell", word), "aa", "bb", "cc")
        assert (view["step"], view["word"]) == ("copy", word)
        assert moves(seat, view, "dd")["step"] == "copy"
        view = moves(seat, view, word)
    assert (view["status"], view["score"]) == ("over", 3)
    assert tally_of(seat, word).misspellings == ("aa", "bb", "cc") * 2


def test_r4_a_skipped_entry_leaves_the_round_and_nobody_loses(seat):
    view = practise(seat, FRUIT)
    skipped = view["word"]
    view, seen = finish(seat, moves(seat, view, "/skip"))
    assert skipped not in {entry for _, entry in seen}
    assert view["path"].count("skipped") == 1
    assert moves(seat, open_list(seat), "/giveup")["status"] == "over"


@pytest.mark.parametrize(
    ("written", "typed"), [("Café", "cafe"), ("don't", "don’t"), ("Paris", "paris"), ("cat", "CAT")]
)
def test_r5_case_accents_and_apostrophes_are_pointed_out_and_not_wrong(seat, written, typed):
    view = moves(seat, spelling(seat, written), typed)
    assert (view["score"], view["last"]) == (1, f"Right! It is written {written}.")


def test_r5_the_lists_spelling_is_the_right_one(seat):
    view = moves(seat, spelling(seat, "colour"), "color")
    assert view["verdict"] == "wrong"
    assert moves(seat, view, "colour")["last"] == "Right!"


def test_r7_a_test_asks_once_with_no_marks_or_help_until_its_end(seat):
    view = practise(seat, FRUIT, test=True)
    assert moves(seat, view, "/draw")["refused"]
    assert moves(seat, view, "/define fruit")["refused"]
    after_right = moves(seat, view, asked(seat, view))
    after_wrong = moves(seat, after_right, "wrong")
    for shown in (after_right, after_wrong):
        assert (shown["score"], shown["verdict"], shown["tries"]) == (0, None, [])
        assert shown["last"] == "Answer saved."
    assert after_wrong["path"].count("answered") == 2
    view, seen = finish(seat, after_wrong)
    assert [step for step, _ in seen] == ["spell", "spell"]
    assert (view["score"], view["path"].count("missed")) == (3, 1)


def test_r9_no_view_holds_an_entry_that_is_being_spelt(seat):
    entries = {
        "carbon": "Carbon is what carbonated drinks are named for",
        "carbon dioxide": "the gas CARBON  DIOXIDE, one carbon to two oxygens",
        "Café": "a café, or one of many cafés",
        "volcano": None,
        "photosynthesis": "photosynthesis",
    }
    view, count = practise(seat, entries, "Carbon, volcanoes and photosynthesis"), 0
    while view["status"] == "playing":
        word = asked(seat, view)
        if view["step"] == "spell":
            for shown in (view, moves(seat, view, "/draw"), moves(seat, view, "zz")):
                text = json.dumps(shown, ensure_ascii=False).lower().replace("é", "e")
                assert word not in text.replace(shown["id"], "").replace(shown["list_id"], "")
            count += 1
        view = moves(seat, view, right_move(seat, view).upper())
    assert count == len(entries)


@pytest.mark.parametrize(
    ("text", "entry", "shown"),
    [
        ("An ant sat on a plant.", "ant", "An ___ sat on a plant."),
        ("I don’t know.", "don't", "I ___ know."),
        ("A well known well.", "well-known", "A ___ ___."),
        ("Sunflowers flower.", "flower", "___ ___."),
    ],
)
def test_r9_gaps(text, entry, shown):
    assert gapped(text, entry) == shown


def test_r9_define_neither_checks_a_guess_nor_gives_the_entry_away(seat):
    view = spelling(seat, "milk", "a drink that comes from a dairy")
    refusals = [
        moves(seat, view, f"/define {word}")["refused"] for word in ("milk", "silk", "dairy")
    ]
    assert all(refusals)
    assert refusals[0] == refusals[1]
    assert moves(seat, view, "/save milk")["refused"] == refusals[0]
    assert moves(seat, view, "/define from")["remark"]


def test_a13_a_refused_word_is_neither_stored_nor_repeated(seat):
    view, rude = spelling(seat, "carbon dioxide"), REFUSED[0]
    before = snapshot(seat.store)
    for line in (rude, rude.upper(), f"carbon {rude}", f"{rude}'s", "<b>x</b>", "x" * 41, ""):
        shown = moves(seat, view, line)
        assert shown["refused"]
        assert rude not in json.dumps(shown).lower()
    assert snapshot(seat.store) == before


def test_a_list_of_one_entry_has_nothing_to_choose_from(seat):
    assert finish(seat, practise(seat, ["apple"]))[1] == [("meet", "apple"), ("spell", "apple")]


def test_two_entries_with_one_meaning_are_never_held_against_the_player(seat):
    view = practise(seat, {"big": "Of great size.", "large": "of great size", "apple": None})
    view = until(seat, view, "choose", "big")
    assert set(view["choices"]) == {"big", "apple"}
    view = until(seat, view, "spell", "big")
    other = moves(seat, view, "large")
    assert "same meaning" in other["remark"]
    assert other["turn"] == view["turn"]


def test_a9_the_share_text_gives_away_no_word(seat):
    view, _ = finish(seat, practise(seat, FRUIT, "apple week"))
    assert view["share"] == "Practice\n4 of 4 at the first try\n🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("entry", "form"),
    [
        ("babies", "more than one"),
        ("hoping", "the -ing form"),
        ("jumped", "in the past"),
        ("happiest", "the most"),
    ],
)
def test_an_inflection_has_its_base_words_meaning_and_says_which_form_is_wanted(seat, entry, form):
    assert spelling(seat, entry, None)["meaning"].endswith(f" ({form})")


@pytest.mark.parametrize("entry", ["colour", "color"])
def test_r5_the_example_spells_the_entry_as_its_list_does(seat, entry):
    assert entry in practise(seat, [entry])["example"]


@given(st.data(), st.booleans())
def test_any_moves_leave_a_round_that_can_be_stored_and_finished(data, test):
    judge, setter = open_lexicon(), GAME.setter()
    listed = [ListEntry(fold_term(text), text, meaning) for text, meaning in WEEK.items()]
    words = data.draw(st.lists(st.sampled_from(list(WEEK)), min_size=1, max_size=4, unique=True))
    puzzle = setter.of_entries(words, EntryList("id", "Week", tuple(listed)), Dice(), judge)
    round_ = opening = Round.begin(GAME, puzzle, Modes(test=test), "salt")
    lines = st.sampled_from(
        [*words, "/next", "/draw", "/skip", "1", "2", "zz", "z'z", "/hint", "é"]
    )
    for line in data.draw(st.lists(lines, max_size=40)):
        with suppress(Refusal):
            round_ = round_.play(line, judge, 0)
        json.dumps(round_.view(0))
    while not round_.ended:
        meeting = round_.view(0)["step"] == "meet"
        round_ = round_.play("/next" if meeting else round_.state.entry.word, judge, 0)
    stored = json.loads(json.dumps(to_builtins([puzzle._asdict(), round_.events])))
    assert GAME.load(stored[0]) == puzzle
    assert opening.after(*GAME.load_events(stored[1])).state == round_.state
    assert not {"waiting", "met"} & set(GAME.unveil(round_.state)["path"])
