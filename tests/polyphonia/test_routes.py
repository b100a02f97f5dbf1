from itertools import combinations

import pytest

from tests.judges import MadeUpJudge
from tests.polyphonia.sky import JUDGE, compose, table
from wordgames.compiler.pools.polyphonia import varied
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.games.polyphonia.solver.fairness import is_fair
from wordgames.engine.games.polyphonia.solver.generator import Candidate, Generator
from wordgames.engine.games.polyphonia.solver.search import corridor, shortest_path

SETTER = GAME.setter()


def test_the_corridor_is_every_node_of_every_shortest_path():
    dice, nodes = Dice("graphs"), range(14)
    for _ in range(40):
        edges = [pair for pair in combinations(nodes, 2) if dice.below(6) == 0]
        near = {n: [a + b - n for a, b in edges if n in (a, b)] for n in nodes}
        paths = [[0], [1]]
        while paths and not any(path[-1] == 13 for path in paths):
            paths = [[*p, n] for p in paths for n in near[p[-1]] if n not in p and n != 5]
        shortest = [path for path in paths if path[-1] == 13]
        layers = [set(layer) for layer in zip(*shortest, strict=True)] or None
        assert corridor(near.get, {0, 1}, {13}, avoid={5}) == layers
        near = {n: [other for other in others if other != 5] for n, others in near.items()}
        assert shortest_path(near.get, {0, 1}, {13}) in (shortest or [None])
        if layers:
            assert corridor(near.get, {0, 1}, {13}, {5}, longest=len(layers)) == layers
            assert corridor(near.get, {0, 1}, {13}, {5}, longest=len(layers) - 1) is None


def test_par_uses_obvious_links_and_the_shortest_route_any():
    solution = SETTER.solve(compose("dog", "chart"), JUDGE)
    assert solution.par == 4
    assert solution.facts["route"] == ["dog", "cat", "nap", "map", "chart"]
    assert solution.facts["shortest"] == ["dog", "color", "chart"]


def test_a12_either_end_of_a_route_may_be_an_inflection():
    assert compose("cats", "charts").route == ["cats", "nap", "map", "charts"]
    assert compose("cats", "hat").route == ["cats", "nap", "cap", "hat"]


@pytest.mark.parametrize("goal", ["island", "lonely"])
def test_any_two_known_words_play_though_no_route_joins_them(goal):
    puzzle = compose("cat", goal)
    assert (puzzle.par, puzzle.route) == (None, None)
    assert "No route" in SETTER.flaw(puzzle, JUDGE)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["cat", "zzyzx"], "doesn't know the word zzyzx"),
        (["color", "colour"], "different words"),
        (["cat", "dog", "hat"], "a start word and a goal word"),
        (["island"], "No fair goal"),
    ],
)
def test_words_that_make_no_puzzle_are_told_why(words, reason):
    with pytest.raises(Mistake, match=reason):
        SETTER.compose(words, "", Dice(), JUDGE)


def test_a_pinned_pair_needs_more_than_one_link():
    assert "single link" in SETTER.flaw(compose("cat", "dog"), JUDGE)
    assert SETTER.flaw(compose("cat", "chart"), JUDGE) is None


@pytest.mark.parametrize(
    ("first", "second", "third", "roots"),
    [
        ("spark", "spark", "spark", ()),
        ("echo", "echo", "spark", ()),
        ("rift", "thread", "spark", ["start b"]),
    ],
)
def test_the_fair_route_is_the_one_shown_and_hinted(first, second, third, roots):
    links = f"start a {first}\na b {second}\nb goal {third}\n"
    assert not is_fair(
        compose("start", "goal", judge=(alone := MadeUpJudge(links, roots=roots))).steps, alone
    )
    judge = MadeUpJudge(links + "start x echo\nx y spark\ny goal echo", roots=roots)
    assert compose("start", "goal", judge=judge).route == ["start", "x", "y", "goal"]
    assert table("start", "goal", judge=judge).play("/hint")["hint"] == "x"


@pytest.mark.parametrize(
    "shortcut", ["lewd start,goal spark", "sly start,goal spark unfit", "start goal spark unfit"]
)
def test_a13_no_route_or_hint_shows_what_is_unfit(shortcut):
    judge = MadeUpJudge(f"{shortcut}\nstart a spark\na b rift\nb goal spark", hidden="lewd")
    game = table("start", "goal", judge=judge).play("/hint")
    assert game["hint"] == "a"
    assert SETTER.solve(game.round.puzzle, judge).facts["shortest"] == ["start", "a", "b", "goal"]


def test_a_hint_leaves_a_stored_route_that_the_lexicon_no_longer_accepts():
    game = table()
    game.judge = MadeUpJudge("cat dog spark\ndog chart spark\ncat nap fusion")
    assert game.play("/hint")["hint"] == "dog"


def test_the_review_sets_the_players_route_beside_pars():
    review = table("dog").play("bone", "/from dog", "cat", "hat", "cap", "map", "chart").review
    assert [step["word"] for step in review["yours"]] == ["cat", "hat", "cap", "map", "chart"]
    assert [step["word"] for step in review["steps"]] == ["cat", "nap", "map", "chart"]
    assert review["dead_ends"] == ["bone"]


def test_the_review_of_a_lost_round_shows_how_near_it_came():
    review = table().play("hat", "cap", "/from cat", "pet", "/giveup").review
    assert review["summary"] == "From cap you were 2 links from chart."
    assert table().play("dog", "/giveup").review["finish"] == []  # its way on is not obvious


CHAIN = "start a spark\na b rift\nb goal spark\ngoal x,y thread\n"


def test_a_fair_pair_has_par_in_range():
    assert Generator("easy", MadeUpJudge(CHAIN)).assess("start", "goal").puzzle.par == 3
    assert Generator("medium", MadeUpJudge(CHAIN)).assess("start", "goal") is None


@pytest.mark.parametrize(
    "shortcut", ["a goal spark?", "lewd start,goal spark?", "start goals echo?"]
)
def test_any_accepted_shortcut_spoils_a_pair(shortcut):
    judge = MadeUpJudge(CHAIN + shortcut, hidden="lewd", bases={"goals": "goal"})
    assert Generator("easy", judge).assess("start", "goal") is None


def test_a_pool_takes_the_best_pairs_but_spreads_its_words_and_repeats_none():
    ranked = [("cat", "chart"), ("chart", "cat"), ("cat", "map"), ("hot", "bone"), ("dog", "nap")]
    candidates = [Candidate(place // 2, compose(*pair)) for place, pair in enumerate(ranked)]
    chosen = varied(candidates, 2, taken={"dog nap"})
    assert [puzzle.words for puzzle in chosen] == [("cat", "chart"), ("hot", "bone")]
    assert len(varied(candidates, 9, taken={"dog nap"})) == 3
