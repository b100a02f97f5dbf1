"""Teams at the front, through the host's API."""

import json

import pytest

from tests.hosting.room import Room, trimtram
from wordgames.engine.games import REGISTRY
from wordgames.engine.hosting.lessons.planning import load_lesson, save_lesson

TEAMS = ["Owls", "Foxes", "Otters"]
HAPPY = {"game": "ladder", "words": ["happy"]}


class Match:
    def __init__(self, host, group, *puzzles, teams=TEAMS, **wanted):
        self.host, self.path = host, f"{group['path']}/front"
        if puzzles:
            wanted["lesson"] = host.post("/lessons", title="Week 1", puzzles=puzzles)["id"]
        self.id = host.post(self.path, teams=teams, **wanted)["match"]["round"]

    @property
    def round(self):
        return f"{self.path}/rounds/{self.id}"

    def look(self):
        return self.host.get(self.round)

    def do(self, verb, expect=200, **body):
        view = self.host.post(f"{self.round}/{verb}", expect, **body)
        self.id = view.get("id", self.id)
        return view

    def play(self, *lines):
        for line in lines:
            view = self.do("moves", move=line)
            assert view["refused"] is None
        return view


def standing(view):
    """The scores, and the team that is up."""
    teams = view["match"]["teams"]
    return [team["score"] for team in teams], next((t["name"] for t in teams if t["up"]), None)


def files(store):
    paths = (path for path in store.root.rglob("*.json") if path.name != "front.json")
    return {path: path.read_bytes() for path in paths}


def test_teams_take_turns_and_keep_their_scores_from_puzzle_to_puzzle(host, oak):
    match = Match(host, oak, trimtram("candy"), HAPPY)
    drawn = match.play("/draw")
    assert standing(drawn) == ([0, 0, 0], "Foxes")
    assert standing(match.play(f"/strike {drawn['hand'][0]['letter']}")) == ([0, 0, 0], "Foxes")
    assert standing(match.do("moves", move="zzzzz")) == ([0, 0, 0], "Foxes")
    assert standing(match.play("handy")) == ([0, 8, 0], "Otters")
    assert standing(match.play("sandy")) == ([0, 8, 0], "Owls")
    assert "candy" not in json.dumps(match.look()).lower()
    match.do("next", 400)
    solved = match.play("candy")
    assert standing(solved) == ([10 + 45 - 2 - 5 - 5, 8 + 8, 0], None)
    assert (solved["solution"]["word"], solved["match"]["over"]) == ("candy", False)

    assert standing(match.do("next")) == ([43, 16, 0], "Foxes")
    assert standing(match.play("glad")) == ([43, 24, 0], "Otters")
    assert standing(match.play("happiness")) == ([43, 24, 0], "Otters")
    assert standing(match.play("table")) == ([43, 24, -1], "Owls")
    ended = match.play("/giveup")["match"]
    assert ended["over"]
    assert [team["won"] for team in ended["teams"]] == [True, False, False]
    match.do("next", 400)


def test_a_team_that_is_a_turn_short_gets_its_average_or_else_the_rooms(host, oak):
    def made_up(view):
        return [team["made_up"] for team in view["match"]["teams"]]

    match = Match(host, oak, HAPPY, trimtram("candy"))
    assert standing(match.play("glad", "cheerful", "table", "joyful"))[0] == [16, 8, -1]
    ended = match.play("/giveup")
    assert (standing(ended)[0], made_up(ended)) == ([16, 16, -1], [0, 8, 0])
    assert standing(match.do("take-back")) == ([16, 8, -1], "Foxes")
    match.play("/giveup")
    assert made_up(match.do("next")) == [0, 0, 0]
    # Owls had no turn. Of the other two, one scored 8 and one solved it, which counts as nothing.
    assert made_up(match.play("handy", "candy")) == [4, 0, 0]


def test_a_lesson_of_mixed_bands_is_fitted_as_it_is_for_a_class(room, host, oak):
    young = host.post("/lessons", title="Young", puzzles=[trimtram("candy")], band="6-7")
    grown = host.post("/lessons", title="Grown", puzzles=[trimtram("plumb")])
    first, second = (load_lesson(room.store, each["id"]) for each in (grown, young))
    save_lesson(room.store, first._replace(steps=first.steps + second.steps))
    host.post(f"{oak['path']}/rules", action="block", words=["plumb"])
    host.post(f"{oak['path']}/runs", lesson=grown["id"])
    in_class = room.pupil(oak, "Ann").lesson()["band"]
    assert Match(host, oak, lesson=grown["id"]).look()["band"] == in_class == "6-7"


def test_a_link_scores_unless_it_was_hinted(host, oak):
    match = Match(host, oak, {"game": "polyphonia", "words": ["glacier", "sing"]})
    route = match.play("/giveup")["solution"]["route"]
    match.do("take-back")
    hint = match.play("/hint")["hint"]
    assert standing(match.play(hint)) == ([0, 0, 0], "Foxes")
    assert standing(match.play("/undo", route[1])) == ([0, 5, 0], "Otters")
    teams = match.play(*route[2:])["match"]["teams"]
    assert sum(team["score"] - team["made_up"] for team in teams) == 5 * (len(route) - 2) + 20


