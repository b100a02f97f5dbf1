import pytest

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import EVERY_KIND, SOUND_AND_SENSE, Kind
from wordgames.engine.lexicon import LEXICON_FILE
from wordgames.engine.lexicon.editing import link_lists
from wordgames.engine.lexicon.editing.corrections import CorrectedLexicon
from wordgames.engine.lexicon.editing.origins import reasons


@pytest.fixture
def corrected(tmp_path):
    def open_with(text):
        (path := tmp_path / "corrections.txt").write_text(text, "utf-8-sig")
        return CorrectedLexicon(LEXICON_FILE, path)

    return open_with


def neighbours(judge, word, allowed=EVERY_KIND, obvious=False):
    graph = judge.graph(allowed, obvious=obvious)
    return {graph.word(node) for node in graph.neighbours(graph.node(word))}


def test_an_added_link_is_judged_searched_and_suggested_and_changes_no_other(corrected):
    before, after = corrected(""), corrected("Glacier banjo: spark  # a test\r\n")
    assert after.verdict("banjos", "glacier").kinds == (Kind.SPARK,)
    assert after.links("banjo", Kind.SPARK) == [*before.links("banjo", Kind.SPARK), "glacier"]
    assert neighbours(after, "banjo") == neighbours(before, "banjo") | {"glacier"}
    assert "glacier" not in neighbours(after, "banjo", SOUND_AND_SENSE)
    assert "glacier" not in neighbours(after, "banjo", obvious=True)
    assert after.version != before.version


@pytest.mark.parametrize(("a", "b"), [("key", "lock"), ("cat", "hat")])
def test_a_removed_link_is_gone_everywhere(corrected, a, b):
    before, after = corrected(""), corrected(f"{a} {b}: none")
    assert after.verdict(b, a).kinds == ()
    assert not after.suggestable(a, b)
    assert not any(b in after.links(a, kind) for kind in Kind)
    assert b in neighbours(before, a, obvious=True)
    assert b not in neighbours(after, a, obvious=True)
    assert a not in neighbours(after, b)


def test_a_link_can_be_regraded(corrected):
    judge = corrected("big large: thread looser unshown\nglacier banjo: fusion spark obvious")
    assert judge.verdict("big", "large")[:3] == ((Kind.THREAD,), (), True)
    assert "large" not in judge.links("big", Kind.THREAD)
    assert "large" in neighbours(judge, "big") - neighbours(judge, "big", obvious=True)
    assert judge.verdict("banjo", "glacier").phrase == "glacier banjo"
    assert "banjo" in neighbours(judge, "glacier", obvious=True)
    assert "banjo" in judge.links("glacier", Kind.FUSION, obvious=True)


def test_searches_follow_a_correction_to_an_inflection_that_is_a_node(corrected):
    judge = corrected("build banjo: spark\nrose climb: none")
    assert "building" in neighbours(judge, "banjo")
    assert "banjo" in neighbours(judge, "building")
    assert judge.verdict("rise", "climb").kinds
    assert "climb" not in neighbours(judge, "rose")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("cow field spark", "expected two words"),
        ("cow field:", "expected two words"),
        ("cow field: sprak", "expected `none`"),
        ("cow field: none spark", "expected `none`"),
        ("cow zzxqy: spark", "doesn't know “zzxqy”"),
        ("cow cows: spark", "forms of one word"),
        ("cow field: spark looser", "only a Thread"),
        ("cow limpid: spark obvious", "familiar"),
        ("hat cat: none", "line 1 already"),
    ],
)
def test_a_bad_correction_is_reported_with_its_line(corrected, line, complaint):
    with pytest.raises(Mistake, match=rf"corrections\.txt, line 2: .*{complaint}"):
        corrected(f"cat hat: echo\n{line}\n")


def test_why_gives_the_file_and_line_that_list_a_pair(cli):
    (answer,) = cli("link roses flowers --why --json").json
    (place,) = (each for each in answer["why"] if (each["file"] or "").endswith("kinds.txt"))
    lines = (link_lists.LINKS_FOLDER / "kinds.txt").read_text("utf-8").splitlines()
    assert lines[place["line"] - 1].startswith("flower: ")
    assert f"kinds.txt:{place['line']}: " in cli("link roses flowers --why").out


def test_why_without_a_checkout_still_says_what_the_lexicon_holds(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(link_lists, "LINKS_FOLDER", tmp_path / "gone")
    out = cli("link roses flowers --why").out
    assert "from “rose” and “flower”" in out
    assert "corrections.txt" in out
    assert "data/links" not in out


def test_why_names_a_correction(corrected, monkeypatch, tmp_path):
    monkeypatch.setattr(link_lists, "LINKS_FOLDER", tmp_path)
    for name in link_lists.EVERY_LIST:
        (tmp_path / f"{name}.txt").write_text("key: lock")
    first = reasons(corrected("\nkey lock: none"), "keys", "lock")[0]
    assert (first.line, first.text.endswith("key lock: none")) == (2, True)


def test_why_needs_a_pair(cli):
    assert "needs two words" in cli("link cat --why").err
