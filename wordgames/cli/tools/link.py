"""`wordgames link`."""

import shutil
import textwrap
from typing import BinaryIO

import click

from wordgames.cli.options import data_dir_option, json_option
from wordgames.cli.terminal.output import harmless, say, say_json, say_lines
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import NOT_ALLOWED, Word, fold, read_word
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.editing.corrections import CorrectedLexicon
from wordgames.engine.lexicon.editing.origins import reasons
from wordgames.engine.lexicon.explain import explain
from wordgames.engine.lexicon.pairs import LARGEST_FILE, read_pairs

BEST = 12  # links of each kind


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD [WORD]]")
@click.option(
    "--pairs", type=click.File("rb"), metavar="FILE", help="Judge two tab-separated words a line."
)
@click.option("--all", "every", is_flag=True, help="With one word, list every link.")
@click.option("--why", is_flag=True, help="Say where the verdict on two words comes from.")
@json_option
@data_dir_option
def link(
    words: tuple[str, ...], pairs: BinaryIO | None, every: bool, why: bool, as_json: bool
) -> None:
    """Say how two words are linked, or list one word's best links.

    \b
    wordgames link butter fly
    wordgames link cow field --why
    wordgames link glacier
    wordgames link --pairs pairs.tsv --json
    """
    if len(words) not in ((0,) if pairs else (1, 2)):
        raise Mistake("Give one word, two words, or --pairs FILE.")
    if why and len(words) == 1:
        raise Mistake("--why needs two words, or --pairs FILE.")
    judge = open_lexicon()
    if pairs:
        for a, b, _ in read_pairs(pairs.read(LARGEST_FILE + 1), getattr(pairs, "name", "Input")):
            _show_verdict(judge, a, b, why, as_json, " ")
    elif len(words) == 2:
        # To a script, text that is no word is one more unknown word.
        a, b = map(fold if as_json else read_word, words)
        _show_verdict(judge, a, b, why, as_json, "\n")
    else:
        _show_links(judge, read_word(words[0]), None if every else BEST, as_json)


def _show_verdict(
    judge: CorrectedLexicon, a: Word, b: Word, why: bool, as_json: bool, between: str
) -> None:
    found = reasons(judge, a, b) if why else []
    if not as_json:
        say(between.join(map(harmless, explain(judge, a, b))))
        for reason in found:
            say(f"  {harmless(str(reason))}")
        return
    verdict = judge.verdict(a, b)
    say_json(
        {
            "a": None if judge.refuses(a) else a,
            "b": None if judge.refuses(b) else b,
            "kinds": verdict.kinds,
            "loose": verdict.loose,
            "same_root": verdict.same_root,
            "obvious": verdict.obvious,
            "phrase": verdict.phrase,
            **({"why": [reason._asdict() for reason in found]} if why else {}),
        }
    )


def _show_links(judge: Judge, word: Word, limit: int | None, as_json: bool) -> None:
    if judge.refuses(word):
        raise Mistake(NOT_ALLOWED)
    if not judge.knows(word):
        raise Mistake(f"The game doesn't know “{word}”.")
    # A word is listed once, under the kind that the game would name.
    best = {
        kind: [w for w in judge.links(word, kind) if judge.verdict(word, w).kinds[0] is kind][
            :limit
        ]
        for kind in Kind
    }
    if as_json:
        say_json({"word": word, "links": best})
    elif any(best.values()):
        say_lines(_line(judge, word, kind, others) for kind, others in best.items() if others)
    else:
        say(f"The game has no links to suggest for “{word}”.")


def _line(judge: Judge, word: Word, kind: Kind, others: list[Word]) -> str:
    if kind is Kind.FUSION:
        others = [judge.verdict(word, other).phrase or other for other in others]
    width = max(shutil.get_terminal_size().columns - 9, 20)
    lines = textwrap.wrap(", ".join(others), width, break_on_hyphens=False)
    return click.style(f"{kind.title():8}", bold=True) + f"\n{'':8}".join(lines)
