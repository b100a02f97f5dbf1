"""A test in a lesson, homework done on time and late, and then who knows which word."""

from tests.release.stops.steps import GAMES, GROUP, RUN, practise, wait

HOMEWORK = GROUP + "/homework/{homework}"


def give_a_test(fronts, host, present, absent):
    [test] = fronts.run("lesson create", "Friday --list Nature --test --json", state="practice")
    fronts.names["run"] = host(f"POST {GROUP}/runs", {"lesson": test["id"]}, state="practice")["id"]
    present.begin("POST /api/lesson/rounds")
    practise(present, missing=["harvest"])
    present("GET /api/lesson", state="practice")
    host(f"POST {RUN}/end", state="practice")
    present("GET /api/rounds/{round}")
    absent("GET /api/lesson", state="missed")
    absent("GET /api/homework", state="catch-up")
    for route in (RUN, f"{RUN}/debrief", f"{RUN}/sheets"):
        host(f"GET {route}", state="practice")


def set_homework(fronts, host, pupil):
    [of_list] = host(f"POST {GROUP}/homework", {"lists": ["Nature"]})["homework"]
    wanted = {"lesson": fronts.names["lesson"], "players": [fronts.names["player"]]}
    [of_lesson] = host(f"POST {GROUP}/homework", wanted)["homework"]
    fronts.run("homework set", "Ash One --opens {tomorrow} --player Hal --json")
    fronts.names["homework"] = of_lesson["id"]
    for _ in ("practice", *GAMES):
        pupil.begin("POST /api/homework/{homework}/rounds")
        pupil("GET /api/homework")
        pupil.move("/giveup")
    host(f"DELETE {HOMEWORK}")
    fronts.names["homework"] = of_list["id"]
    host(f"PATCH {HOMEWORK}", {"due": str(fronts.names["tomorrow"])})
    wait(fronts, host, days=2)
    pupil.begin("POST /api/homework/{homework}/rounds")
    practise(pupil, missing=["harvest"])
    pupil("GET /api/homework")
    host(f"GET {GROUP}/homework")
    host(f"GET {GROUP}/results", state="homework")
    fronts.run("homework list", "Ash --json")
    fronts.run("homework status", "Ash {homework} --json")


def see_who_knows_what(fronts, host):
    for route in ("words", "words?list={list}", "words.csv", "words/reports"):
        host(f"GET {GROUP}/{route}")
    host(f"POST {GROUP}/words/missed", state="a group's")
    host(f"POST {GROUP}/words/missed", {"player": fronts.names["player"]}, state="a player's")
    host("GET /api/host/lists", state="a player's")
    fronts.run("words show", "--group Ash --json")
    fronts.run("words report", "--group Ash --json")
    fronts.run("words missed", "--group Ash --name Again --json", state="a group's")
    fronts.run("words missed", "--group Ash --name Hers --player Gia --json", state="a player's")
    fronts.run("export", "--group Ash --words --json", state="words")
