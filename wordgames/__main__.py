"""The `wordgames` program. `python -m wordgames` runs it too."""

import gc
import sys


def run() -> None:
    """Run the command line as a process of its own."""
    # Loading makes many objects and no rubbish, so looking for cycles then only delays the start.
    gc.set_threshold(50_000)
    from wordgames.cli import main

    status = main()
    gc.freeze()  # Nor is there any point in looking for them on the way out.
    sys.exit(status)


if __name__ == "__main__":
    run()
