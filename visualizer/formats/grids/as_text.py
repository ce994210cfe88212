"""A grid in any kind of text: drawn, as a matrix, or inside JSON."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from visualizer.formats.grids import in_json, lookalikes, pacman
from visualizer.formats.grids.cell_table import is_cell, read_cell_table
from visualizer.formats.grids.legend import interpret, usual_signs
from visualizer.formats.grids.legend.option import entries
from visualizer.formats.grids.maze_rows import find_maze
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.page import Fit, Page, are_mostly_edges
from visualizer.formats.text.separators import NOTHING, SPACES
from visualizer.world.scene import Scene

_TITLE = re.compile(r"([A-Za-z])(?!\1)([a-z])(?!\1|\2)[a-z]|^[1-9]\d* \d+$")
_SPACED_DIGITS = re.compile(r"\d( \d)+")
_INTEGERS = re.compile(r"\s*-?\d+( +-?\d+)*")
_ZERO = re.compile(r"0+([.,]0*)?(e\+0+)?", re.I)


def fit(source: Source) -> Fit:
    if in_json.is_json(source.text):
        return Fit.LIKELY if in_json.has_grid(source.text) else Fit.NO
    page = source.page
    if _is_drawing(page) or page.separator == NOTHING:
        return Fit.LIKELY
    rows = [row for row in page.rows if sum(map(is_cell, row)) >= max(2, len(row) - 1)]
    widths = Counter(map(len, rows))
    width, alike = widths.most_common(1)[0] if rows else (0, 0)
    has_blanks = any("" in row for row in rows)
    is_long = width > 20  # the sample has only the start of each line
    if not rows or (alike < 0.7 * len(rows) - 1 and not (has_blanks or is_long)):
        return Fit.NO
    rows = [row for row in rows if len(row) == width]
    is_like_graph = _has_distinct_pairs(rows) if width <= 3 else _is_symmetric(rows)
    has_signs = any(text in ("#", ".") for row in rows for text in row)
    return Fit.POSSIBLE if is_like_graph and not has_signs else Fit.LIKELY


def read(source: Source) -> Scene:
    if in_json.is_json(source.text):
        return in_json.read(source)
    page = source.page
    if words := lookalikes.cell_words(page):
        symbols, remarks = read_cell_table(page.lines, page.separator or SPACES, words)
    elif _is_drawing(page):
        drawing, remarks = find_maze(
            page.lines, [name for name, _ in entries(source.reading.legend)]
        )
        symbols = Symbols.drawn(drawing)
    else:
        symbols, remarks = read_cell_table(page.lines, page.separator or NOTHING)
    if pacman.is_layout(symbols):
        scene = pacman.read_symbols(symbols, source)
    else:
        scene = interpret(symbols, source, usual_signs.propose)
    return replace(scene, remarks=(*scene.remarks, *remarks, *page.remarks))


def _is_drawing(page: Page) -> bool:
    """Whether each character is a cell. Spaces and bars may be cells rather than separators."""
    if page.separator not in (NOTHING, SPACES, "|") or (page.is_list and page.separator == "|"):
        return page.separator is None
    if lookalikes.is_drawn(page):
        return True
    lines = [line.rstrip() for line in page.sample if not _TITLE.search(line)]
    if all(map(_SPACED_DIGITS.fullmatch, lines)):  # however ragged, they are a matrix
        return False
    if all(map(_INTEGERS.fullmatch, lines)) and any("-" in line for line in lines):
        return False  # a dash that only ever stands before a number is a minus sign
    inked = Counter("".join(lines).replace(" ", ""))
    common = [sign for sign, count in inked.items() if count > max(2, inked.total() / 20)]
    if sum(map(str.isdigit, common)) > 1 or len(common) > 4 or len(lines) < 3:
        return False
    shapes = Counter(len(line.split("|" if page.separator == "|" else None)) for line in lines)
    is_lettered = page.separator == NOTHING and not all(map(str.isdigit, common))
    return is_lettered or max(shapes.values()) < 0.9 * len(lines)


def _has_distinct_pairs(rows: list[list[str]]) -> bool:
    """As edges have. A narrow matrix would be full of loops and repeats, or of 0s and 1s."""
    others = Counter(text for row in rows for text in row if text not in ("0", "1"))
    if others.total() <= 2 and (not any(map(is_number, others)) or others.keys() == {"2", "3"}):
        return False
    return are_mostly_edges(rows)


def _is_symmetric(rows: list[list[str]]) -> bool:
    table = np.array(rows)
    is_hollow = all(map(_ZERO.fullmatch, table.diagonal()))
    return is_hollow and np.array_equal(table, table.T)
