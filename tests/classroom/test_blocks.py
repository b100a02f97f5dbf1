"""A blocked word is shown to its group nowhere, on the real lexicon and through the API."""

import re
from dataclasses import replace

import pytest

from tests.hosting.room import Room, stored_text, trimtram
from tests.support import DAY
from wordgames.engine.core.forms import readings
from wordgames.engine.lexicon import open_lexicon
from wordgames.web.http.limits import Limiter
from wordgames.web.site import site_of

TODAY = "2026-03-10"
# The fields that hold the game's own labels, such as a mark that is "right".
LABELS = {"game", "title", "heading", "status", "origin", "share", "level", "tier", "difficulty"}
LABELS |= {"kind", "allowed", "mark", "marks", "letters", "pips", "part", "name", "stopped"}
LABELS |= {"description"}  # of a badge


@pytest.fixture
def room(store, clock):
    return Room(store, clock)


@pytest.fixture
def oak(room):
    return room.group(calendar="public", difficulties=["easy"])


def block(room, group, word):
    room.clock.advance(1)
    return room.host.post(f"{group['path']}/rules", action="block", words=[word])


def unblock(room, group, made):
    room.clock.advance(1)
    room.host.delete(f"{group['path']}/rules/{made['rules'][0]['id']}")


def words_in(answer):
    if isinstance(answer, dict):
        return words_in([value for key, value in answer.items() if key not in LABELS])
    if isinstance(answer, list):
        return {word for each in answer for word in words_in(each)}
    return set(re.findall("[a-z]+", answer.lower())) if isinstance(answer, str) else set()


def shows(answer, word):
    lexicon = open_lexicon()
    return any(lexicon.spelling(word) in readings(each, lexicon) for each in words_in(answer))


def solutions(room, group, day=TODAY):
    puzzles = room.host.get(f"{group['path']}/calendar?date={day}")["puzzles"]
    return {puzzle["game"]: puzzle["solution"] for puzzle in puzzles}


def winning(solved):
    return {
        "trimtram": ["house", solved["trimtram"]["word"]],
        "polyphonia": solved["polyphonia"]["route"][1:],
        "ladder": [rung["word"] for rung in solved["ladder"]["best"]],
    }


def outcome(view):
    return view["status"], view["score"], view.get("par")


@pytest.mark.long
def test_a14_no_word_of_a_days_solutions_is_shown_once_it_is_blocked(room, oak):
    # Every page is read once for each word, so the allowance comes back by the test's clock.
    replace(site_of(room.app), limiter=Limiter(room.clock)).attach(room.app)
    solved = solutions(room, oak)
    wins = winning(solved)
    own = {"polyphonia": [solved["polyphonia"]["start"], solved["polyphonia"]["goal"]]}
    run = room.run(oak, *({"game": g, "words": own.get(g) or [solved[g]["word"]]} for g in wins))
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    rounds = [(ann, ann.daily(*lines, game=game)) for game, lines in wins.items()]
    rounds += [(ann, ann.lesson(*lines)) for lines in wins.values()]
    hints = {"trimtram": "/hint bank", "polyphonia": "/hint", "ladder": wins["ladder"][0]}
    rounds += [(bob, bob.daily(line, "/giveup", game=game)) for game, line in hints.items()]
    room.host.post(f"{run}/end")
    room.clock.advance(2 * DAY)
    room.sign_in()

    def everything():
        room.clock.advance(30)
        paths = [(who, f"/rounds/{v['id']}{end}") for who, v in rounds for end in ("", "/review")]
        paths += [(ann, f"/{page}") for page in f"today bank stats archive/{TODAY}".split()]
        paths += [(ann, "/boards/tiers"), (ann, "/archive"), (ann, "/appeals")]
        paths += [(room.host, f"{run}{end}") for end in ("", "/board", "/debrief", "/sheets")]
        paths += [(room.host, f"{oak['path']}/{p}?date={TODAY}") for p in ("sheets", "calendar")]
        return {path: who.get(path) for who, path in paths}

    before = everything()
    seed, start = solved["ladder"]["word"], solved["polyphonia"]["start"]
    for word in [seed, start, *(word for lines in wins.values() for word in lines)]:
        assert shows(before, word)
        made = block(room, oak, word)
        after = everything()
        assert [(word, path) for path, answer in after.items() if shows(answer, word)] == []
        for _, view in rounds:
            assert outcome(after[f"/rounds/{view['id']}"]) == outcome(view)
        unblock(room, oak, made)
    assert everything()[f"/archive/{TODAY}"] == before[f"/archive/{TODAY}"]


