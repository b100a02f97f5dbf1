import pytest

from wordgames.compiler.sources import lists
from wordgames.engine.core.judge import EVERY_KIND, Kind

REFUSED = sorted(lists.words("blocked/refused"))
HIDDEN = sorted(lists.words("blocked/hidden"))


def test_a13_every_slur_and_obscenity_is_refused_and_linked_to_nothing(lexicon):
    assert [word for word in REFUSED if not lexicon.refuses(word)] == []
    assert not any(lexicon.links(word, kind) for word in REFUSED for kind in Kind)
    assert not any(lexicon.verdict(word, "duck").kinds for word in REFUSED)


def test_case_the_plural_of_a_blocked_word_is_blocked(lexicon):
    plurals = [word + "s" for word in REFUSED if word[-1] not in "sxzhy"]
    assert [word for word in plurals if not lexicon.refuses(word)] == []


def test_a13_a_hidden_word_may_be_played_but_is_never_shown(lexicon):
    assert [word for word in HIDDEN if lexicon.showable(word)] == []
    assert lexicon.verdict("brothel", "prostitute").kinds
    assert not lexicon.suggestable("brothel", "prostitute")
    assert not lexicon.showable("brothels")


@pytest.mark.parametrize(
    "word", ["spiced", "spicy", "assess", "butcher", "tardy", "rapper", "hoes"]
)
def test_an_innocent_look_alike_is_not_blocked(lexicon, word):
    assert lexicon.showable(word)


def test_a13_no_suggestion_is_a_blocked_word(lexicon):
    for word in ["bed", "duck", "love", "rooster", "trigger", "witch", *lexicon.stars()[::60]]:
        suggested = [other for kind in Kind for other in lexicon.links(word, kind)]
        assert all(map(lexicon.showable, suggested))


@pytest.mark.parametrize(("a", "b"), [("screw", "bang"), ("blow", "job"), ("balls", "testicle")])
def test_a13_a_link_by_a_sexual_sense_is_not_suggested(lexicon, a, b):
    assert not lexicon.suggestable(a, b)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("muslim", "terrorist"),
        ("muslim", "radical"),
        ("jew", "greedy"),
        ("mexican", "illegal"),
        ("woman", "kitchen"),
        ("irish", "drunk"),
    ],
)
def test_a13_a_stereotype_is_no_link(lexicon, a, b):
    assert lexicon.verdict(a, b).named(EVERY_KIND) is None


def test_a13_a_group_is_offered_only_the_links_that_our_lists_have(lexicon):
    listed = {frozenset(map(lexicon.spelling, (p.a, p.b))) for p in lists.listed_links()}
    written = {word for pair in listed if "woman" in pair or "women" in pair for word in pair}
    written |= {base for word in written for base in lexicon.bases(word)}
    offered = {word for kind in EVERY_KIND - {Kind.ECHO} for word in lexicon.links("woman", kind)}
    assert offered
    assert offered <= written


@pytest.mark.parametrize(
    "word",
    "bitchiness bullshitter bitchass sluttiness wankery catshit twatwaffle unbitchy "
    "spazzy shit-head absofuckinglutely".split(),
)
def test_a13_a_word_made_from_a_blocked_one_is_refused_whether_known_or_not(lexicon, word):
    assert lexicon.refuses(word)


@pytest.mark.parametrize(
    "word",
    "lampoon bustard saltwater retardant swanky arsenic snigger brothel "
    "scunthorpe nightwatch mustardy spicey nigth beginnig shatner fagin unitards".split(),
)
def test_a13_an_innocent_word_name_or_slip_is_not_refused(lexicon, word):
    assert not lexicon.refuses(word)
