"""The lines around a graph's edges: endpoints, h, positions, counts and the mark at the end."""

import re
from collections.abc import Sequence

from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.filled_lines import filled_lines, occurs, text_without
from visualizer.formats.graphs.typed.stated_ends import take_bare_ends, take_ends
from visualizer.formats.graphs.typed.stated_tables import exam_h, take_bare_h, take_labelled
from visualizer.formats.graphs.typed.words import ARROW
from visualizer.formats.messages import skipped
from visualizer.formats.text.page import Page

_WAY = re.compile(r"(un)?directed(?: graph)?:?", re.I)
_END_MARK = re.compile(r"end(?:[ _]of[ _](?:input|file|data))?|eof|-1(?:[ ,]+-1)*|[-=*$]+", re.I)
_SENTENCE = re.compile(rf"(?!.*(?:{ARROW}|[;\t\"]))(?=.*(?: [a-z]{{2,}}\b.*){{3}})[A-Z][^:]*\.")
_OF_GRAPHS = re.compile(r"[:>]|[a-z]{3}")


def is_large_grid(page: Page) -> bool:
    """Whether nearly all lines are long, with no name, colon or arrow. It is told at a glance."""
    cells = [line for line in page.sample if len(line) > 60 and not _OF_GRAPHS.search(line)]
    firsts = {line.lstrip()[:4] if page.separator else "" for line in cells}
    return len(cells) > 0.9 * len(page.sample) and (
        not page.separator or len(firsts) < len(cells) / 2
    )


def take_statements(given: Sequence[str]) -> tuple[list[str], Details]:
    """The lines with those others blanked, so that each keeps its number, and what they say."""
    lines = list(given)
    details = exam_h(lines)
    for take in _take_end_mark, take_labelled, take_ends, take_bare_h, take_bare_ends:
        take(lines, details)
    return lines, details


def _take_end_mark(lines: list[str], details: Details) -> None:
    filled = filled_lines(lines)
    prose = [at for at, text in filled[1:][-5:] if len(text) < 400 and _SENTENCE.fullmatch(text)]
    details.remarks += skipped(lines, prose := prose if len(prose) < len(filled) / 2 else [])
    for at in prose:
        lines[at] = ""
    for at, text in filled[1:]:
        if _END_MARK.fullmatch(text) and not occurs(text, text_without(lines, [at])):
            lines[at] = ""
    for at, text in filled[:6]:
        if way := _WAY.fullmatch(text):
            lines[at], details.directed = "", not way[1]
