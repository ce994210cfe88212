"""Whether text gives each node's neighbours, and is not rather edges or a grid."""

import re
from collections.abc import Sequence
from contextlib import suppress

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.programs import program
from visualizer.formats.graphs.typed.adjacency import chains_are_paths, is_wide, steps_of
from visualizer.formats.graphs.typed.headings import edge_columns, node_columns
from visualizer.formats.graphs.typed.neighbour_lines import (
    Line,
    are_numbered,
    are_pairs,
    is_unbroken,
    split_lines,
    without_titles,
)
from visualizer.formats.graphs.typed.statements import is_large_grid, take_statements
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.page import HEAD, Fit
from visualizer.formats.text.separators import sample

_NAME = re.compile(r"\w")
_DRAWN = re.compile(r"(?!.*[a-z]{3})(?!.*[:>])(?:.*?[#|+%█*]){2}.*")  # a row of a maze
_LINES_LOOKED_AT = 60


def fit(source: Source) -> Fit:
    if program.holds_graph(source):
        return Fit.SURE
    try:
        if is_marked(source):
            return Fit.LIKELY if has_doubtful_chains(source) else Fit.SURE
    except InputError:  # in a line of h, say: reading it will tell
        return Fit.SURE if re.search(r"\w *(->|--) *\w", source.text[:HEAD]) else Fit.NO
    lines, is_whole = _first_lines(source)[:2]
    names = [name for line in lines for name in line.values]
    if lines and not any(line.mark for line in lines) and all(map(_NAME.match, names)):
        with suppress(InputError):
            return _fit_of_rows(lines, is_whole)
    return Fit.NO


def is_marked(source: Source) -> bool:
    """Whether colons or arrows lead from nodes to others."""
    lines, _, details = _first_lines(source)
    marked = [line for line in lines if line.mark and (_NAME.search(line.node) or line.rest)]
    if details.nodes and not any(line.mark for line in lines):
        return not lines
    drawn = sum(bool(_DRAWN.fullmatch(text)) for text in source.page.sample)
    if drawn >= max(len(marked) - 1, 2) and not details.tables:  # a table too may have bars
        return False
    if any(not line.mark and edge_columns(line.values) for line in lines[:2]):
        return False
    if any(n.mark == "=" and ":" in w.gap and not w.is_number for n in marked for w in n.rest):
        return False
    known = {word.text for line in marked for word in line.rest}
    is_usual = len(marked) > len(lines) / 2 or all(n.mark or n.node in known for n in lines)
    return is_usual and any(
        line.is_arrow or is_number(line.node) or not word.is_number
        for line in marked
        for word in line.rest
    )


def _first_lines(source: Source) -> tuple[list[Line], bool, Details]:
    """Enough lines to tell the form, whether they are all, and what other lines say."""
    if source.page.is_list or is_large_grid(source.page) or source.text.lstrip().startswith("{"):
        return [], True, Details()
    texts, details = take_statements(source.lines)
    seen = sample(texts)
    lines = without_titles(split_lines(seen[:_LINES_LOOKED_AT]))
    return lines, len(seen) <= _LINES_LOOKED_AT, details


def _fit_of_rows(lines: Sequence[Line], is_whole: bool) -> Fit:
    """Rows with no colon or arrow, which could also be edges or a grid."""
    nodes = [line.node for line in lines]
    first = lines[0].values
    if len(set(nodes)) < len(nodes) or edge_columns(first) or node_columns(first):
        return Fit.NO
    is_numbered = are_numbered(lines)
    rows = steps_of(lines, is_numbered and bool(are_pairs(lines)) and is_wide(lines), Details())
    arcs = [(node, step.node) for node, row in zip(nodes, rows, strict=True) for step in row]
    heads = {head for _, head in arcs}
    is_tidy = len(set(arcs)) == len(arcs) and sum(a == b for a, b in arcs) <= len(nodes) // 4
    if max(map(len, rows)) < 2 or not is_tidy or (is_whole and heads.isdisjoint(nodes)):
        return Fit.NO
    has_costs = {bool(step.cost) for row in rows for step in row}
    if len(has_costs) > 1:
        return Fit.NO
    is_closed = is_whole and heads <= set(nodes)
    is_ragged = len({len(line.rest) for line in lines}) > 1
    is_lettered = not (is_numbered and all(map(is_number, nodes)))
    if is_lettered and not (is_ragged or is_closed) and any(map(str.isdecimal, heads)):
        return Fit.POSSIBLE  # costs, with letters for the endpoints
    if not is_numbered:
        return Fit.SURE if is_ragged or is_closed or any(has_costs) else Fit.POSSIBLE
    numbers = [int(node) for node in nodes if node.isdecimal()]
    has_gaps = is_whole and not (is_closed or is_unbroken(arcs))
    if numbers != sorted(numbers) or has_gaps:
        return Fit.POSSIBLE
    if (is_ragged and (is_closed or is_wide(lines))) or any(has_costs):
        return Fit.SURE
    return Fit.LIKELY if is_closed or is_ragged else Fit.POSSIBLE


def has_doubtful_chains(source: Source) -> bool:
    return chains_are_paths(_first_lines(source)[0]) is None
