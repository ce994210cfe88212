"""The lines of a typed graph on which something other than an edge may stand."""

import re
from collections.abc import Sequence
from itertools import chain

from visualizer.formats.graphs.typed.words import without_comment

_REACH = 2500  # lines at each end of a long file; its middle is all edges


def filled_lines(lines: Sequence[str]) -> list[tuple[int, str]]:
    head = range(min(_REACH, len(lines)))
    near = chain(head, range(max(len(head), len(lines) - _REACH), len(lines)))
    return [(at, text) for at in near if (text := without_comment(lines[at]).rstrip(",; \t"))]


def occurs(name: str, text: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def text_without(lines: Sequence[str], left_out: Sequence[int]) -> str:
    gone = set(left_out)
    return "\n".join(text for at, text in filled_lines(lines) if at not in gone)
