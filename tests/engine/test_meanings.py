"""The ages and meanings that ship, and looking them up."""

import re

import pytest
from msgspec.structs import replace

from tests.support import begin, moves
from wordgames.compiler import dictionary
from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.games.ladder.seeds import seeds
from wordgames.engine.games.trimtram import lists
from wordgames.engine.hosting.house_rules.rulings import make_rule
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.ages import AGES_FILE
from wordgames.engine.lexicon.dictionary import MEANINGS_FILE, clue_for, meanings_of
from wordgames.engine.lexicon.explain import explain
from wordgames.engine.play.definitions import look_up
from wordgames.engine.play.rounds import reviews

JUDGE = open_lexicon()


def test_the_shipped_files_are_made_from_the_lists():
    assert AGES_FILE.read_text("utf-8") == dictionary.ages_text()
    assert MEANINGS_FILE.read_text("utf-8") == dictionary.meanings_text()


def test_every_word_that_can_be_dealt_has_an_age_and_a_meaning():
    pools = [
        lists.answers(lists.CELLAR),
        JUDGE.stars(),
        *map(seeds, ("simple", "literary", "erudite")),
    ]
    dealt = {word for pool in pools for word in pool}
    assert [w for w in dealt if not (JUDGE.dealt_from(w) and meanings_of(w, JUDGE))] == []


def test_the_search_finds_every_headword_and_no_other():
    headwords = [line.partition("|")[0] for line in dictionary.meanings_text().splitlines()[1:]]
    assert all(meanings_of(word, JUDGE) for word in [*headwords[::37], headwords[-1]])
    assert not any(meanings_of(word, JUDGE) for word in ("", " ", "aaaaq", "zzzzq", "cat|noun"))


def test_define_gives_a_line_for_each_word_asked(cli, tmp_path):
    (tmp_path / "words.txt").write_text('Leaves\r\n\r\n"food  chain",\r\n', "utf-16")
    ran = cli(
        ["define", "COLOUR", "zzxq", "Don’t", "--words", str(tmp_path / "words.txt"), "--json"]
    )
    colour, unknown, dont, leaves, chain = ran.json
    assert colour["senses"] == look_up("color", JUDGE)["senses"] != []
    assert (unknown["age"], unknown["senses"]) == (None, [])
    assert (dont["word"], chain["word"]) == ("don't", "food chain")
    assert dont["senses"][0]["example"]
    assert chain["age"] > leaves["age"]
    assert any("plant" in sense["text"] for sense in leaves["senses"])


def test_an_unknown_word_says_so_and_a_slur_is_not_repeated(cli):
    assert "doesn't know that word" in cli("define zzxq").out
    assert "fuck" not in cli("define fucking").out + cli("define fucking --json").out
    assert cli(["define", "x" * 41]).status == 1


def test_a_word_with_no_label_has_an_estimated_age_and_is_dealt_to_no_child():
    assert (look_up("syzygy", JUDGE)["age"] > 10, JUDGE.dealt_from("syzygy")) == (True, None)


def test_g5_define_is_a_free_move(seat):
    view = moves(seat, begin(seat, "polyphonia", words=("glacier", "sing")), "/DEFINE Glacier")
    assert (view["turn"], view["score"], view["refused"]) == (0, 0, None)
    assert re.match(r"Glacier: \(noun\) .*ice", view["remark"])


def test_g5_an_adult_looks_up_the_seed_after_the_round_and_a_child_during_it(seat):
    view = moves(seat, begin(seat, "ladder", words=("big",)), "large", "larj")
    refusals = [
        moves(seat, view, f"/define {word}")["refused"] for word in ("big", "larj", "large")
    ]
    assert list(map(bool, refusals)) == [True, True, False]
    assert moves(seat, view, "/giveup", "/define big")["remark"].startswith("Big: ")
    child = seat.in_band(Band.TEN_TO_TWELVE)
    assert moves(child, begin(child, "ladder", words=("big",)), "/define big")["remark"]


def test_g5_a_linked_pair_gets_the_sense_in_which_they_link():
    assert "money" in look_up("bank", JUDGE)["senses"][0]["text"]
    assert "river" in look_up("bank", JUDGE, beside="river")["senses"][0]["text"]
    assert "Here “bank” means" in " ".join(explain(JUDGE, "bank", "river"))
    assert "Here" not in " ".join(explain(JUDGE, "bank", "money"))


@pytest.mark.parametrize("game", ["trimtram", "polyphonia", "ladder"])
def test_every_review_has_meanings(seat, game):
    review = reviews.review(seat, moves(seat, begin(seat, game), "/giveup")["id"])
    assert {each["source"] for each in review["definitions"]} == {"wordgames"}


def test_no_clue_holds_its_answer():
    assert [w for w in lists.answers(lists.BANK) if w in clue_for(w, JUDGE).lower()] == []


def test_a_meaning_follows_the_groups_spelling_and_blocks(new_seat, class_group, store, clock):
    group = replace(class_group, spelling=Spelling.BRITISH)
    pupil = new_seat(group, "Ada")
    make_rule(store, group, "block", ["money"], None, clock())
    judge = pupil.calendar().judge
    assert "colour" in look_up("red", judge)["senses"][0]["text"]
    assert "money" not in str(look_up("bank", judge))
