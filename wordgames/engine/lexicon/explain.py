"""Puts verdicts into plain sentences."""

from wordgames.engine.core.forms import are_one_word
from wordgames.engine.core.judge import Judge, Kind, Verdict
from wordgames.engine.core.text.words import NOT_ALLOWED, Word
from wordgames.engine.lexicon.dictionary import meaning_beside, meanings_of

_REASONS = {
    Kind.ECHO: "they rhyme or sound the same",
    Kind.THREAD: "they mean the same, or nearly",
    Kind.RIFT: "they are opposites",
    Kind.ROOT: "one is a kind, part or material of the other",
    Kind.SPARK: "they go together",
}


def explain(judge: Judge, a: Word, b: Word) -> list[str]:
    """Say whether two words are linked, and how. The verdict comes first."""
    if judge.refuses(a) or judge.refuses(b):
        return [NOT_ALLOWED]
    if unknown := [word for word in dict.fromkeys((a, b)) if not judge.knows(word)]:
        return [f"The game doesn't know {' or '.join(f'“{word}”' for word in unknown)}."]
    both = f"“{a}” and “{b}”"
    if are_one_word(a, b, judge):
        return [f"{both} are forms of one word, which is no link."]
    verdict = judge.verdict(a, b)
    if verdict.kinds:
        first, *others = (_reason(kind, verdict) for kind in verdict.kinds)
        sentences = [f"{both} are {first}.", *(f"Also {other}." for other in others)]
        if set(verdict.kinds) - {Kind.ECHO, Kind.FUSION}:
            sentences += [*_less_usual(a, b, judge), *_less_usual(b, a, judge)]
    else:
        sentences = [f"{both} are not linked."]
    return sentences + ["They share a root."] * verdict.same_root


def _less_usual(word: Word, other: Word, judge: Judge) -> list[str]:
    """Say which sense of the word the link rests on, if it is not the usual one."""
    sense = meaning_beside(word, other, judge)
    if sense is None or sense == meanings_of(word, judge)[0]:
        return []
    return [f"Here “{word}” means: {sense.text}."]


def _reason(kind: Kind, verdict: Verdict) -> str:
    if kind is Kind.FUSION:
        return f"a Fusion: together they make “{verdict.phrase}”"
    if kind is Kind.THREAD and verdict.loose:
        return "a looser Thread: they are close in meaning"
    return f"{'an' if kind is Kind.ECHO else 'a'} {kind.title()}: {_REASONS[kind]}"
