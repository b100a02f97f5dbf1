"""The parts of the compiler that need none of its heavy tools."""

import hashlib
from itertools import product

import pytest

from wordgames.compiler import lists, sources
from wordgames.compiler.inflections import regular_forms
from wordgames.compiler.lists import Listed
from wordgames.compiler.spellings import american
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind


def write(tmp_path, folder, content):
    path = tmp_path / "links" / folder / "list.txt"
    path.parent.mkdir(parents=True)
    path.write_bytes(content.encode("utf-8-sig"))
    return path


def test_the_lists_are_tidy_and_say_how_they_were_labelled():
    for path in lists.list_files():
        text = path.read_text("utf-8")
        assert text == lists.tidied(path), f"{path}: run python -m wordgames.compiler --tidy"
        assert "Model-labelled" in text, path


def test_the_shipped_lexicon_has_the_listed_links(lexicon):
    checked = 0
    for folder, a, b, _ in lists.listed_links()[::97]:
        verdict = lexicon.verdict(a, b)
        if lexicon.showable(a) and lexicon.showable(b) and not verdict.same_root:
            # A pair that is listed as both synonyms and opposites keeps only the plainer kind.
            assert {lists.FOLDERS[folder], Kind.RIFT} & set(verdict.kinds), (
                f"{a}, {b}: run make lexicon"
            )
            checked += 1
    assert checked > 500


def test_a_struck_pair_is_never_suggested_and_keeps_only_what_a_dictionary_says(lexicon):
    def forms(word):
        return (lexicon.spelling(word), *lexicon.bases(word))

    listed = {
        frozenset(pair)
        for _, a, b, _ in lists.listed_links()
        for pair in product(forms(a), forms(b))
    }
    # An inflection keeps its base's links, and a rhyme can't be struck.
    struck = [
        pair
        for pair in lists.struck_pairs()[::23]
        if frozenset(pair) not in listed and not any(map(lexicon.bases, pair))
    ]
    assert len(struck) > 500
    for pair in struck:
        kinds = set(lexicon.verdict(*pair).kinds)
        assert kinds <= {Kind.THREAD, Kind.FUSION, Kind.ECHO}, pair
        assert Kind.ECHO in kinds or not lexicon.suggestable(*pair), pair


def test_tidying_sorts_merges_and_drops_repeats(tmp_path):
    path = write(
        tmp_path, "kinds", "# Note\r\nTree: oak | elm\r\n\r\nbird:|owl\r\ntree: elm oak tree\r\n"
    )
    assert lists.tidied(path) == "# Note\nbird: | owl\ntree: oak elm\n"


def test_a_phrase_is_read_in_the_order_it_is_said(tmp_path):
    write(tmp_path, "phrases", "_ ball: snow\nice _: | rink\n")
    assert lists.listed_links(tmp_path) == [
        Listed("phrases", "snow", "ball", True),
        Listed("phrases", "ice", "rink", False),
    ]


@pytest.mark.parametrize("line", ["tree oak", "tree: oak-tree", "tree: oak | elm | ash", ": oak"])
def test_a_bad_line_is_reported_with_its_place(tmp_path, line):
    with pytest.raises(Mistake, match=r"list\.txt, line 2"):
        lists.read_lines(write(tmp_path, "kinds", f"bird: owl\n{line}\n"))


def test_a_missing_source_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # so there is no client to fetch it
    with pytest.raises(Mistake, match=r"Download scowl=\S+ from Debian and save it as"):
        sources.obtain(sources.pins()["scowl"], tmp_path)


def test_a_source_must_match_its_pin(tmp_path):
    source = sources.pins()["scowl"]
    (tmp_path / source.file).write_bytes(b"words")
    with pytest.raises(Mistake, match="not the pinned file"):
        sources.obtain(source, tmp_path)
    repinned = source._replace(sha256=hashlib.sha256(b"words").hexdigest())
    assert sources.obtain(repinned, tmp_path) == tmp_path / source.file


@pytest.mark.parametrize(
    ("word", "part", "forms"),
    [
        ("hop", "v", {"hops", "hopped", "hopping"}),
        ("hope", "v", {"hopes", "hoped", "hoping"}),
        ("cry", "v", {"cries", "cried", "crying"}),
        ("box", "n", {"boxes"}),
    ],
)
def test_regular_inflections(word, part, forms):
    assert set(regular_forms(word, part)) == forms


def test_spellings_pair_by_rule_and_by_list():
    found = american(
        ["colourise", "mouldier", "lorry"], {"colorize", "moldier"}, [("mould", "mold")]
    )
    assert found == {"colourise": "colorize", "mouldier": "moldier", "mould": "mold"}
