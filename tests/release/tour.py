"""A tour of every `--json` command and every route, by a guest, a class and its host.

Its puzzles are chosen or pinned, and its winning moves are read from solutions, so it holds
whatever a date's puzzle is and however a doubtful link is judged. It goes on through the
modules in `stops/`, with a second class.
"""

import io
import re
from datetime import timedelta
from typing import NamedTuple

from tests.release.fronts import PASSWORD
from tests.release.stops import ages, front, homework, lists, practice, roster
from tests.release.stops.steps import GAMES, GROUP, PLAYER, RUN, STRANGER, joined, wait, wishes_for

PAGES = """/ /trimtram /polyphonia /ladder /trimtram/bank /polyphonia/links /c/{code} /archive
    /grimoire /boards /join /player /host /host/start /host/lessons /host/lists /host/server
    /host/lesson /host/list /host/projector /host/sheets /host/group/overview /host/group/players
    /host/group/results /host/group/boards /host/group/appeals /host/group/calendar
    /host/group/settings /healthz /practice /host/cards /host/front /host/group/homework
    /host/group/words /host/reports /host/rules /host/worksheets""".split()
WORD_LIST = "word,theme\ncandy,Sweets\nhappy,Moods\nglacier,\nthe,\ntwo words,\nr2d2,\n"


class Words(NamedTuple):
    answer: str = "candy"
    start: str = "glacier"
    goal: str = "sing"
    seed: str = "happy"

    def of(self, game):
        return {"trimtram": [self.answer], "ladder": [self.seed]}.get(game, [self.start, self.goal])


def tour(fronts, words):
    fronts.names.update(words._asdict(), folder=fronts.folder.as_posix())
    wins = _solve(fronts)
    _play_on_the_terminal(fronts, words, wins)
    _use_the_tools(fronts)
    _play_as_a_guest(fronts, wins)
    host = _sign_in(fronts)
    _found_a_group(fronts, host, words)
    ann, bob = _join(fronts, host)
    _play_as_members(fronts, host, ann, bob, wins)
    _rule_on_appeals(fronts, host, bob)
    _keep_lists(fronts, host)
    _teach(fronts, host, ann, bob, words, wins)
    _look_back(fronts, host, ann)
    _clear_up(fronts, host, ann)
    ages.look_words_up(fronts)
    ages.play_as_a_child(fronts)
    _learn_a_list(fronts, host, words, wins)
    return fronts.log


def _solve(fronts):
    """The moves that win each game."""
    run = fronts.run
    run("solve trimtram", "--word {answer} --json", state="a whole round")
    run("solve trimtram", "--hand eqt --guess crane:aapar --json", state="advice")
    [crossing] = run("solve polyphonia", "--start {start} --goal {goal} --json")
    [climb] = run("solve ladder", "--word {seed} --json")
    rungs = [rung["word"] for rung in climb["best"]]
    return {
        "trimtram": ["/draw", "crane", fronts.names["answer"]],
        "polyphonia": crossing["route"][1:],
        "ladder": [STRANGER, *rungs[:12], "/giveup"],
    }


def _losses(wins):
    """Moves that try each kind of help, and then give up."""
    first, rung = wins["polyphonia"][0], wins["ladder"][1]
    return {
        "trimtram": ["/draw", "zzzzz", "/hint consonant", "/hint bank", "/giveup"],
        "polyphonia": [STRANGER, "/hint", first, "/undo", "/giveup"],
        "ladder": ["zzzzz", rung, rung, STRANGER, "/giveup"],
    }


def _play_on_the_terminal(fronts, words, wins):
    run = fronts.run
    for game in GAMES:
        run("calendar pin", f"{{today}} {game} {' '.join(words.of(game))}")
        run(f"play {game}", "--json", lines=wins[game])
        run(f"play {game}", "--player Di --json", lines=_losses(wins)[game])
        run("board", f"{game} --json", state=game)
        run("stats", f"{game} --json", state=game)
    run("play trimtram", "--word {answer} --hard --json", lines=["/draw", "crane", "/giveup"])
    run("stats", "--json")
    run("archive", "--date {today} --json", state="unpublished")


def _use_the_tools(fronts):
    run, pairs = fronts.run, fronts.folder / "pairs"
    pairs.mkdir()
    (pairs / "synonyms.tsv").write_text(f"big\tlarge\nbig\t{STRANGER}zz\nhot\tcold\n")
    run("bank", "--json")
    run("link", "butter fly --json", state="a pair")
    run("link", "--pairs '{folder}/pairs/synonyms.tsv' --json", state="a pair")
    run("link", "fire --json", state="one word")
    run("agreement", "'{folder}/pairs' --json")
    run("agreement", "'{folder}/pairs' --misses synonyms --json", state="misses")
    for command in ("daily", "solve"):
        run(command, "--json")
        run(command, "--reveal --json", state="revealed")


