"""The command line. `commands` has a file for each command; the rest is what they share."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from visualizer.collector import SELDOM, collecting
from visualizer.errors import InputError

BAD_INPUT, FAULT, INTERRUPTED, PIPE_CLOSED = 2, 3, 130, 141


@collecting(SELDOM)  # or it is a tenth of the start-up time
def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Whatever goes wrong gets one short message."""
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        status, message = BAD_INPUT, str(error)
    except KeyboardInterrupt:
        status, message = INTERRUPTED, "interrupted"
    except BrokenPipeError:
        status, message = PIPE_CLOSED, "the output was closed before its end"
    except MemoryError:
        status, message = BAD_INPUT, "there is not enough memory for this map and search"
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status = FAULT
        message = f"internal error: {error!r}; set PYTHONDEVMODE=1 to see where"
    with suppress(KeyboardInterrupt):
        from visualizer.cli import terminal

        terminal.warn(f"searchscope: {message}")
    return status


def _run(argv: list[str]) -> int:
    # Imported here, where Ctrl+C is already caught.
    from visualizer.cli import terminal
    from visualizer.cli.commands import parse

    try:
        run, arguments = parse(argv)
    except SystemExit:  # --help or --version has been answered
        terminal.say("", end="")
        return 0
    return run(arguments)
