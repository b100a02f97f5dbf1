import pytest

from tests.trimtram.table import Table, compose
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import mark_guess

SALTS = [str(number) for number in range(12)]


@pytest.mark.parametrize(
    ("kind", "price"), [("decoy", 5), ("consonant", 10), ("vowel", 20), ("bank", 25)]
)
def test_t11_each_hint_has_its_price_and_stays_on_the_record(kind, price):
    table = Table().play(f"/hint {kind}", "float")
    assert table["score"] == 45 - price
    assert [hint["kind"] for hint in table["hints"]] == [kind]


def test_t11_only_the_bank_cannot_be_bought_again():
    Table().play("/hint bank").refuses("/hint bank", "once")
    assert Table().play("/hint vowel", "/hint vowel")["places"] == [None, None, "o", "a", None]


@pytest.mark.parametrize("salt", SALTS)
def test_t12_a_decoy_hint_prefers_the_hand_and_passes_over_what_is_ruled_out(salt):
    table = Table(salt=salt).draw(3).play("quick", "/hint decoy")
    assert table.hand == "Bfq"
    assert table.play("/hint decoy")["hints"][1]["letter"] in "dez"


def test_t12_a_named_decoy_is_struck_for_good_now_or_when_drawn():
    table = Table().draw(3).play("quick", "/hint decoy").draw(2)
    assert table.refuses("/unstrike b", "for good").hand == "BBflq"
    assert table["hand"][0]["move"] is None


@pytest.mark.parametrize("salt", SALTS)
def test_t12_a_letter_hint_fills_a_place_not_yet_known(salt):
    table = Table(salt=salt).play("flask", "/hint consonant")
    assert table["places"] == ["f", "l", None, None, "t"]
    assert table["last"] == "The fifth letter is T. 30 points left."


def test_t12_y_is_a_vowel_only_in_a_word_with_no_other():
    assert Table("crypt").play("/hint vowel")["hints"][0]["letter"] == "y"
    assert Table("candy").play(*["/hint consonant"] * 4)["places"] == ["c", None, "n", "d", "y"]


def test_t12_a_spent_hint_is_refused_but_looks_available_until_the_player_could_know():
    table = Table("candy").play("/hint vowel").refuses("/hint vowel", "no vowel left")
    assert table["available"]["vowel"]
    known = Table().play("aloft", "gloat")["available"]
    assert (known["consonant"], known["vowel"], known["decoy"]) == (True, False, False)


def test_t12_the_decoy_hint_is_refused_when_every_decoy_is_ruled_out():
    table = Table(compose("float", "floatbbrriicckk")).play("brick")
    assert table.refuses("/hint decoy", "no decoy left")["available"]["decoy"]


@pytest.mark.parametrize(("word", "source"), [("float", "bank"), ("irate", "cellar")])
def test_t12_the_bank_gives_eight_words_of_the_answers_own_list(word, source):
    words = Table(compose(word)).play("/hint bank")["hints"][0]["words"]
    assert len(set(words)) == 8
    assert words == sorted(words)
    assert word in words
    assert set(words) <= set(lists.words(source))


@pytest.mark.parametrize("salt", SALTS)
def test_t12_the_banks_words_fit_the_marks_hints_and_hand(salt):
    table = Table(salt=salt).draw(5).play("jumpy", "/hint decoy", "/hint bank")
    decoy, words = table["hints"][0]["letter"], table["hints"][1]["words"]
    assert len(words) == 8
    for word in words:
        assert mark_guess("jumpy", word) == mark_guess("jumpy", "float")
        assert decoy not in word
        assert word.count("b") != 1


def test_t12_a_hosts_word_is_not_the_one_stranger_among_bank_words():
    words = Table(compose("cakes")).play("/hint bank")["hints"][0]["words"]
    assert len(words) == 8
    assert sum(lists.source_of(word) == "guesses" for word in words) > 3
