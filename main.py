"""Start Searchscope from a clone; the installed `searchscope` command is the same program."""

import sys

if __name__ == "__main__":
    from visualizer.cli import main

    sys.exit(main())
