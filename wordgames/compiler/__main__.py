"""`python -m wordgames.compiler` builds the lexicon. `make lexicon` runs it."""

import gc
import os

import click

from wordgames.compiler.sources import tidying
from wordgames.compiler.workspace import progress, replace
from wordgames.engine.core.errors import Mistake
from wordgames.engine.lexicon import LEXICON_FILE


@click.command()
@click.option("--tidy", is_flag=True, help="Only sort the lists in data/ and drop their repeats.")
def main(tidy: bool) -> None:
    """Tidy the lists in data/, and build the lexicon from them and the pinned sources."""
    try:
        for path in tidying.list_files():
            if (content := tidying.tidied(path).encode()) != path.read_bytes():
                progress(f"tidying {path}")
                replace(path, content)
        if not tidy:
            _build()
    except Mistake as error:
        raise click.ClickException(str(error)) from error


def _build() -> None:
    # Before numpy loads: with one thread, sums come out the same on every run.
    os.environ.update(
        OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", HF_HUB_DISABLE_PROGRESS_BARS="1"
    )
    gc.disable()  # the build makes millions of small objects and no cycles
    try:
        from wordgames.compiler.build import build

        content = build()
    except ModuleNotFoundError as error:
        raise Mistake(f"The compiler needs {error.name}: pip install -e '.[lexicon]'") from error
    replace(LEXICON_FILE, content)
    progress(f"wrote {LEXICON_FILE}, {len(content) / 10**6:.1f} MB")


if __name__ == "__main__":
    main()
