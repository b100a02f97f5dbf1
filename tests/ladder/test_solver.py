import pytest

from tests.judges import MadeUpJudge
from tests.ladder.thesaurus import JUDGE, NONSENSE, compose, table
from wordgames.compiler.pools.ladder import sift
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.games.ladder.game import GAME
from wordgames.engine.games.ladder.solver import is_true_synonym
from wordgames.engine.lexicon import open_lexicon

SETTER = GAME.setter()


def solved(word, judge):
    """The solution, once it has played through the rules to its par."""
    solution = SETTER.solve(compose(word, judge), judge)
    game = table(word, judge=judge).play(*solution.moves)
    assert (game["status"], game["score"]) == ("over", solution.par)
    assert game["tries"] == game["same_root"] == []
    return solution


def fan(word, others):
    return f"{word} {','.join(others)} thread\n"


def test_twenty_first_order_words_are_proven_best():
    solution = solved("seed", MadeUpJudge(fan("seed", NONSENSE)))
    assert (solution.par, solution.facts["proven"]) == (160, True)


def test_the_solver_drops_a_word_whose_root_would_shut_out_two():
    links = fan("seed", ["daylight", "light", "sunday"]) + fan("light", NONSENSE)
    solution = solved("seed", MadeUpJudge(links, roots=["daylight light", "daylight sunday"]))
    assert solution.moves[:2] == ("light", "sunday")
    assert (solution.par, solution.facts["proven"]) == (2 * 8 + 18 * 4, True)


def test_a_round_that_cannot_be_filled_is_not_called_proven_and_cannot_be_pinned():
    solution = solved("glad", JUDGE)
    assert (solution.par, solution.facts["proven"]) == (4 * 8 + 4 * 4 + 2 + 1, False)
    assert SETTER.objection("glad", "", JUDGE) == "Only 10 of the 20 entries can land from glad."


def test_l16_par_counts_true_synonyms_that_the_tier_knows_and_looser_links_can_beat_it():
    links = (
        fan("seed", NONSENSE[:4]) + fan("zza", NONSENSE[4:]) + "seed near loose\nseed hard thread"
    )
    judge = MadeUpJudge(links, ages={"hard": 16})
    assert solved("seed", judge).par == 4 * 8 + 16 * 4
    assert table("seed", judge=judge).play("near", "hard", *NONSENSE[:18])["score"] > 96


def test_l16_par_does_not_count_a_synonym_of_an_inflections_base():
    lexicon = open_lexicon()
    assert is_true_synonym("shelter", "refuge", lexicon)
    assert is_true_synonym("sheltered", "secluded", lexicon)
    assert not is_true_synonym("sheltered", "refuge", lexicon)


def test_l16_par_does_not_count_a_near_synonym_though_it_lands():
    lexicon = open_lexicon()
    assert table("disclose", judge=lexicon).play("unwrap")["score"] == 8
    assert not lexicon.verdict("disclose", "unwrap").loose
    assert not is_true_synonym("disclose", "unwrap", lexicon)


def test_each_near_pair_is_written_as_the_solver_looks_for_it():
    spelling = open_lexicon().spelling
    pairs = [pair.split("~") for pair in shipped("seeds/near.txt")]
    assert pairs == [sorted(map(spelling, pair)) for pair in pairs]


def test_a_word_with_only_looser_links_can_be_played_but_suits_no_lesson():
    judge = MadeUpJudge("eight nine,seven,octet loose")
    assert solved("eight", judge).par == 24
    assert "fewer than 3 true synonyms" in SETTER.objection("eight", "", judge)


def test_a13_the_solver_shows_nothing_unfit():
    links = "seed lewd,plain thread\nseed sly thread unfit\nplain sly thread"
    assert solved("seed", MadeUpJudge(links, hidden="lewd")).moves == ("plain", "/giveup")


@pytest.mark.parametrize(
    ("word", "reason"),
    [("zzyzx", "doesn't know"), ("table", "no synonyms"), ("curses", "^That word can't")],
)
def test_a_word_that_cannot_be_a_seed_is_told_why(word, reason):
    with pytest.raises(Mistake, match=reason):
        compose(word)


def test_seeds_are_sifted_by_each_tiers_bar_and_kept_in_one_tier():
    judge = MadeUpJudge(fan("rich", NONSENSE) + fan("lean", NONSENSE[:6]) + fan("poor", ["zza"]))
    offered = ["rich", "lean", "poor", "unknown"]
    kept = sift(dict.fromkeys(GAME.levels, offered), judge)
    assert kept == {"simple": ["rich"], "literary": [], "erudite": ["lean"]}
    assert sift({"erudite": ["lean"]}, MadeUpJudge(fan("lean", NONSENSE[:6]))) == {"erudite": []}