def _play(browser, game, moves):
    """Play the round that is open, looking at it before and after."""
    browser("GET /api/rounds/{round}")
    view = browser.move(*moves)
    assert view["status"] != "playing", f"{moves} did not end the round"
    browser("GET /api/rounds/{round}")
    if not view["held"]:
        browser("GET /api/rounds/{round}/review", state=game)
    return view


def _play_as_a_guest(fronts, wins):
    guest, rival = fronts.browser(), fronts.browser()
    guest("GET /api/me", state="guest")
    rival("GET /api/me", state="guest")
    guest("GET /api/today")
    guest("GET /api/bank")
    guest("GET /api/games")
    for game in GAMES:
        guest(f"GET /api/boards/today?game={game}", state="locked")
        guest.begin(game=game)
        guest("POST /api/rounds/{round}/modes", {})
        guest("POST /api/rounds/{round}/moves", {"move": "/giveup", "turn": 9}, status=409)
        guest("GET /api/rounds/{round}/review", status=403)
        fronts.names["code"] = _play(guest, game, wins[game])["code"]
        guest.begin(game=game)
        rival.begin(code=fronts.names["code"])
        _play(rival, game, _losses(wins)[game])
        guest(f"GET /api/boards/today?game={game}", state=game)
    guest.begin(game="trimtram", endless=True)
    guest("POST /api/rounds/{round}/modes", {"hard": True})
    guest.move(f"/strike {guest.move('/draw')['hand'][0]['letter']}", "/hint decoy", "/giveup")
    guest.begin(game="ladder", tier="simple", blitz=True)
    guest.move(STRANGER, "two words")
    fronts.now += 100
    guest("GET /api/rounds/{round}")
    guest("GET /api/today")
    guest("GET /api/stats")
    guest("GET /api/archive/{today}", state="unpublished")
    guest("POST /api/rounds", {"game": "chess"}, status=400)
    guest("GET /api/host/groups", status=401)
    for page in PAGES:
        guest(f"GET {page}")
    home = guest("GET /").decode()
    digest, sheets = re.search(r'/static/(\w+)/css/joined\?of=([^"]+)', home).groups()
    script = re.search(r'/static/\w+/([^"]+\.js)"', home)[1]
    fronts.names.update(digest=digest, sheets=sheets, script=script)
    guest("GET /static/{digest}/css/joined?of={sheets}")
    guest("GET /static/{digest}/{script}")
    guest("GET /static/{digest}/icons.svg")


def _sign_in(fronts):
    host = fronts.browser()
    host("GET /api/session")
    token = re.search(r"#setup=(\w+)", fronts.run("host reset"))[1]
    host("POST /api/session/setup", {"token": token, "password": "a first try"})
    host("POST /api/host/password", {"old": "a first try", "password": PASSWORD})
    host("DELETE /api/session")
    host("POST /api/session", {"password": PASSWORD})
    host("GET /api/host/network")
    host("PATCH /api/host/guests", {"dailies_only": False})
    host("GET /api/host/guests")
    return host


def _found_a_group(fronts, host, words):
    host("POST /api/host/rosters/read", {"text": "Name,Age\nAnn,7\nBob,8\n"})
    names = host("POST /api/host/rosters", {"text": "Ann\nBob\nCy\n"})["names"]
    group = host("POST /api/host/groups", {"name": "Oak", "names": names, "zone": "UTC"})
    fronts.names["group"] = group["id"]
    day_off = str(fronts.day + timedelta(days=30))
    settings = {"difficulties": ["easy"], "dates_off": [day_off]}
    host(f"PATCH {GROUP}", settings | {"weekdays_off": [(fronts.day.weekday() + 5) % 7]})
    fronts.names["join"] = host(f"POST {GROUP}/code")["code"]
    host(f"GET {GROUP}/qr.svg")
    host(f"POST {GROUP}/players", {"names": ["Eve"]})
    pins = [{"date": str(fronts.day), **wish} for wish in wishes_for(words)]
    host(f"POST {GROUP}/pins", pins[0])
    host(f"DELETE {GROUP}/pins", {"date": str(fronts.day), "game": pins[0]["game"]})
    for pin in pins:
        host(f"POST {GROUP}/pins", pin)
    host(f"GET {GROUP}/calendar")
    host(f"GET {GROUP}/sheets")
    fronts.run("group create", "Elm Flo --zone UTC --days-off sat,2031-01-01 --json")
    fronts.run("group set", "Elm --no-nicknames --json")
    fronts.run("group show", "Elm --json")
    fronts.run("group list", "--json")


