"""Rosters in many layouts. A result is the names, with bars between them."""

import pytest

from tests.importing.files import docx, ods, saved, xlsx
from wordgames.engine.hosting.importing.rosters import read_roster

TWO = "Ivy Cole|Raj Nair"
FOUR = f"{TWO}|Mo Diaz|Una Frey"

LAYOUTS = [
    # Roles, ids and rows that aren't people.
    ("Role,Name\nStudent,Ivy Cole\nTeacher,Mr Pike\nStudent,Raj Nair", TWO),
    ("Ivy Cole,Student\nRaj Nair,Student\nMr Pike,Teacher", TWO),
    ("Mr Pike\tTeacher\nIvy Cole\tPupil\nRaj Nair\tPupil", TWO),
    ("Student,Ivy Cole\nStudent,Raj Nair", TWO),
    ("Ivy Cole, Student\nRaj Nair, Student", TWO),
    ("Name,Role\nMum,Parent\nIvy,Child", "Mum|Ivy"),
    ("Student ID,Student Name,Grade\n1,Ivy Cole,4\n2,Raj Nair,4", TWO),
    ("Student,Name\n1041,Ivy Cole\n1042,Raj Nair", TWO),
    ("s1041,Ivy Cole,4C\ns1042,Raj Nair,4C", TWO),
    ("Pupil,Teacher Name,Parent Name\nIvy Cole,Mr Pike,Jo Cole\nRaj Nair,Mr Pike,Al Nair", TWO),
    ("First name,Surname,ID number,Email address\nIvy,Cole,1,i@x.org\nRaj,Nair,2,r@x.org", TWO),
    (
        "sourcedId,role,username,givenName,familyName\n"
        "a1,student,icole,Ivy,Cole\na2,teacher,tpike,Tom,Pike\na3,student,rnair,Raj,Nair",
        TWO,
    ),
    (
        "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\n"
        "Class average,,,8\nCole,Ivy,i@x.org,9\nNair,Raj,r@x.org,7",
        TWO,
    ),
    ('Student,ID\n Points Possible,\n"Cole, Ivy",1\n"Nair, Raj",2\nTest Student,3', TWO),
    ("Legal Surname,Legal Forename,Preferred Forename\nCole,Ivana,Ivy\nNair,Raj,Raj", TWO),
    (
        "Legal Surname,Legal Forename,Preferred Forename\nCole,Ivana,Ivy\nNair,Raj,",
        "Ivana Cole|Raj Nair",
    ),
    ("Name (Original Name),User Email\nIvy Cole,i@x.org\nRaj Nair,\nIvy Cole,i@x.org", TWO),
    ("Ivy Cole <ivy@x.org>; Raj Nair <raj@x.org>", TWO),
    ("Ivy Cole (Guest)\nRaj Nair\nraj@x.org", TWO),
    ("Oak School\nTeacher:,Mr Pike\nPrinted 1/5/2030\n\nName,Sex\nIvy Cole,F\nRaj Nair,M", TWO),
    ("Name,Gender\nIvy Cole,F\nRaj Nair,M\nTotal,2\nBoys: 1\nPage 1 of 1", TWO),
    ("Username,Group\nivy.c,Owls\nraj.n,Owls", "ivy.c|raj.n"),
    ("user01,Owls\nuser02,Larks\nuser03,Larks", "user01|user02|user03"),
    ("Ivy Cole;Owls\nRaj Nair;Larks", TWO),
    ("Ivy,Owls\nRaj,Owls\nMo,Larks\nUna,Larks", "Ivy|Raj|Mo|Una"),
    ("Teachers\nMr Pike\n\nStudents\nIvy Cole\nRaj Nair", TWO),
    ("Full Name,User Action\nIvy Cole,Joined\nRaj Nair,Joined\nIvy Cole,Left", TWO),
    ("Owls,Larks\nIvy Cole,Mo Diaz\nRaj Nair,Una Frey", FOUR),
    ("Red team,Blue team\nIvy,Mo\nRaj,Una", "Ivy|Raj|Mo|Una"),
    # Surnames first.
    ("Cole, Ivy\nDiaz, Jr., Mo\nNair, Raj", f"{TWO}|Diaz, Jr., Mo"),
    ("Cole, Ivy\nNair, Raj", TWO),
    ("Name\nCole, Ivy\nNair, Raj", TWO),
    ("1. Cole, Ivy\n2. Nair, Raj", TWO),
    ("Name,Class\nCole, Ivy,4C\nNair, Raj,4C", TWO),
    ("Cole, Ivy\t4C\nNair, Raj\t4C", TWO),
    ("Cole, Ivy; Nair, Raj", TWO),
    ("COLE Ivy\nNAIR Raj", TWO),
    ("COLE\tIvy\nNAIR\tRaj", "Ivy COLE|Raj NAIR"),
    ('"Last, First",Year\n"Cole, Ivy",4\n"Nair, Raj",4', TWO),
    ("Surname Forename,Reg\nCole Ivy,4C\nNair Raj,4C", TWO),
    ("Cole, Ivy\nCole, Max\nCole, Jo\nNair, Raj", "Ivy Cole|Max Cole|Jo Cole|Raj Nair"),
    ("van der Berg, Anna Lise\nCole, Ivy", "Anna Lise van der Berg|Ivy Cole"),
    ("AJ Cole\nTJ Nair", "AJ Cole|TJ Nair"),
    ("Ivy,Cole\nRaj,Nair", TWO),
    ("Ivy\tCole\nMary Jo\tDe Wit\nAnna Lise\tFrey", "Ivy Cole|Mary Jo De Wit|Anna Lise Frey"),
    # Blocks side by side, and one under another.
    ("Name,Class,,Name,Class\nIvy Cole,4C,,Mo Diaz,4D\nRaj Nair,4C,,Una Frey,4D", FOUR),
    ("First,Last,First,Last\nIvy,Cole,Mo,Diaz\nRaj,Nair,Una,Frey", FOUR),
    ("No,Name,No,Name\n1,Ivy Cole,3,Mo Diaz\n2,Raj Nair,4,Una Frey", FOUR),
    ("Class 4C,,Class 4D\nName,,Name\nIvy Cole,,Mo Diaz\nRaj Nair,,Una Frey", FOUR),
    ("Ivy,Cole,,Mo,Diaz\nRaj,Nair,,Una,Frey", FOUR),
    ("1,Ivy,3,Mo\n2,Raj,4,Una", "Ivy|Raj|Mo|Una"),
    ("Ivy Cole\tMo Diaz\nRaj Nair\tUna Frey", FOUR),
    ("Ivy Cole, Mo Diaz\nRaj Nair, Una Frey", FOUR),
    ("Ivy, Raj, Mo\nUna", "Ivy|Raj|Mo|Una"),
    ("Table 1,Table 2\nIvy,Mo\nRaj,Una", "Ivy|Raj|Mo|Una"),
    ("Table 1: Ivy, Raj\nTable 2: Mo, Una", "Ivy|Raj|Mo|Una"),
    ("Names,,\nIvy Cole,Raj Nair,Mo Diaz\nUna Frey,,", FOUR),
    ("Girls\nIvy Cole\nUna Frey\n\nBoys\nRaj Nair\nMo Diaz", FOUR),
    ("4C\nName,Age\nIvy Cole,9\nRaj Nair,9\n4D\nName,Age\nMo Diaz,9\nUna Frey,8", FOUR),
    ("## Class 4C\n- **Ivy Cole**\n- [x] Raj Nair", TWO),
    ("| # | Name |\n|--|--|\n| 1 | Ivy Cole |\n| 2 | Raj Nair |", TWO),
    (xlsx({"4C": "Name\nIvy Cole\nRaj Nair", "4D": "Mo Diaz\nUna Frey"}), FOUR),
    (xlsx({"Autumn": "Name\nIvy Cole\nRaj Nair", "Spring": "Name\nRaj Nair\nIvy Cole"}), TWO),
    (xlsx({"Notes": "Exported by the office", "Pupils": "Name\nIvy Cole\nRaj Nair"}), TWO),
    (ods({"4C": "Forename,Surname\nIvy,Cole\nRaj,Nair"}), TWO),
    (docx("# Owls", [["No.", "Name"], ["1", "Ivy Cole"], ["2", "Raj Nair"]]), TWO),
    # Names that look like something else, and names that are shared.
    ("Gran\nChild\nStudent\nDad", "Gran|Child|Student|Dad"),
    ("Child\nMum\nDad", "Child|Mum|Dad"),
    ("Mum, Dad, Child, Baby", "Mum|Dad|Child|Baby"),
    ("Child 1\nChild 2\nMum", "Child 1|Child 2|Mum"),
    ("Player 1\nPlayer 2", "Player 1|Player 2"),
    ("Christian\nIvy", "Christian|Ivy"),
    ("Ivy,Last\nRaj,Child", "Ivy Last|Raj Child"),
    ("R2D2\nIvy\nRaj", "R2D2|Ivy|Raj"),
    ("Ivy 2\nRaj\nIvy\nIvy", "Ivy 2|Raj|Ivy|Ivy 3"),
    ("Ivy, Raj, Ivy", "Ivy|Raj|Ivy 2"),
    ("Renee\nRenée", "Renee|Renée 2"),
    ("Name,ID\nIvy,1\nIvy,2\nIvy,1", "Ivy|Ivy 2"),
    ("Name,User type\nIvy,Pupil\nIvy,Pupil", "Ivy|Ivy 2"),
    (xlsx({"4C": "Ivy\nRaj\nMo", "4D": "Ivy\nUna\nJo"}), "Ivy|Raj|Mo|Ivy 2|Una|Jo"),
]


@pytest.mark.parametrize(("file", "result"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_layout_gives_its_names(file, result):
    names, account = read_roster(saved(file))
    assert sorted(names) == sorted(result.split("|")), file
    assert account["question"] is None, file
