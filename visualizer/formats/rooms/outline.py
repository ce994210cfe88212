"""Finding a drawn maze among the lines of a file, and putting it in one alphabet: + - | and _."""

import math
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_BOX = [chr(code) for code in range(0x2500, 0x2580)]
_HAS_BOX = re.compile("[\u2500-\u257f]")
_QUOTED = re.compile(r"""\s*(?:\[\s*)?(["'])(.*?)(?:\\n)?\1\s*[\]),;+\s]*""")
_TOP = re.compile(r"( *)([-+oO.*#:·•])(?:[-+ A-Zv^↓]|\2)*(?:[-+]|\2)")
_TOP_WITHOUT_POSTS = re.compile(r"( *) (-+)(?: +\2)+")
_TOP_OF_FLOORS = re.compile(r"[ .,]*[A-Zv]?[ .,]*_[ ._,A-Zv]*")
_DOTS = ".:'"  # posts that one drawing may mix
_WORD = re.compile(r"[a-z]{3}")
_HEAD_LINES = 200
_WAYS = {
    "UP": "u",
    "DOWN": "d",
    "LEFT": "l",
    "RIGHT": "r",
    "VERTICAL": "ud",
    "HORIZONTAL": "lr",
}


def _arms(character: str) -> set[str]:
    return set("".join(_WAYS.get(word, "") for word in unicodedata.name(character).split()))


def _plain(character: str) -> str:
    return {"lr": "-", "du": "|"}.get("".join(sorted(_arms(character))), "+")


_PLAIN = str.maketrans(
    {box: _plain(box) for box in _BOX} | dict.fromkeys("–—", "-") | {"\xa0": " "}
)


class Outline(NamedTuple):
    rows: list[str]  # from the left wall to the right one, all equally long
    line_numbers: list[int]
    others: list[int]  # the indices of the lines around it
    has_floors: bool = False  # a room's lower wall is a _ on its own line
    is_boxed: bool = False  # a post shows only where walls meet or end
    is_tight: bool = False  # it had no space for its rooms


def find(given: Sequence[str]) -> Outline | None:
    head = "\n".join(line[:400] for line in given[:_HEAD_LINES])
    is_boxed = bool(_HAS_BOX.search(head))
    if not is_boxed and not ("|" in head and set(head) & set("-_=")):
        return None
    lines = list(map(_bare, given[:_HEAD_LINES]))
    filled = [(index, line.translate(_PLAIN)) for index, line in enumerate(lines) if line]
    for (top, line), (_, below) in pairwise(filled):
        if "|" in below and _TOP_OF_FLOORS.fullmatch(line) and not set("+-") & set(below):
            return _with_floors(list(map(_bare, given)), top)
        if (found := _TOP_WITHOUT_POSTS.fullmatch(line)) and below.find("|") == len(found[1]):
            left, wide = len(found[1]), len(found[2]) + 1
            posts = range(left, max(len(line), below.rfind("|")) + 1, wide)
            return _with_posts(_posts_added(list(map(_bare, given)), posts), top, left, "+", False)
        if (
            "-" in line
            and (found := _TOP.fullmatch(line))
            and ("|" in below or _HAS_BOX.search(lines[top]))
        ):
            lines = list(map(_bare, given))
            return _with_posts(
                lines, top, len(found[1]), found[2], bool(_HAS_BOX.search(lines[top]))
            )
    return None


def _bare(line: str) -> str:
    """It may be a string in a program's list of rows."""
    line = line.replace("=", "-").rstrip() if "+=" in line else line.rstrip()
    found = _QUOTED.fullmatch(line) if line.lstrip("[ \t")[:1] in ('"', "'") else None
    return (found[2].rstrip() if found else line).expandtabs(4)


def _posts_added(lines: list[str], posts: range) -> list[str]:
    """To each line of level walls. One that has none is blank, between two rows of rooms."""
    added = list(lines)
    for index, line in enumerate(lines):
        around = [other for other in lines[max(index - 1, 0) : index + 2] if "|" in other]
        if not line.strip("- ") and (line or len(around) == 2):
            signs = enumerate(line.ljust(posts[-1] + 1))
            added[index] = "".join("+" if at in posts else sign for at, sign in signs)
    return added


def _with_floors(lines: list[str], top: int) -> Outline:
    kept = [top, *(i for i in range(top + 1, len(lines)) if "|" in lines[i])]
    left = min(lines[index].find("|") for index in kept[1:])
    right = max(lines[index].rfind("|") for index in kept[1:])
    return _cut(lines, kept, left, right)._replace(has_floors=True)


def _with_posts(given: list[str], top: int, left: int, post: str, is_boxed: bool) -> Outline:
    right = len(given[top]) - 1
    lines = [line if line.isascii() else line.translate(_PLAIN) for line in given]
    posts = _DOTS if post in _DOTS else post.strip("-")
    as_plus = str.maketrans(dict.fromkeys(posts, "+"))
    lines = [
        line.translate(as_plus)
        if len(line) > right and {line[left], line[right]} <= set(posts)
        else line
        for line in lines
    ]

    def is_drawn(line: str) -> bool:
        part = line[left : right + 1]
        return part[:1] in ("+", "|") or (
            part[:1] == "-" and len(part) > right - left and not _WORD.search(part)
        )

    bottom = max(
        index for index in range(top, len(lines)) if is_drawn(lines[index]) or index == top
    )
    # A blank line is a row of rooms only if it is all that lies between two rows of posts.
    kept = [
        index
        for index in range(top, bottom + 1)
        if lines[index] or all("+" in lines[index + step] for step in (-1, 1))
    ]
    filled = [index for index in kept if lines[index]]
    has_posts = [bool(set(lines[index]) & set("+-")) for index in filled]
    if is_boxed and any(map(all, pairwise(has_posts))):
        return _spread(_cut(given, filled, left, right))
    return _cut(lines, kept, left, right)._replace(is_boxed=is_boxed)


def _cut(lines: list[str], kept: list[int], left: int, right: int) -> Outline:
    rows = [lines[index][left : right + 1].ljust(right + 1 - left) for index in kept]
    others = [
        index for index, line in enumerate(lines) if line and not kept[0] <= index <= kept[-1]
    ]
    return Outline(rows, [index + 1 for index in kept], others)


def _spread(outline: Outline) -> Outline:
    """Where every line is a row of posts, their arms say which walls lie between."""
    down = str.maketrans({box: "|" if "d" in _arms(box) else " " for box in _BOX})
    rows = outline.rows
    posts = {found.start() for row in rows for found in re.finditer(r"[+|]", row.translate(_PLAIN))}
    is_tight = math.gcd(*posts) == 1
    if is_tight:
        wider = str.maketrans(
            {box: box + ("─" if "r" in _arms(box) else " ") for box in _BOX} | {" ": "  "}
        )
        rows = [row.translate(wider).ljust(2 * len(row))[:-1] for row in rows]
    spread = [part for row in rows for part in (row.translate(_PLAIN), row.translate(down))]
    numbers = [number for number in outline.line_numbers for _ in range(2)]
    return Outline(spread[:-1], numbers[:-1], outline.others, is_boxed=True, is_tight=is_tight)
