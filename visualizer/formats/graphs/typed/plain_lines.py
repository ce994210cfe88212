"""Splitting many lines of an edge list at once, where none of them needs a closer look."""

import re
from collections.abc import Sequence
from itertools import repeat

from visualizer.formats.graphs.typed.headings import HEADING_WORD


def plain_values(lines: Sequence[str], separator: str) -> list[list[str]] | None:
    """None if any line may be blank, a comment, a title or headings, or has quotes or padding."""
    mark, text = re.escape(separator), "\n".join(lines) + "\n"
    if separator != " ":
        text = text.replace(separator + " ", separator)
    word = rf'[^\s",;|#/%][^\s"{",;|" if separator == " " else mark}]*+'
    value = word if separator == " " else f"{word}(?: {word})*+"
    ends_in_numbers = re.fullmatch(rf"(?:(?:{value}{mark})++[0-9][0-9.]*+\n)++", text)
    if not ends_in_numbers and (
        not re.fullmatch(rf"(?:(?:{value}{mark})++{value}\n)++", text)
        or HEADING_WORD.search(text.replace(separator, " ").replace("\n", "  ").lower())
    ):
        return None
    return list(map(str.split, text[:-1].split("\n"), repeat(separator)))
