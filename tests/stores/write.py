"""Writes a small store with one of everything: `python -m tests.stores.write FOLDER`.

Run it once for each new format. It also notes what the store looks like to those who use it.
"""

import json
import sys
from pathlib import Path

from tests.hosting.room import PASSWORD, Device, Room, trimtram
from tests.support import DAY, Clock
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.rounds import read_round_file
from wordgames.engine.records.store import Store
from wordgames.web import create_app

NOW = "2026-03-12T13:00Z"
PIN = "2468"


def play_a_day(room, group, ann):
    answer, *routes, ladder = (
        puzzle["solution"] for puzzle in room.host.get(f"{group['path']}/calendar")["puzzles"]
    )
    view = ann.daily("/draw", "/hint consonant", "/hint decoy")
    ann.play(view, answer["word"])
    start, first, *rest = routes[0]["route"]
    ann.daily(
        "/hint", first, "/undo", first, f"/from {start}", f"/from {first}", *rest, game="polyphonia"
    )
    best = [rung["word"] for rung in ladder["best"][:4]]
    return ann.daily("zzzq", *best, "zzzq", "/giveup", game="ladder")


def write(store):
    room = Room(store, Clock())
    group = room.group(names=["Ann", "Zoë", "Cy"], weekdays_off=[5, 6])
    path, ann, zoe = (
        group["path"],
        room.pupil(group, "Ann", pin=PIN),
        room.pupil(group, "Zoë", pin=PIN),
    )
    room.host.post("/lists", name="Week 1", text="word,theme\ncandy,food\nriver,land")
    room.host.post(f"{path}/rules", action="add", words=["cat", "moon"], kind="spark")
    room.host.post(f"{path}/pins", date="2026-04-01", game="trimtram", words=["tiger"])
    room.device().post("/join/ask", code=group["code"], name="Ann")
    ladder = play_a_day(room, group, ann)
    ann.post(f"/rounds/{ladder['id']}/appeals", word="zzzq")
    run = room.run(group, trimtram("candy"), {"game": "ladder", "words": ["happy"]})
    ann.lesson("river", "candy")
    ann.lesson("glad", "happily")
    zoe.lesson("/draw")
    room.host.post(f"{run}/end")
    room.clock.advance(DAY)
    room.sign_in()
    play_a_day(room, group, ann)
    hard = zoe.play(zoe.post("/rounds", game="trimtram", endless=True, hard=True), "/draw")
    letter = hard["hand"][0]["letter"]
    zoe.play(hard, f"/strike {letter}", f"/unstrike {letter}", "/hint bank")
    blitz = zoe.play(zoe.post("/rounds", game="ladder", blitz=True), "zzzq")
    room.clock.advance(100)
    zoe.get(f"/rounds/{blitz['id']}")
    room.device().daily("/draw", "/giveup")


def appearance(store):
    """What the host and the members are told, and every round's view."""
    clock = Clock(NOW)
    app = create_app(store, clock=clock)
    host = Device(app)
    host.post("/session", password=PASSWORD)
    (group,) = host.get("/host/groups")["groups"]
    path = f"/host/groups/{group['id']}"
    pages = ["players", "rules", "appeals", "runs", "results", "boards/all-time?game=trimtram"]
    seen = {page: host.get(f"{path}/{page}") for page in pages}
    seen |= {page: host.get(f"/host/{page}") for page in ("groups", "lists", "lessons")}
    seen["pin"] = host.get(f"{path}/calendar?date=2026-04-01")["puzzles"][0]["words"]
    for member in members_of(store, group["id"]).values():
        if member.pin:
            device = Device(app)
            device.post("/join", code=group["code"], name=member.name, pin=PIN)
            games = device.get("/stats")["games"]
            seen[member.name] = [
                {k: game[k] for k in ("played", "won", "streak")} for game in games
            ]
    for sheet in sorted(store.root.glob("groups/*/players/*/2*/*.json")):
        seen |= {record.id: record.round.view(clock()) for record in read_round_file(store, sheet)}
    return json.loads(json.dumps(seen))


if __name__ == "__main__":
    import shutil
    from tempfile import TemporaryDirectory

    folder = Path(sys.argv[1])
    write(Store(folder))
    for extra in [*folder.rglob(".*"), *folder.rglob("summaries")]:
        (shutil.rmtree if extra.is_dir() else Path.unlink)(extra)
    with TemporaryDirectory() as scratch:
        seen = appearance(Store(shutil.copytree(folder, Path(scratch, "copy"))))
    folder.with_suffix(".json").write_text(json.dumps(seen, sort_keys=True) + "\n")
