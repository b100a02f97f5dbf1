"""Where the compiler reads and writes, how it reports progress, and its cache."""

import functools
import hashlib
import inspect
import pickle
import sys
import time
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
    """Keep a slow stage's result until its module, its arguments' reprs or the pins change."""

    @functools.wraps(stage)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        code = Path(inspect.getfile(stage)).read_text("utf-8")
        pins = (DATA / "sources.toml").read_text("utf-8")
        key = hashlib.sha256(repr((code, pins, args, kwargs)).encode()).hexdigest()[:16]
        path = CACHE / "stages" / f"{stage.__name__}-{key}.pickle"
        if not path.exists():
            progress(f"working out {stage.__name__.replace('_', ' ')} (kept for next time)")
            replace(path, pickle.dumps(stage(*args, **kwargs)))
        return cast(T, pickle.loads(path.read_bytes()))

    return run


def replace(path: Path, content: bytes) -> None:
    """Write a file by rename: overwriting a mapped lexicon would crash its readers."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
