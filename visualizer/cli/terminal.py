"""Writing to standard output and standard error, whatever they turn out to be."""

import errno
import json
import os
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO

from visualizer.errors import InputError
from visualizer.formats.messages import printable
from visualizer.formats.source import cause

_WORTH_SHOWING = 0.4  # seconds
_IN_ASCII = str.maketrans(
    {"×": "x", "…": "...", "←": "<", "→": "->", "∞": "inf", "√": "sqrt ", "█": "#", "–": "-"}
)


def say(text: str, end: str = "\n") -> None:
    """Print for a person, in whatever letters the terminal has."""
    _write(sys.stdout, readable(text + end, sys.stdout))


def say_document(text: str) -> None:
    """Print for a file or a program: in UTF-8, so that no name is changed."""
    if sys.stdout and not sys.stdout.isatty() and hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")
        _write(sys.stdout, text)
    else:
        say(text, end="")


def say_json(value: object) -> None:
    _write(sys.stdout, json.dumps(value) + "\n")


def warn(*messages: str) -> None:
    with suppress(InputError, BrokenPipeError):  # there is nowhere left to report that
        _write(sys.stderr, readable("".join(f"{message}\n" for message in messages), sys.stderr))


def is_interactive() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())


def readable(text: str, stream: TextIO | None) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    encoding = getattr(stream, "encoding", None) or "utf-8"
    if encoding.lower().startswith("utf"):
        return text
    return text.translate(_IN_ASCII).encode(encoding, "backslashreplace").decode(encoding)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        raise BrokenPipeError
    try:
        # In pieces, because one huge write can end early on a closed pipe without an error.
        for first in range(0, len(text), 4096):
            stream.write(text[first : first + 4096])
        stream.flush()
    except OSError as error:
        # Python flushes again as it exits, and would complain a second time.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            raise BrokenPipeError from None
        raise InputError(f"cannot write the output: {cause(error)}") from None


def columns(rows: Iterable[Sequence[str]], numeric: Collection[int] = ()) -> str:
    """Rows of text in aligned columns, with the numeric ones to the right."""
    aligned = [
        [
            text.rjust(width) if place in numeric else text.ljust(width)
            for width in [max(map(len, column))]
            for text in column
        ]
        for place, column in enumerate(zip(*rows, strict=True))
    ]
    return "\n".join("  ".join(row).rstrip() for row in zip(*aligned, strict=True))


def duration(seconds: float) -> str:
    """
    >>> duration(0.00123), duration(12.34)
    ('1.2 ms', '12.34 s')
    """
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """A function to call with the share of the work that is done, if that is known.

    Only a terminal shows it, and only once the work has taken a moment.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda share: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    parts = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = Progress(*parts, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(escape(readable(title, sys.stderr)), total=None)
    timer = threading.Timer(_WORTH_SHOWING, bar.start)
    timer.start()
    try:
        yield lambda share: bar.update(task, completed=share, total=1)
    finally:
        timer.cancel()
        timer.join()
        if bar.live.is_started:
            bar.stop()
