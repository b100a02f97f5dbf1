"""Every route of the app, tried by everyone who has no business there.

A new route is walked without being listed. One with a new kind of name in its path fails here
until that name has a value in `Scene.values`.
"""

import re

import pytest

from tests.hosting.room import PASSWORD, trimtram
from tests.support import snapshot
from wordgames.engine.records.groups import load_group

# A path with one of these in it names something that belongs to someone.
OWNED = {"round_id", "player_id", "group_id", "run_id", "lesson_id", "list_id", "homework_id"}
JUNK = [None, -1, 1e99, "", "../\0é", [[]], ["x"], {"a": 1}, True]


class Scene:
    """Oak class in mid-lesson, with one of everything, most of it Zebedee's."""

    def __init__(self, room):
        host = room.host
        self.oak = oak = room.group("Oak", ["Zebedee", "Bob"], hold_solutions=True)
        host.post(f"{oak['path']}/pins", date=oak["today"], game="trimtram", words=["zebra"])
        listed = host.post("/lists", name="Spellings", text="xylophone\n")
        run = host.get(room.run(oak, trimtram("yacht"), title="Quinquereme"))
        zeb = room.pupil(oak, "Zebedee", pin="1234")
        zeb.lesson("/giveup")
        ladder = zeb.daily("spoon", "/giveup", game="ladder")
        zeb.post(f"/rounds/{ladder['id']}/appeals", word="spoon")
        rule = host.post(f"{oak['path']}/rules", action="block", words=["walnut"])["rules"][0]
        set_for = {"lists": ["Spellings"], "players": [zeb.id]}
        (homework,) = host.post(f"{oak['path']}/homework", **set_for)["homework"]
        key = host.get(f"{oak['path']}/players/{zeb.id}")["rejoin_url"].rpartition(".")[2]
        teams = {"teams": ["Owls", "Foxes"], "list": "Spellings", "game": "practice"}
        match = host.post(f"{oak['path']}/front", **teams)["match"]
        self.values = {
            "group_id": oak["id"],
            "player_id": zeb.id,
            "round_id": zeb.daily("/draw")["id"],
            "lesson_id": run["lesson"],
            "run_id": run["id"],
            "list_id": listed["id"],
            "homework_id": homework["id"],
            "front_id": match["round"],
            "rule_id": rule["id"],
            "appeal_id": host.get(f"{oak['path']}/appeals")["appeals"][0]["id"],
            "day": oak["today"],
            "game": "trimtram",
            "code": "BCDFG",
            "filename": "favicon.svg",
        }
        seed = load_group(room.store, oak["id"]).seed
        self.secrets = ["zebra", "yacht", "xylophone", "scrypt", key, seed, zeb.id]
        self.members_know = ["Zebedee", "Quinquereme", oak["code"]]
        # Everything that any route reads, aimed at Zebedee.
        self.body = self.values | {
            "group": oak["id"],
            "player": zeb.id,
            "name": "Zebedee",
            "lesson": run["lesson"],
            "move": "/giveup",
            "turn": 1,
            "hard": True,
            "word": "spoon",
            "number": 1,
            "due": oak["today"],
            "password": "not the password",
            "token": "0",
            "key": f"{oak['id']}.{zeb.id}.",
            "code": None,
            "removed": True,
            "approve": True,
            "dailies_only": True,
        }


def calls(app, values):
    """Each route's rule, with each of its methods and a path that reaches it."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+)[^>]*>", r"\1", rule.rule)
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda match: values[match[1]], path)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule, method, path


@pytest.fixture
def scene(room):
    return Scene(room)


@pytest.mark.parametrize("who", ["guest", "classmate", "another group's pupil"])
def test_nobody_reaches_what_is_not_theirs(room, scene, who):
    hidden = scene.secrets + (scene.members_know if who != "classmate" else [])
    if who == "guest":
        intruder = room.device()
    else:
        intruder = room.pupil(scene.oak if who == "classmate" else room.group("Elm"), "Bob")
    intruder.daily("/giveup")
    me, before = intruder.id, snapshot(room.store)
    query = scene.values | {"group": scene.oak["id"], "player": scene.values["player_id"]}
    walked = list(calls(room.app, scene.values))
    for rule, method, path in walked:
        answer = intruder.client.open(path, method=method, json=scene.body, query_string=query)
        if path.startswith("/api/host/"):
            assert answer.status_code == 401, (method, path)
        elif path.startswith("/api/") and rule.arguments & OWNED:
            assert answer.status_code in (403, 404), (method, path)
        assert answer.status_code < 500, (method, path)
        # The bank is published, and a page's frame may repeat its own address.
        text = "" if path == "/api/bank" else answer.text.replace(path, "")
        assert [secret for secret in hidden if secret in text] == [], (method, path)
        answer.close()
    assert len(walked) > 80
    assert (intruder.id, intruder.get("/session")["host"]) == (me, False)
    after = snapshot(room.store)
    changed = [path for path in before if before[path] != after.get(path)]
    # Their own rounds and the count of their wrong passwords.
    assert [p for p in changed if p.name != "host.json" and me not in p.parts] == []
    room.device("10.0.0.9").post("/session", password=PASSWORD)


def test_the_same_paths_do_open_for_the_host(room, scene):
    room.host.post(f"{scene.oak['path']}/runs/{scene.values['run_id']}/end")
    seen, query = "", {"game": "trimtram", "word": "spoon"}
    for _, method, path in calls(room.app, scene.values):
        if method == "GET" and path.startswith("/api/host/"):
            with room.host.client.get(path, query_string=query) as answer:
                assert answer.status_code == 200, path
                seen += answer.data.decode(errors="replace")
    assert all(word in seen for word in ("zebra", "yacht", "xylophone", *scene.members_know))


def test_one_groups_things_are_not_found_under_another(room, scene):
    values = scene.values | {"group_id": room.group("Elm")["id"]}
    for rule, method, path in calls(room.app, values):
        if path.startswith("/api/") and "group_id" in rule.arguments and len(rule.arguments) > 1:
            body = scene.body | {"allow": False}
            assert room.host.client.open(path, method=method, json=body).status_code == 404, path


def test_junk_is_never_a_server_error(room, scene):
    fields = {
        *scene.body,
        *("pin", "old", "claim", "names", "ids", "date", "level", "words", "list", "avoid"),
        *("title", "puzzles", "fresh", "seconds", "text", "lists", "players", "opens"),
    }
    bad_paths = dict.fromkeys(scene.values, "..%00é")
    pupil = room.pupil(scene.oak, "Bob")
    for values, bodies in ((bad_paths, [None]), (scene.values, JUNK)):
        for _, method, path in calls(room.app, values):
            client = (room.host if path.startswith("/api/host/") else pupil).client
            if path.startswith("/api/") and (
                method not in ("GET", "DELETE") or values is bad_paths
            ):
                for junk in bodies:
                    answer = client.open(path, method=method, json=dict.fromkeys(fields, junk))
                    assert answer.status_code < 500, (method, path, junk)
