"""`python -m tests.toy` is `wordgames` with a fourth game, which joins by this one entry."""

import sys

from wordgames.cli import main
from wordgames.engine.games import REGISTRY

REGISTRY["toy"] = "tests.toy"
sys.exit(main())
