"""Practice on one's own: each kind of question, a test, and My words."""

from tests.release.stops.steps import practise


def practise_on_the_terminal(fronts):
    run = fronts.run
    run("list import", "- --name One --json", lines=["harvest"], state="terms")
    slips = ["/next", "harvist", "/draw", "harvst", "harvset", "harvest", "harvest"]
    run("play practice", "--list One --json", lines=slips)
    run("play practice", "--list One --test --json", lines=["harvest"])
    run("play practice", "--list Nature --player Di --json", lines=["/next"] * 3 + ["/giveup"])
    run("list import", "- --name Bare --json", lines=["zorbling"], state="terms")
    run("play practice", "--list Bare --player Em --json", lines=["/next", "zorbling"])
    run("play practice", "--json", state="lists")
    run("stats", "practice --json", state="practice")


def practise_in_a_browser(pupil):
    pupil("GET /api/lists")
    pupil.begin(game="practice", list="Nature")
    pupil("GET /api/rounds/{round}")
    pupil("GET /api/rounds/{round}/define?word=harvest")
    practise(pupil, missing=["harvest"])
    pupil("GET /api/rounds/{round}")
    pupil("GET /api/rounds/{round}/speech", status=403)
    pupil("GET /api/rounds/{round}/review", state="practice")
    pupil.begin(game="practice", list="Nature", test=True)
    practise(pupil, missing=["harvest"])
    pupil("POST /api/me/words", {"word": "glacier"})
    pupil.begin(game="practice", list="My words")
    pupil.move("/save candy", "/skip")
    pupil("DELETE /api/me/words", {"word": "candy"})
    pupil("GET /api/lists")
    pupil("GET /api/stats", state="practice")
