"""Grids that look like graphs: those with dashes or spaces for floor, and those in words."""

import re
from collections import Counter

from visualizer.formats.grids.legend.usual_signs import WORDS
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.page import Fit, Page
from visualizer.formats.text.separators import SPACES, values

_WALLS = set("XxW#%*@█")
_NO_EDGE = re.compile(r"^-|-$|- -|([^-\s])[- ]*\1")  # a loose dash, or one sign twice


def fit(source: Source) -> Fit:
    return Fit.SURE if is_drawn(source.page) or cell_words(source.page) else Fit.NO


def is_drawn(page: Page) -> bool:
    return _has_dashes_for_floor(page) or _has_spaces_for_floor(page)


def cell_words(page: Page) -> set[str]:
    """The words that are cells, in a table that is largely words for wall and floor."""
    seen = "\n".join(page.sample).lower()
    if not any(word in seen for word in WORDS):
        return set()
    rows = page.rows if page.separator else [values(line, SPACES) for line in page.sample]
    width, alike = max(Counter(map(len, rows)).items(), key=lambda pair: pair[1], default=(0, 0))
    counts = Counter(text for row in rows if len(row) == width for text in row)
    plain = sum(n for text, n in counts.items() if WORDS.get(text.lower()) in ("wall", "floor"))
    if width < 3 or 2 * alike <= len(rows) or plain < max(2, counts.total() / 3):
        return set()
    if any(map(is_number, counts)):  # they may be the costs of edges
        return set()
    return {text for text, count in counts.items() if count > 1 or text.lower() in WORDS}


def _has_spaces_for_floor(page: Page) -> bool:
    """Whether what look like names are runs of one letter, the only sign that recurs."""
    if page.separator != SPACES:
        return False
    text = "\n".join(page.sample)
    counts = Counter("".join(text.split()))
    recurring = [sign for sign, count in counts.items() if count > 1]
    if len(recurring) != 1 or not (wall := recurring[0]).isalpha():
        return False
    return wall * 2 in text and counts[wall] > counts.total() / 2


def _has_dashes_for_floor(page: Page) -> bool:
    """Whether even rows repeat nothing but dashes and a wall, and some row can be no edge."""
    lines = [line.strip().replace("\t", " ") for line in page.sample]
    width = max(Counter(map(len, lines)).items(), key=lambda pair: pair[1], default=(0, 0))[0]
    rows = [line for line in lines if len(line) == width]
    counts = Counter("".join(rows).replace(" ", ""))
    recurring = {sign for sign, count in counts.items() if count > 1}
    is_drawn = "-" in recurring and recurring - {"-"} <= _WALLS and ">" not in counts
    return is_drawn and len(rows) > max(1, len(lines) / 2) and any(map(_NO_EDGE.search, rows))
