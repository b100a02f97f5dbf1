"""Puzzles and rounds on the shipped lexicon."""

from itertools import combinations, pairwise

import pytest

from tests.judges import Table
from tests.polyphonia.sky import table
from wordgames.engine.core.dice import Dice
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.games.polyphonia.pairs import CYCLE, landmarks, pool, read_pair
from wordgames.engine.games.polyphonia.solver.generator import Generator
from wordgames.engine.lexicon import open_lexicon

SETTER = GAME.setter()
PARS = {"easy": (3, 4), "medium": (4, 5), "hard": (5, 6)}
APART = {"easy": 3, "medium": 3, "hard": 4}


@pytest.fixture
def judge():
    return open_lexicon()


def assert_fair(puzzle, judge):
    solution = SETTER.solve(puzzle, judge)
    assert puzzle.par == solution.par
    assert puzzle.par in PARS[puzzle.level]
    assert len(solution.facts["shortest"]) - 1 >= APART[puzzle.level]
    assert all(map(judge.familiar, puzzle.route))
    game = Table(GAME, puzzle, judge).play(*puzzle.route[1:])
    assert (game["status"], game["score"]) == ("won", puzzle.par)
    kinds = [star["kind"] for star in game["board"]]
    assert len(set(kinds)) > 1
    assert ("echo", "echo") not in pairwise(kinds)
    assert not any(judge.same_root(a, b) for a, b in combinations(puzzle.route, 2))


def test_p10_the_example_round_plays(judge):
    game = table("glacier", "sing", judge=judge).play("ice", "cover", "song", "sing")
    assert [star["kind"] for star in game["board"]] == ["root", "fusion", "fusion", "spark"]
    assert (game["status"], game["score"]) == ("won", 4)


@pytest.mark.parametrize("days", [4, pytest.param(12, marks=pytest.mark.stress)])
@pytest.mark.parametrize("level", GAME.levels)
def test_p2_dailies_are_fair_and_have_par_in_range(level, days, judge):
    for number in range(740_000, 740_000 + days):
        assert_fair(SETTER.daily("tests", number, level, judge), judge)


@pytest.mark.parametrize("level", GAME.levels)
def test_p7_hints_alone_follow_pars_route_or_a_shorter_one(level, judge):
    puzzle = SETTER.daily("tests", 1, level, judge)
    game = Table(GAME, puzzle, judge)
    while game["status"] == "playing":
        game.play(game.play("/hint")["hint"])
    assert game["trail"] == puzzle.route or len(game["trail"]) < len(puzzle.route)


def test_p7_a_hint_never_leads_the_long_way_round(judge):
    game = Table(GAME, SETTER.compose(["bird", "gravy"], "easy", Dice(), judge), judge)
    assert judge.verdict(game.play("/hint")["hint"], "gravy").kinds


def test_a1_a_seed_and_a_day_fix_the_puzzle(judge):
    puzzle = SETTER.daily("tests", 5, "easy", judge)
    assert SETTER.daily("tests", 5, "easy", judge) == puzzle
    assert SETTER.daily("other", 5, "easy", judge) != puzzle


def test_the_pools_share_no_pair_and_each_lasts_two_years():
    pairs = [frozenset(read_pair(entry)) for level in GAME.levels for entry in pool(level)]
    assert len(set(pairs)) == len(pairs)
    assert min(len(pool(level)) for level in GAME.levels) >= CYCLE > 2 * 366


@pytest.mark.parametrize("level", GAME.levels)
def test_the_pools_were_made_for_the_shipped_lexicon(level, judge):
    generator = Generator(level, judge)
    assert [entry for entry in pool(level)[::8] if not generator.assess(*read_pair(entry))] == []


def test_a_pair_that_a_judge_spoils_gives_way_to_another(judge, monkeypatch):
    puzzle = SETTER.daily("tests", 3, "easy", judge)
    monkeypatch.setattr(judge, "showable", lambda word: word != puzzle.goal)
    assert SETTER.daily("tests", 3, "easy", judge).goal != puzzle.goal


def test_a5_endless_passes_over_what_a_player_has_seen(judge):
    first = SETTER.endless("medium", (), Dice(1), judge)
    second = SETTER.endless("medium", {GAME.key(first)}, Dice(1), judge)
    assert GAME.key(second) != GAME.key(first)
    assert_fair(second, judge)


@pytest.mark.parametrize("level", GAME.levels)
def test_a_start_alone_is_given_a_fair_goal(level, judge):
    start, _ = read_pair(pool(level)[0])
    puzzle = SETTER.compose([start], level, Dice(), judge)
    assert puzzle.start == start
    assert_fair(puzzle, judge)
    assert SETTER.objection(start, level, judge) is None


def test_a10_a_puzzles_words_make_it_again(judge):
    puzzle = SETTER.daily("tests", 9, "medium", judge)
    assert SETTER.compose(puzzle.words, "medium", Dice(), judge) == puzzle


def test_nearly_every_landmark_can_be_a_star(judge):
    assert sum(map(judge.familiar, landmarks())) > 0.9 * len(landmarks())