@pytest.mark.parametrize(("game", "field"), [("polyphonia", "route"), ("ladder", "best")])
def test_a14_a_stored_solution_is_shown_by_another_route_that_can_be_played(room, oak, game, field):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    ended = ann.daily("/giveup", game=game)
    block(room, oak, winning(solutions(room, oak))[game][0])
    shown = ann.get(f"/rounds/{ended['id']}")
    assert "another is shown" in shown["block_note"]
    lines = shown[field][1:] if game == "polyphonia" else [rung["word"] for rung in shown[field]]
    played = bob.daily(*lines, game=game)
    assert [each["word"] for each in played["board"]] == lines
    assert played["status"] != "playing"
    room.clock.advance(2 * DAY)
    puzzles = ann.get(f"/archive/{TODAY}")["puzzles"]
    assert next(p["solution"][field] for p in puzzles if p["game"] == game) == shown[field]


def test_a14_a_pin_gives_way_and_the_host_is_told(room, oak):
    room.host.post(f"{oak['path']}/pins", date=TODAY, game="trimtram", words=["candy"])
    made = block(room, oak, "candies")
    assert f"TrimTram puzzle for {TODAY} is replaced" in made["message"]
    assert room.answer(oak) != "candy"
    unblock(room, oak, made)
    assert room.answer(oak) == "candy"
    block(room, oak, "candy")
    assert room.pupil(oak, "Ann").daily(room.answer(oak))["status"] == "won"
    room.host.post(f"{oak['path']}/pins", 400, date="2026-03-11", game="trimtram", words=["candy"])


def test_a14_a_saved_daily_is_replaced_or_solved_again(room, oak, cli):
    day = "2026-03-12"  # whose Polyphonia has a second route
    saved = cli(f"daily --group Oak --date {day} --save --reveal --json").json
    trimtram_, polyphonia, ladder = saved
    for word in (trimtram_["word"], polyphonia["route"][1], ladder["word"]):
        block(room, oak, word)
        assert not shows(solutions(room, oak, day), word)
    assert solutions(room, oak, day)["polyphonia"]["goal"] == polyphonia["goal"]


def test_a14_a_lessons_puzzle_is_replaced_at_the_start_or_while_it_runs(room, oak):
    block(room, oak, "toast")
    run = room.run(oak, trimtram("toast"), trimtram("candy"))
    ann, bob, cy = (room.pupil(oak, name) for name in ("Ann", "Bob", "Cy"))
    for pupil in (ann, bob, cy):
        pupil.lesson("/giveup")
    begun, _ = ann.lesson("/draw"), bob.lesson()
    assert "Puzzle 2 of the lesson is replaced" in block(room, oak, "candy")["message"]
    keys = [sheet["key"]["word"] for sheet in room.host.get(f"{run}/sheets")["sheets"]]
    assert all(key.isalpha() and key not in ("toast", "candy") for key in keys)
    assert ann.play(begun, "candy")["status"] == "won"
    assert bob.lesson(keys[1])["status"] == cy.lesson(keys[1])["status"] == "won"


def test_a14_an_open_round_hides_its_blocked_words_and_can_still_be_won(room, oak):
    route = solutions(room, oak)["polyphonia"]["route"]
    ann = room.pupil(oak, "Ann")
    view = ann.daily(route[1], "/hint", game="polyphonia")
    blocked = (route[0], route[1], view["hint"], route[-1])
    for word in blocked:
        block(room, oak, word)
    seen = ann.post("/rounds", game="polyphonia")
    assert not any(shows(seen, word) for word in blocked)
    assert (seen["score"], "as dots" in seen["block_note"]) == (view["score"], True)
    seen = ann.play(seen, f"/from {seen['start']}", f"/from {seen['board'][0]['word']}")
    while seen["status"] == "playing":
        seen = ann.play(seen, "/hint")
        seen = ann.play(seen, seen["hint"])
    assert (seen["status"], "code" in seen) == ("won", False)


def test_a14_a_hint_in_an_open_round_goes_round_a_new_block(room, oak):
    route = solutions(room, oak)["polyphonia"]["route"]
    ann = room.pupil(oak, "Ann")
    view = ann.daily(game="polyphonia")
    block(room, oak, route[1])
    refused = ann.post(f"/rounds/{view['id']}/moves", move=route[1], turn=0)
    assert (refused["refused"], refused["can_appeal"]) == ("That word isn't allowed here.", [])
    hint = ann.play(view, "/hint")["hint"]
    assert hint.isalpha()
    assert hint != route[1]


