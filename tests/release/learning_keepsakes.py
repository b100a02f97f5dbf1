"""Makes what users keep from 1.1.0 on: bands, Practice, homework, the front, appeals and files.

`READINGS` say what is stored. A pin keeps their answers, and a later release must give the same.
"""

from tests.release.stops.front import BOARD, FRONT, begin_a_match
from tests.release.stops.steps import GAMES, GROUP, PLAYER, STRANGER, TERMS, joined, practise, wait

_PUZZLE = "game level band blitz seconds answer decoys start goal word"
_PRACTICE = "status turn score step meaning example letters tries tries_left path list_name"


def picked(answer, fields):
    return {field: answer[field] for field in fields.split()}


def each_picked(answers, fields):
    return [picked(answer, fields) for answer in answers]


def puzzle_and_modes_in(view):
    return {field: view[field] for field in _PUZZLE.split() if field in view}


def _bands(host, pupil):
    return {
        "pupil": picked(pupil("GET /api/me"), "name band spelling"),
        "group": picked(host(f"GET {GROUP}"), "band spelling"),
    }


def _practice(_host, pupil):
    return {
        "open": picked(pupil("GET /api/rounds/{open_round}"), _PRACTICE),
        "ended": each_picked(
            pupil("GET /api/rounds/{ended_round}")["results"],
            "word written meaning example outcome misspellings learnt",
        ),
    }


def _grid(host, _pupil):
    grid = host(f"GET {GROUP}/words?list={{list}}")
    return {
        "words": each_picked(grid["words"], "word spelling known"),
        "players": each_picked(grid["players"], "name states"),
        "hardest": each_picked(grid["hardest"], "word tried missed"),
    }


def entries_of(host, list_id):
    words = host(f"GET /api/host/lists/{list_id}")["words"]
    return each_picked(words, "word spelling meaning theme")


def _lists(host, _pupil):
    return entries_of(host, "{list}")


def puzzles_of(lesson):
    return each_picked(lesson["puzzles"], "game words list hard seconds")


def _lessons(host, _pupil):
    return puzzles_of(host("GET /api/host/lessons/{lesson}"))


def _homework(host, pupil):
    return {
        "set": [
            picked(each, "id title opens due state everyone done")
            | {"players": each_picked(each["players"], "name status late")}
            for each in host(f"GET {GROUP}/homework")["homework"]
        ],
        "to_do": each_picked(pupil("GET /api/homework")["homework"], "id due finished next"),
    }


def _front(host, _pupil):
    match = host(f"GET {FRONT}")["match"]
    view = host.take_up(host(f"GET {FRONT}/rounds/{match['round']}"))
    return {
        "match": picked(match, "title round game number count over can_take_back"),
        "teams": each_picked(match["teams"], "name score gain up"),
        "board": picked(view, _PRACTICE),
    }


def _appeals(host, pupil):
    return {
        "host": each_picked(host(f"GET {GROUP}/appeals")["appeals"], "a b players status kind"),
        "pupil": each_picked(pupil("GET /api/appeals")["appeals"], "game a b status"),
        "rules": each_picked(host(f"GET {GROUP}/rules")["rules"], "action words kind since"),
    }


READINGS = {
    "bands": _bands,
    "practice": _practice,
    "grid": _grid,
    "lists": _lists,
    "lessons": _lessons,
    "homework": _homework,
    "front": _front,
    "appeals": _appeals,
}


