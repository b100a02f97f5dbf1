"""Word lists in many layouts. A result is `entry=meaning#theme`, with bars between entries."""

import pytest

from tests.importing.files import docx, ods, saved, xlsx
from tests.judges import MadeUpJudge
from wordgames.engine.hosting.importing.entries import read_list

JUDGE = MadeUpJudge("", words="ponies hoping stopped")
DEFINED = "comet=a ball of ice|orbit=to go round"
WEEKS = "comet#Week 1|orbit#Week 1|toast#Week 2|jam#Week 2"
SIX = "comet|orbit|toast|jam|lamp|fern"

LAYOUTS = [
    # Terms and spellings.
    ("Café\nFebruary\ndon’t\nice-cold\nsolar wind", "Café|February|don’t|ice-cold|solar wind"),
    ("solar wind\nblack hole", "solar wind|black hole"),
    ("red blood cell\nwhite blood cell\nplasma", "red blood cell|white blood cell|plasma"),
    ("over the moon\nunder the weather\nat sea", "over the moon|under the weather|at sea"),
    ("comet, solar wind, bread and jam, o'clock", "comet|solar wind|bread and jam|o'clock"),
    ("the\nof\nto\na\nI\nno\nlook", "the|of|to|a|I|no|look"),
    ("Monday\nTuesday\n\nMarch\nApril", "Monday|Tuesday|March|April"),
    ("girls'\nboys'\nchildren's", "girls'|boys'|children's"),
    # Brackets and slashes.
    ("real(ly)\neight/eighth\npony(ies)", "real|really|eight|eighth|pony|ponies"),
    ("stop (-ped, -s)\nhope(ing)\n(un)kind", "stop|stopped|stops|hope|hoping|kind|unkind"),
    ("colo(u)r, ward(s), he / she", "color|colour|ward|wards|he|she"),
    (
        "though/although\tthrough\tlamp\nfern\tjam(s)\toak",
        "though|although|through|lamp|fern|jam|jams|oak",
    ),
    # Meanings.
    ("comet - a ball of ice\norbit – to go round", DEFINED),
    ("comet: a ball of ice\norbit: to go round", DEFINED),
    ("comet = a ball of ice\norbit—to go round", DEFINED),
    ("- **comet**: a ball of ice\n- **orbit:** to go round", DEFINED),
    ("1. comet (n.) a ball of ice\n2. orbit [verb] - to go round", DEFINED),
    ("**comet** *n.* a ball of ice\n**orbit** _v._ to go round", DEFINED),
    ("comet /ˈkɒmɪt/ (n): a ball of ice\norbit - (v) to go round", DEFINED),
    ("comet (a ball of ice)\norbit (to go round)", DEFINED),
    ("comet\n: a ball of ice\n\norbit\n: to go round", DEFINED),
    ("comet\na ball of ice\n\norbit\nto go round", DEFINED),
    ("Glossary\n========\n\ncomet: a ball of ice\norbit: to go round", DEFINED),
    ("comet,a ball of ice\norbit,to go round", DEFINED),
    ("comet;a ball of ice\norbit;to go round", DEFINED),
    ("comet    a ball of ice\norbit    to go round", DEFINED),
    ("a ball of ice\tcomet\nto go round\torbit", DEFINED),
    ("comet\tnoun\ta ball of ice\norbit\tverb\tto go round", DEFINED),
    ("1,comet,n.,a ball of ice\n2,orbit,v.,to go round", DEFINED),
    ("Meaning,Word\na ball of ice,comet\nto go round,orbit", DEFINED),
    ("Front,Back\ncomet,a ball of ice\norbit,to go round", DEFINED),
    ("Science,Definition\ncomet,a ball of ice\norbit,to go round", DEFINED),
    ("Word,Meaning,Word,Meaning\ncomet,a ball of ice,orbit,to go round", DEFINED),
    (
        "Word,Class,Definition,Example\ncomet,n,a ball of ice,I saw a comet.\norbit,v,to go round,",
        DEFINED,
    ),
    (
        "| Term | Meaning |\n|:--|--|\n| **comet** | a ball of ice |\n| orbit | to go round |",
        DEFINED,
    ),
    ("comet\ta ball of ice", "comet=a ball of ice"),
    ("comet - icy, far\norbit - circle, lap", "comet=icy, far|orbit=circle, lap"),
    ("comet: icy, far\norbit: circle, lap", "comet=icy, far|orbit=circle, lap"),
    ("Comet: Icy, far away.\nOrbit: A path; a lap.", "Comet=Icy, far away.|Orbit=A path; a lap."),
    ("comet\ticy, far away\norbit\tcircle, lap", "comet=icy, far away|orbit=circle, lap"),
    ("word,meaning\ncomet,icy, far\norbit,a lap", "comet=icy, far|orbit=a lap"),
    ("comet, n, icy, far\norbit, v, circle", "comet=icy, far|orbit=circle"),
    ('word,meaning\ncomet,"a ball\nof ice"\norbit,to go round', DEFINED),
    ("Spanish,English\ncometa,comet\nórbita,orbit", "comet=cometa|orbit=órbita"),
    ("word,meaning\ncomet,<b>ice</b>", "comet=<b>ice</b>"),
    ("### comet\na ball of ice\n\n### orbit\nto go round", DEFINED),
    ("- [comet](c.md): a ball of ice\n- [orbit](o.md): to go round", DEFINED),
    ("Comet: Icy, far\nOrbit: Circle, lap", "Comet=Icy, far|Orbit=Circle, lap"),
    ("Space quiz\t\n\ncomet\ta ball of ice\norbit\tto go round", DEFINED),
    ("comet\ta ball of ice\tRemarks\norbit\tto go round\tchecked", DEFINED),
    ("a ball of ice\tcomet\na hot gale\tsolar wind", "comet=a ball of ice|solar wind=a hot gale"),
    ("Term,Definition\ncomet,ice\nanswer,clue\njam,", "comet=ice|answer=clue|jam"),
    # Flashcards.
    ("#separator:tab\n#html:false\ncomet\tice\norbit\tlap", "comet=ice|orbit=lap"),
    (
        "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        'x1;Basic;Sky;<i>comet</i>[sound:c.mp3];"a ball<br>of&nbsp;ice"\n'
        "y2;Basic;Sky;orbit;<div>to go round</div>",
        "comet=a ball of ice#Sky|orbit=to go round#Sky",
    ),
    ("comet,a ball of ice;orbit,to go round;", DEFINED),
    ("comet - a ball of ice; orbit - to go round", DEFINED),
    # Weeks as headings, columns and sheets.
    ("Week 1\ncomet\norbit\nWeek 2\ntoast\njam", WEEKS),
    ("Week 1\ncomet, orbit\nWeek 2\ntoast, jam", WEEKS),
    ("# Spellings\n## Week 1\n- comet\n- orbit\n## Week 2\n- toast\n- jam", WEEKS),
    ("**Week 1**\n1. comet\n2. orbit\n\n**Week 2**\n1. toast\n2. jam", WEEKS),
    ("Week 1: comet, orbit\nWeek 2: toast, jam", WEEKS),
    ("Week 1 - comet, orbit\nWeek 2 - toast, jam", WEEKS),
    ("Week 1,comet,orbit\nWeek 2,toast,jam", WEEKS),
    ("Week 1:\n\tcomet\n\torbit\nWeek 2:\n\ttoast\n\tjam", WEEKS),
    ("Week,Word\n1,comet\n1,orbit\n2,toast\n2,jam", WEEKS),
    ("Week,Word\nWeek 1,comet\n,orbit\nWeek 2,toast\n,jam", WEEKS),
    ('Week,Words\n1,"comet, orbit"\n2,"toast, jam"', WEEKS),
    ("Week,Word 1,Word 2\n1,comet,orbit\n2,toast,jam", WEEKS),
    ("comet,Week 1\norbit,Week 1\ntoast,Week 2\njam,Week 2", WEEKS),
    ("Week 1,Week 2\ncomet,toast\norbit,jam", WEEKS),
    ("Autumn spellings\n,Week 1,Week 2\n1,comet,toast\n2,orbit,jam", WEEKS),
    ("Week 1\nWord\ncomet\norbit\n\nWeek 2\nWord\ntoast\njam", WEEKS),
    ("Week 1\nword,notes\ncomet,x\norbit,\nWeek 2\nword,notes\ntoast,\njam,", WEEKS),
    ("Sky,Food\ncomet,toast\norbit,jam", "comet#Sky|orbit#Sky|toast#Food|jam#Food"),
    ("Sky\ncomet\norbit\n\nFood\ntoast\njam", "comet#Sky|orbit#Sky|toast#Food|jam#Food"),
    (
        "Sky\ncomet, orbit, star\nFood\njam, pie, egg",
        "comet#Sky|orbit#Sky|star#Sky|jam#Food|pie#Food|egg#Food",
    ),
    (
        "Week 1\ncomet - a ball of ice\nWeek 2\norbit - to go round",
        "comet=a ball of ice#Week 1|orbit=to go round#Week 2",
    ),
    (xlsx({"Week 1": "comet\norbit", "Week 2": "Word\ntoast\njam"}), WEEKS),
    (ods({"Week 1": "comet\norbit", "Empty": "", "Week 2": "toast\njam"}), WEEKS),
    (xlsx({"Sheet1": "comet\norbit\ntoast", "Sheet2": "jam\nlamp\nfern"}), SIX),
    (xlsx({"Words": "comet\norbit", "Old": "toast"}, hidden=["Old"]), "comet|orbit"),
    # Several columns of words.
    ("Words,,\ncomet,orbit,toast\njam,lamp,fern", SIX),
    ("Spellings\ncomet\torbit\ntoast\tjam\nlamp\tfern", SIX),
    ("comet\torbit\ttoast\njam\tlamp\tfern", SIX),
    ("1,comet,2,orbit\n3,toast,4,jam\n5,lamp,6,fern", SIX),
    ("1. comet\t2. orbit\n3. toast\t4. jam\n5. lamp\t6. fern", SIX),
    ("comet, orbit, toast,\njam, lamp,\nfern", SIX),
    ("Word,Look,Say,Cover\ncomet,,,\norbit,,,", "comet|orbit"),
    # Documents.
    (docx("# Week 1", "comet", "orbit", "# Week 2", "toast, jam"), WEEKS),
    (
        docx(
            "Our words", [["Word", "Meaning"], ["comet", "a ball of ice"], ["orbit", "to go round"]]
        ),
        DEFINED,
    ),
    (docx([["Week 1", "Week 2"], ["comet\norbit", "toast\njam"]]), WEEKS),
    (docx("Name: ________", "Learn these words for Friday.", "comet", "orbit"), "comet|orbit"),
    (ods({"S": "Word,Meaning\ncomet,a ball of ice\norbit,to go round"}), DEFINED),
]


def shown(entry):
    meaning, theme = entry.meaning and f"={entry.meaning}", entry.theme and f"#{entry.theme}"
    return entry.written + (meaning or "") + (theme or "")


@pytest.mark.parametrize(("file", "result"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_layout_gives_its_entries(file, result):
    words, account = read_list(saved(file), JUDGE)
    assert sorted(map(shown, words)) == sorted(result.split("|")), file
    assert account["question"] is None, file