@pytest.mark.parametrize("asked", [{}, {"endless": True}])
def test_a14_a_round_with_no_move_yet_gets_another_puzzle(room, oak, asked):
    ann = room.pupil(oak, "Ann")
    seed = ann.post("/rounds", game="ladder", **asked)["word"]
    block(room, oak, seed)
    again = ann.post("/rounds", game="ladder", **asked)["word"]
    assert again.isalpha()
    assert again != seed


def test_a14_the_solver_plays_and_suggests_no_blocked_word(room, oak):
    ann, answer = room.pupil(oak, "Ann"), room.answer(oak)
    path = f"/rounds/{ann.daily('/draw', 'fuzzy', '/giveup')['id']}/review"
    review = ann.get(path)
    advised = [step["solver"] for step in review["steps"]] + review["steps"][-1]["likeliest"]
    for word in {*review["solver_line"]["moves"], *advised} - {answer}:
        if word.isalpha():
            block(room, oak, word)
            assert not shows(ann.get(path), word)
    assert "•" not in str(ann.get(path))


def test_a14_a_meaning_neither_has_a_blocked_word_nor_tells_of_one(room, oak):
    ann = room.pupil(oak, "Ann")
    assert shows(ann.get("/define?word=kitten"), "cat")
    block(room, oak, "cat")
    assert not shows(ann.get("/define?word=kitten"), "cat")
    for word in ("cats", "•••"):
        assert ann.get(f"/define?word={word}")["word"] is None


def test_only_those_who_had_the_same_puzzle_are_ranked_together(room, oak):
    ann, bob, cy = (room.pupil(oak, name) for name in ("Ann", "Bob", "Cy"))
    ann.daily(first := room.answer(oak))
    block(room, oak, first)
    bob.daily(room.answer(oak))
    cy.daily("/giveup")
    for viewer, names in ((ann, ["Ann"]), (bob, ["Bob", "Cy"])):
        assert [row["name"] for row in viewer.get("/boards/today?game=trimtram")["rows"]] == names


def test_blocking_one_of_the_games_labels_breaks_no_view(room, oak):
    ann = room.pupil(oak, "Ann")
    view = ann.daily("right")
    for word in ("right", "absent", "present", "playing", "daily"):
        block(room, oak, word)
    seen = ann.get(f"/rounds/{view['id']}")
    assert seen["guesses"] == [{"word": "•••••", "marks": view["guesses"][0]["marks"]}]
    assert [seen[field] for field in ("status", "origin", "letters")] == [
        view[field] for field in ("status", "origin", "letters")
    ]


def test_the_bank_loses_the_word_for_that_group_alone(room, oak, cli):
    answer = room.answer(oak)
    block(room, oak, answer)
    themes = room.pupil(oak, "Ann").get("/bank")["themes"]
    assert all(word.isalpha() and word != answer for theme in themes for word in theme["words"])
    assert not shows(cli("bank --group Oak --json").json, answer)
    assert shows(room.device().get("/bank"), answer)


@pytest.mark.parametrize(
    "word", ["niggerish", "faggotry", "shitgibbon", "cuntish", "wogs", "spazzy"]
)
def test_a13_a_word_made_from_a_slur_gets_in_by_no_way(room, oak, cli, tmp_path, word):
    ann, path = room.pupil(oak, "Ann"), oak["path"]
    answers = []
    for game in ("trimtram", "polyphonia", "ladder"):
        view = ann.daily(game=game)
        answers.append(ann.post(f"/rounds/{view['id']}/moves", move=word, turn=0))
        assert answers[-1]["refused"] == "That word isn't allowed here."
        answers.append(ann.post(f"/rounds/{view['id']}/appeals", 400, word=word))
        answers.append(
            room.host.post(f"{path}/pins", 400, date="2026-03-12", game=game, words=[word])
        )
    guest = room.device()
    answers.append(
        guest.post(f"/rounds/{guest.daily(game='polyphonia')['id']}/appeals", 400, word=word)
    )
    answers.append(room.device().post("/join", 400, code=oak["code"], name=word))
    answers.append(room.host.post(f"{path}/rules", 400, action="add", words=[word]))
    answers.append(room.host.post("/lists", name="Pasted", text=f"apple\n{word}\npear"))
    (tmp_path / "list.txt").write_text(f"apple\n{word}\npear\n")
    answers.append(cli(["list", "import", str(tmp_path / "list.txt"), "--name", "Sent"]))
    assert [entry["word"] for entry in cli("list show Sent --json").json] == ["apple", "pear"]
    assert word not in str(answers).lower()
    assert word not in stored_text(room.store).lower()
