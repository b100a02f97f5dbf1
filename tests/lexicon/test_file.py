import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind
from wordgames.engine.lexicon import LEXICON_FILE
from wordgames.engine.lexicon.label import Label
from wordgames.engine.lexicon.reader import Lexicon


def test_the_file_is_small_and_has_its_credits_beside_it():
    assert LEXICON_FILE.stat().st_size <= 25_000_000
    credit = LEXICON_FILE.with_name("CREDITS.md").read_text("utf-8")
    notices = list(LEXICON_FILE.with_name("licenses").iterdir())
    assert notices
    assert all(f"licenses/{notice.name}" in credit for notice in notices)


@pytest.mark.parametrize("size", [0, 10, 100, 1_000_000])
def test_a_file_cut_short_is_reported_by_name(tmp_path, size):
    path = tmp_path / "lexicon.bin"
    with LEXICON_FILE.open("rb") as file:
        path.write_bytes(file.read(size))
    with pytest.raises(Mistake, match=r"lexicon\.bin is missing or damaged"):
        Lexicon(path)


def test_a_missing_file_is_reported_by_name(tmp_path):
    with pytest.raises(Mistake, match=r"gone\.bin is missing"):
        Lexicon(tmp_path / "gone.bin")


@pytest.mark.parametrize(
    "label", [Label(), Label(tuple(Kind), 6, True, True, "-", True), Label((Kind.ECHO,), 1)]
)
def test_a_label_survives_packing(label):
    assert Label.unpack(label.pack()) == label


def test_threads_sharing_a_fresh_lexicon_get_the_same_answers(lexicon):
    pairs = list(pairwise(lexicon.stars()[:400]))
    fresh = Lexicon(LEXICON_FILE)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda pair: fresh.verdict(*pair), pairs))
    assert answers == [lexicon.verdict(*pair) for pair in pairs]


def test_reading_needs_only_the_standard_library():
    script = "import wordgames.engine.lexicon as l; print(l.open_lexicon().knows('cat'))"
    command = [sys.executable, "-S", "-c", script]
    ran = subprocess.run(command, cwd=LEXICON_FILE.parents[2], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("True\n", "")
