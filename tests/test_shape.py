"""The shape of the code, as docs/architecture.md gives it."""

import ast
import re
from collections import Counter
from pathlib import Path

from wordgames.engine.games import REGISTRY

PACKAGE = Path(__file__).parents[1] / "wordgames"
SOURCES = [
    path.relative_to(PACKAGE)
    for path in PACKAGE.rglob("*")
    if path.suffix in (".py", ".js", ".css", ".html", ".svg")
]
A_GAME = re.compile("|".join(REGISTRY), re.IGNORECASE)
UNTYPED = re.compile(r"\bJson\b|(dict|Mapping)\[str, Any\]")


def text_of(source):
    return (PACKAGE / source).read_text("utf-8")


def test_no_folder_has_over_sixteen_modules():
    counts = Counter(source.parent for source in SOURCES)
    assert {folder: count for folder, count in counts.items() if count > 16} == {}


def test_only_the_registry_and_the_list_of_commands_name_a_game():
    shared = (source for source in SOURCES if not A_GAME.search(str(source)))
    naming = {source.as_posix() for source in shared if A_GAME.search(text_of(source))}
    assert naming == {"engine/games/__init__.py", "cli/__init__.py"}


def test_every_game_has_the_same_file_names():
    wanted = {"game", "puzzle", "rules", "state", "views", "setter", "career", "classroom"}
    for name in REGISTRY:
        assert wanted <= {path.stem for path in (PACKAGE / "engine/games" / name).iterdir()}, name


def test_untyped_json_stays_at_the_edge():
    untyped = [
        f"{source}: {node.name}"
        for source in SOURCES
        if source.suffix == ".py" and UNTYPED.search(text_of(source))
        for node in ast.walk(ast.parse(text_of(source)))
        if isinstance(node, ast.FunctionDef)
        and node.returns
        and UNTYPED.search(ast.unparse(node.returns))
    ]
    assert len(untyped) <= 10, untyped
