"""Keeping word lists, from the command line and over HTTP."""

import io

from wordgames.engine.hosting.wordlists.word_lists import list_words


def test_a_list_is_imported_shown_and_removed(cli, store, tmp_path):
    file = tmp_path / "week.csv"
    file.write_text("word,theme\nComet,Sky\ntoast,\nR2D2,Film\n")
    imported = cli(["list", "import", str(file), "--name", "../Week 1"])
    assert imported.status == 0
    assert imported.out.splitlines() == [
        "Read 2 words, in 1 theme. Left out 1 item.",
        "  Comet, toast",
        "Column 1 (“word”): words.",
        "Column 2 (“theme”): themes.",
        "Line 1, “word, theme”, is a heading.",
        "Saved 2 words as ../Week 1.",
    ]
    assert "Line 4, “R2D2, Film”, was left out." in imported.err
    assert cli(["list", "show", "../WEEK 1", "--json"]).json == [
        {"word": "comet", "theme": "Sky", "meaning": None, "spelling": "Comet"},
        {"word": "toast", "theme": None, "meaning": None, "spelling": "toast"},
    ]
    assert [each["name"] for each in cli("list all --json").json] == ["../Week 1"]
    assert not [path for path in tmp_path.rglob("*") if "Week" in path.name]
    assert cli(["list", "remove", "../Week 1"]).status == 0
    assert "no such word list" in cli(["list", "show", "../Week 1"]).err


def test_a_list_is_replaced_only_when_asked(host, store):
    def send(text, **more):
        return host.post("/api/host/lists", json={"name": "Sky", "text": text, **more}).status_code

    assert [send("comet"), send("comet"), send("orbit")] == [200, 200, 409]
    assert send("", replace=True) == 400
    assert list_words(store, "sky") == ["comet"]
    assert send("orbit", replace=True) == 200
    assert list_words(store, "sky") == ["orbit"]


def test_an_uploaded_list_is_previewed_with_reasons(host):
    file = io.BytesIO("river\nhappy\nmountain\nzzyzq".encode("utf-16"))
    saved = host.post("/api/host/lists", data={"name": "Mixed", "file": (file, "a.txt")}).json
    preview = host.get(f"/api/host/lists/{saved['id']}/preview").json
    games = {each["word"]: each["games"] for each in preview["words"]}
    assert preview["next"] is None
    assert games["river"]["trimtram"] is games["river"]["polyphonia"] is None
    assert games["happy"]["ladder"] is None
    assert "five letters" in games["mountain"]["trimtram"]
    assert all(games["zzyzq"].values())
    assert host.delete(f"/api/host/lists/{saved['id']}").json["lists"] == []


def test_a_long_preview_comes_in_parts(host):
    text = "\n".join(f"zq{letter}" for letter in "abcdefghijkl")
    address = (
        "/api/host/lists/"
        + host.post("/api/host/lists", json={"name": "Z", "text": text}).json["id"]
    )
    assert host.get(f"{address}/preview").json["next"] == 10
    rest = host.get(f"{address}/preview?start=10").json
    assert ([each["word"] for each in rest["words"]], rest["next"]) == (["zqk", "zql"], None)


def test_an_oversized_upload_is_refused(host):
    file = io.BytesIO(b"a" * 2**21)
    assert (
        host.post("/api/host/lists", data={"name": "Big", "file": (file, "a")}).status_code == 413
    )
