"""The lines around a graph's edges: endpoints, h, positions, counts and the mark at the end."""

import re
from collections.abc import Sequence

from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.filled_lines import filled_lines, occurs, text_without
from visualizer.formats.graphs.typed.stated_ends import take_bare_ends, take_ends
from visualizer.formats.graphs.typed.stated_tables import exam_h, take_bare_h, take_labelled
from visualizer.formats.graphs.typed.words import ARROW, without_comment
from visualizer.formats.messages import skipped
from visualizer.formats.text.page import Page

_WAY = re.compile(r"(un)?directed(?: graph)?:?", re.I)
_END_MARK = re.compile(r"end(?:[ _]of[ _](?:input|file|data))?|eof|-1(?:[ ,]+-1)*|[-=*$]+", re.I)
_SENTENCE = re.compile(rf"(?!.*(?:{ARROW}|[;\t\"]))(?=.*(?: [a-z]{{2,}}\b.*){{3}})[A-Z][^:]*\.")
_TAGGED_EDGE = re.compile(r"\s*(?:edge|arc|link)[ \t,;]+(?=\w+[ \t,;]+\w)", re.I)
_TAGGED_NODE = re.compile(r"\s*(?:node|vertex)[ \t,;]+(\w+)[\s,;]*", re.I)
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
    for take in _take_end_mark, take_labelled, take_ends, _take_tags, take_bare_h, take_bare_ends:
        take(lines, details)
    return lines, details


def _take_tags(lines: list[str], details: Details) -> None:
    """Below any title, every line may begin with what it is: "node A", "edge A B 5"."""
    texts = [text for _, text in filled_lines(lines)][1:]
    edges = sum(bool(_TAGGED_EDGE.match(text)) for text in texts)
    if edges < 2 or edges + sum(bool(_TAGGED_NODE.fullmatch(text)) for text in texts) < len(texts):
        return
    for at, line in enumerate(lines):
        if node := _TAGGED_NODE.fullmatch(without_comment(line)):
            details.nodes.append(node[1])
            lines[at] = ""
        elif tag := _TAGGED_EDGE.match(line):
            lines[at] = line[tag.end() :]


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
