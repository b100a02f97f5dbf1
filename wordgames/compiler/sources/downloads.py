"""Fetches, checks and unpacks the sources that data/sources.toml pins."""

import contextlib
import functools
import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import IO, NamedTuple

from wordgames.compiler.workspace import CACHE, DATA, progress
from wordgames.engine.core.errors import Mistake

MODEL_FILES = "config.json model.safetensors tokenizer.json tokenizer_config.json vocab.txt"


class Source(NamedTuple):
    registry: str
    package: str
    file: str
    sha256: str
    keep: Sequence[str] = ()
    revision: str = ""


def pins() -> dict[str, Source]:
    table = tomllib.loads((DATA / "sources.toml").read_text("utf-8"))
    return {name: Source(**fields) for name, fields in table.items()}


@functools.cache
def folder(name: str) -> Path:
    """Return the folder of a source's files, which are fetched and unpacked on first use."""
    source = pins()[name]
    if not source.keep:
        return obtain(source, CACHE / "sources").parent
    target = CACHE / "unpacked" / f"{name}-{source.sha256[:12]}"
    if not target.exists():
        archive = obtain(source, CACHE / "sources")
        progress(f"unpacking {source.file}")
        draft = target.with_suffix(".part")
        draft.mkdir(parents=True, exist_ok=True)
        for member, content in _members(archive):
            if any(fnmatch(member, pattern) for pattern in source.keep):
                (draft / Path(member).name).write_bytes(content.read())
        draft.rename(target)
    return target


def obtain(source: Source, store: Path) -> Path:
    """Return the source's file in `store`. Fetch it if it is absent, and check its pin."""
    path = store / source.file
    if not path.exists():
        progress(f"fetching {source.package} from {source.registry}")
        _fetch(source, path)
    if not path.exists():
        raise Mistake(
            f"{source.file} is missing, and {_client(source)[0]} could not fetch it. "
            f"Download {source.package} from {source.registry} and save it as {path}."
        )
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != source.sha256:
            raise Mistake(f"{path} is not the pinned file. Delete it and build again.")
    return path


def _client(source: Source) -> list[str]:
    """Return the command that downloads a source into the current folder."""
    arguments = {
        "PyPI": f"pip download --no-deps {source.package}",
        "Debian": f"apt-get download {source.package}",
        "conda-forge": "micromamba create --yes --download-only --no-deps --root-prefix . "
        f"--name source --channel conda-forge {source.package}",
        "Hugging Face": f"hf download {source.package} {MODEL_FILES} "
        f"--revision {source.revision} --local-dir .",
    }
    return arguments[source.registry].split()


def _fetch(source: Source, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        settings = {**os.environ, "PATH": search, "CONDA_PKGS_DIRS": scratch}
        with contextlib.suppress(OSError):  # no such client here: `obtain` says what to do
            subprocess.run(_client(source), cwd=scratch, env=settings, check=False)
        for found in Path(scratch).rglob(path.name):
            # A model is a folder of files; any other source is one archive.
            for file in [found] if source.keep else found.parent.glob("[!.]*"):
                shutil.move(file, path.parent / file.name)


def _members(archive: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """Yield the name and content of each file in a wheel, tarball, conda or Debian package."""
    if archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            yield from ((name, wheel.open(name)) for name in wheel.namelist())
        return
    with _tarball(archive) as stream, tarfile.open(fileobj=stream, mode="r|*") as tar:
        for member in tar:
            if member.isfile() and (content := tar.extractfile(member)):
                yield member.name, content


def _tarball(archive: Path) -> IO[bytes]:
    if archive.suffix == ".conda":
        import zstandard

        package = zipfile.ZipFile(archive)
        payload = next(name for name in package.namelist() if name.startswith("pkg-"))
        stream: IO[bytes] = zstandard.ZstdDecompressor().stream_reader(package.open(payload))
        return stream
    if archive.suffix == ".deb":  # an `ar` archive, whose last member follows a 60-byte header
        data = archive.read_bytes()
        return io.BytesIO(data[data.index(b"data.tar.xz") + 60 :])
    return archive.open("rb")