def _join(fronts, host):
    ann, bob, tablet = fronts.browser(), fronts.browser(), fronts.browser()
    code = fronts.names["join"]
    ann("GET /api/device", state="guest")
    ann("GET /api/join?code={join}")
    player = ann("POST /api/join", {"code": code, "name": "Ann", "pin": "1234"})["player"]
    fronts.names["player"] = player
    ann("POST /api/device/pin", {"old": "1234", "pin": "4321"})
    ann("POST /api/device/claim")
    ann("POST /api/device/switch", {"player": None})
    ann("POST /api/device/switch", {"player": player}, status=403)
    ann("POST /api/device/switch", {"player": player, "pin": "4321"})
    ann("GET /api/device", state="member")
    ann("GET /api/me", state="member")
    bob("POST /api/join", {"code": code, "name": "Bob"})
    tablet("POST /api/join", {"code": code, "name": "Bob"}, status=403)
    tablet("POST /api/join/ask", {"code": code, "name": "Bob"})
    tablet("POST /api/join/answer", state="waiting")
    [request] = host(f"GET {GROUP}/players")["requests"]
    host(f"POST {GROUP}/requests", {"ids": [request["id"]], "approve": True})
    tablet("POST /api/join/answer", state="joined")
    key = host(f"GET {PLAYER}")["rejoin_url"].partition("#key=")[2]
    host(f"GET {PLAYER}/qr.svg")
    tablet("POST /api/join/key", {"key": key})
    tablet("DELETE /api/device/players/{player}")
    tablet("POST /api/join/ask", {"code": code, "name": "Bob"})
    tablet("DELETE /api/join/ask")
    tablet("POST /api/join/ask", {"code": code, "name": "Bob"})
    return ann, bob


def _play_as_members(fronts, host, ann, bob, wins):
    for game in GAMES:
        ann.begin(game=game)
        _play(ann, game, wins[game])
        bob.begin(game=game)
        if game == "polyphonia":
            bob("POST /api/rounds/{round}/appeals", {"word": STRANGER})
        _play(bob, game, _losses(wins)[game])
        if game == "ladder":
            bob("POST /api/rounds/{round}/appeals", {"word": STRANGER})
        ann(f"GET /api/boards/today?game={game}", state=game)
        host(f"GET {GROUP}/boards/today?game={game}", state=game)
    host(f"POST {PLAYER}/replays", {"game": "trimtram"})


def _rule_on_appeals(fronts, host, bob):
    fronts.run("house appeals", "Oak --json")
    appeals = {each["game"]: each["id"] for each in host(f"GET {GROUP}/appeals")["appeals"]}
    fronts.names["appeal"] = appeals["polyphonia"]
    host(f"POST {GROUP}/appeals/{{appeal}}", {"allow": True, "kind": "spark"})
    bob("GET /api/appeals")
    host(f"POST {GROUP}/rules", {"action": "add", "words": ["zorbling"]})
    host(f"POST {GROUP}/rules", {"action": "block", "words": ["walnut"]})
    fronts.run("house rules", "Oak --json")
    rules = host(f"GET {GROUP}/rules")["rules"]
    fronts.names["rule"] = next(rule["id"] for rule in rules if STRANGER in rule["words"])
    host(f"DELETE {GROUP}/rules/{{rule}}")


def _keep_lists(fronts, host):
    fronts.run("list import", "- --name Spellings --json", lines=WORD_LIST.splitlines())
    fronts.run("list all", "--json")
    fronts.run("list show", "Spellings --json")
    fronts.run("list preview", "Spellings --json")
    host("POST /api/host/lists", {"name": "Pasted", "text": WORD_LIST})
    form = {"name": "Sent", "file": (io.BytesIO(WORD_LIST.encode()), "words.csv")}
    fronts.names["list"] = host("POST /api/host/lists", data=form)["id"]
    host("GET /api/host/lists")
    host("GET /api/host/lists/{list}")
    host("GET /api/host/lists/{list}/preview")
    host("DELETE /api/host/lists/{list}")


