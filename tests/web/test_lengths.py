"""Long text is refused before any work is done on it, and none costs the square of its length."""

import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordgames
from tests.hosting.room import Room
from wordgames.engine.core.text import lengths
from wordgames.engine.core.text.lengths import LONGEST_TYPED, normalized
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import fold

# Accents of two classes, which Unicode has to sort.
ACCENTS = "a" + "\u0301" * 4000 + "\u0316" * 4000
TEXT_FIELDS = "name code pin key password old token move word to title game level tz date".split()
LIST_FIELDS = ["words", "names"]


@pytest.fixture
def handled(monkeypatch):
    """The length of every text that is normalised."""
    sizes = []

    class Watched:
        @staticmethod
        def normalize(form, text):
            sizes.append(len(text))
            return unicodedata.normalize(form, text)

    monkeypatch.setattr(lengths, "unicodedata", Watched)
    return sizes


def test_no_route_works_on_an_overlong_field(store, clock, handled):
    room = Room(store, clock)
    group = room.group()
    room.host.root = ""
    room.host.post("/join", code=group["code"], name="Ann", pin="1234")
    known = {"group_id": group["id"], "player_id": room.host.id}
    known["round_id"] = room.host.post("/rounds", game="polyphonia")["id"]
    sound = {"code": group["code"], "name": "Ann", "game": "ladder", "turn": 0, "move": "cat"}
    sound |= {"password": "wrong", "old": "wrong", "word": "cat", "action": "add", "key": "k"}
    sound |= {"title": "T", "puzzles": [], "date": "2030-01-01", "token": "t"}
    urls, tried = room.app.url_map.bind("localhost"), 0
    for rule in list(room.app.url_map.iter_rules()):
        # These would sign the caller out, and leave nothing to reach.
        if not rule.rule.startswith("/api/") or rule.rule.endswith(("sign-out", "reset")):
            continue
        path = urls.build(rule.endpoint, {name: known.get(name, "x") for name in rule.arguments})
        for method in rule.methods & {"POST", "PUT", "PATCH"}:
            for field in TEXT_FIELDS + LIST_FIELDS:
                handled.clear()
                body = sound | {field: [ACCENTS] if field in LIST_FIELDS else ACCENTS}
                status = room.host.client.open(path, method=method, json=body).status_code
                assert (status < 500, sum(handled) < len(ACCENTS)) == (True, True), (path, field)
                tried += status != 401
    assert tried > 400
    handled.clear()
    for path in ("/api/join", "/api/define", f"/api/rounds/{known['round_id']}/define"):
        room.host.client.get(path, query_string={"code": ACCENTS, "word": ACCENTS})
    assert sum(handled) < len(ACCENTS)


@pytest.mark.parametrize("tidy", [fold, one_line])
def test_text_that_may_be_long_is_normalised_in_small_pieces(handled, tidy):
    tidy(ACCENTS)
    assert (sum(handled), max(handled) <= LONGEST_TYPED) == (len(ACCENTS), True)


@given(st.text("ae\u0301\u0316é ﬁ\n한", min_size=1, max_size=30), st.sampled_from(["NFC", "NFKD"]))
def test_pieces_give_what_the_whole_would(phrase, form):
    text = f"{phrase} " * 600
    assert normalized(form, text) == unicodedata.normalize(form, text)


def test_the_engine_and_the_web_normalise_in_one_place():
    root = Path(wordgames.__file__).parent
    sources = [path for layer in ("engine", "web") for path in (root / layer).rglob("*.py")]
    direct = re.compile(r"unicodedata(\.| import .*)normalize")
    found = [path.name for path in sources if direct.search(path.read_text(encoding="utf-8"))]
    assert found == ["lengths.py"]


def test_a_nickname_is_measured_by_the_letters_that_it_stands_for(store, clock):
    room = Room(store, clock)
    code = room.group(nicknames=True)["code"]
    refused = room.app.test_client().post("/api/join", json={"code": code, "name": "aⅷ" * 10})
    assert "at most 20" in refused.json["error"]
