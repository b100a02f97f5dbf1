"""Endless on a host's list, and what Quick start says of whose words it used."""

import pytest

WORDS = {"happy", "quick", "angry"}


@pytest.fixture(autouse=True)
def _lists(host):
    host.post("/lists", name="Moods", text="happy\nquick\nangry\nzorblax\ncarbon dioxide")
    host.post("/lists", name="Odd", text="zorblax")


def endless(pupil, name="Moods", expect=200, game="ladder", **body):
    return pupil.post("/rounds", expect, game=game, endless=True, list=name, **body)


def test_endless_goes_through_a_list_before_it_repeats(room, oak):
    ann, words = room.pupil(oak, "Ann"), []
    for _ in range(4):
        view = endless(ann)
        assert (view["origin"], endless(ann)["id"]) == ("endless", view["id"])
        words.append(ann.play(view, "/giveup")["word"])
    assert set(words[:3]) == set(words) == WORDS
    assert ann.play(endless(ann, game="trimtram"), "/giveup")["answer"] in WORDS
    assert endless(ann, game="polyphonia")["start"] in WORDS


def test_endless_skips_a_blocked_word_and_the_running_lessons(room, host, oak):
    ann = room.pupil(oak, "Ann")
    room.run(oak, {"game": "ladder", "words": ["happy"]})
    host.post(f"{oak['path']}/rules", action="block", words=["angry"])
    assert [ann.play(endless(ann), "/giveup")["word"] for _ in range(2)] == ["quick", "quick"]


def test_a_hyphenated_word_of_a_list_can_be_a_seed(room, host, oak):
    saved = host.post("/lists", name="Fame", text="well-known\nfood chain")
    word, term = (each["games"] for each in host.get(f"/lists/{saved['id']}/preview")["words"])
    assert (word["ladder"], "no hyphen" in word["trimtram"]) == (None, True)
    assert "single words" in term["ladder"]
    assert endless(room.pupil(oak, "Ann"), "Fame")["word"] == "well-known"
    lesson = host.post("/lessons", title="Fame", puzzles=[{"game": "ladder", "list": "Fame"}])
    assert lesson["puzzles"][0]["words"] == ["well-known"]


def test_endless_says_why_a_list_cannot_be_drawn_on(room, oak, cli):
    ann = room.pupil(oak, "Ann")
    assert "no word that suits" in endless(ann, "Odd", 400)["error"]
    endless(ann, "Moon", 404)
    endless(ann, expect=400, date="2026-03-01")
    endless(room.device(), expect=404)
    assert cli("play ladder --list Moods --json").json[0]["word"] in WORDS


def test_quick_start_says_which_games_are_on_the_lists_words(room, host):
    group = room.group(band="8-9")["id"]
    puzzles = [{"game": game, "list": "Odd"} for game in ("practice", "ladder", "polyphonia")]
    lesson = host.post("/quick-lessons", title="Odd", puzzles=puzzles, group=group)
    assert lesson["whose_words"] == (
        "On the list's own words: Practice. On words for ages 8–9: Synonym Ladder, Polyphonia."
    )


def test_a_puzzle_is_partly_on_a_list_only_if_the_game_added_a_word(host):
    host.post("/lists", name="One", text="plant")
    puzzles = [{"game": game, "list": "One"} for game in ("trimtram", "polyphonia")]
    lesson = host.post("/quick-lessons", title="One", puzzles=puzzles)
    assert lesson["whose_words"] == (
        "On the list's own words: TrimTram. Partly on the list's words: Polyphonia."
    )
