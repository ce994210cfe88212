"""Reads an adjacency matrix: with or without labels, a size, endpoints and a last row of h."""

import math
import re
from collections.abc import Sequence

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.matrix_table import (
    BLANK,
    JUDGED,
    Table,
    cost_of,
    find_table,
    is_entry,
)
from visualizer.formats.graphs.typed.stated_tables import numbers_in
from visualizer.formats.graphs.typed.statements import take_statements
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number, read_numbers
from visualizer.formats.text.page import Fit
from visualizer.formats.text.separators import values
from visualizer.world.arrays import Floats
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Graph
from visualizer.world.limits import MAX_COST, MAX_SIDE
from visualizer.world.scene import Scene

_STANDS_FOR_INFINITY = re.compile(r"9{3,}|10{4,}|2147483647|32767|65535")


def fit(source: Source) -> Fit:
    if source.page.separator is None:
        return Fit.NO
    lines = source.page.lines if source.page.is_list else take_statements(source.page.lines)[0]
    if not (table := find_table(lines)):
        return Fit.SURE if _repeats_labels(source.page.rows) else Fit.NO
    size = min(len(table.rows), JUDGED)
    is_named = bool(table.heading) and not all(map(is_number, table.heading))
    if is_named and table.has_row_labels:
        is_numeric = not any(math.isnan(cost_of(table.cells(row)[row])) for row in (0, 1))
        is_numeric &= any(is_number(cell) for row in (0, 1) for cell in table.cells(row))
        return Fit.SURE if is_numeric else Fit.NO
    corner = []
    for row in range(size):
        corner.append(list(map(cost_of, table.cells(row)[:size])))
        if corner[row][row] not in (0, math.inf, BLANK) or any(map(math.isnan, corner[row])):
            return Fit.NO
    numbers = np.array(corner)
    joined = (numbers > 0) & (numbers < math.inf)
    if not joined.any() or size < 2:
        return Fit.NO
    has_words = any(len(label) > 1 and not is_number(label) for label in table.labels)
    if has_words or table.below:
        return Fit.SURE
    has_no_stray = (joined | joined.T).any(axis=0).all() or size < len(table.rows)
    # A maze of 0s and 1s often has an open diagonal, but is seldom its own mirror image.
    is_mirrored, has_costs = np.array_equal(numbers, numbers.T), (numbers[joined] > 3).any()
    if size > 2 and ((is_mirrored and has_costs) or (has_no_stray and (is_mirrored or has_costs))):
        return Fit.LIKELY
    return Fit.POSSIBLE if has_no_stray or source.reading.ends else Fit.NO


def _repeats_labels(rows: Sequence[list[str]]) -> bool:
    """Whether the names along the top come again down the side, though the shape is wrong."""
    top = [name for name in rows[0][1:] if not is_entry(name)] if len(rows) > 2 else []
    return len(top) > 1 and not rows[0][0] and top[:2] == [row[0] for row in rows[1:3]]


def read(source: Source) -> Scene:
    page = source.page
    lines, details = (page.lines, Details()) if page.is_list else take_statements(page.lines)
    if not (table := find_table(lines)):
        raise InputError(
            "an adjacency matrix has as many columns as rows, and the same labels on both, "
            f"for up to {MAX_SIDE:,} nodes"
        )
    numbers = np.array([_read_row(table, row) for row in range(len(table.rows))])
    names = table.labels or [str(node) for node in range(len(numbers))]
    if table.heading and table.heading != names:
        numbers = numbers[:, [table.heading.index(name) for name in names]]
    names = _read_margins(table, names, lines, details)
    scene = from_matrix(numbers, names)
    if not any(any(table.cells(row)[:row]) for row in range(len(names))) or not any(
        any(table.cells(row)[row + 1 :]) for row in range(len(names))
    ):  # half of it is left blank, as in a road atlas
        return directions.directed(source, details.added_to(scene), "two-way", details.directed)
    return directions.directed(source, details.added_to(scene), "listed", details.directed)


def from_matrix(numbers: Floats, names: Sequence[str]) -> Scene:
    """Infinity or -1 is no edge. So is 0, unless the matrix has one of those to say it."""
    if len(set(names)) < len(names):
        raise InputError("two rows of the matrix have the same label")
    apart = ~np.eye(len(numbers), dtype=bool)
    missing = (numbers == math.inf) | (numbers == -1)
    remark = "Read as an adjacency matrix, from row to column"
    most = numbers.max()
    if most < 1e19 and _STANDS_FOR_INFINITY.fullmatch(f"{most:.0f}") and not missing.any():
        missing, remark = numbers == most, f"{remark}, in which {most:.0f} is no edge"
    if not (missing & apart).any():
        missing |= numbers == 0
    elif np.count_nonzero((numbers == 0) & apart) > np.count_nonzero(missing & apart):
        raise InputError(
            f"0 could be no edge, or an edge that costs nothing, as {numbers[missing][0]:.0f} is "
            "no edge too: write all missing edges alike"
        )
    missing |= numbers == BLANK
    tails, heads = np.nonzero(~missing & (apart | (numbers != 0)))
    costs = numbers[tails, heads]
    for wrong in np.flatnonzero(~((costs >= 0) & (costs <= MAX_COST))).tolist():
        ends = f"{quoted(names[tails[wrong]])} to {quoted(names[heads[wrong]])}"
        raise InputError(f"the cost from {ends} must be a number from 0 up")
    arcs = tails.astype(np.int32), heads.astype(np.int32), costs, np.ones(len(costs), bool)
    return Scene(Graph(tuple(names), *arcs), remarks=(f"{remark}.",))


def _read_margins(
    table: Table, names: list[str], lines: Sequence[str], details: Details
) -> list[str]:
    """The names, which count from 1 if the file's own endpoints must."""
    rows = [(at, values(text, table.separator)) for at, text in table.above + table.below]
    details.remarks += skipped(lines, [at for at, row in rows if not all(map(is_entry, row))])
    rows = [(at, row) for at, row in rows if all(map(is_entry, row))][1:]
    h = rows.pop() if table.below and len(rows[-1][1]) == len(names) else None
    ends = [name for _, row in rows for name in row]
    if not table.labels and str(len(names)) in (*ends, details.start, *details.targets):
        names = [str(node + 1) for node in range(len(names))]
    if len(ends) == 2 and set(ends) <= set(names):
        details.start, details.targets = ends[0], ends[1:]
        details.remarks.append(f"Line {rows[0][0] + 1} gives the endpoints.")
    else:
        details.remarks += skipped(lines, [at for at, _ in rows])
    if h:
        details.tables[PLAIN] = dict(zip(names, numbers_in(h[1], f"line {h[0] + 1}"), strict=True))
        details.remarks.append(f"Line {h[0] + 1} is read as h.")
    if not table.labels:
        details.remarks.append(f"The nodes are numbered from {names[0]}.")
    return names


def _read_row(table: Table, row: int) -> Floats:
    place, cells = f"line {table.rows[row][0] + 1}", table.cells(row)
    if len(values(table.rows[row][1], table.separator)) > len(cells) + table.has_row_labels:
        raise InputError(f"{place}: there are more than {len(cells)} values")
    texts = list(dict.fromkeys(cells))
    numbers = dict(zip(texts, read_numbers(texts, table.separator, lambda _: place), strict=True))
    for text in (text for text in texts if math.isnan(numbers[text])):
        numbers[text] = cost_of(text)
        if math.isnan(numbers[text]):
            raise InputError(f"{place}: {quoted(text)} is not a cost")
    return np.array([numbers[cell] for cell in cells])
