"""Reads text that gives each node's neighbours, as lines or as a program's data."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs import costs, directions
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.programs import program
from visualizer.formats.graphs.typed.edge_list import NUMBERED, doubts
from visualizer.formats.graphs.typed.neighbour_lines import (
    Line,
    Step,
    are_numbered,
    are_pairs,
    named_steps,
    numbered_steps,
    split_lines,
    without_titles,
)
from visualizer.formats.graphs.typed.stated_tables import numbers_in
from visualizer.formats.graphs.typed.statements import take_statements
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import read_numbers
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.reading import KINDS, Choice
from visualizer.world.scene import Scene

_PAIRS = "pairs"  # as a cost: the number after each neighbour
_VALUES = re.compile(r"\s*\d+\s+\d+\s+-?\w")  # an edge, with an arrow in the label after it


def is_wide(lines: Sequence[Line]) -> bool:
    return any(len(line.rest) > 2 for line in lines)


def read(source: Source) -> Scene:
    if program.holds_graph(source):
        return program.read(source)
    texts, details = take_statements(source.lines)
    if len(texts) > 20_000:  # refuse too many nodes before the slow, careful reading
        check_node_count(len({text.split(None, 1)[0] for text in texts if text.strip()}) - 10)
    every = split_lines(texts)
    lines = without_titles(every)
    titles = every[: len(every) - len(lines)]
    details.remarks += skipped(texts, [line.number - 1 for line in titles])
    if any(line.mark for line in lines):
        for line in (line for line in lines if line.rest and not line.mark):
            text = quoted(texts[line.number - 1].strip())
            raise InputError(f"line {line.number}: {text} has no colon or arrow, as others have")
    for line in lines:
        if line.is_arrow and _VALUES.match(texts[line.number - 1]):
            fault = f"{quoted(line.node)} is several values, but one node stands before an arrow"
            raise InputError(f"line {line.number}: {fault}")
    return _read_lines(source, lines, details)


def _read_lines(source: Source, lines: Sequence[Line], details: Details) -> Scene:
    cost, is_numbered = source.reading.cost, are_numbered(lines)
    if cost not in (None, _PAIRS, costs.NONE):
        raise InputError(f"the costs have no names here: --cost can be {_PAIRS} or {costs.NONE}")
    has_marks = any(line.mark for line in lines)
    has_costs = is_numbered and (has_marks or is_wide(lines)) and are_pairs(lines)
    has_costs = False if chains_are_paths(lines) is not False and has_costs is None else has_costs
    if has_costs is None and cost is None:
        choices = [
            Choice("each neighbour is followed by its cost", {"cost": _PAIRS}),
            Choice("every number is a neighbour", {"cost": costs.NONE}),
        ]
        question = "every second number could be a cost."
        return settle(source, lambda way: _read_lines(way, lines, details), question, choices)
    details = replace(
        details,
        tables=dict(details.tables),
        remarks=list(details.remarks),
        positions=dict(details.positions),
    )
    if (are_paths := chains_are_paths(lines)) is None:
        are_paths = source.reading.kind == "edges"
    rows = steps_of(lines, bool(has_costs) or cost == _PAIRS, details)
    graph = _graph(lines, rows, are_paths, details)
    if cost == costs.NONE:
        graph = replace(graph, costs=np.ones_like(graph.costs))
    scene = Scene(graph, remarks=tuple(doubts(graph)))
    form: directions.Form = "listed"
    if all(line.is_arrow for line, row in zip(lines, rows, strict=True) if row):
        form = "stated" if all(len(row) <= 1 for row in rows) else "arrows"
    return directions.directed(source, details.added_to(scene), form, details.directed)


def chains_are_paths(lines: Sequence[Line]) -> bool | None:
    """Whether "A -> B -> C" is a path, or else A's neighbours as a linked list. None if either."""
    arrows = (line for line in lines if line.is_arrow)
    chains = [line for line in arrows if any(w.gap.endswith(line.mark) for w in line.rest[1:])]
    nodes = {line.node for line in lines}
    if chains and (len(nodes) < len(lines) or len(lines) == 1):
        return True
    linked = (w for n in chains for w in n.rest if w is n.rest[0] or w.gap.endswith(n.mark))
    return False if all(word.text in nodes for word in linked) else None


def steps_of(lines: Sequence[Line], are_paired: bool, details: Details) -> list[list[Step]]:
    if are_numbered(lines):
        found = [(numbered_steps(line, are_paired), [line.h] * bool(line.h)) for line in lines]
    else:
        nodes = {line.node for line in lines}
        is_punctuated = any(word.gap in ",;" for line in lines for word in line.rest[1:])
        found = [named_steps(line, nodes, not is_punctuated) for line in lines]
    for line, (_, own) in zip(lines, found, strict=True):
        match numbers_in(own, f"line {line.number}") if own else []:
            case [h]:
                details.tables.setdefault(PLAIN, {})[line.node] = h
            case [x, y]:
                details.positions[line.node] = x, y
    return [steps for steps, _ in found]


def _graph(
    lines: Sequence[Line], rows: Sequence[list[Step]], are_paths: bool, details: Details
) -> Graph:
    nodes: dict[str, int] = {}
    found: list[tuple[Line, int, int, str]] = []
    every = chain((line.node for line in lines), (step.node for row in rows for step in row))
    is_numbered = all(map(NUMBERED.fullmatch, every)) and not any(line.mark for line in lines)
    for line, row in zip(lines, rows, strict=True):
        names = [line.node, *(step.node for step in row)]
        if is_numbered:  # pandas writes node 1 as 1.0 in a column with gaps
            names = [name.partition(".")[0] for name in names]
        own = [nodes.setdefault(name, len(nodes)) for name in names]
        pairs = pairwise(own) if are_paths else ((own[0], head) for head in own[1:])
        for (tail, head), step in zip(pairs, row, strict=True):
            is_reversed = line.mark in ("<-", "<--", "←")
            found.append((line, *((head, tail) if is_reversed else (tail, head)), step.cost))
    check_node_count(len(nodes))
    if not nodes and not details.nodes:
        raise InputError(f"this is not {KINDS['adjacency']}: no line gives a node's neighbours")
    texts = [cost for *_, cost in found]
    if found and not any(texts):
        details.remarks.append("There are no costs, so every edge costs 1.")
        texts = ["1"] * len(texts)
    values = read_numbers(texts, ",", lambda index: f"line {found[index][0].number}")
    for index in np.flatnonzero(~((values >= 0) & (values <= MAX_COST))).tolist():
        fault = f"{quoted(texts[index])} is {'negative' if values[index] < 0 else 'too large'}"
        place = f"line {found[index][0].number}"
        raise InputError(f"{place}: the cost {fault if texts[index] else 'is missing'}")
    edges = [
        Edge(tail, head, cost, not line.is_two_way)
        for (line, tail, head, _), cost in zip(found, values.tolist(), strict=True)
    ]
    return Graph.from_edges(list(nodes), edges)
