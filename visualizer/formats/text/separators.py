"""What separates the values on a line, and splitting the line there."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from visualizer.errors import InputError
from visualizer.formats.text.decimals import is_number

NOTHING, SPACES = "", " "
MARGIN = " \t,;|"
_SAMPLE_LINES, _SAMPLE_WIDTH = 150, 400
_QUOTED = re.compile(r'"[^"]*"')
_TAB = re.compile(r"(^|[^,;\s]) *\t")  # not the padding after another separator
_MAZE = re.compile(r"[\w #%█.]*[#%█.][\w #%█.]*")


def sample(lines: Sequence[str]) -> list[str]:
    """The starts of the first and last lines that are not blank: enough to tell the form."""
    head = list(islice((i for i, line in enumerate(lines) if line.strip(MARGIN)), _SAMPLE_LINES))
    rest = range(len(lines) - 1, head[-1] if head else len(lines), -1)
    tail = list(islice((i for i in rest if lines[i].strip(MARGIN)), _SAMPLE_LINES))
    return [lines[index][:_SAMPLE_WIDTH] for index in head + tail[::-1]]


def find_separator(lines: Sequence[str]) -> str | None:
    """The separator that most lines use, or None if most are rows of a drawn maze."""
    votes: dict[str | None, float] = defaultdict(float)
    for line in reversed(lines):  # so that a tie goes against the title
        separator, weight = _vote(_QUOTED.sub("text", line))
        votes[separator] += weight
    return max(votes, key=votes.__getitem__, default=None)


def split(line: str, separator: str) -> list[str]:
    """The values on a line, still with the spaces around them."""
    if separator == NOTHING:
        return list(line.strip(MARGIN))
    if separator == SPACES:
        line = " ".join(line.strip(MARGIN).split())
    if '"' not in line:
        return line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"a quoted value cannot be read ({error})") from None


def values(line: str, separator: str) -> list[str]:
    """The values on a line, without the spaces around them or the empty ones at the end."""
    found = list(map(str.strip, split(line, separator)))
    while found and not found[-1]:
        found.pop()
    return found


def _vote(line: str) -> tuple[str | None, float]:
    """The separator that one line suggests, and how strongly. A title could be anything."""
    inner = line.strip(MARGIN)
    searched = inner if len(inner) > 1 else line
    if _TAB.search(searched):
        return "\t", 1
    for separator in ";,|":
        if separator in searched:
            return separator, 1
    words = inner.split()
    numbers = list(map(is_number, words))
    is_cell = [
        number or (len(w) == 1 and w.isalpha()) for w, number in zip(words, numbers, strict=True)
    ]
    if len(words) > 1 and all(is_cell):
        # "A   B" is a row of a maze, but "A B" is an edge.
        return (SPACES, 1) if any(numbers) or "  " not in inner else (None, 0.3)
    if (
        len(words) > 2
        and numbers[-1]
        and not any(set(word) & set("#%█") or word == "." for word in words)
    ):
        return SPACES, 1
    if _MAZE.fullmatch(inner) and not re.search(r"[a-z]{3}", inner):
        return None, 1
    if len(words) == 1 and re.search("[01]", inner) and not re.search(r"[a-z]{3}", inner):
        return NOTHING, 1
    return (SPACES if len(words) == 2 else None), 0.3
