"""Says where the compiler reads and writes, reports its progress, and caches its slow stages."""

import ast
import functools
import hashlib
import inspect
import pickle
import sys
import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

PROJECT = Path(__file__).parents[2]
DATA = PROJECT / "data"
CACHE = PROJECT / ".cache"

_STARTED = time.monotonic()

P = ParamSpec("P")
T = TypeVar("T")


def progress(text: str) -> None:
    minutes, seconds = divmod(int(time.monotonic() - _STARTED), 60)
    print(f"{minutes:2}:{seconds:02}  {text}", file=sys.stderr, flush=True)


def cached(stage: Callable[P, T]) -> Callable[P, T]:
    """Keep a slow stage's result until its module's code, its arguments or the pins change."""

    @functools.wraps(stage)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        code = _code_of(Path(inspect.getfile(stage)))
        pins = tomllib.loads((DATA / "sources.toml").read_text("utf-8"))
        key = hashlib.sha256(repr((code, pins, args, kwargs)).encode()).hexdigest()[:16]
        path = CACHE / "stages" / f"{stage.__name__}-{key}.pickle"
        if not path.exists():
            progress(f"working out {stage.__name__.replace('_', ' ')} (kept for next time)")
            replace(path, pickle.dumps(stage(*args, **kwargs)))
        return cast(T, pickle.loads(path.read_bytes()))

    return run


def _code_of(module: Path) -> str:
    """Return a module's code without imports or prose, so that rewording it keeps the cache."""
    tree = ast.parse(module.read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            body = node.body[1:] if ast.get_docstring(node) else node.body
            node.body = [part for part in body if not isinstance(part, ast.Import | ast.ImportFrom)]
    return ast.unparse(tree)


def replace(path: Path, content: bytes) -> None:
    """Write a file by renaming a draft. Overwriting a mapped lexicon would crash its readers."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
