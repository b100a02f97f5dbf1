"""`python -m wordgames`, for when the `wordgames` script is not on the path."""

import sys

from wordgames.cli import main

sys.exit(main())
