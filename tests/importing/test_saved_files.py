"""Lists and rosters as people save them."""

import io
import random
import zipfile

import pytest

from tests.importing.files import rows_of, saved, xlsx
from tests.judges import MadeUpJudge
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.account import check_settled
from wordgames.engine.hosting.importing.entries import read_list
from wordgames.engine.hosting.importing.rosters import read_roster
from wordgames.engine.hosting.importing.sheets import LARGEST_FILE

JUDGE = MadeUpJudge("", bases={"curses": "curse"})
THEMED = {"comet": "Night sky", "orbit": "Night sky", "creme": "Food", "toast": "Food"}
CLEAN = "word,theme\ncomet,Night sky\norbit,Night sky\ncrème,Food\ntoast,Food\n"
BARE = CLEAN.partition("\n")[2]
NAMES = ["Inès Böhm", "Tom D’Arcy", "Ada King"]


def workbook(*sheets):
    return xlsx({f"Sheet{number}": rows for number, rows in enumerate(sheets, 1)})


def themes_in(data):
    words, account = read_list(data, JUDGE)
    check_settled(account, len(words), "words")
    return {each.word: each.theme for each in words}


def names_in(data):
    names, account = read_roster(data)
    check_settled(account, len(names), "names")
    return names


THEMED_FILES = {
    "clean": CLEAN,
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman")
    },
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons and a title": "Week 2, set B;\n;\n" + CLEAN.replace(",", ";"),
    "a one-word title": "Spellings\n" + CLEAN,
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "any case and spaces": CLEAN.replace("word,", " WORD , ").replace("comet", " Comet "),
    "blank rows": CLEAN.replace("\n", "\n,\n\n"),
    "duplicates": CLEAN + "COMET,Other\n",
    "no header": BARE,
    "no header, numbered": "".join(f"{n},{x}\n" for n, x in enumerate(BARE.splitlines(), 1)),
    "other columns": "\n".join(f"7,{theme},{word},x" for word, theme in rows_of(CLEAN)),
    "markdown": "\n".join(f"| {w} | {t} |" for w, t in rows_of(CLEAN)).replace(
        "\n", "\n|-|-|\n", 1
    ),
    "labelled lines": "Night sky: comet, orbit\nFood: crème, toast",
    "xlsx": workbook([["Week 2"], [], *rows_of(CLEAN)]),
    "xlsx, second sheet": workbook([["Read me first"]], rows_of(CLEAN)),
    "xlsx, no header": workbook(rows_of(BARE)),
}


@pytest.mark.parametrize("kind", THEMED_FILES)
def test_a_list_with_themes_reads_like_a_clean_one(kind):
    assert list(themes_in(saved(THEMED_FILES[kind])).items()) == list(THEMED.items())
    left_out = read_list(saved(THEMED_FILES[kind]), JUDGE).account["left_out"]
    assert [each["text"] for each in left_out] == ["COMET, Other"] * (kind == "duplicates")


@pytest.mark.parametrize(
    "text",
    [
        "comet\norbit\ncrème\ntoast",
        "Words\ncomet\norbit\ncreme, toast",
        "1. comet\n2) orbit\n\n• creme\n- toast",
        "1.\tcomet\n2.\torbit\n3.\tcreme\n4.\ttoast",
        "1. comet 2. orbit 3. creme 4. toast",
        "comet, orbit, creme, toast.",
        "comet;orbit;creme\ntoast",
        "comet orbit creme toast",
        "comet orbit creme\ntoast",
        "This week:\ncomet\norbit\ncreme\ntoast",
        "Spellings, week 2\ncomet\norbit\ncreme\ntoast",
        "Space\n\nword\ncomet\norbit\ncreme\ntoast",
        "comet (noun)\norbit - to go round\ncreme: a rich filling\n“toast”",
        '"comet\norbit\ncreme\ntoast',
        "word,word\ncomet,orbit\ncreme,toast",
        "Term,Definition\ncomet,ice\norbit,a path\ncreme,\ntoast,hot bread",
    ],
)
def test_a_pasted_list_gives_its_words(text):
    assert themes_in(text.encode()) == dict.fromkeys(THEMED)
    assert read_list(text.encode(), JUDGE).account["left_out"] == []


@pytest.mark.parametrize("words", ["noun word verb", "term school", "noun theme word", "total sum"])
def test_words_that_look_like_headings_stay_in_a_list(words):
    for joint in ("\n", ", "):
        assert list(themes_in(words.replace(" ", joint).encode())) == words.split()


def test_what_is_not_a_word_is_reported_by_line_and_a_slur_is_not_repeated():
    words, account = read_list(b"comet\nice cream\nCurses\nR2D2\nyou curse", JUDGE)
    assert [each.word for each in words] == ["comet", "ice cream"]
    told = [(each["line"], each["text"]) for each in account["left_out"]]
    assert told == [(3, None), (4, "R2D2"), (5, None)]


