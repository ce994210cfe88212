"""Whether text is a list of edges, and reading it as one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.programs import program
from visualizer.formats.graphs.typed import adjacency, adjacency_fit, edge_list, networkx_lines
from visualizer.formats.graphs.typed.counts import take_counts
from visualizer.formats.graphs.typed.edge_sections import read_sections
from visualizer.formats.graphs.typed.headings import edge_columns, node_columns
from visualizer.formats.graphs.typed.statements import is_large_grid, take_statements
from visualizer.formats.grids.cell_table import is_cell
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.json_text import is_object
from visualizer.formats.text.page import Fit, Page, are_mostly_edges
from visualizer.formats.text.separators import sample
from visualizer.world.limits import MAX_SIDE
from visualizer.world.scene import Scene

# "(A, B, 5)", "(A, B): 5", "A B: 5" and "A B 5 km"
_PUNCTUATED = re.compile(
    r"^(?=.*[(:=]|.* km$)\s*\(?(\w+)[, ] *(\w+)\)?(?: *[:=, ] *([\d.]+)(?: km)?)?\)?[,;]?\s*$"
)
_WORDS_AND_COST = re.compile(r"\s*(?:[^\W\d][\w.'-]* +){2,8}[\d.]+\s*")
_MOST_MENDED = 5000  # lines


def fit(source: Source) -> Fit:
    if is_object(source.text):
        return Fit.NO
    try:
        if adjacency_fit.has_doubtful_chains(source):
            return Fit.LIKELY
        page, details = _edge_lines(source)
    except InputError:
        return Fit.LIKELY
    if networkx_lines.are_in(page.sample) or (page.rows and _names_nodes(page.rows)):
        return Fit.SURE
    if not _could_be_numbered_edges(page.rows):
        return Fit.NO
    if details.start is not None:
        return Fit.SURE
    if (
        details.remarks
        or source.reading.directed is not None
        or len(page.lines) > MAX_SIDE + 2
        or _pairs_differ(page.rows)
    ):
        return Fit.LIKELY
    return Fit.POSSIBLE


def read(source: Source) -> Scene:
    if program.holds_graph(source) or adjacency_fit.is_marked(source):
        return adjacency.read(source)
    page, details = _edge_lines(source)
    if networkx_lines.are_in(page.sample):
        section, remarks = networkx_lines.read_section(page.lines)
        sections, separator = [section], ","
    else:
        sections, remarks = read_sections(page.lines, separator := page.separator or " ")
    scene = edge_list.from_sections(source, sections, separator)
    scene = details.added_to(replace(scene, remarks=(*scene.remarks, *remarks, *page.remarks)))
    is_stated = any(map(edge_list.states_directions, sections))
    return directions.directed(source, scene, "stated" if is_stated else "pairs", details.directed)


def _edge_lines(source: Source) -> tuple[Page, Details]:
    """The page without the lines that say something else."""
    page = source.page
    if page.is_list or is_large_grid(page):
        return page, Details()
    lines, details = take_statements(page.lines)
    if sum(bool(_PUNCTUATED.fullmatch(line)) for line in sample(lines)) > len(sample(lines)) / 2:
        lines = [_PUNCTUATED.sub(_as_columns, line) for line in lines]
    if page.separator == " " and len(lines) < _MOST_MENDED:
        lines = _with_spaced_names_quoted(lines)
    take_counts(lines, details)
    if lines == page.lines or not any(map(str.strip, lines)):
        return page, Details()
    return Source(pasted="\n".join(lines)).page, details


def _with_spaced_names_quoted(lines: list[str]) -> list[str]:
    """ "Sibiu Rimnicu Vilcea 80" can be parted in one way, if other lines name Sibiu."""
    rows = {
        at: row
        for at, line in enumerate(lines)
        if _WORDS_AND_COST.fullmatch(line) and (row := line.split())
    }
    known = {name for row in rows.values() if len(row) == 3 for name in row[:2]}
    spaced = [at for at, row in rows.items() if len(row) > 3]
    lines = list(lines)
    for at in spaced * 2 if len(spaced) < len(rows) / 2 else ():
        *names, cost = rows[at]
        ways = [(" ".join(names[:n]), " ".join(names[n:])) for n in range(1, len(names))]
        if len(ways := [way for way in ways if known.intersection(way)]) == 1:
            known.update(ways[0])
            lines[at] = '"{}" "{}" {}'.format(*ways[0], cost)
    return lines


def _as_columns(edge: re.Match[str]) -> str:
    return ",".join(filter(None, edge.groups()))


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
    """Whether the rows look like edges, and not like a narrow matrix of 0s, 1s and two marks."""
    rows = [row for row in rows if all(map(is_cell, row))]
    numbers = (value for row in rows for value in row if is_number(value))
    others = Counter(value for value in numbers if value not in ("0", "1"))
    if not others or others == Counter("23"):
        return False
    return are_mostly_edges(rows)
