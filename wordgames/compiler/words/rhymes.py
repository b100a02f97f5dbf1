"""Finds rhymes. Two words rhyme if they share a sound: an ending from a stressed vowel on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from wordgames.compiler.words.vocabulary import Vocabulary
from wordgames.compiler.workspace import cached
from wordgames.engine.core.text.words import Word

Phones = str  # as in CMUdict: "K AE1 T"

# Differences that many speakers don't make: cot and caught, near and here, roses and Rosa's.
MERGERS = [
    (r"AO(\d)(?! R)", r"AA\1"),
    (r"IY(\d) R", r"IH\1 R"),
    (r"(?:AE|EY)(\d) R", r"EH\1 R"),
    (r"(?:OW|UH)(\d) R", r"AO\1 R"),
    (r"(AY|AW)(\d) R\b", r"\1\2 ER0"),
    (r"(AY|OY|AW)(\d) AH0 L", r"\1\2 L"),
    (r"IH0(?! NG)", "AH0"),
    (r"(IY|OW)2$", r"\g<1>0"),
    (r"N T S$", "N S"),
]
_MERGERS = [(re.compile(old), new) for old, new in MERGERS]
STRONG_EE, WEAK_EE = "strong ee", "weak ee"
PARTNERS = {STRONG_EE: WEAK_EE, WEAK_EE: STRONG_EE}  # any other sound rhymes with itself
IN_VERSE = 3.3  # the least Zipf frequency of a word that may rhyme as it would in verse
_STRESSED = re.compile(r"[A-Z]+[12]")
SUFFIXES = ("ing", "ed", "ly", "ness", "ful", "less", "est", "tion", "sion", "ment")


@cached
def pronunciations() -> dict[Word, list[Phones]]:
    import pronouncing

    pronouncing.init_cmu()
    found = defaultdict(list)
    for word, phones in pronouncing.pronunciations:
        found[word].append(phones.partition("#")[0].strip())
    return {
        word: [way for way in ways if not _is_misfiled(word, way)] or ways
        for word, ways in found.items()
    }


def _is_misfiled(word: Word, phones: Phones) -> bool:
    """Return whether it is another word's, as a plural's is when filed under the singular."""
    hisses = phones.endswith((" S", " Z")) and not re.search("[sxzc]", word[-3:])
    return hisses or _spelled_out(word, phones)


def _spelled_out(word: Word, phones: Phones) -> bool:
    """Return whether it has more beats than vowels, as cod does when it stands for C.O.D."""
    return sum(map(str.isdigit, phones)) > sum(letter in "aeiouy" for letter in word)


def sounds(vocabulary: Vocabulary) -> dict[Word, set[str]]:
    """Return the sounds of every word that has any."""
    said: dict[Word, list[Phones]] = defaultdict(list)
    for word, ways in pronunciations().items():
        if word in vocabulary.number:
            said[vocabulary.spelling(word)] += ways
    found = {
        word: {
            sound
            for phones in said.get(word) or _guessed(word, said, vocabulary)
            for sound in endings(phones)
        }
        for word in vocabulary.words
        if word not in vocabulary.refused
    }
    for word, ways in said.items():
        if word in found and vocabulary.zipf.get(word, 0) >= IN_VERSE and not word.endswith("ly"):
            found[word].update(filter(None, map(_in_verse, ways)))
    for word in vocabulary.words[: vocabulary.nodes]:  # no link joins a word to its own base
        for base in vocabulary.bases.get(word, []):
            found[word] -= found.get(base, set())
    return {word: its for word, its in found.items() if its}


def endings(phones: Phones) -> set[str]:
    """Return the endings from the main stress and from the last, so birthday rhymes with day."""
    for pattern, new in _MERGERS:
        phones = pattern.sub(new, phones)
    stresses = list(_STRESSED.finditer(phones))
    main = [stress for stress in stresses if stress[0].endswith("1")]
    return {re.sub(r"\d", "", phones[stress.start() :]) for stress in main[-1:] + stresses[-1:]}


def _in_verse(phones: Phones) -> str | None:
    """Return the sound by which victory rhymes with sea in verse, though not with history."""
    beats = "".join(filter(str.isdigit, phones))
    if not phones.endswith(("IY0", "IY1", "IY2")):
        return None
    return STRONG_EE if beats == "1" else WEAK_EE if beats.endswith(("100", "102")) else None


def _guessed(word: Word, said: dict[Word, list[Phones]], vocabulary: Vocabulary) -> list[Phones]:
    """Guess how a word that CMUdict lacks must end, from its base or a compound's last word."""
    for base in vocabulary.bases.get(word, []):
        if base in said and word.startswith(base[:-1]):
            return [way for phones in said[base] for way in _inflected(word, phones)]
    if "-" in word:
        return said.get(word.rpartition("-")[2], [])
    for cut in range(2, len(word) - 3):
        head, tail = word[:cut], word[cut:]
        common = vocabulary.size.get(tail, 99) <= 35 and tail not in (*SUFFIXES, "able", "ally")
        if common and tail in said and (head in ("un", "re") or (cut > 2 and head in said)):
            return said[tail]
    return []


def _inflected(word: Word, phones: Phones) -> list[Phones]:
    last = phones.split()[-1]
    voiceless = last in ("P", "T", "K", "F", "TH", "S", "SH", "CH")
    if word.endswith("s"):
        hissing = last in ("S", "Z", "SH", "ZH", "CH", "JH")
        return [phones + (" IH0 Z" if hissing else " S" if voiceless else " Z")]
    if word.endswith("ed"):
        return [phones + (" IH0 D" if last in ("T", "D") else " T" if voiceless else " D")]
    added = {"ing": " IH0 NG", "er": " ER0", "est": " AH0 S T"}
    return [phones + sound for ending, sound in added.items() if word.endswith(ending)]


def plain_rhymes(familiar: set[Word]) -> Iterator[tuple[Word, Word]]:
    """Yield the rhymes that nobody would question: short words that are said only one way."""
    said = pronunciations()
    classes = defaultdict(list)
    for word in sorted(familiar & said.keys()):
        shapes = {_shape(phones) for phones in said[word]}
        if len({(beats, rhyme) for beats, _, rhyme in shapes}) == 1:
            beats, onset, rhyme = min(shapes)
            on_suffix = beats == "10" and word.endswith(SUFFIXES)
            if beats in ("1", "10", "01") and not on_suffix:
                classes[rhyme].append((word, beats, onset))
    for members in classes.values():
        for (a, beats_a, onset_a), (b, beats_b, onset_b) in combinations(members, 2):
            homophones = said[a] == said[b]
            # Win and within, or roll and scroll, are the same sound twice.
            alike = a.endswith(b) or b.endswith(a) or onset_a == onset_b
            if homophones or not (alike or (beats_a != beats_b and a[-2:] != b[-2:])):
                yield a, b


def _shape(phones: Phones) -> tuple[str, str, str]:
    """Return a word's pattern of stress, the consonant before its main vowel, and its rhyme."""
    parts = phones.split()
    main = next((n for n, part in enumerate(parts) if part.endswith("1")), 0)
    beats = "".join(filter(str.isdigit, phones))
    return beats, parts[main - 1] if main else "", " ".join(parts[main:])
