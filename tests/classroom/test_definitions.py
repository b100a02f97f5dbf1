"""Definitions in reviews, for a word that has no meaning of ours, from a small made-up WordNet."""

import shutil
from collections import defaultdict

import pytest

from tests.support import begin, moves
from wordgames.engine.play.rounds import reviews

PERSON, OTHER = 18, 5
# The first is a usage label, to which a sense can point.
NOUNS = [
    (OTHER, "disparagement", False, "a belittling name"),
    (PERSON, "Crane", False, "a poet"),
    (OTHER, "crane", True, "a thing called by a belittling name"),
    (OTHER, "crane", False, "offensive term for a thing"),
    (OTHER, "crane", False, "a kind of curse"),
    (PERSON, "crane", False, "a gangling person"),
    (OTHER, "crane", False, 'a tall wading bird; "a crane flew by"'),
]


@pytest.fixture(autouse=True)
def _no_meanings_of_our_own(monkeypatch):
    monkeypatch.setattr("wordgames.engine.play.definitions.meanings_of", lambda word, judge: [])


@pytest.fixture
def wordnet(tmp_path, monkeypatch):
    folder = tmp_path / "nltk" / "corpora" / "wordnet"
    folder.mkdir(parents=True)
    data, offsets = "", defaultdict(list)
    for field, word, labelled, gloss in NOUNS:
        offsets[word.lower()].append(f"{len(data):08}")
        pointers = "001 ;u 00000000 n 0000" if labelled else "000"
        data += f"{len(data):08} {field:02} n 01 {word} 0 {pointers} | {gloss}  \n"
    index = (f"{w} n {len(its)} 0 {len(its)} 0 {' '.join(its)}  \n" for w, its in offsets.items())
    (folder / "data.noun").write_bytes(data.encode())
    for part in ("noun", "verb", "adj", "adv"):
        (folder / f"index.{part}").write_bytes(("  1 A notice\n" + "".join(index)).encode())
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "nltk"))
    return folder


def defined(seat):
    view = moves(seat, begin(seat, "trimtram", words=("crane",)), "/giveup")
    return reviews.review(seat, view["id"])["definitions"]


@pytest.mark.parametrize("zipped", [False, True])
def test_a13_a_review_defines_its_word_by_decent_senses_only(lexicon, seat, wordnet, zipped):
    if zipped:
        shutil.make_archive(wordnet, "zip", wordnet.parent, "wordnet")
        shutil.rmtree(wordnet)
    assert defined(seat) == [
        {
            "word": "crane",
            "part": "noun",
            "text": "a tall wading bird",
            "example": None,
            "source": "WordNet",
        }
    ]


def test_the_terminal_shows_definitions(lexicon, cli, wordnet):
    assert "crane (noun): a tall wading bird" in cli("play trimtram --word crane", "crane").out


def test_a_review_needs_no_wordnet(seat, monkeypatch):
    monkeypatch.setattr("wordgames.engine.play.definitions.find_wordnet", lambda: None)
    assert defined(seat) == []


def test_a_half_downloaded_wordnet_costs_no_review(seat, wordnet):
    shutil.rmtree(wordnet)
    wordnet.with_suffix(".zip").write_bytes(b"PK\x03\x04")
    assert defined(seat) == []
