"""`python -m bot` is `cutcard`."""

import sys

from bot.cli import main

sys.exit(main())
