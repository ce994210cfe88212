"""Whether text is a list of edges, in columns or with arrows, and reading it as one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from visualizer.formats.graphs import edge_list, edge_notations
from visualizer.formats.graphs.headings import edge_columns, node_columns
from visualizer.formats.grids.cell_table import is_cell
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.json_text import is_object
from visualizer.formats.text.page import Fit
from visualizer.world.limits import MAX_SIDE
from visualizer.world.scene import Scene


def fit(source: Source) -> Fit:
    if is_object(source.text):
        return Fit.NO
    page = source.page
    if edge_notations.find_notation(page.sample) or (page.rows and _names_nodes(page.rows)):
        return Fit.SURE
    if not _could_be_numbered_edges(page.rows):
        return Fit.NO
    if source.reading.directed or len(page.lines) > MAX_SIDE + 2 or _pairs_differ(page.rows):
        return Fit.LIKELY
    return Fit.POSSIBLE


def read(source: Source) -> Scene:
    page, directed = source.page, bool(source.reading.directed)
    if notation := edge_notations.find_notation(page.sample):
        section, remarks = edge_notations.read_section(page.lines, notation)
        scene = edge_list.from_sections([section], remarks, ",", directed)
    else:
        scene = edge_list.read_lines(page.lines, page.separator or " ", directed)
    return replace(scene, remarks=(*scene.remarks, *page.remarks))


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
