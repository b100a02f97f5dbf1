"""A list with terms and meanings, a lesson made from it, and both on paper and in files."""

import io

from tests.release.stops.steps import TERMS, wishes_for

LIST = "/api/host/lists/{list}"
LESSON = "/api/host/lessons/{lesson}"


def make_a_list(fronts, host):
    host("POST /api/host/lists/read", {"text": f"{TERMS}r2d2,a robot\n"})
    host("POST /api/host/lists/read", {"entries": [{"word": "Café", "theme": "Towns"}]})
    saved = host("POST /api/host/lists", {"name": "Nature", "text": TERMS}, state="terms")
    fronts.names["list"] = saved["id"]
    host(f"GET {LIST}", state="terms")
    host(f"GET {LIST}/preview", state="terms")
    host(f"GET {LIST}/sheets")
    fronts.run("list show", "Nature --json", state="terms")
    fronts.run("words sheets", "Nature --json")
    # Once every entry has a meaning, chance doesn't decide which step a round begins with.
    for meaning in ("", "a pet from space"):
        host(f"PUT {LIST}/meanings", {"word": "zorblax", "meaning": meaning})


def make_a_lesson(fronts, host, words):
    """Its first puzzle is Practice, and the daily games follow."""
    wish = {"game": "practice", "list": "Nature"}
    host("POST /api/host/puzzles", wish, state="practice")
    lesson = {"title": "Week 2", "puzzles": [wish, *wishes_for(words)]}
    fronts.names["lesson"] = host("POST /api/host/quick-lessons", lesson)["id"]
    host(f"GET {LESSON}", state="practice")
    host(f"GET {LESSON}/sheets", state="practice")


def pass_them_on(fronts, host):
    host(f"GET {LIST}/file")
    host(f"GET {LESSON}/file")
    file = fronts.folder / "lesson.json"
    fronts.run("lesson save", f"'Week 2' '{file.as_posix()}'")
    fronts.run("lesson import", f"'{file.as_posix()}' --json")
    host("POST /api/host/lessons/import", data={"file": (io.BytesIO(file.read_bytes()), file.name)})
