"""The players' API, and the guards in front of it."""

import gzip
import io
import re
import socket

import pytest
from werkzeug.exceptions import TooManyRequests
from werkzeug.test import Client

from tests.support import DAILY_GAMES
from wordgames.engine.core.judge import Kind
from wordgames.web import create_app, identity
from wordgames.web.http import limits
from wordgames.web.player import api
from wordgames.web.serving.server import mounted

THE_APIS_OWN_WORDS = {"new", "left", "daily", "easy", "medium", "hard", "simple", *Kind}


def begin(client, game="trimtram", **body):
    return client.post("/api/rounds", json={"game": game, "tz": "UTC", **body}).json


def move(client, view, line):
    return client.post(f"/api/rounds/{view['id']}/moves", json={"move": line, "turn": view["turn"]})


def test_a_retry_never_plays_a_move_twice(client):
    view = begin(client)
    first, retry = (move(client, view, "/draw") for _ in range(2))
    assert (first.status_code, retry.status_code) == (200, 409)
    assert retry.json.items() >= first.json.items()
    assert client.get(f"/api/rounds/{view['id']}").json == first.json


def test_a_refused_move_is_a_200(client):
    answer = move(client, begin(client), "zzzzz")
    assert (answer.status_code, answer.json["turn"]) == (200, 0)
    assert answer.json["refused"]


def test_a8_records_follow_the_browser_across_a_restart(client, store, clock):
    view = move(client, begin(client), "/draw").json
    client.application = create_app(store, clock=clock)
    assert begin(client) == view


def test_a_player_cannot_read_or_move_in_anothers_round(app, client):
    view, other = begin(client), app.test_client()
    begin(other)
    path = f"/api/rounds/{view['id']}"
    answers = [other.get(path), other.get(f"{path}/review"), move(other, view, "/giveup")]
    answers.append(other.post(f"{path}/modes", json={"hard": True}))
    assert [answer.status_code for answer in answers] == [404] * 4


def test_case_no_response_in_mid_round_holds_a_solution(app, client):
    spoiler = app.test_client()
    trimtram, polyphonia, ladder = (
        move(spoiler, begin(spoiler, g), "/giveup").json for g in DAILY_GAMES
    )
    secrets = [trimtram["answer"], *polyphonia["route"][1:-1], *(r["word"] for r in ladder["best"])]
    secrets += [view["code"] for view in (trimtram, polyphonia, ladder)]
    paths = ["/api/me", "/api/today", "/api/stats", "/api/archive", "/api/archive/2026-03-10"]
    for game in DAILY_GAMES:
        round_path = f"/api/rounds/{begin(client, game)['id']}"
        paths += [round_path, f"{round_path}/review", f"/api/boards/today?game={game}"]
    seen = "".join(client.get(path).text for path in [*paths, "/api/boards/tiers"])
    assert '"playing"' in seen
    assert set(re.findall(r'"([\w-]+)"(?!:)', seen)) & set(secrets) - THE_APIS_OWN_WORDS == set()


def test_a_future_date_is_closed_by_every_route(client):
    assert client.get("/api/archive/2026-03-12").status_code == 403
    future = client.post("/api/rounds", json={"game": "ladder", "date": "2026-03-12"})
    assert future.status_code == 403
    assert client.get("/api/archive?month=2026-04").json["days"] == []


def test_the_cookie_is_httponly_samesite_lasting_and_secure_only_on_https(app):
    plain = app.test_client().get("/api/me").headers["Set-Cookie"]
    assert all(part in plain for part in ("HttpOnly", "SameSite=Lax", "Expires="))
    assert "Secure" not in plain
    secure = app.test_client().get("/api/me", base_url="https://localhost")
    assert "Secure" in secure.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_cross_site_writes_are_refused(client, headers, status):
    assert (
        client.post("/api/rounds", json={"game": "trimtram"}, headers=headers).status_code == status
    )


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        ("Laptop.local:8000", 200),
        ("laptop", 200),
        ("games.example.org", 200),
        ("example.com", 400),
        ("localhost.example.com", 400),
    ],
)
def test_the_host_check_allows_lan_addresses_and_names(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b"[" * 50_000,
        b'{"game": 3}',
        b'{"game": "\\ud800"}',
        b'{"game": "ladder", "seconds": 1e999}',
        b'{"game": "ladder", "seconds": true}',
        b'{"game": "ladder", "hard": true}',
        b'{"game": "ladder", "tz": "../../etc/passwd"}',
        b'{"game": "ladder", "tz": "Europe"}',
        b'{"game": "polyphonia", "difficulty": "simple"}',
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_malformed_body_is_a_400_with_an_error(client, body):
    answer = client.post("/api/rounds", data=body, content_type="application/json")
    assert answer.status_code == 400
    assert answer.json["error"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_and_not_cut_short(client, chunked):
    body = b'{"game": "trimtram"}' + b" " * limits.LARGEST_BODY
    stream = {"wsgi.input_terminated": True, "CONTENT_LENGTH": ""} if chunked else {}
    answer = client.post(
        "/api/rounds",
        input_stream=io.BytesIO(body),
        content_type="application/json",
        environ_overrides=stream,
    )
    assert answer.status_code == 413


def test_moves_and_new_players_are_limited(app, client, monkeypatch):
    monkeypatch.setattr(api, "MOVES", limits.Rate("moves", 2, 0.001))
    monkeypatch.setattr(identity, "NEW_PLAYERS", limits.Rate("new players", 2, 0.001))
    view = begin(client)
    assert [move(client, view, "").status_code for _ in range(3)] == [200, 200, 429]
    answers = [app.test_client().post("/api/rounds", json={"game": "trimtram"}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert int(answers[1].headers["Retry-After"]) > 0


def test_an_allowance_comes_back_with_time(clock):
    limiter, rate = limits.Limiter(clock), limits.Rate("things", 1, 0.5)
    limiter.spend(rate, "ada")
    limiter.spend(rate, "ben")
    with pytest.raises(TooManyRequests):
        limiter.spend(rate, "ada")
    clock.advance(2)
    limiter.spend(rate, "ada")


def test_300_pupils_at_one_address_meet_no_limit(app):
    assert {app.test_client().get("/api/me").status_code for _ in range(300)} == {200}


def test_pages_forbid_inline_script_and_come_compressed(client):
    page = client.get("/trimtram", headers={"Accept-Encoding": "gzip"})
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert b"TrimTram" in gzip.decompress(page.data)


def test_case_under_a_sub_path_links_and_the_cookie_keep_the_prefix(app):
    client = Client(mounted(app, "/games", behind_proxy=False))
    assert 'src="/games/static/' in client.get("/games/").text
    assert "Path=/games" in client.get("/games/api/me").headers["Set-Cookie"]
    assert client.get("/").headers["Location"] == "/games/"


def test_a_damaged_file_is_named_without_the_servers_path(client, store):
    begin(client)
    (sheet,) = store.root.glob("groups/home/players/*/2026-03/*.json")
    sheet.write_text("{")
    error = begin(client)["error"]
    assert sheet.name in error
    assert str(store.root) not in error + client.get("/api/today").text


def test_a_port_in_use_gets_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = cli(f"serve --port {taken.getsockname()[1]}")
    assert status == 1
    assert err.endswith("it is in use. Try another with --port.\n")