def make_learning_keepsakes(fronts, host, group, folder):
    """Have Bob and a young guest play, and write a list's and a lesson's files to the folder."""
    child, (pupil, player) = fronts.browser(), joined(fronts, group["code"], "Bob")
    fronts.names.update(group=group["id"], player=player)
    wait(fronts, host, days=1)
    _decide_appeals(fronts, host, pupil)
    host(f"PATCH {GROUP}", {"spelling": "british"})
    host(f"PUT {PLAYER}/band", {"band": "10-12"})
    child("PUT /api/me/band", {"band": "6-7"})
    codes = _codes(fronts.browser(), child, pupil)
    saved = ["glacier", "candy"]
    for word in saved:
        child("POST /api/me/words", {"word": word})
    _make_a_list_and_a_lesson(fronts, host, folder)
    _practise_on_two_days(fronts, host, pupil)
    _stop_a_match_halfway(fronts, host)
    named = ("group", "list", "lesson", "homework", "open_round", "ended_round")
    return {
        "names": {name: fronts.names[name] for name in named},
        "codes": codes,
        "cookies": {"child": child.cookies(), "pupil": pupil.cookies()},
        "child": picked(child("GET /api/me"), "name band"),
        "saved": saved,
        "readings": {topic: read(host, pupil) for topic, read in READINGS.items()},
    }


def _decide_appeals(fronts, host, pupil):
    for game, words in (("polyphonia", ["glacier", "sing"]), ("ladder", ["happy"])):
        host(f"POST {GROUP}/pins", {"date": str(fronts.day), "game": game, "words": words})
        pupil.begin(game=game)
        if game == "ladder":
            pupil.move(STRANGER, "/giveup")
        pupil("POST /api/rounds/{round}/appeals", {"word": STRANGER})
    for appeal in host(f"GET {GROUP}/appeals")["appeals"]:
        allowed = appeal["game"] == "polyphonia"
        decision = {"allow": True, "kind": "spark"} if allowed else {"allow": False}
        host(f"POST {GROUP}/appeals/{appeal['id']}", decision)


def _codes(adult, child, pupil):
    """Each game in each form with a band, and a blitz with a band and without."""
    forms = ((child, {"endless": True}), (child, {}), (pupil, {}))
    wanted = [(browser, {"game": game, **form}) for browser, form in forms for game in GAMES]
    blitz = {"game": "ladder", "endless": True, "blitz": True}
    codes = []
    for browser, body in [*wanted, (adult, blitz), (child, blitz | {"seconds": 120})]:
        browser.begin(**body)
        view = browser.move("/giveup")
        codes.append({"code": view["code"], "puzzle": puzzle_and_modes_in(view)})
    return codes


def _make_a_list_and_a_lesson(fronts, host, folder):
    fronts.names["list"] = host("POST /api/host/lists", {"name": "Nature", "text": TERMS})["id"]
    host("PUT /api/host/lists/{list}/meanings", {"word": "zorblax", "meaning": "a pet from space"})
    wishes = [
        {"game": "practice", "list": "Nature"},
        {"game": "trimtram", "words": ["candy"], "hard": True},
        {"game": "ladder", "words": ["happy"], "blitz": True, "seconds": 120},
    ]
    lesson = host("POST /api/host/lessons", {"title": "Week 1", "puzzles": wishes})
    fronts.names["lesson"] = lesson["id"]
    fronts.run("list save", f"Nature '{folder.as_posix()}/list.json'")
    fronts.run("lesson save", f"'Week 1' '{folder.as_posix()}/lesson.json'")


def _practise_on_two_days(fronts, host, pupil):
    """Bob always misses one entry. He leaves his homework after a wrong try and a draw."""
    for days in (0, 3):
        wait(fronts, host, days)
        pupil.begin(game="practice", list="Nature")
        fronts.names["ended_round"] = practise(pupil, missing=["harvest"])["id"]
    [homework] = host(f"POST {GROUP}/homework", {"lists": ["Nature"]})["homework"]
    fronts.names["homework"] = homework["id"]
    fronts.names["open_round"] = pupil.begin("POST /api/homework/{homework}/rounds")["id"]
    pupil.move("wrong", "/draw")


def _stop_a_match_halfway(fronts, host):
    begin_a_match(fronts, host, lesson=fronts.names["lesson"])
    practise(host, until="spell")
    host.move(host(f"GET {BOARD}/speech")["word"])