ROSTERS = {
    "plain": "\n".join(NAMES),
    "windows-1252": "\r\n".join(["Name", *NAMES]).encode("cp1252"),
    "utf-16": "\n".join(NAMES).encode("utf-16"),
    "one line": ", ".join(NAMES),
    "numbered under a title": "Class 4C\n" + "".join(f"{n}. {x}\n" for n, x in enumerate(NAMES, 1)),
    "a total": "\n".join([*NAMES, "", "Total: 3"]),
    "two columns": "Surname;First name\nBöhm;Inès\nD’Arcy;Tom\nKing;Ada",
    "two columns, no header": "Inès\tBöhm\nTom\tD’Arcy\nAda\tKing",
    "other details": "\n".join(["Id,Student name,Email", *(f"7,{x},a@example.org" for x in NAMES)]),
    "other details, no header": "\n".join(f"{x},4C,a@example.org" for x in NAMES),
    "xlsx": workbook([["Register"], ["Pupil", "Age"], *([name, 9] for name in NAMES)]),
}


@pytest.mark.parametrize("kind", ROSTERS)
def test_a_roster_reads_like_a_clean_one(kind):
    assert names_in(saved(ROSTERS[kind])) == NAMES


@pytest.mark.parametrize("header", ["", "Name\n"])
def test_names_stay_as_they_were_written(header):
    text = header + 'King, Ada\n"Lee, Bo"\n=NOW()\n<i>Cy</i>\n../../di'
    assert names_in(text.encode()) == ["King, Ada", "Lee, Bo", "=NOW()", "<i>Cy</i>", "../../di"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Michał Żak", "Łucja Wiśniewska"]),
        ("cp1251", ["Иван Орлов", "Мария Белова"]),
        ("cp1252", ["Søren Ångström", "Mª João"]),
        ("mac_roman", ["Zoë Büchner", "José O’Hara"]),
    ],
)
def test_a_roster_in_a_legacy_encoding(encoding, names):
    assert names_in("\n".join(names).encode(encoding)) == names


def test_an_ambiguous_file_is_told_by_line_and_cause():
    with pytest.raises(Mistake, match="Line 2: column 2 could be meanings, themes or more words"):
        themes_in(b"\ncat,pets\nred,colors")
    with pytest.raises(Mistake, match="Line 1: 3 columns could hold names, and no header"):
        names_in(b"Ann,Lee,Red\nBo,Ray,Blue")


def test_a_name_that_is_too_long_is_left_out_by_line_and_cause():
    names, account = read_roster(b"Ann\n" + b"o" * 41)
    assert names == ["Ann"]
    assert [(each["line"], each["why"]) for each in account["left_out"]] == [
        (2, "A name has at most 40 characters.")
    ]


def zipped(name, size, filler=b" "):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, filler * size)
    return file.getvalue()


REFUSED = {
    "limit is 1 MB": b"a" * (LARGEST_FILE + 1),
    "limit is 5,000 lines": b"a\n" * 5001,
    "at most 20,000 characters": b"a," * 20_000,
    "limit is 4 MB unpacked": zipped("xl/sharedStrings.xml", 5 * 2**20),
    "about 30,000 cells": zipped("xl/worksheets/sheet1.xml", 200_000, b"<c/>"),
    "not a readable .xlsx": zipped("word/document.xml", 10),
    "a PDF": b"%PDF-1.7",
    "not a text file": bytes(range(256)),
    "There are no": b" \n\n",
}


@pytest.mark.parametrize("message", REFUSED)
def test_other_files_are_refused_with_the_reason(message):
    for read in (names_in, themes_in):
        with pytest.raises(Mistake, match=message):
            read(REFUSED[message])


def test_mangled_files_give_a_result_or_a_mistake():
    chance, samples = random.Random(1), [*THEMED_FILES.values(), *ROSTERS.values()]
    results = 0
    for _ in range(400):
        data = bytearray(saved(chance.choice(samples)))
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.choice(b'\0\n\t ",;:1.-(\xe9\xffa')
        for read in (names_in, themes_in):
            try:
                results += bool(read(bytes(data)))
            except Mistake as mistake:
                assert str(mistake).endswith((".", "?"))  # noqa: PT017
    assert results > 400


@pytest.mark.parametrize(
    "text", ["apple, pear, and plum", "apple / pear / plum", "apple\vpear\u2028plum\n\x1a"]
)
def test_a_list_written_as_prose_or_pasted_from_a_word_processor(text):
    assert list(themes_in(text.encode())) == ["apple", "pear", "plum"]


@pytest.mark.parametrize(
    "text",
    [
        "Mrs Lee's class\nAnn List\nCount Ray",
        "Ann List\nCount Ray\nCount: 2",
        "Ann List and Count Ray",
    ],
)
def test_a_title_or_a_total_is_told_from_a_name(text):
    assert names_in(text.encode()) == ["Ann List", "Count Ray"]