def test_a_missed_word_of_a_list_goes_to_the_next_team_for_half(host, oak):
    host.post("/lists", name="Sky", text="comet")
    match = Match(host, oak, list="Sky", game="practice")
    assert standing(match.play("/next")) == ([0, 0, 0], "Owls")
    if match.look()["step"] == "choose":
        assert standing(match.play("comet")) == ([10, 0, 0], "Foxes")
    assert host.get(f"{match.round}/speech")["word"] == "comet"
    scores, up = standing(match.look())
    scores[(TEAMS.index(up) + 1) % 3] += 5
    teams = match.play("comit", "comet")["match"]["teams"]
    assert [team["score"] - team["made_up"] for team in teams] == scores


def test_every_game_can_be_played_and_nothing_else_is_written(room, host, oak):
    room.pupil(oak, "Ann").daily("/draw")
    host.post("/lists", name="Sky", text="cloud\nbright\nstorm")
    before, played = files(room.store), set()
    for wanted in ({}, {"list": "Sky", "game": "practice"}):
        match = Match(host, oak, **wanted)
        while not (view := match.play("/giveup"))["match"]["over"]:
            played.add(view["game"])
            match.do("next")
        played.add(view["game"])
    assert played == set(REGISTRY)
    assert files(room.store) == before


def test_todays_puzzle_is_the_groups_own_in_its_band(room, host):
    young = room.group(band="6-7")
    view = Match(host, young, game="trimtram").play("/giveup")
    assert (view["band"], view["answer"]) == ("6-7", room.answer(young))


def test_house_rules_hold_even_when_they_change_in_a_match(host, oak):
    match = Match(host, oak, HAPPY, trimtram("candy"))
    match.play("glad")
    for word in ("glad", "merry", "candy"):
        host.post(f"{oak['path']}/rules", action="block", words=[word])
    assert match.do("moves", move="merry")["refused"]
    assert "glad" not in json.dumps(match.play("/giveup")).lower()
    match.do("next")
    assert match.play("/giveup")["answer"].isalpha()
    assert "candy" not in json.dumps(match.look()).lower()


def test_a_match_outlives_the_server(room, host, oak):
    match = Match(host, oak, trimtram("candy"))
    view = match.play("handy")
    assert Room(room.store, room.clock).host.get(match.round) == view


def test_what_is_sent_twice_is_done_once(host, oak):
    match = Match(host, oak, trimtram("candy"), HAPPY)
    match.do("moves", move="/draw", turn=0)
    assert standing(match.do("moves", 409, move="/draw", turn=0))[1] == "Foxes"
    assert [standing(match.do("pass", team=1))[1] for _ in range(2)] == ["Otters", "Otters"]
    match.play("/giveup")
    old = match.round
    match.do("next")
    host.post(f"{old}/next", 404)


def test_a_slip_is_taken_back_with_its_points_and_its_turn(host, oak):
    match = Match(host, oak, trimtram("candy"))
    match.play("/draw", "handy")
    view = match.do("take-back")
    assert (standing(view), view["guesses"], len(view["hand"])) == (([0, 0, 0], "Foxes"), [], 1)
    match.do("take-back", 400)


def test_a_lessons_time_limit_is_lifted_and_the_host_is_told(host, oak):
    view = Match(host, oak, HAPPY | {"seconds": 30}).look()
    assert view["seconds"] is None
    assert "nothing is timed" in view["match"]["notes"][0]


@pytest.mark.parametrize(
    ("wanted", "status", "why"),
    [
        ({"teams": ["Owls"]}, 400, "from 2 to 6"),
        ({"teams": list("abcdefg")}, 400, "from 2 to 6"),
        ({"teams": ["Owls", "owls"]}, 400, "different name"),
        ({"teams": ["Owls", " "]}, 400, "empty"),
        ({"teams": ["Owls", "x" * 17]}, 400, "at most 16"),
        ({"game": "practice"}, 400, "word list"),
        ({"lesson": "a", "list": "b"}, 400, "not both"),
        ({"lesson": "abc"}, 404, "no such lesson"),
        ({"list": "Sea"}, 404, "list"),
    ],
)
def test_a_bad_request_leaves_the_match_as_it_was(host, oak, wanted, status, why):
    match = Match(host, oak, game="ladder")
    assert why in host.post(match.path, status, **{"teams": TEAMS} | wanted)["error"]
    assert host.get(match.path)["match"]["round"] == match.id


def test_only_the_host_is_at_the_front(room, host, oak):
    match, ann = Match(host, oak, game="ladder"), room.pupil(oak, "Ann")
    for end in ("", "/speech"):
        ann.get(f"/host{match.round}{end}", 401)
    board = f"/host/front/board?group={oak['id']}"
    assert ann.client.get(board).status_code == 302
    assert match.id in host.client.get(board).text