def _teach(fronts, host, ann, bob, words, wins):
    ann("GET /api/lesson", state="none")
    wishes = wishes_for(words)
    for wish in wishes:
        host("POST /api/host/puzzles", wish, state=wish["game"])
    host("POST /api/host/puzzles", wishes[2] | {"blitz": True}, state="ladder")
    host("POST /api/host/puzzles", {"game": "trimtram", "list": "Spellings"}, state="trimtram")
    lesson = host("POST /api/host/lessons", {"title": "Draft", "puzzles": wishes})["id"]
    fronts.names["lesson"] = lesson
    host("PUT /api/host/lessons/{lesson}", {"title": "Week 1", "puzzles": wishes})
    host("GET /api/host/lessons")
    host("GET /api/host/lessons/{lesson}")
    host("GET /api/host/lessons/{lesson}/sheets")
    fronts.names["run"] = host(f"POST {GROUP}/runs", {"lesson": lesson})["id"]
    ann("GET /api/lesson", state="live")
    ann("GET /api/lesson/board", state="locked")
    for game in GAMES:
        for pupil, moves in ((ann, wins), (bob, _losses(wins))):
            pupil.begin("POST /api/lesson/rounds")
            _play(pupil, game, moves[game])
    ann("GET /api/lesson", state="live")
    ann("GET /api/lesson/board")
    host(f"POST {PLAYER}/replays", {"number": 1})
    for route in (GROUP, PLAYER, RUN, f"{RUN}/board", f"{RUN}/sheets", f"{GROUP}/runs"):
        host(f"GET {route}")
    host("GET /api/host/groups")
    fronts.run("lesson status", "Oak --json")
    host(f"POST {RUN}/end")
    host(f"GET {RUN}/debrief")
    host(f"GET {GROUP}/runs")
    fronts.run("lesson create", "Quick --json")
    fronts.run("lesson create", "Listed trimtram --list Spellings --json")
    fronts.run("lesson show", "'Week 1' --json")
    fronts.run("lesson list", "--json")


def _look_back(fronts, host, ann):
    """Three days on, the solutions are published and the all-time boards have rows."""
    fronts.names["played"] = fronts.day
    wait(fronts, host, days=3)
    ann("GET /api/archive")
    ann("GET /api/archive/{played}", state="published")
    ann("GET /api/stats")
    for browser, boards in ((ann, "/api/boards"), (host, f"{GROUP}/boards")):
        browser(f"GET {boards}/tiers")
        for game in GAMES:
            browser(f"GET {boards}/all-time?game={game}", state=game)
    for game in GAMES:
        fronts.run("board", f"{game} --group Oak --player Ann --json", state=f"{game} later")
    host(f"GET {GROUP}/results")
    host(f"GET {GROUP}/results?days=1")
    host(f"GET {GROUP}/results.csv")
    host("GET /api/host/backup")
    fronts.run("archive", "--json")
    fronts.run("archive", "--date {played} --json", state="published")
    fronts.run("export", "--group Oak --json")


def _clear_up(fronts, host, ann):
    host(f"POST {PLAYER}/reset")
    host(f"PATCH {PLAYER}", {"name": "Anna", "removed": True})
    fronts.run("group players", "Oak --json")
    host(f"DELETE {PLAYER}")
    host(f"POST {GROUP}/sign-out")
    ann("GET /api/me", state="guest")
    host("DELETE /api/host/lessons/{lesson}")
    host(f"DELETE {GROUP}", {"name": "Oak"})
    host("DELETE /api/host/guests/rounds")


def _learn_a_list(fronts, host, words, wins):
    settings = {"name": "Ash", "names": ["Gia", "Hal", "Jo"], "zone": "UTC", "spelling": "british"}
    group = host("POST /api/host/groups", settings)
    (gia, player), (hal, classmate) = (joined(fronts, group["code"], n) for n in ("Gia", "Hal"))
    fronts.names.update(group=group["id"], join=group["code"], player=player)
    lists.make_a_list(fronts, host)
    lists.make_a_lesson(fronts, host, words)
    practice.practise_on_the_terminal(fronts)
    practice.practise_in_a_browser(gia)
    homework.give_a_test(fronts, host, gia, hal)
    homework.set_homework(fronts, host, gia)
    homework.see_who_knows_what(fronts, host)
    front.play_at_the_front(fronts, host, wins)
    lists.pass_them_on(fronts, host)
    roster.bring_players_back(fronts, host)
    roster.mend_misplayed_rounds(fronts, host, classmate)
    roster.move_a_player_on(fronts, host)
