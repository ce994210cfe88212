"""Edges as networkx lists them: two names and a dict of attributes."""

import re
from collections.abc import Sequence

from visualizer.errors import InputError
from visualizer.formats.graphs.typed.edge_sections import EdgeRow, Section
from visualizer.formats.graphs.typed.headings import edge_columns
from visualizer.formats.graphs.typed.words import COMMENTS
from visualizer.formats.messages import quoted, skipped

_EDGE = re.compile(r"([^\s,{:]+)[\s,]([^\s,{:]+)[\s,](\{(?=['}]).*\})")
_NUMBER = re.compile(r"'(\w+)': (?:np\.\w+\()?([-+\d][^,})]*|inf|nan)")


def are_in(sample: Sequence[str]) -> bool:
    return sum(bool(_EDGE.fullmatch(line.strip())) for line in sample) > len(sample) / 2


def read_section(lines: Sequence[str]) -> tuple[Section, list[str]]:
    """The edges as the columns that they would otherwise be written in, and any remarks."""
    edges, left_out = [], []
    for index, line in enumerate(map(str.strip, lines)):
        if edge := _EDGE.fullmatch(line):
            edges.append((index + 1, edge[1], edge[2], dict(_NUMBER.findall(edge[3]))))
        elif line.startswith(COMMENTS) or (line and not edges and "{" not in line):
            left_out.append(index)
        elif line:
            raise InputError(f"line {index + 1}: {quoted(line)} is not written as the other edges")
    keys = list(dict.fromkeys(key for *_, numbers in edges for key in numbers))[:20]
    rows = [
        EdgeRow(n, [tail, head, *(given.get(k, "") for k in keys)])
        for n, tail, head, given in edges
    ]
    headings = ["from", "to", *keys]
    return Section(edge_columns(headings) or {}, headings, rows), skipped(lines, left_out)
