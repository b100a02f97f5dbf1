import pytest

from wordgames.engine.core.judge import EVERY_KIND, Kind

MEANINGS = EVERY_KIND - {Kind.ECHO}


@pytest.mark.parametrize("word", ["dinosaur", "pizza", "wifi", "christmas", "paris", "monday"])
def test_words_that_a_child_would_type_are_known_and_linked(lexicon, word):
    assert lexicon.knows(word)
    assert any(lexicon.links(word, kind) for kind in MEANINGS)


@pytest.mark.parametrize("word", ["", "zzxqy", "two words", "café", "a" * 500, "\0", "\ud800"])
def test_an_unknown_word_is_never_an_error(lexicon, word):
    assert not lexicon.knows(word)
    assert not lexicon.showable(word)
    assert lexicon.zipf(word) == 0
    assert lexicon.spelling(word) == word
    assert lexicon.bases(word) == ()
    assert lexicon.verdict(word, "cat").kinds == ()
    assert lexicon.links(word, Kind.SPARK) == []
    assert lexicon.graph(EVERY_KIND, obvious=False).node(word) is None


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("ostracise", "ostracize"),
        ("colours", "colors"),
        ("theatre", "theater"),
        ("travelling", "traveling"),
        ("greyish", "grayish"),
        ("manoeuvre", "maneuver"),
    ],
)
def test_a12_british_and_american_spellings_are_one_word(lexicon, british, american):
    assert lexicon.spelling(british) == lexicon.spelling(american) == american
    assert lexicon.verdict(british, american).kinds == ()
    assert lexicon.links(british, Kind.THREAD) == lexicon.links(american, Kind.THREAD)


@pytest.mark.parametrize("word", ["four", "hour", "promise", "acre", "filled", "shoe"])
def test_a_word_that_only_looks_british_keeps_its_spelling(lexicon, word):
    assert lexicon.spelling(word) == word


@pytest.mark.parametrize(
    ("form", "bases"),
    [
        ("leaves", {"leaf", "leave"}),
        ("swam", {"swim"}),
        ("hopping", {"hop"}),
        ("sleepiest", {"sleepy"}),
        ("neighbours", {"neighbor"}),
        ("clippings", {"clipping", "clip"}),
        ("number", set()),
        ("news", set()),
    ],
)
def test_bases(lexicon, form, bases):
    assert set(lexicon.bases(form)) == bases


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("discord", "discordant", True),
        ("happy", "unhappiness", True),
        ("swim", "swam", True),
        ("colourful", "colorless", True),
        ("homework", "work", False),
        ("corn", "corner", False),
        ("car", "carpet", False),
        ("daylight", "birthday", False),
        ("big", "large", False),
    ],
)
def test_l8_same_root_tells_derivation_from_look_alikes(lexicon, a, b, same):
    assert lexicon.same_root(a, b) is lexicon.same_root(b, a) is same


def test_stars_are_sorted_showable_base_words(lexicon):
    stars = lexicon.stars()
    assert len(stars) > 3500
    assert list(stars) == sorted(stars)
    assert all(lexicon.familiar(star) and lexicon.showable(star) for star in stars)
    assert {"giraffe", "crayon", "sneeze"} <= set(stars)
    assert {"the", "with", "cats", "walked", "paris", "fiscal", "querulous"}.isdisjoint(stars)


def test_zipf_orders_words_by_how_common_they_are(lexicon):
    assert lexicon.zipf("the") > 7 > lexicon.zipf("house") > lexicon.zipf("limpid") > 0
