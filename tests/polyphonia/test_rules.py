import json
from itertools import pairwise

import pytest
from msgspec import to_builtins

from tests.judges import MadeUpJudge, Table
from tests.polyphonia.sky import compose, table
from wordgames.engine.core.career import Career, Played
from wordgames.engine.core.errors import Mistake, Refusal
from wordgames.engine.core.game import Modes
from wordgames.engine.core.round import Round
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.games.polyphonia.state import MOST_STARS


def words(game):
    return [star["word"] for star in game["board"]]


@pytest.mark.parametrize(
    ("a", "b", "kind"),
    [
        ("cat", "hat", "echo"),
        ("hat", "cap", "thread"),
        ("hot", "cold", "rift"),
        ("cat", "nap", "fusion"),
        ("cat", "pet", "root"),
        ("dog", "bone", "spark"),
    ],
)
def test_p1_six_kinds_link_in_both_directions(a, b, kind):
    assert table(a).play(b)["board"][0]["kind"] == kind
    assert table(b).play(a)["board"][0]["kind"] == kind


def test_p2_each_difficulty_allows_its_kinds():
    assert [table(level=level)["allowed"] for level in GAME.levels] == [
        ["echo", "thread", "rift", "fusion", "root", "spark"],
        ["echo", "thread", "rift", "fusion", "spark"],
        ["echo", "thread", "rift"],
    ]
    assert [table(level=level)["par"] for level in GAME.levels] == [3, 3, 4]


def test_p3_a_linked_word_joins_the_board_and_the_player_stands_on_it():
    game = table().play("nap")
    assert game["board"] == [
        {"word": "nap", "parent": "cat", "kind": "fusion", "phrase": "cat nap"}
    ]
    assert game["current"] == "nap"
    assert game["last"] == "Fusion: cat to nap (cat nap)."


def test_p3_a_word_must_link_to_the_current_star_not_just_any():
    with pytest.raises(Refusal, match="no link"):
        table().play("hat", "dog")


def test_p4_the_plainest_allowed_kind_is_named():
    assert table().play("kitty")["board"][0]["kind"] == "thread"
    assert table().play("pet")["board"][0]["kind"] == "root"


def test_p4_a_root_does_not_get_through_medium_as_a_spark():
    with pytest.raises(Refusal, match="Root link, which Medium doesn't allow"):
        table(level="medium").play("pet")


def test_p4_a_word_and_its_own_inflection_are_no_link():
    with pytest.raises(Refusal, match=r"no link.*forms of one word"):
        table().play("cats")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("zzyzx", "doesn't know"),
        ("bone", "no link between cat and bone"),
        ("dog", "Spark link, which Hard doesn't allow"),
        ("cat", "already on the board"),
        ("/from hat", "isn't on the board"),
        ("/from", "which star"),
        ("/undo", "nothing to undo"),
        ("/draw", "/from WORD"),
        ("/hint me", "/from WORD"),
    ],
)
def test_p5_a_refusal_says_which_it_is(line, reason):
    with pytest.raises(Refusal, match=reason):
        table(level="hard").play(line)


def test_p6_the_player_can_branch_from_any_star():
    game = table().play("hat", "cap", "/from cat", "dog")
    assert [star["parent"] for star in game["board"]] == ["cat", "hat", "cat"]
    assert game["trail"] == ["cat", "dog"]
    assert game.play("/from dog").remark == "You are already on dog."


def test_p6_undo_is_free_and_steps_back_only_from_the_word_removed():
    game = table().play("hat", "cap", "/undo")
    assert (words(game), game["current"], game["score"]) == (["hat"], "hat", 1)
    game.play("cap", "/from cat", "/undo")
    assert (words(game), game["current"]) == (["hat"], "cat")
    assert not game.play("/undo")["can_undo"]


def test_p7_a_hint_adds_one_and_repeats_for_free_until_played():
    game = table().play("/hint")
    assert (game["hint"], game["score"]) == ("nap", 1)
    assert "nap" in game.play("/hint").remark
    assert game.play("dog")["hint"] is None
    assert game.play("/from cat", "/hint")["hints"] == 1
    assert game.play("nap", "/undo", "/hint")["hints"] == 2


def test_p7_undo_refunds_no_hint():
    assert table().play("/hint", "nap", "/undo")["score"] == 1


def test_p7_a_hint_is_never_a_word_on_the_board():
    assert table().play("nap", "/from cat", "dog", "/from cat", "/hint")["hint"] == "hat"


def test_p7_a_hint_takes_a_fair_link_between_familiar_words_if_that_is_shorter():
    assert table().play("nap", "/from cat", "/hint")["hint"] == "dog"


def test_p7_a_hint_played_from_elsewhere_in_another_spelling_is_not_repeated():
    game = table(
        "dog",
        "chart",
        judge=MadeUpJudge(
            "dog color,cat spark\ncat color,map spark\nchart color,map spark",
            spellings={"colour": "color"},
        ),
    )
    assert game.play("/hint")["hint"] == "color"
    assert game.play("cat", "colour", "/from dog")["hint"] is None


