"""`wordgames agreement`."""

from pathlib import Path

import click

from wordgames.cli.options import data_dir_option, json_option
from wordgames.cli.terminal.output import harmless, say_json, say_lines, table
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.pairs import LARGEST_FILE, Agreement, measure, read_pairs


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misses", metavar="SET", help="List the pairs of one set judged the other way.")
@json_option
@data_dir_option
def agreement(folder: Path, misses: str | None, as_json: bool) -> None:
    """Measure how often the game agrees with labelled word pairs.

    Each SET.tsv in FOLDER has two words a line, then perhaps a weight. The start of its name says
    what the pairs are: associations, synonyms, opposites, kinds, phrases, rhymes or same-root; one
    of those after "not-"; or unrelated or random.

    \b
    wordgames agreement pairs/ --misses opposites
    """
    files = {path.stem: path for path in sorted(folder.glob("*.tsv"))}
    if not files:
        raise Mistake(f"There is no .tsv file in {folder}.")
    judge = open_lexicon()
    if misses is not None:
        if misses not in files:
            raise Mistake(f"There is no set {misses}. Choose from {', '.join(files)}.")
        _show_misses(judge, _measured(judge, files[misses]), as_json)
        return
    results = {name: _measured(judge, path) for name, path in files.items()}
    if as_json:
        for name, (pairs, expected, share, _) in results.items():
            say_json({"set": name, "pairs": pairs, "expected": expected, "yes": round(share, 4)})
    else:
        rows = (
            (name, result.pairs, "yes" if result.expected else "no", f"{result.share:6.1%}")
            for name, result in results.items()
        )
        say_lines(table(("set", "pairs", "people said", "the game says yes"), rows))


def _measured(judge: Judge, path: Path) -> Agreement:
    with path.open("rb") as file:
        pairs = read_pairs(file.read(LARGEST_FILE + 1), str(path))
    if not pairs:
        raise Mistake(f"{path} has no pairs.")
    return measure(judge, path.stem, pairs)


def _show_misses(judge: Judge, result: Agreement, as_json: bool) -> None:
    for pair in result.misses:
        a, b = (None if judge.refuses(word) else word for word in pair[:2])
        if as_json:
            say_json({"a": a, "b": b})
        else:
            say_lines(["\t".join(harmless(word or "(not allowed)") for word in (a, b))])
