"""Names, numbers and arrows on a line of a graph that a person typed."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from visualizer.formats.text.decimals import is_number

COMMENTS = ("#", "//", "% ")
ARROW = r"<-{1,3}>|<=>|↔|-{1,3}>|=>|→|<--?|←|-{2,3}|—|(?<=\s)[-–](?=\s)"
QUOTED = r'"(?:[^"\\]|\\.)*"' r"|(?<!\w)'[^']*'(?!\w)"
_WORD = re.compile(rf'({QUOTED})|{ARROW}|((?:\w++|(?!{ARROW})[^\s,;:=()\[\]{{}}|"])+)')
_REMARK = re.compile(rf"({QUOTED})|\s(?:#|//)\s.*")


class Word(NamedTuple):
    text: str
    gap: str  # the punctuation before it, or a space
    is_quoted: bool = False

    @property
    def is_number(self) -> bool:
        return not self.is_quoted and is_number(self.text)


def words(text: str) -> list[Word]:
    """
    >>> [(word.gap, word.text) for word in words('(B, 2) -> "C, D" 3')]
    [('(', 'B'), (',', '2'), (')->', 'C, D'), (' ', '3')]
    """
    found, end = [], 0
    for match in _WORD.finditer(text):
        if match[1] or match[2]:
            gap = "".join(text[end : match.start()].split()) or " "
            name = _unquoted(match[1]) if match[1] else usual_spelling(match[2])
            found.append(Word(name, gap, bool(match[1])))
            end = match.end()
    return found


def phrases(text: str) -> list[str]:
    """The names in a list, which may have spaces in them."""
    found: list[str] = []
    for word in words(text):
        if found and word.gap == " " and not word.is_quoted:
            found[-1] += f" {word.text}"
        else:
            found.append(word.text)
    return found


def without_comment(line: str) -> str:
    if (line := line.strip()).startswith(COMMENTS):
        return ""
    return _REMARK.sub(r"\1", line).strip() if "#" in line or "//" in line else line


def usual_spelling(name: str) -> str:
    """One spelling for names that look the same: é as one character, and ordinary spaces."""
    return name if name.isascii() else unicodedata.normalize("NFC", name).replace("\xa0", " ")


def _unquoted(text: str) -> str:
    with suppress(ValueError):
        return str(json.loads(text))
    return text[1:-1]
