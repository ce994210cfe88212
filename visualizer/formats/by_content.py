"""Choosing the reader for text by what it looks like."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from visualizer.errors import InputError
from visualizer.formats.graphs import edge_list, edge_notations, graphml
from visualizer.formats.graphs.headings import edge_columns, node_columns
from visualizer.formats.grids import matrix, moving_ai, ros, scenario, text_grid
from visualizer.formats.grids.cell_table import is_cell
from visualizer.formats.messages import located
from visualizer.formats.scenes import scene_file
from visualizer.formats.source import Source
from visualizer.formats.text import bracketed
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.separators import NOTHING, find_separator, sample, values
from visualizer.world.limits import MAX_SIDE
from visualizer.world.scene import Scene

_SIGNED = (
    (graphml.SIGNATURE, graphml.read),
    (scene_file.SIGNATURE, scene_file.read),
    (moving_ai.SIGNATURE, moving_ai.read),
    (scenario.SIGNATURE, scenario.read),
    (ros.SIGNATURE, ros.read),
)
_RULED = re.compile(r"\s*\+(-+\+| +\+){2,}\s*")
_NEIGHBOURS = re.compile(r"\s*[^\W\d]\w*:( +[^\W\d]\w*,?)*\s*")
_MARKDOWN_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_HEAD = 4000  # characters, room for a title above the signature


def read(source: Source) -> Scene:
    head = source.text[:_HEAD]
    for signature, reader in _SIGNED:
        if signature.search(head):
            return reader(source)
    if opening := bracketed.SIGNATURE.search(head):
        rows, remarks = bracketed.unwrap(source.text, opening.start("list"))
        with located("with each row of the list as a line"):
            return _with_remarks(_read_lines(rows, source), remarks)
    return _read_lines(source.lines, source)


def _read_lines(lines: Sequence[str], source: Source) -> Scene:
    seen = sample(lines)
    if sum(bool(_RULED.fullmatch(line)) for line in seen) > 1:
        raise InputError("walls drawn with + - | are not read: a wall is a whole cell, #")
    if notation := edge_notations.find_notation(seen):
        section, remarks = edge_notations.read_section(lines, notation)
        return edge_list.from_sections([section], remarks, ",", source.directed)
    if sum(bool(_NEIGHBOURS.fullmatch(line)) for line in seen) > max(1, len(seen) * 0.75):
        raise InputError("adjacency lists are not read: list the edges as from,to,cost")
    separator = find_separator(seen)
    if separator == "|" and any(map(_MARKDOWN_RULE.fullmatch, seen)):
        lines = list(map(_without_borders, lines))
        seen = sample(lines)
    if separator is None:
        return text_grid.read_lines(lines)
    if separator == NOTHING:
        return matrix.read_lines(lines, separator, source.wall)
    rows = [found for line in seen if len(found := values(line, separator)) > 1]
    if _names_nodes(rows):
        return edge_list.read_lines(lines, separator, source.directed)
    if not _could_be_numbered_edges(rows):
        return matrix.read_lines(lines, separator, source.wall)
    if source.wall is None and (
        source.directed or len(lines) > MAX_SIDE + 2 or _pairs_differ(rows)
    ):
        scene = edge_list.read_lines(lines, separator, source.directed)
        return _with_remarks(scene, ["If this is a matrix of cells instead, give --wall 0."])
    scene = matrix.read_lines(lines, separator, source.wall)
    return _with_remarks(scene, ["If these are edges instead, add the first line from,to,cost."])


def _without_borders(line: str) -> str:
    return "" if _MARKDOWN_RULE.fullmatch(line) else line.strip().removeprefix("|")


def _names_nodes(rows: Sequence[list[str]]) -> bool:
    """Whether there are the headings of an edge list, or most rows begin with two names."""
    if any(edge_columns(row) or node_columns(row) for row in rows if not is_number(row[-1])):
        return True
    if any({"#", "."} & set(row) and all(map(is_cell, row)) for row in rows):
        return False
    if len(rows) > 1 and len(rows[0]) < len(rows[-1]) and all(map(is_cell, rows[1])):
        rows = rows[1:]  # a short title must not tip the balance
    edges = [row for row in rows if _begins_with_names(row)]
    listed_first = {row[0] for row in rows if not _begins_with_names(row)}
    follow_nodes = any(set(row[:2]) <= listed_first for row in edges)
    return follow_nodes or len(edges) > len(rows) / 2


def _begins_with_names(row: list[str]) -> bool:
    first, second = row[:2]
    if not all(map(is_cell, row)):  # a word, which may also be the label of a row of cells
        return bool(first) and (len(row) == 2 or not is_cell(second) or second.isalpha())
    return len(row) <= 3 and first != second and all(len(n) == 1 and n.isalpha() for n in row[:2])


def _could_be_numbered_edges(rows: Sequence[list[str]]) -> bool:
    """Whether the rows are two whole numbers and a cost. A letter that recurs may be a node too."""
    rows = [row for row in rows if all(map(is_cell, row))]
    if not rows or any(len(row) > 3 or not all(map(is_number, row[2:])) for row in rows):
        return False
    others = [name for row in rows for name in row[:2] if not edge_list.NUMBERED.fullmatch(name)]
    return not others or (all(map(str.isalpha, others)) and len(set(others)) < len(others))


def _pairs_differ(rows: Sequence[list[str]]) -> bool:
    """Whether few rows would be loops or repeated edges, as they would in a narrow matrix."""
    rows = [row for row in rows if all(map(is_cell, row))]
    numbers = (value for row in rows for value in row if is_number(value))
    others = Counter(value for value in numbers if value not in ("0", "1"))
    if not others or others == Counter("23"):
        return False
    return len({(row[0], row[1]) for row in rows if row[0] != row[1]}) > 0.75 * len(rows)


def _with_remarks(scene: Scene, remarks: Sequence[str]) -> Scene:
    return replace(scene, remarks=(*scene.remarks, *remarks))
