"""Edges written in a notation rather than in columns: with arrows, or as networkx lists them."""

import re
from collections.abc import Sequence

from visualizer.errors import InputError
from visualizer.formats.graphs.edge_sections import COMMENTS, Row, Section
from visualizer.formats.messages import quoted, skipped

_NAME = r"\w[\w.'’-]*?"
# "0 -> 1, 2" lists neighbours, so a comma after a digit does not lead to a cost.
_ARROW = re.compile(
    rf"(?P<tail>{_NAME}) *(?P<arrow>-?->|→|<->|↔|--| - ) *(?P<head>{_NAME})"
    r"(?:(?:(?<!\d),|[ \t:])[ \t]*(?:cost )?(?P<cost>[+-]?[\d.][^\s;]*))?;?"
)
_NETWORKX = re.compile(
    r"(?P<tail>[^\s,{]+)(?P<arrow>[\s,])(?P<head>[^\s,{]+)[\s,]\{(?=['}])"
    r"(?:.*'weight': (?P<cost>[^,}]+)|.*'(?:length|cost|distance)': (?P<length>[^,}]+))?.*\}"
)
_HEADINGS = "from", "to", "cost", "directed"


def find_notation(sample: Sequence[str]) -> re.Pattern[str] | None:
    for notation in _ARROW, _NETWORKX:
        if sum(bool(notation.fullmatch(line.strip())) for line in sample) > len(sample) / 2:
            return notation
    return None


def read_section(lines: Sequence[str], notation: re.Pattern[str]) -> tuple[Section, list[str]]:
    """The edges as the columns that they would otherwise be written in, and any remarks."""
    section = Section({role: place for place, role in enumerate(_HEADINGS)}, _HEADINGS)
    left_out = []
    for index, line in enumerate(map(str.strip, lines)):
        if edge := notation.fullmatch(line):
            cost = edge["cost"] or edge.groupdict().get("length") or ""
            one_way = edge["arrow"] in ("->", "-->", "→")
            section.rows.append(Row(index + 1, [edge["tail"], edge["head"], cost, str(one_way)]))
        elif line.startswith(COMMENTS) or (line and not section.rows and _is_title(line)):
            left_out.append(index)
        elif line:
            raise InputError(f"line {index + 1}: {quoted(line)} is not written as the other edges")
    return section, skipped(lines, left_out)


def _is_title(line: str) -> bool:
    return not re.search(r"[{→↔]|->|<-|--| - ", line)
