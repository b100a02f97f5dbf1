"""The parts of the compiler that need none of its heavy tools."""

import ast
import hashlib
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from wordgames.compiler import workspace
from wordgames.compiler.sources import downloads, lists, tidying
from wordgames.compiler.words.inflections import regular_forms
from wordgames.compiler.words.spellings import american
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind
from wordgames.engine.lexicon.editing.link_lists import (
    EVERY_LIST,
    LINKS_FOLDER,
    LISTS,
    Listed,
    read_lines,
)


def write(tmp_path, name, content):
    (folder := tmp_path / "links").mkdir()
    for each in LISTS:
        (folder / f"{each}.txt").touch()
    (path := folder / f"{name}.txt").write_bytes(content.encode("utf-8-sig"))
    return path


def test_the_lists_are_tidy_and_say_how_they_were_labelled():
    for path in tidying.list_files():
        text = path.read_text("utf-8")
        is_tidy = text == tidying.tidied(path)
        assert is_tidy, f"{path}: run python -m wordgames.compiler --tidy"
        assert "Model-labelled" in text, path


@pytest.mark.parametrize("name", sorted(set(EVERY_LIST) - {"phrases"}))
def test_a_list_has_each_head_and_each_pair_once(name):
    lines = list(read_lines(LINKS_FOLDER / f"{name}.txt"))
    counts = Counter(frozenset((p.a, p.b)) for line in lines for p in line.pairs(name))
    assert len({line.head for line in lines}) == len(lines)
    assert max(counts.values()) == 1


def test_every_threshold_has_a_name():
    unnamed = [
        f"{path.name}:{node.lineno}"
        for path in Path(workspace.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Constant) and isinstance(node.value, float)
    ]
    assert unnamed == []


def test_the_shipped_lexicon_has_the_listed_links(lexicon):
    checked = 0
    for folder, a, b, _ in lists.listed_links()[::97]:
        verdict = lexicon.verdict(a, b)
        if lexicon.showable(a) and lexicon.showable(b) and not verdict.same_root:
            # A pair that is listed as both synonyms and opposites keeps only the plainer kind.
            assert {LISTS[folder], Kind.RIFT} & set(verdict.kinds), f"{a}, {b}: run make lexicon"
            checked += 1
    assert checked > 500


def test_a_struck_pair_is_never_suggested_and_keeps_only_what_a_dictionary_says(lexicon):
    @cache
    def forms(word):
        return (lexicon.spelling(word), *lexicon.bases(word))

    listed = {
        frozenset(pair)
        for a, b in [*(pair[1:3] for pair in lists.listed_links()), *lists.weak_pairs()]
        for pair in product(forms(a), forms(b))
    }
    # An inflection keeps its base's links, and a rhyme can't be struck.
    struck = [
        pair
        for pair in lists.struck_pairs()[::23]
        if frozenset(pair) not in listed and not any(map(lexicon.bases, pair))
    ]
    assert len(struck) > 500
    british = {word for word, _ in lists.pairs("words/british")}
    categories = lists.words("words/categories")
    for pair in struck:
        if british.intersection(pair) or categories.intersection(pair):
            continue  # the rules for these overrule a strike
        kinds = set(lexicon.verdict(*pair).kinds)
        assert kinds <= {Kind.THREAD, Kind.FUSION, Kind.ECHO}, pair
        assert Kind.ECHO in kinds or not lexicon.suggestable(*pair), pair


def test_tidying_sorts_merges_and_drops_repeats(tmp_path):
    path = write(
        tmp_path, "kinds", "# Note\r\nTree: oak | elm\r\n\r\nbird:|owl\r\ntree: elm oak tree\r\n"
    )
    assert tidying.tidied(path) == "# Note\nbird: | owl\ntree: oak elm\n"


def test_tidying_keeps_a_pair_once_at_its_better_grade(tmp_path):
    path = write(tmp_path, "opposites", "cold: | hot warm\nhot: cold\nwarm: cool | cold\n")
    assert tidying.tidied(path) == "cold: | warm\nhot: cold\nwarm: cool\n"


def test_tidying_tells_a_repeated_phrase_from_a_reversed_one(tmp_path):
    path = write(tmp_path, "phrases", "_ boat: house\nhouse _: boat fly\nboat _: house\n")
    assert tidying.tidied(path) == "_ boat: house\nboat _: house\nhouse _: fly\n"


def test_a_file_that_nothing_would_read_is_reported(tmp_path):
    write(tmp_path, "more", "cow: field\n")
    with pytest.raises(Mistake, match=r"more\.txt is not a list of links"):
        tidying.list_files(tmp_path)


def test_a_phrase_is_read_in_the_order_it_is_said(tmp_path):
    write(tmp_path, "phrases", "_ ball: snow\nice _: | rink\n")
    assert lists.listed_links(tmp_path / "links") == [
        Listed("phrases", "snow", "ball", True),
        Listed("phrases", "ice", "rink", False),
    ]


@pytest.mark.parametrize("line", ["tree oak", "tree: oak-", "tree: oak | elm | ash", ": oak"])
def test_a_bad_line_is_reported_with_its_place(tmp_path, line):
    with pytest.raises(Mistake, match=r"kinds\.txt, line 2"):
        tidying.tidied(write(tmp_path, "kinds", f"bird: owl\n{line}\n"))


def test_a_missing_source_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # so there is no client to fetch it
    with pytest.raises(Mistake, match=r"Download scowl=\S+ from Debian and save it as"):
        downloads.obtain(downloads.pins()["scowl"], tmp_path)


def test_a_source_must_match_its_pin(tmp_path):
    source = downloads.pins()["scowl"]
    (tmp_path / source.file).write_bytes(b"words")
    with pytest.raises(Mistake, match="not the pinned file"):
        downloads.obtain(source, tmp_path)
    repinned = source._replace(sha256=hashlib.sha256(b"words").hexdigest())
    assert downloads.obtain(repinned, tmp_path) == tmp_path / source.file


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
