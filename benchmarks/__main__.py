"""Runs the benchmarks named on the command line, or all, and prints a Markdown table."""

import sys
from importlib import import_module

MODULES = ("startup", "puzzles", "routes", "trimtram", "server", "growth", "term")


def main(names: list[str]) -> int:
    if unknown := set(names) - set(MODULES):
        sys.exit(f"No benchmark is called {unknown.pop()}. Choose from {', '.join(MODULES)}.")
    print("| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = 0
    for name in names or MODULES:
        for *cells, met in import_module(f"benchmarks.{name}").figures():
            print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |", flush=True)
            missed += not met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
