"""A text file as lines and values, before anyone knows what kind of map it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from visualizer.formats.text import bracketed
from visualizer.formats.text.separators import find_separator, sample, values

if TYPE_CHECKING:
    from visualizer.formats.source import Source

HEAD = 4000  # characters, room for a title above a signature
_MARKDOWN_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


class Fit(IntEnum):
    """How well a kind of map explains a file."""

    NO = 0
    POSSIBLE = 1  # taken if the endpoints rule out what is likelier
    LIKELY = 2  # if two kinds are, the user is asked
    SURE = 3


class _Body(NamedTuple):
    lines: Sequence[str]
    remarks: list[str]
    is_list: bool


@dataclass(frozen=True)
class Page:
    """Each row of a list in brackets is a line, and a Markdown table has lost its borders."""

    source: "Source"

    @cached_property
    def _body(self) -> _Body:
        text = self.source.text
        if opening := bracketed.SIGNATURE.search(text[:HEAD]):
            return _Body(*bracketed.unwrap(text, opening.start("list")), is_list=True)
        lines = self.source.lines
        if _is_ruled_table(sample(lines)):
            lines = list(map(_without_borders, lines))
        return _Body(lines, [], is_list=False)

    @property
    def lines(self) -> Sequence[str]:
        return self._body.lines

    @property
    def remarks(self) -> list[str]:
        return self._body.remarks

    @property
    def is_list(self) -> bool:
        return self._body.is_list

    @cached_property
    def sample(self) -> list[str]:
        return sample(self.lines)

    @cached_property
    def separator(self) -> str | None:
        """None if the lines are a drawing."""
        return find_separator(self.sample)

    @cached_property
    def rows(self) -> list[list[str]]:
        """The values on those lines of the sample that have several."""
        if not self.separator:
            return []
        return [found for line in self.sample if len(found := values(line, self.separator)) > 1]


def _is_ruled_table(lines: Sequence[str]) -> bool:
    """A maze of dashes and bars has rules too, but with gaps in them, and hardly any values."""
    rules = list(filter(_MARKDOWN_RULE.fullmatch, lines))
    if not rules or any(re.search(r"\|\s+\|", rule) for rule in rules):
        return False
    rows = [line for line in lines if "|" in line and line not in rules]
    filled = sum(bool(row.strip("|-+_ \t")) for row in rows)
    return filled > len(rows) / 2 and find_separator(lines) == "|"


def _without_borders(line: str) -> str:
    return "" if _MARKDOWN_RULE.fullmatch(line) else line.strip().removeprefix("|")


def are_mostly_edges(rows: Sequence[Sequence[str]]) -> bool:
    """Whether few would be loops or repeated edges, as the rows of a narrow matrix would."""
    return len({(row[0], row[1]) for row in rows if row[0] != row[1]}) > 0.75 * len(rows)
