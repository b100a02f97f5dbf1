"""A list on paper."""

import json
import re

from tests.knowledge.playing import ENTRIES, save


def sheets(host, entries, query=""):
    return host.get(f"/lists/{save(host, entries)['id']}/sheets{query}")


def test_the_sheets_fit_their_key_and_give_nothing_away(host):
    made = sheets(host, ENTRIES | {"pulse": "a beat"})
    (look,), (match,), (test,) = made["look"], made["match"], made["test"]
    assert [each["spelling"] for each in look] == [*ENTRIES, "pulse"]
    clues = {each["letter"]: each["clue"] for each in match["meanings"]}
    fits = {word["spelling"]: [clues[a] for a in word["answers"]] for word in match["words"]}
    assert (fits["Café"], fits["pulse"]) == ([ENTRIES["Café"]], ["a beat", "a beat"])
    assert "zorblax" not in fits
    assert "zorblax" in made["notes"][0]
    assert sorted(q["answer"] for q in test) == sorted([*ENTRIES, "pulse"])
    assert "island" not in json.dumps([clues, [(q["clue"], q["sentence"]) for q in test]])
    assert sheets(host, ENTRIES | {"pulse": "a beat"}) == made


def test_no_example_spells_out_another_answer(host):
    (alone,) = sheets(host, {"photosynthesis": ""})["test"][0]
    other = max(re.findall("[a-z]+", alone["sentence"]), key=len)
    both = sheets(host, {"photosynthesis": "", other: "a clue"})["test"][0]
    assert [question["sentence"] for question in both] == [None, None]


def test_the_test_gives_lengths_as_a_crossword_does(host, cli):
    wanted = {"food chain": "4, 5", "well-known": "4-5", "o'clock": "6", "Café": "4"}
    (test,) = sheets(host, dict.fromkeys(wanted, "a clue"))["test"]
    assert {question["answer"]: question["lengths"] for question in test} == wanted
    assert "a clue (4, 5)" in cli("words sheets Week --only test").out


def test_one_entry_and_many(host):
    one = sheets(host, {"rhythm": "a beat"})
    assert (len(one["test"][0]), one["match"], len(one["notes"])) == (1, [], 1)
    many = sheets(host, {f"zor{a}{b}": f"thing {a} {b}" for a in "bdgl" for b in "aeiou"})
    assert [[q["number"] for q in page] for page in many["test"]] == [
        [*range(1, 11)],
        [*range(11, 21)],
    ]


def test_a_groups_blocked_words_are_left_out(room, host, oak):
    host.post(f"{oak['path']}/rules", action="block", words=["island"])
    room.clock.advance(1)
    made = sheets(host, ENTRIES, f"?group={oak['id']}")
    assert "island" not in json.dumps(made)
    assert made["notes"][0] == "House rules leave out 1 entry."


def test_the_command_prints_a_page_for_each(host, cli):
    save(host)
    look, match, test, key = cli("words sheets Week").out.split("\f")
    assert all("rhythm" in page for page in (look, match, key))
    assert "rhythm" not in test
    assert cli("words sheets Week --only test").out.strip() == test.strip()