def test_p7_with_no_obvious_route_a_hint_takes_the_accepted_link_that_gets_closest():
    assert table().play("dog", "/hint")["hint"] == "color"


def test_p7_a_hint_with_nowhere_to_go_is_refused():
    with pytest.raises(Refusal, match="No way leads on from bone"):
        table().play("dog", "bone", "/hint")


def test_p8_the_score_is_every_link_and_hint():
    game = table().play("dog", "/from cat", "/hint", "nap", "map", "chart")
    assert (game["status"], game["score"]) == ("won", 5)
    assert game["result"] == "Solved in 5, 2 over par"
    assert game.round.standing.solved


def test_p8_an_inflection_of_the_goal_wins_but_only_by_a_link():
    assert table().play("nap", "map", "charts")["status"] == "won"
    with pytest.raises(Refusal, match="no link"):
        table().play("chart")


def test_p9_a_player_can_finish_under_par():
    game = table("dog").play("color", "chart")
    assert (game["par"], game["over_par"]) == (4, -2)


def test_p11_a_finished_constellation_has_a_note_for_each_star():
    game = table().play("nap", "map")
    assert game["melody"] is None
    melody = game.play("chart")["melody"]
    assert [note["word"] for note in melody] == ["cat", "nap", "map", "chart"]
    assert (melody[-1]["note"] - melody[0]["note"]) % 12 == 0


def test_a9_the_share_text_gives_away_no_word():
    game = table().play("dog", "/from cat", "/hint", "nap", "map", "chart")
    assert game.share == "Solved in 5, 2 over par · 1 dead end · 1 hint\n🔵🔗🔔🧵🟠"


def test_a10_giving_up_loses():
    game = table().play("hat", "/giveup")
    assert (game["status"], game["can_hint"], game.round.standing.solved) == ("lost", False, False)


def test_a12_an_inflection_borrows_its_bases_links_but_rhymes_by_its_own_form():
    assert words(table("dog").play("cats", "bats")) == ["cats", "bats"]
    with pytest.raises(Refusal, match="no link"):
        table("dog").play("cats", "hat")


def test_case_two_spellings_are_one_word():
    game = table().play("dog", " Colour ", "/from cat", "/from color")
    assert game["current"] == "colour"
    with pytest.raises(Refusal, match="already on the board"):
        game.play("/from dog", "color")
    assert table("dog", "color").play("colour")["status"] == "won"


@pytest.mark.parametrize("word", ["curse", "curses", "lewd"])
def test_a13_a_blocked_word_is_never_an_end_nor_repeated_back(word):
    with pytest.raises(Mistake) as refusal:
        compose("cat", word)
    assert word not in str(refusal.value)


def test_case_no_view_in_play_holds_the_route():
    assert "nap" not in json.dumps(table().play("dog").view)


def test_a4_a_stored_round_folds_without_the_lexicon():
    game = table().play("dog", "/hint", "colour", "/undo", "/from cat", "nap", "map", "charts")
    stored, events = json.loads(
        json.dumps([game.round.puzzle._asdict(), to_builtins(game.round.events)])
    )
    assert (
        Round.begin(GAME, GAME.load(stored), Modes(), "salt").after(*GAME.load_events(events))
        == game.round
    )


def test_a_full_board_refuses_more_until_a_word_is_undone():
    chain = ["x" + chr(97 + n // 26) + chr(97 + n % 26) for n in range(MOST_STARS + 3)]
    judge = MadeUpJudge("\n".join(f"{a} {b} spark" for a, b in pairwise(chain)))
    game = Table(GAME, compose("cat", "chart")._replace(start=chain[0]), judge)
    game.play(*chain[1 : MOST_STARS + 1])
    for line in (chain[MOST_STARS + 1], "/hint"):
        with pytest.raises(Refusal, match=f"at most {MOST_STARS}"):
            game.play(line)
    assert game.play("/undo")["can_hint"]


def test_badges_and_charts_come_from_the_rounds():
    won, lost = table("dog").play("color", "chart"), table().play("/giveup")
    rounds = [Played("easy", g["score"], g.round.standing.solved, g.facts) for g in (won, lost)]
    career = Career(rounds, best_streak=7)
    earned = {badge.name for badge in GAME.badges() if badge.earned(career)}
    assert earned == {"First Light", "In Tune", "Shooting Star", "Sight Reader", "Seven Sisters"}
    assert len(GAME.badges()) >= 12
    assert not any(badge.earned(Career([], 0)) for badge in GAME.badges())
    assert [[bar for bar in chart.bars if bar[1]] for chart in GAME.charts(career)] == [
        [("under", 1)],
        [("Easy", 1)],
        [("Fusion", 1), ("Spark", 1)],
    ]
