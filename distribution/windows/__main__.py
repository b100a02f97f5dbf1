"""Build dist/wordgames-VERSION-windows.zip. `make dist` runs this, and it needs micromamba."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from wordgames import __version__

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
FOR_WINDOWS = ["--python-platform", "windows", "--python-version", "3.12"]
LAUNCHERS = ("Start wordgames.cmd", "wordgames.cmd", "Read me.txt")
# What a server never uses. Python runs without _wmi, which crashes under Wine.
UNUSED = ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "site-packages")
UNUSED_FILES = ("__pycache__", "*.pdb", "_test*", "_tkinter*", "_wmi*", "*.lib", "*.ico")


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch Python for Windows from conda-forge.")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, f"wordgames-{__version__}")
        _add_python(Path(scratch, "conda"), folder)
        _add_packages(Path(scratch, "source"), folder)
        shutil.copytree(PROJECT / "docs", folder / "docs")
        for name in LAUNCHERS:
            (folder / name).write_text((HERE / name).read_text("ascii"), "ascii", newline="\r\n")
        target = _zipped(folder)
    print(f"Wrote {target}, {target.stat().st_size / 10**6:.1f} MB.")


def _add_python(prefix: Path, folder: Path) -> None:
    """Copy what Python needs out of its conda packages, with each package's licences."""
    create = ["micromamba", "create", "-q", "-y", "--no-deps", "--platform", "win-64"]
    pins = ["-c", "conda-forge", "--override-channels", "-f", HERE / "python.txt"]
    _run(*create, "-p", prefix, *pins, CONDA_OVERRIDE_WIN="10")
    python = folder / "python"
    shutil.copytree(prefix / "DLLs", python / "DLLs", ignore=shutil.ignore_patterns(*UNUSED_FILES))
    shutil.copytree(prefix / "Lib", python / "Lib", ignore=shutil.ignore_patterns("__pycache__"))
    for name in UNUSED:
        shutil.rmtree(python / "Lib" / name, ignore_errors=True)
    # Beside python.exe, the libraries are found with nothing added to PATH.
    for file in (prefix / "python.exe", *prefix.glob("*.dll"), *prefix.glob("Library/bin/*.dll")):
        shutil.copy(file, python)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        if licences.exists():
            shutil.copytree(licences, folder / "licences" / package["name"])
        else:
            _name_licence(folder, package["name"], package["license"])


def _add_packages(source: Path, folder: Path) -> None:
    """Install the pinned packages and wordgames, and gather their licences."""
    packages = folder / "python" / "Lib" / "site-packages"
    # A copy, so that building leaves nothing in the checkout and takes nothing stale from it.
    shutil.copytree(PROJECT / "wordgames", source / "wordgames")
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, source)
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--target", packages]
    _run(*install, *FOR_WINDOWS, "-r", HERE / "requirements.txt", source)
    pinned = (HERE / "requirements.txt").read_text("utf-8").lower().replace("-", "_")
    shutil.rmtree(packages / "bin", ignore_errors=True)
    for info in packages.glob("*.dist-info"):
        name, _, version = info.stem.lower().rpartition("-")
        if name != "wordgames" and f"{name}=={version}" not in pinned:
            sys.exit(f"{name} is not pinned. Run `make dist-pins`.")
        (info / "direct_url.json").unlink(missing_ok=True)  # it holds the builder's own path
        _copy_licences(info, name, folder)
    data, ours = PROJECT / "wordgames" / "data", folder / "licences" / "wordgames"
    shutil.copy(data / "CREDITS.md", ours)
    shutil.copytree(data / "licenses", ours / "licenses", dirs_exist_ok=True)


def _copy_licences(info: Path, name: str, folder: Path) -> None:
    files = [
        path
        for path in info.rglob("*")
        if path.is_file() and any(w in path.name.upper() for w in ("LICEN", "COPYING", "NOTICE"))
    ]
    for path in files:
        target = folder / "licences" / name / path.relative_to(info)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    if not files:
        lines = (info / "METADATA").read_text("utf-8").splitlines()
        _name_licence(folder, name, "\n".join(line for line in lines if "License" in line))


def _name_licence(folder: Path, package: str, licence: str) -> None:
    """Record the licence of a package that carries no copy of it."""
    (folder / "licences" / package).mkdir(parents=True)
    text = f"{package} ships no licence file. It declares:\n{licence}\n"
    (folder / "licences" / package / "LICENCE.txt").write_text(text, "utf-8")


def _zipped(folder: Path) -> Path:
    target = PROJECT / "dist" / f"{folder.name}-windows.zip"
    target.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(folder.parent))
    return target


def _run(*command: object, **variables: str) -> None:
    if subprocess.run(list(map(str, command)), env=os.environ | variables, check=False).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main()
