from functools import cache
from itertools import pairwise

import pytest

from wordgames.engine.core.judge import ALL_BUT_ROOT, EVERY_KIND, SOUND_AND_SENSE, Kind

LEVELS = [EVERY_KIND, ALL_BUT_ROOT, SOUND_AND_SENSE, frozenset({Kind.FUSION, Kind.RIFT})]


@pytest.mark.parametrize(
    ("a", "b", "kind"),
    [
        ("cat", "hat", Kind.ECHO),
        ("band", "sand", Kind.ECHO),
        ("big", "large", Kind.THREAD),
        ("hot", "cold", Kind.RIFT),
        ("butter", "fly", Kind.FUSION),
        ("cream", "ice", Kind.FUSION),
        ("rose", "flower", Kind.ROOT),
        ("key", "lock", Kind.SPARK),
    ],
)
def test_p1_each_example_is_named_in_both_directions(lexicon, a, b, kind):
    assert lexicon.verdict(a, b) == lexicon.verdict(b, a)
    assert lexicon.verdict(a, b).named(EVERY_KIND) is kind


def test_p10_each_step_is_named(lexicon):
    route = ["glacier", "ice", "cover", "song", "sing"]
    named = [lexicon.verdict(a, b).named(EVERY_KIND) for a, b in pairwise(route)]
    assert named == [Kind.ROOT, Kind.FUSION, Kind.FUSION, Kind.SPARK]


@pytest.mark.parametrize(("a", "b"), [("rose", "flower"), ("dog", "animal"), ("finger", "hand")])
def test_p4_a_plain_root_does_not_get_through_medium_or_hard(lexicon, a, b):
    assert lexicon.verdict(a, b).named(ALL_BUT_ROOT) is None
    assert lexicon.verdict(a, b).named(SOUND_AND_SENSE) is None


@pytest.mark.parametrize(("a", "b"), [("cat", "cats"), ("sang", "sung"), ("frost", "frosting")])
def test_p4_forms_of_one_word_are_no_link(lexicon, a, b):
    assert lexicon.verdict(a, b).kinds == ()


def test_a12_an_inflection_has_its_bases_links_but_its_own_rhymes(lexicon):
    assert lexicon.verdict("roses", "flowers").kinds[0] is Kind.ROOT
    assert Kind.ECHO in lexicon.verdict("cats", "hats").kinds
    assert Kind.ECHO not in lexicon.verdict("cats", "hat").kinds
    assert Kind.ECHO in lexicon.verdict("days", "maze").kinds


@pytest.mark.parametrize(
    ("a", "b", "rhyme"),
    [
        ("day", "birthday", True),
        ("dog", "frog", True),
        ("near", "here", True),
        ("knight", "night", True),
        ("memory", "key", True),
        ("memory", "galaxy", False),
        ("cough", "dough", False),
        ("disability", "utilities", False),
        ("disability", "utility", True),
    ],
)
def test_echo(lexicon, a, b, rhyme):
    assert (Kind.ECHO in lexicon.verdict(a, b).kinds) is rhyme


@pytest.mark.parametrize(
    ("a", "b"), [("payroll", "scroll"), ("win", "within"), ("nation", "station"), ("tan", "japan")]
)
def test_a_poor_rhyme_is_accepted_but_not_obvious(lexicon, a, b):
    verdict = lexicon.verdict(a, b)
    assert Kind.ECHO in verdict.kinds
    assert Kind.ECHO not in verdict.obvious


@pytest.mark.parametrize(
    ("a", "b", "phrase"), [("fly", "butter", "butterfly"), ("cream", "ice", "ice cream")]
)
def test_a_fusion_carries_its_phrase(lexicon, a, b, phrase):
    assert lexicon.verdict(a, b).phrase == phrase


@pytest.mark.parametrize(("word", "synonym"), [("querulous", "peevish"), ("limpid", "clear")])
def test_erudite_words_have_their_synonyms(lexicon, word, synonym):
    synonyms = lexicon.links(word, Kind.THREAD)
    assert synonym in synonyms
    assert len(synonyms) >= 5


