"""The numbers of nodes and edges above a list of edges, and the query that may follow them."""

import re
from itertools import islice
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.words import COMMENTS

_VALUE = re.compile(r"[^\s,;]+")
_WAYS = {"d": True, "directed": True, "u": False, "undirected": False}  # after the two counts
_MOST_AROUND = 3  # lines on each side of the edges


class _Head(NamedTuple):
    """The line or two of counts."""

    places: list[int]
    values: list[str]  # on the first: the counts, and perhaps the query
    counts: list[int]
    rest: list[int]  # the filled lines below
    directed: bool | None = None


def take_counts(lines: list[str], details: Details) -> None:
    """Blank the lines that are not edges. Only a count that is true shows which those are."""
    if (head := _head(lines)) is None or not (edges := _edges(lines, head.rest, head.counts)):
        return
    names = {name for at in edges for name in _VALUE.findall(lines[at])[:2]}
    is_like_an_edge = len(head.values) == len(_VALUE.findall(lines[edges[0]]))
    if not _is_true(head, names, len(edges), is_like_an_edge):
        return
    others = [at for at in head.rest if not edges[0] <= at <= edges[-1]]
    ends = [*head.values[2:], *(name for at in others for name in _VALUE.findall(lines[at]))]
    details.directed = details.directed if head.directed is None else head.directed
    details.remarks.append(f"Line {head.places[0] + 1} is read as counts, not as an edge.")
    if len(ends) == 2 and set(ends) <= names and details.start is None:
        details.start, details.targets = ends[0], ends[1:]
        details.remarks.append(f"{ends[0]} and {ends[1]}, outside the edges, are the endpoints.")
    elif others:
        details.remarks.append(f"Skipped line {others[0] + 1}, which is outside the edges.")
    for at in *head.places, *others:
        lines[at] = ""


def _head(lines: list[str]) -> _Head | None:
    every = (
        at for at, text in enumerate(lines) if text.strip(" \t,;") and not text.startswith(COMMENTS)
    )
    filled = list(islice(every, _MOST_AROUND + 1))
    if len(filled) > 1 and not _VALUE.findall(lines[filled[0]])[0].isdecimal():
        filled = filled[1:] if len(_VALUE.findall(lines[filled[1]])) < 3 else []  # a title
    if len(filled) < 2:
        return None
    first, second = (_VALUE.findall(lines[at]) for at in filled[:2])
    directed = _WAYS.get(first[2].lower()) if len(first) == 3 else None
    first = first if directed is None else first[:2]
    if len(first) > 4 or not all(map(_is_count, first)):
        return None
    filled += every
    if len(first) == len(second) == 1 and _is_count(second[0]):
        return _Head(filled[:2], first, [int(first[0]), int(second[0])], filled[2:])
    return _Head(filled[:1], first, list(map(int, first)), filled[1:], directed)


def _is_true(head: _Head, names: set[str], edges: int, is_like_an_edge: bool) -> bool:
    """Whether the first count fits the nodes that the edges name or, alone, the edges."""
    count, is_alone = head.counts[0], len(head.counts) == 1
    numbers = {int(name) for name in names if _is_count(name)}
    highest = max(numbers, default=0) + (0 in numbers)
    if not is_alone and count < len(names):
        return False
    if is_like_an_edge and numbers and count not in (len(names), highest):
        if len(head.rest) > edges or count < highest or len(head.values) > 2:
            return False
        raise InputError(
            f"line {head.places[0] + 1}: {count} and {head.counts[1]} may be an edge, or the "
            "numbers of nodes and edges: remove the line, or put from,to above it"
        )
    return not is_alone or count in (len(names), highest, edges)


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
