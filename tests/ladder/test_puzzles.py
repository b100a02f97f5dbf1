"""Seeds and rounds on the shipped lexicon."""

from statistics import median

import pytest

from tests.judges import Table
from tests.ladder.thesaurus import compose, table
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.turns import in_turn
from wordgames.engine.games.ladder.game import GAME
from wordgames.engine.games.ladder.seeds import seeds, shortfall
from wordgames.engine.lexicon import open_lexicon

SETTER = GAME.setter()


@pytest.fixture
def judge():
    return open_lexicon()


@pytest.mark.parametrize("tier", GAME.levels)
def test_the_shipped_seeds_meet_their_tiers_bar(tier, judge):
    assert len(seeds(tier)) >= 300
    assert {word: why for word in seeds(tier)[::10] if (why := shortfall(word, tier, judge))} == {}


def test_l11_the_tiers_are_apart_and_go_by_rarity(judge):
    assert len({word for tier in GAME.levels for word in seeds(tier)}) == sum(
        len(seeds(tier)) for tier in GAME.levels
    )
    simple, literary, erudite = (median(map(judge.zipf, seeds(tier))) for tier in GAME.levels)
    assert simple > literary > erudite
    assert [compose(word, judge).level for word in ("big", "lugubrious")] == ["simple", "erudite"]


@pytest.mark.parametrize("tier", GAME.levels)
def test_a_dailys_best_round_plays_to_its_par(tier, judge):
    for number in range(8):
        puzzle = SETTER.daily("tests", number, tier, judge)
        game = Table(GAME, puzzle, judge).play(*(rung.word for rung in puzzle.best))
        assert (game["status"], game["score"], game["tries"]) == ("over", puzzle.par, [])


def test_no_seed_comes_back_within_two_years(judge):
    turns = range(1000, 1000 + 733 // 3 + 1)
    drawn = {next(in_turn(seeds("simple"), "tests", "ladder", number)) for number in turns}
    assert len(drawn) == len(turns)


def test_a5_endless_repeats_nothing_until_the_pool_runs_out(judge):
    last, *seen = seeds("literary")
    assert SETTER.endless("literary", set(seen), Dice(), judge).word == last
    assert SETTER.endless("literary", {last, *seen}, Dice(), judge).level == "literary"


def test_l8_discordant_shares_a_root_with_discord(judge):
    assert table("discord", judge=judge).play("discordant")["same_root"] == ["discordant"]


def test_case_ostracise_and_ostracize_are_one_word(judge):
    assert "is the seed" in table("ostracize", judge=judge).play("ostracise").remark
