"""Makes the word pools that depend on the compiled lexicon.

Each game that needs a pool has a module here. Its `COMMAND` says which command runs it, and its
`write_pools()` writes the files and returns a sentence for each pool that is too small.
"""

import importlib
import pkgutil
import sys


def run(command: str) -> None:
    """Write the pools that belong to a command, and exit with an error if any is too small."""
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    chosen = [module for module in modules if command == module.COMMAND]
    if shortages := [text for module in chosen for text in module.write_pools()]:
        sys.exit("\n".join(shortages))
