"""The compiler's rules for judging, inheriting, choosing phrases and grading, on a tiny corpus."""

from tests.lexicon.tiny import HOPELESS, LIKELY, NUMBER, VOCABULARY, Graded, fusions
from wordgames.compiler.links import phrases
from wordgames.compiler.links.pairs import FAIR, PLAIN
from wordgames.engine.core.judge import Kind
from wordgames.engine.lexicon.label import Origin


def test_a_pair_is_a_spark_by_its_odds_or_by_a_list():
    graded = Graded(
        odds={"cat bird spark": LIKELY, "cat bowl spark": HOPELESS},
        listed={"cat dish associations": FAIR},
    )
    assert (graded["cat bird"].kinds, graded["cat bird"].origin) == ((Kind.SPARK,), Origin.INFERRED)
    assert (graded["cat dish"].kinds, graded["cat dish"].origin) == ((Kind.SPARK,), Origin.LISTED)
    assert graded["cat bowl"].kinds == ()


def test_only_a_plain_link_between_familiar_words_that_the_odds_allow_is_obvious():
    texts = ("cat bird", "cat dish", "cat limpid", "cat nest")
    graded = Graded(
        odds={f"{text} spark": LIKELY for text in texts[:3]},
        listed={f"{text} associations": FAIR if text == "cat dish" else PLAIN for text in texts},
    )
    assert [graded[text].obvious for text in texts] == [1, 0, 0, 0]


def test_a_group_of_people_is_never_linked_by_odds_alone():
    assert Graded(odds={"muslim cold spark": LIKELY})["muslim cold"].kinds == ()


def test_a_hidden_word_is_linked_but_never_shown():
    label = Graded(listed={"brothel hot associations": PLAIN})["brothel hot"]
    assert (label.kinds, label.shown) == ((Kind.SPARK,), False)


def test_opposites_are_no_synonyms_and_are_named_before_a_spark():
    odds = {f"hot cold {kind}": LIKELY for kind in ("spark", "thread", "rift")}
    graded = Graded(odds=odds, listed={"hot cold opposites": PLAIN})
    assert graded["hot cold"].kinds == (Kind.RIFT, Kind.SPARK)


def test_a_thread_is_strict_only_if_a_list_or_a_usual_sense_vouches_for_it():
    odds = {"big large thread": LIKELY}
    assert Graded(odds=odds)["big large"].loose
    assert not Graded(odds=odds, listed={"big large synonyms": PLAIN})["big large"].loose
    usual = {"big large synonym": 0.8, "big large usual synonym": 0.8}
    assert not Graded(odds=odds, said=usual)["big large"].loose


def test_a_synonym_in_a_rare_sense_may_be_played_but_is_not_suggested():
    label = Graded(odds={"cat puke thread": LIKELY}, said={"cat puke synonym": 0.05})["cat puke"]
    assert (label.kinds, label.loose, label.shown) == ((Kind.THREAD,), True, False)


def test_members_of_a_set_and_misspellings_are_no_synonyms():
    texts = ("eight nine", "bowl plate", "calendar calender", "big large")
    graded = Graded(
        odds={f"{text} thread": LIKELY for text in texts},
        listed={"dish bowl kinds": FAIR, "dish plate kinds": FAIR},
    )
    assert [Kind.THREAD in graded[text].kinds for text in texts] == [False, False, False, True]


def test_a_strike_removes_an_inferred_link_but_not_a_listed_one():
    graded = Graded(
        odds={"cat bird spark": LIKELY},
        listed={"cat dish associations": FAIR},
        struck=["cat bird", "cat dish"],
    )
    assert (graded["cat bird"].kinds, graded["cat dish"].kinds) == ((), (Kind.SPARK,))


def test_a_weak_spark_is_accepted_whatever_its_odds_but_never_for_a_group():
    graded = Graded(weak=[("cat", "sink"), ("muslim", "sink")], struck=["cat sink"])
    assert (graded["cat sink"].kinds, graded["muslim sink"].kinds) == ((Kind.SPARK,), ())


def test_a_derived_word_and_a_british_word_inherit_links_that_are_not_suggested():
    graded = Graded(listed={"leak sink associations": FAIR, "faucet sink associations": FAIR})
    for label in (graded["leaky sink"], graded["tap sink"]):
        assert (label.kinds, label.origin, label.shown) == ((Kind.SPARK,), Origin.INHERITED, False)


def test_a_quality_and_a_negated_word_take_their_stems_synonyms_as_looser_threads():
    graded = Graded(listed={"happy cheerful synonyms": FAIR, "stain tarnish synonyms": FAIR})
    for label in (graded["happiness cheerful"], graded["unstained untarnished"]):
        assert (Kind.THREAD in label.kinds, label.loose) == (True, True)
    assert graded["unstained tarnish"].kinds == ()


def test_a_kind_takes_its_categorys_category_and_plain_links():
    kinds = ("animal shellfish", "shellfish shrimp", "bird woodpecker")
    listed = {f"{text} kinds": PLAIN for text in kinds} | {"bird nest associations": PLAIN}
    graded = Graded(listed=listed, struck=["animal shrimp"])
    assert graded["shrimp animal"].kinds == (Kind.ROOT,)
    assert graded["woodpecker nest"].kinds == (Kind.SPARK,)


def spoken(graded, text):
    label = graded[text]
    return label.phrase(*sorted(text.split(), key=NUMBER.get)) if label.kinds else None


def test_a_phrase_keeps_its_order_and_its_joint():
    graded = Graded(phrases=fusions(listed=["cold plate"]))
    texts = ("cream ice", "fly butter", "plate cold")
    assert [spoken(graded, text) for text in texts] == ["ice cream", "butterfly", "cold plate"]


def test_two_nouns_need_lower_odds_to_be_a_phrase_and_an_overheard_one_is_not_suggested():
    odds = (phrases.LEAST_ODDS + phrases.LEAST_ODDS_OF_NOUNS) / 2
    graded = Graded(phrases=fusions(heard={"cat bowl": (odds, 1), "great film": (odds, 0)}))
    assert (spoken(graded, "cat bowl"), spoken(graded, "great film")) == ("cat bowl", None)
    assert not graded["cat bowl"].shown


def test_a_kind_beside_its_category_in_text_is_no_phrase():
    heard = fusions(heard={"rose flower": (LIKELY, 1)})
    graded = Graded(phrases=heard, listed={"flower rose kinds": PLAIN})
    assert graded["rose flower"].kinds == (Kind.ROOT,)


def test_a_british_word_makes_the_american_words_phrases():
    found = phrases.with_british(VOCABULARY, fusions(listed=["leaky faucet"]), [("tap", "faucet")])
    assert spoken(Graded(phrases=found), "tap leaky") == "leaky tap"
