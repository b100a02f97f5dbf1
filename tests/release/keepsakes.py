"""Makes what users keep from a release: puzzle codes, cookies, a store and a backup."""

import shutil
from datetime import timedelta

from tests.release.fronts import PASSWORD
from tests.release.learning_keepsakes import make_learning_keepsakes

_LEVEL_FIELDS = {"polyphonia": "difficulty", "ladder": "tier"}
_PUZZLE_FIELDS = ("game", "level", "answer", "decoys", "start", "goal", "word")
_ROW_FIELDS = ("name", "date", "game", "level", "result", "score", "moves")


def puzzle_in(view):
    """What tells an ended round's puzzle from any other."""
    return {field: view[field] for field in _PUZZLE_FIELDS if field in view}


def results_in(fronts):
    rows = fronts.run("export", "--group Oak --json")
    return sorted(" ".join(str(row[field]) for field in _ROW_FIELDS) for row in rows)


def make_keepsakes(fronts, folder):
    """Write the store, its backup and the saved files to the folder, and return the rest."""
    fronts.run("host password", "--stdin", lines=[PASSWORD])
    [group] = fronts.run("group create", "Oak Ann Bob --zone UTC --json")
    guest, member, host = fronts.browser(), fronts.browser(), fronts.browser()
    member("POST /api/join", {"code": group["code"], "name": "Ann", "pin": "1234"})
    levels = guest("GET /api/me")["levels"]
    wanted = [(game, level) for game, its in levels.items() for level in its or [""]]
    codes = [_code(guest, "plain", game, **_level(game, it), endless=True) for game, it in wanted]
    for browser, form in ((guest, "dated"), (member, "group")):
        codes += _daily_codes(fronts, browser, form, wanted)
    host("POST /api/session", {"password": PASSWORD})
    learning = make_learning_keepsakes(fronts, host, group, folder)
    kept = {
        "day": str(fronts.day),
        "join_code": group["code"],
        "codes": codes,
        "cookies": {
            "guest": guest.cookies(),
            "member": member.cookies(),
            "host": host.cookies(),
        },
        "rounds": {"guest": guest.view["id"], "member": member.view["id"]},
        "results": results_in(fronts),
        "learning": learning,
    }
    fronts.run("backup", f"'{folder.as_posix()}/backup.zip'")
    shutil.make_archive(folder / "store", "zip", fronts.data)
    return kept


def _daily_codes(fronts, browser, form, wanted):
    """A Ladder's tier goes by its date, so this plays on until it has met every level."""
    found = {}
    while len(found) < len(wanted):
        fronts.go_to(fronts.day + timedelta(days=1))
        for game, level in wanted:
            if (game, level) not in found:
                code = _code(
                    browser, form, game, **({} if game == "ladder" else _level(game, level))
                )
                found.setdefault((game, code["puzzle"]["level"]), code)
    return [found[each] for each in wanted]


def _level(game, level):
    return {_LEVEL_FIELDS[game]: level} if level else {}


def _code(browser, form, game, **body):
    if browser.begin(game=game, **body)["status"] == "playing":
        browser.move("/giveup")
    view = browser.view
    return {"form": form, "code": view["code"], "date": view["date"], "puzzle": puzzle_in(view)}
