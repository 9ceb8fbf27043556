"""`python -m arion` is the `arion` command."""

import sys

from arion.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
