"""House rules over the lexicon, and the rounds that they hold for."""

import pytest

from tests.support import begin, moves, puzzle_of
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import EVERY_KIND, Kind
from wordgames.engine.hosting.house_rules import rulings
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import Group


@pytest.fixture
def rule(ann, clock):
    """Makes a rule in Ann's group, and gives the judge of a round begun after it."""

    def make(action, words, kind=None):
        clock.advance(1)
        rulings.make_rule(ann.store, ann.group, action, words.split(), kind, clock())
        clock.advance(1)
        return judge_for(ann.store, ann.group, clock())

    return make


@pytest.fixture
def bo(ann, new_seat):
    return new_seat(ann.group, "Bo")


def crossing(seat):
    return begin(seat, "polyphonia", words=("sun", "light"))


def test_a_group_without_rules_gets_the_lexicon_itself(lexicon, ann, rule, new_seat):
    rule("block", "moon")
    assert new_seat(Group("elm", "Elm"), "Bo").calendar().judge is lexicon
    assert ann.calendar().judge.version != lexicon.version


def test_an_added_link_counts_at_once_and_sets_par_for_later_rounds(lexicon, ann, bo, rule):
    earlier = crossing(ann)
    rule("add", "sun night", "rift")
    later = crossing(bo)
    assert (earlier["par"], later["par"]) == (4, 3)
    assert moves(ann, earlier, "night")["board"][0]["kind"] == "rift"
    assert moves(bo, later, "/hint")["hint"] == "night"
    assert moves(bo, later, "night")["board"][0]["kind"] == "rift"


def test_a_blocked_link_still_counts_in_a_round_begun_before(lexicon, ann, bo, rule):
    earlier = crossing(ann)
    rule("block", "sun moon")
    assert moves(bo, crossing(bo), "moon")["refused"]
    assert moves(ann, earlier, "moon")["refused"] is None


def test_a_withdrawn_rule_still_holds_for_rounds_begun_under_it(lexicon, ann, bo, rule, clock):
    rule("add", "sun night", "rift")
    under = crossing(ann)
    clock.advance(1)
    (made,) = rulings.list_rules(ann.store, ann.group)
    rulings.withdraw_rule(ann.store, ann.group, made["id"], clock())
    assert rulings.list_rules(ann.store, ann.group) == []
    assert moves(bo, crossing(bo), "night")["refused"]
    assert moves(ann, under, "night", "dark", "light")["score"] == 3


def test_past_scores_stay(lexicon, ann, rule):
    won = moves(ann, crossing(ann), "moon", "night", "dark", "light")
    rule("block", "moon")
    later = moving.look(ann, won["id"])
    assert (later["status"], later["score"], later["par"]) == ("won", 4, 4)
    assert [star["word"] for star in later["board"]] == ["••••", "night", "dark", "light"]


def test_case_the_plural_of_a_blocked_word_is_blocked(lexicon, rule):
    judge = rule("block", "moon")
    assert judge.refuses("moons")
    assert not judge.showable("moons")
    assert "moon" not in judge.stars()
    assert judge.links("sun", Kind.SPARK) == []
    assert rule("block", "colour").refuses("color")


def test_blocking_a_plural_blocks_its_singular(lexicon, rule):
    assert rule("block", "moons").refuses("moon")


def test_a_blocked_word_that_the_lexicon_lacks_is_blocked_in_its_inflections(lexicon, rule):
    judge = rule("block", "zorble")
    assert all(map(judge.refuses, ["zorbles", "zorbled", "zorbling"]))
    assert not judge.refuses("zorb")


@pytest.mark.parametrize("obvious", [False, True])
def test_the_graph_agrees_with_the_verdicts(lexicon, rule, obvious):
    rule("block", "moon")
    rule("block", "dark light")
    rule("add", "smurf cloud", "spark")
    judge = rule("add", "cloud dark", "thread")
    graph, words = judge.graph(EVERY_KIND, obvious=obvious), [*lexicon.stars(), "smurf", "cloud"]
    for word in words:
        verdicts = {other: judge.verdict(word, other) for other in words}
        linked = {other for other, v in verdicts.items() if (v.obvious if obvious else v.kinds)}
        assert set(map(graph.word, graph.neighbours(graph.node(word)))) == linked
        assert {o for k in Kind for o in judge.links(word, k, obvious=obvious)} == linked
    assert judge.verdict("clouds", "dark").kinds == (Kind.THREAD,)
    assert not judge.verdict("light", "dark").kinds


def test_a_new_word_gets_rhymes_and_a_root(lexicon, ann, rule):
    judge = rule("add", "smurf")
    assert judge.knows("smurfs")
    assert judge.verdict("surf", "smurf").kinds == (Kind.ECHO,)
    judge = rule("add", "jumping")
    assert judge.same_root("jump", "jumping")
    assert not judge.same_root("sun", "jumping")
    notes = [each["note"] for each in rulings.list_rules(ann.store, ann.group)]
    assert notes == ["No rhymes found. Shares a root with jump.", "Rhymes with surf."]


def test_a_rule_replaces_an_earlier_one_on_the_same_words(lexicon, ann, rule):
    rule("block", "sun moon")
    assert rule("add", "moon sun", "rift").verdict("sun", "moon").kinds == (Kind.RIFT, Kind.SPARK)
    assert len(rulings.list_rules(ann.store, ann.group)) == 1


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (("add", "curses"), "never allowed"),
        (("add", "sun curse", "spark"), "never allowed"),
        (("add", "sun cloud"), "which kind"),
        (("add", "moon moons", "echo"), "forms of one word"),
        (("ban", "sun"), "adds or blocks"),
    ],
)
def test_a_bad_rule_is_refused_and_not_stored(lexicon, ann, rule, asked, message):
    with pytest.raises(Mistake, match=message):
        rule(*asked)
    assert rulings.list_rules(ann.store, ann.group) == []


def test_trimtram_guesses_honour_added_and_blocked_words(ann, rule):
    rule("add", "zorbz")
    rule("block", "crane")
    view = begin(ann, "trimtram", words=("toast",))
    assert moves(ann, view, "crane")["refused"]
    view = moves(ann, view, "zorbz", "toast")
    assert [guess["word"] for guess in view["guesses"]] == ["zorbz", "toast"]
    assert reviews.review(ann, view["id"])["steps"][0]["move"] == "zorbz"


@pytest.mark.parametrize("slot", [Slot("trimtram"), Slot("ladder"), Slot("polyphonia", "easy")])
def test_a_blocked_word_is_never_set(ann, rule, slot):
    word = ann.calendar().puzzle(ann.today(), slot).words[0]
    rule("block", word)
    assert word not in ann.calendar().puzzle(ann.today(), slot).words


def test_a_daily_in_play_can_be_won_though_its_word_is_blocked(ann, rule, new_seat):
    view = moves(ann, begin(ann, "trimtram"), "/draw")
    answer = puzzle_of(ann, view).answer
    rule("block", answer)
    assert moves(ann, begin(ann, "trimtram"), answer)["status"] == "won"
    bo = new_seat(ann.group, "Bo")
    assert puzzle_of(bo, begin(bo, "trimtram")).answer != answer
