import pytest

from wordgames.compiler.sources import lists

SLUR = min(lists.words("blocked/refused"))


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("fly Butter", "are a Fusion: together they make “butterfly”."),
        ("cat hat", "are an Echo"),
        ("glacier banjo", "are not linked."),
        ("colour colors", "forms of one word"),
        ("cat zzxqy", "doesn't know “zzxqy”"),
    ],
)
def test_link_explains_its_verdict(cli, words, sentence):
    assert sentence in cli(f"link {words}").out.splitlines()[0]


def test_link_prints_json_with_folded_words(cli):
    (answer,) = cli("link CAFÉ Bistro --json").json
    assert (answer["a"], answer["b"]) == ("cafe", "bistro")
    assert answer["kinds"]
    assert answer["loose"] in (True, False)
    assert answer["same_root"] is False


def test_link_lists_one_words_best_links_by_kind(cli):
    assert "ice cream" in cli("link ice").out
    best = cli("link hot --json").json[0]["links"]
    assert "cold" in best["rift"][:3]
    assert len(cli("link hot --all --json").json[0]["links"]["spark"]) > len(best["spark"])


@pytest.mark.parametrize("call", ["{} cat", "cat {} --json", "{}"])
def test_a13_link_never_repeats_a_slur(cli, call):
    ran = cli("link " + call.format(SLUR))
    assert ran.out or ran.err
    assert SLUR not in ran.out + ran.err


@pytest.mark.parametrize("call", ["", "a b c", "c4t dog", "zzxqy", "--pairs nowhere.tsv"])
def test_a_bad_call_gets_one_line(cli, call):
    ran = cli(f"link {call}")
    assert ran.status != 0
    assert (ran.out, ran.err.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    "content",
    [
        b"hot\tcold\nice-cream\tcone\n",
        "Hot\tCOLD \r\n\r\nice-cream\tcone\tnote".encode("utf-16"),
        '"hot","cold"\rice-cream,cone,\r,,\r'.encode("utf-8-sig"),
        b"hot  cold\nice-cream;cone",
    ],
)
def test_pairs_read_alike_however_they_were_saved(cli, tmp_path, content):
    (path := tmp_path / "pairs.tsv").write_bytes(content)
    answers = cli(["link", "--pairs", str(path), "--json"]).json
    assert [(a["a"], a["kinds"][:1]) for a in answers] == [("hot", ["rift"]), ("ice-cream", [])]


def test_a_line_with_one_word_is_reported_before_anything_is_judged(cli, tmp_path):
    (path := tmp_path / "pairs.tsv").write_text("hot\tcold\nlonely\n")
    ran = cli(["link", "--pairs", str(path)])
    assert (ran.status, ran.out) == (1, "")
    assert "line 2" in ran.err


def test_agreement_counts_the_kind_that_each_set_names(cli, tmp_path):
    (tmp_path / "opposites.tsv").write_text("hot\tcold\t3\nbig\tlarge\t1\n")
    (tmp_path / "not-same-root.tsv").write_text("corn\tcorner\n")
    results = cli(["agreement", str(tmp_path), "--json"]).json
    assert [(r["set"], r["expected"], r["yes"]) for r in results] == [
        ("not-same-root", False, 0),
        ("opposites", True, 0.75),
    ]
    assert "75.0%" in cli(["agreement", str(tmp_path)]).out
    assert cli(["agreement", str(tmp_path), "--misses", "opposites"]).out == "big\tlarge\n"


def test_agreement_reports_a_folder_without_pairs(cli, tmp_path):
    assert "no .tsv file" in cli(["agreement", str(tmp_path)]).err
    (tmp_path / "rhymes.tsv").touch()
    assert "has no pairs" in cli(["agreement", str(tmp_path)]).err
    assert "Choose from rhymes" in cli(["agreement", str(tmp_path), "--misses", "x"]).err
