"""The numbers of nodes and edges above a list of edges, and the query that may follow them."""

import re
from itertools import islice

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.words import COMMENTS

_VALUE = re.compile(r"[^\s,;]+")
_MOST_AROUND = 3  # lines on each side of the edges


def take_counts(lines: list[str], details: Details) -> None:
    """Blank the lines that are not edges. Only a count that is true shows which those are."""
    every = (
        at for at, text in enumerate(lines) if text.strip(" \t,;") and not text.startswith(COMMENTS)
    )
    filled = list(islice(every, _MOST_AROUND + 1))
    if len(filled) > 1 and not _VALUE.findall(lines[filled[0]])[0].isdecimal():
        filled = filled[1:] if len(_VALUE.findall(lines[filled[1]])) < 3 else []  # a title
    above = [_VALUE.findall(lines[at]) for at in filled[:_MOST_AROUND]]
    if len(filled) < 2 or len(above[0]) > 4 or not all(map(_is_count, above[0])):
        return
    filled += every
    is_split = len(above[0]) == len(above[1]) == 1 and _is_count(above[1][0])
    counts = list(map(int, above[0] + above[1] * is_split))
    rest = filled[1 + is_split :]
    if not (edges := _edges(lines, rest, counts)):
        return
    names = {name for at in edges for name in _VALUE.findall(lines[at])[:2]}
    is_like_an_edge = len(above[0]) == len(_VALUE.findall(lines[edges[0]]))
    numbers = {int(name) for name in names if _is_count(name)}
    highest = max(numbers, default=0) + (0 in numbers)
    if len(counts) > 1 and counts[0] < len(names):
        return
    if is_like_an_edge and numbers and counts[0] not in (len(names), highest):
        if len(rest) > len(edges) or counts[0] < highest or len(above[0]) > 2:
            return
        raise InputError(
            f"line {filled[0] + 1}: {counts[0]} and {counts[1]} may be an edge, or the numbers of "
            "nodes and edges: remove the line, or put from,to above it"
        )
    if len(counts) == 1 and counts[0] not in (len(names), highest, len(edges)):
        return
    others = [at for at in rest if not edges[0] <= at <= edges[-1]]
    ends = [*above[0][2:], *(name for at in others for name in _VALUE.findall(lines[at]))]
    details.remarks.append(f"Line {filled[0] + 1} is read as counts, not as an edge.")
    if len(ends) == 2 and set(ends) <= names and details.start is None:
        details.start, details.targets = ends[0], ends[1:]
        details.remarks.append(f"{ends[0]} and {ends[1]}, outside the edges, are the endpoints.")
    elif others:
        details.remarks.append(f"Skipped line {others[0] + 1}, which is outside the edges.")
    for at in *filled[: 1 + is_split], *others:
        lines[at] = ""


def _edges(lines: list[str], rest: list[int], counts: list[int]) -> list[int]:
    """Edges with costs are told by their width, and others by the count."""

    def width(at: int) -> int:
        return len(_VALUE.findall(lines[at]))

    if not rest:
        return []
    first = next((n for n, at in enumerate(rest[:_MOST_AROUND]) if width(at) > 2), None)
    if first is None:
        is_true = len(counts) > 1 and len(rest) - counts[1] in (0, 1, 2)
        return rest[: counts[1]] if is_true else []
    last = next((n for n, at in enumerate(rest[::-1][:_MOST_AROUND]) if width(at) > 2), 0)
    edges = rest[first : len(rest) - last]
    return edges if len(counts) == 1 or len(edges) in (counts[1], 2 * counts[1]) else []


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 10
