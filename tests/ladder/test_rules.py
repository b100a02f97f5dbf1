import json

import pytest
from msgspec import to_builtins

from tests.ladder.thesaurus import NONSENSE, table
from wordgames.engine.core.career import Career, Played
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Modes
from wordgames.engine.core.round import Round
from wordgames.engine.games.ladder.game import GAME

CHAIN = ("happy", "merry", "jolly", "jovial")


def traces(game):
    return {rung["word"]: (rung["order"], rung["parent"]) for rung in game["board"]}


def test_l1_orders_one_to_four_score_8_4_2_and_1():
    game = table().play(*CHAIN)
    assert [(r["order"], r["points"]) for r in game["board"]] == [(1, 8), (2, 4), (3, 2), (4, 1)]
    assert game["score"] == 15


def test_l1_a_trace_runs_only_through_words_on_the_board():
    assert table().play("merry")["tries"] == ["merry"]


def test_l2_a_word_linked_only_to_order_four_misses():
    game = table().play(*CHAIN, "genial")
    assert (game["tries"], game["score"]) == (["genial"], 14)


def test_l3_a_shorter_trace_lifts_a_word_and_those_hanging_from_it():
    game = table().play(*CHAIN, "cheery")
    assert traces(game)["jolly"] == (2, "cheery")
    assert traces(game)["jovial"] == (3, "jolly")
    assert (game["promoted"], game["score"]) == (["jolly", "jovial"], 26)
    assert game["last"] == "Cheery lands at order 1, from glad: +11. It lifts jolly, jovial."
    assert game.play("genial")["promoted"] == []


def test_l4_the_round_is_over_after_twenty_entries():
    game = table().play("happy", *NONSENSE[:18])
    assert (game["status"], game["entries_left"]) == ("playing", 1)
    assert game.play("merry")["status"] == "over"
    with pytest.raises(Refusal, match="over"):
        game.play("cheery")


def test_l5_a_miss_loses_a_point_and_never_says_why():
    game = table()
    told = {game.play(word)["last"].removeprefix(word.title()) for word in ("hapy", "table", "sad")}
    assert len(told) == 1
    assert (game["tries"], game["score"]) == (["hapy", "table", "sad"], -3)


def test_l6_only_the_first_miss_loses_a_point():
    game = table().play("merry", "merry")
    assert (game["score"], game["entries_left"], game["tries"]) == (-1, 18, ["merry"])


def test_l6_a_try_lands_when_entered_again_and_not_by_itself():
    game = table().play("merry", "happy")
    assert game["tries"] == ["merry"]
    game.play("merry")
    assert (game["tries"], game["score"], game["entries_left"]) == ([], 11, 17)


@pytest.mark.parametrize("word", ["glad", " Glad ", "HAPPY", "colorful", "colourful"])
def test_l7_a_repeat_is_free_and_changes_nothing(word):
    game = table().play("happy", "colourful")
    before = game.round
    assert "No entry spent" in game.play(word).remark
    assert game.round is before


def test_l8_a_shared_root_is_set_aside_before_links_are_checked():
    game = table().play("joyful", "happy", "joyous", "happier", "gladness", "gladness")
    assert game["same_root"] == ["joyous", "happier", "gladness"]
    assert (game["score"], game["entries_left"]) == (16, 18)


def test_l8_look_alikes_share_no_root():
    assert table("corn").play("corner")["score"] == 8


def test_l9_a_looser_link_is_marked_and_scores_the_same():
    assert table().play("sunny")["board"] == [
        {"word": "sunny", "order": 1, "parent": "glad", "loose": True, "points": 8}
    ]


def test_l9_between_equal_traces_the_strict_one_is_shown():
    game = table().play("happy", "bright")
    assert game["board"][1]["loose"]
    assert traces(game.play("sunny"))["bright"] == (2, "sunny")
    assert traces(game.play("elated"))["bright"] == (2, "elated")
    assert not game["board"][1]["loose"]