def test_l9_a_thread_is_strict_or_looser(lexicon):
    assert not lexicon.verdict("big", "large").loose
    assert any(lexicon.verdict("big", word).loose for word in lexicon.links("big", Kind.THREAD))


def test_links_agree_with_verdicts_and_start_with_the_obvious(lexicon):
    for word in [*lexicon.stars()[::150], "leaves", "rose"]:
        for kind in Kind:
            every, obvious = lexicon.links(word, kind), lexicon.links(word, kind, obvious=True)
            assert all(kind in lexicon.verdict(word, other).kinds for other in every)
            assert all(lexicon.suggestable(word, other) for other in every)
            assert all(kind in lexicon.verdict(word, other).obvious for other in obvious)
            if not lexicon.bases(word):
                assert every[: len(obvious)] == obvious


@cache
def verdict_on(lexicon, a, b):
    """Each level asks about the same pairs."""
    return lexicon.verdict(a, b)


@pytest.mark.parametrize("allowed", LEVELS, ids=len)
@pytest.mark.parametrize("word", ["cat", "rose", "building", "sea", "flower"])
def test_the_graphs_have_exactly_the_links_that_verdicts_allow(lexicon, allowed, word):
    accepted, obvious = (lexicon.graph(allowed, obvious=o) for o in (False, True))
    node = accepted.node(word)
    neighbours = list(accepted.neighbours(node))
    verdicts = {n: verdict_on(lexicon, word, accepted.word(n)) for n in {*range(2500), *neighbours}}
    assert sorted(neighbours) == sorted(n for n, v in verdicts.items() if v.named(allowed))
    plain = {n for n, v in verdicts.items() if v.named(allowed) in v.obvious}
    assert set(obvious.neighbours(node)) == plain
    assert all(node in accepted.neighbours(other) for other in neighbours[:40])


def test_obvious_links_join_only_familiar_words(lexicon):
    graph = lexicon.graph(EVERY_KIND, obvious=True)
    reached = {n for star in lexicon.stars() for n in graph.neighbours(graph.node(star))}
    assert len(reached) > 3000
    assert all(lexicon.familiar(graph.word(n)) for n in reached)


@pytest.mark.parametrize(
    ("pair", "kind"),
    [
        ("leaky sink", Kind.SPARK),
        ("leaky toilet", Kind.SPARK),
        ("happiness cheerful", Kind.THREAD),
        ("cow field", Kind.SPARK),
        ("woodpecker nest", Kind.SPARK),
        ("shrimp animal", Kind.ROOT),
        ("leaky tap", Kind.FUSION),
        ("plumber spanner", Kind.SPARK),
        ("light rain", Kind.FUSION),
        ("untarnished immaculate", Kind.THREAD),
        ("unstained immaculate", Kind.THREAD),
        ("unsoiled immaculate", Kind.THREAD),
        ("shouted said", Kind.THREAD),
        ("spick-and-span immaculate", Kind.THREAD),
        ("well-known famous", Kind.THREAD),
    ],
)
def test_a_second_thought_is_a_link(lexicon, pair, kind):
    assert kind in lexicon.verdict(*pair.split()).kinds


@pytest.mark.parametrize(
    "pair", ["eight nine", "bowl plate", "temperature cold", "calender calendar", "north gelid"]
)
def test_words_that_only_keep_company_are_no_thread(lexicon, pair):
    assert Kind.THREAD not in lexicon.verdict(*pair.split()).kinds


def test_a_way_of_doing_something_is_not_its_opposite(lexicon):
    assert Kind.RIFT not in lexicon.verdict("shouted", "said").kinds


@pytest.mark.parametrize(("word", "other"), [("cat", "puke"), ("cat", "vomit"), ("pop", "daddy")])
def test_a_synonym_in_a_rare_sense_is_not_suggested(lexicon, word, other):
    assert other not in lexicon.links(word, Kind.THREAD)


@pytest.mark.parametrize("word", ["eight", "of", "them"])
def test_some_words_have_no_true_synonym(lexicon, word):
    threads = lexicon.links(word, Kind.THREAD)
    assert [other for other in threads if not lexicon.verdict(word, other).loose] == []
