"""Pins a release: `python -m tests.release.pin CHECKOUT NAME` writes `tests/release/NAME/`.

CHECKOUT is an untouched copy of the release. If it has a route or a `--json` command that the tour
doesn't reach, add that to `tour.py` or `stops/` first. A pinned release is never pinned again.
"""

import json
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

# Touring with other words, dates and chance shows which fields depend on the puzzle.
OTHER_WORDS = (
    ("float", "cat", "moon", "big"),
    ("tiger", "bread", "ocean", "quick"),
    ("apple", "winter", "music", "angry"),
    ("chair", "king", "water", "small"),
    ("storm", "doctor", "tree", "brave"),
    ("lemon", "horse", "fire", "sad"),
    ("piano", "school", "rain", "cold"),
)


def pin(checkout, target, scratch):
    # These import wordgames, so they must wait until the checkout is first on the path.
    import wordgames
    from tests.release import keepsakes, shapes, surface, tour
    from tests.release.fronts import FIRST_DAY, Fronts

    assert Path(wordgames.__file__).is_relative_to(checkout), wordgames.__file__
    tours = []
    for number, words in enumerate([(), *OTHER_WORDS]):
        (folder := scratch / str(number)).mkdir()
        with Fronts(folder, FIRST_DAY + timedelta(days=number), number).running() as fronts:
            tours.append(shapes.answers_in(tour.tour(fronts, tour.Words(*words))))
    offered = {
        "commands": surface.commands(),
        "routes": surface.routes(fronts.app),
        "compiler": surface.compiler_modules(checkout),
    }
    if missed := surface.unreached(offered, fronts.log):
        sys.exit(f"The tour doesn't reach: {', '.join(missed)}")
    fields = {}
    for label in tours[0]:
        shape = shapes.merged([shapes.shape_of(answers[label]) for answers in tours])
        fields[label] = {path: shapes.written(_eased(path, its)) for path, its in shape.items()}
    (made := scratch / "made").mkdir()
    with Fronts(scratch).running() as fronts:
        kept = keepsakes.make_keepsakes(fronts, made)
    for name, content in (("surface", offered), ("fields", fields), ("keepsakes", kept)):
        (made / f"{name}.json").write_text(json.dumps(content, indent=1, sort_keys=True) + "\n")
    shutil.move(made, target)


def _eased(path, types):
    """Allow for what a few tours can't show."""
    if path.endswith(".definitions[].example"):
        return types | {"rare", "null"}  # a sense from WordNet has none
    if ".definitions[" in path:
        return types | {"rare"}  # a word may have no meaning, or one only in the machine's WordNet
    if path.endswith(".notes[]"):
        return types | {"rare"}  # a release may find less to tell people
    if path.endswith(".phrase"):
        return types | {"null", "string"}  # the lexicon decides which links are phrases
    return types


def main(checkout, name):
    checkout, target = Path(checkout).resolve(), Path(__file__).with_name(name)
    if target.exists():
        sys.exit(f"{name} is already pinned.")
    sys.path.insert(0, str(checkout))
    with TemporaryDirectory() as scratch:
        pin(checkout, target, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