def test_l10_the_clock_starts_at_the_first_entry_spent():
    game = table(seconds=90).play("glad", "gladness")
    game.now += 500
    assert (game["status"], game["running"], game["remaining"]) == ("playing", False, 90)
    game.play("table").now += 30
    assert (game["running"], game["elapsed"], game["remaining"]) == (True, 30, 60)


def test_l10_a_word_that_arrives_late_does_not_count():
    game = table(seconds=10).play("happy")
    game.now += 8
    game.play("merry")
    with pytest.raises(Refusal, match="Time is up"):
        game.play("jolly")
    game.now += 100
    assert (game["status"], game["score"], game["elapsed"]) == ("over", 12, 10)


def test_l10_the_clock_stops_at_the_last_entry():
    game = table(seconds=90).play(*NONSENSE[:20])
    game.now += 1000
    assert (game["elapsed"], game["stopped"], game.facts["seconds"]) == (19, None, 19)


def test_l14_twenty_pips_tell_what_became_of_each_entry():
    game = table().play("merry", "merry", "happy", "happier", "merry")
    assert game["pips"] == ["missed", "retry", "landed", "landed", *["left"] * 16]
    assert game["orders"] == [1, 1, 0, 0]


def test_l15_an_ended_round_shows_metrics_and_the_words_not_found():
    game = table().play("merry", "happy", "joyous", "colourful")
    assert game["metrics"] is None
    metrics = game.play("/giveup")["metrics"]
    assert (metrics["mean_length"], metrics["longest"]) == (6.7, "colourful")
    assert metrics["accuracy"] == 0.75
    assert game.review["missed"] == ["cheery", "elated"]
    assert game.review["late"] == ["merry"]


def test_a7_a_round_counts_if_it_ends_with_a_word_landed():
    assert table().play("happy", "/giveup").round.standing.solved
    assert not table().play("happy").round.standing.solved
    assert not table().play("table", "/giveup").round.standing.solved


def test_a9_the_share_text_gives_away_no_word():
    assert table(seconds=90).play("happy", "table", "table", "merry", "/giveup").share == (
        "Score 11 · 0:04 · 90 s blitz\n🟩🟥🟨🟩⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜\n1×8 + 1×4"
    )


@pytest.mark.parametrize("line", ["", "two words", "r2d2", "/hint", "curse", "curses"])
def test_a11_what_is_not_an_entry_is_refused_and_not_repeated_back(line):
    with pytest.raises(Refusal) as refusal:
        table().play(line)
    assert not line or line not in str(refusal.value)


def test_a12_an_inflection_lands_by_its_bases_links():
    assert traces(table().play("happier", "merry")) == {
        "happier": (1, "glad"),
        "merry": (2, "happier"),
    }


def test_case_two_spellings_are_one_try():
    game = table().play("colourful", "colorful")
    assert (game["tries"], game["score"]) == (["colourful"], -1)
    assert game.play("happy", "colorful")["tries"] == []


def test_case_no_view_in_play_holds_the_solution():
    assert "cheery" not in json.dumps(table().play("happy").view)


def test_a4_a_stored_round_folds_without_the_lexicon():
    game = table().play("genial", *CHAIN, "gladness", "cheery", "genial", "/giveup")
    stored, events = json.loads(
        json.dumps([game.round.puzzle._asdict(), to_builtins(game.round.events)])
    )
    assert (
        Round.begin(GAME, GAME.load(stored), Modes(), "salt").after(*GAME.load_events(events))
        == game.round
    )


def test_badges_and_charts_come_from_the_rounds():
    game = table().play("merry", *CHAIN, "/giveup")
    career = Career([Played("simple", game["score"], True, game.facts)], best_streak=1)
    earned = {badge.name for badge in GAME.badges() if badge.earned(career)}
    assert earned == {"First Rung", "Full Stretch", "Second Wind"}
    assert len(GAME.badges()) >= 12
    assert not any(badge.earned(Career([], 0)) for badge in GAME.badges())
    assert [[bar for bar in chart.bars if bar[1]] for chart in GAME.charts(career)] == [
        [("under 30", 1)],
        [("Order 1", 1), ("Order 2", 1), ("Order 3", 1), ("Order 4", 1)],
        [("Simple", 14)],
    ]
