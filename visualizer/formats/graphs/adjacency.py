"""Whether text gives each node's neighbours, as lines or as a program's data, and reading it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs import costs, directions, program
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.edge_list import NUMBERED, doubts
from visualizer.formats.graphs.headings import edge_columns, node_columns
from visualizer.formats.graphs.neighbour_lines import (
    Line,
    Step,
    are_numbered,
    are_pairs,
    is_unbroken,
    named_steps,
    numbered_steps,
    split_lines,
    without_titles,
)
from visualizer.formats.graphs.statements import is_large_grid, numbers_in, take_statements
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number, read_numbers
from visualizer.formats.text.page import HEAD, Fit
from visualizer.formats.text.separators import sample
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.reading import KINDS, Choice
from visualizer.world.scene import Scene
from visualizer.world.tables import PLAIN

_PAIRS = "pairs"  # as a cost: the number after each neighbour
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
    rows = _steps(lines, is_numbered and bool(are_pairs(lines)) and _is_wide(lines), Details())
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
    if not is_numbered:
        return Fit.SURE if is_ragged or is_closed or any(has_costs) else Fit.POSSIBLE
    numbers = [int(node) for node in nodes if node.isdecimal()]
    if numbers != sorted(numbers) or not (is_closed or is_unbroken(arcs) or not is_whole):
        return Fit.POSSIBLE
    if (is_ragged and (is_closed or _is_wide(lines))) or any(has_costs):
        return Fit.SURE
    return Fit.LIKELY if is_closed or is_ragged else Fit.POSSIBLE


def _is_wide(lines: Sequence[Line]) -> bool:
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
    return _read_lines(source, lines, details)


def _read_lines(source: Source, lines: Sequence[Line], details: Details) -> Scene:
    cost, is_numbered = source.reading.cost, are_numbered(lines)
    if cost not in (None, _PAIRS, costs.NONE):
        raise InputError(f"the costs have no names here: --cost can be {_PAIRS} or {costs.NONE}")
    has_marks = any(line.mark for line in lines)
    has_costs = is_numbered and (has_marks or _is_wide(lines)) and are_pairs(lines)
    has_costs = False if _are_paths(lines) is not False and has_costs is None else has_costs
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
    if (are_paths := _are_paths(lines)) is None:
        are_paths = source.reading.kind == "edges"
    rows = _steps(lines, bool(has_costs) or cost == _PAIRS, details)
    graph = _graph(lines, rows, are_paths, details)
    if cost == costs.NONE:
        graph = replace(graph, costs=np.ones_like(graph.costs))
    scene = Scene(graph, remarks=tuple(doubts(graph)))
    is_edges = all(n.is_arrow and len(row) == 1 for n, row in zip(lines, rows, strict=True) if row)
    form: directions.Form = "stated" if is_edges else "listed"
    return directions.directed(source, details.added_to(scene), form, details.directed)


def has_doubtful_chains(source: Source) -> bool:
    return _are_paths(_first_lines(source)[0]) is None


def _are_paths(lines: Sequence[Line]) -> bool | None:
    """Whether "A -> B -> C" is a path, or else A's neighbours as a linked list. None if either."""
    arrows = (line for line in lines if line.is_arrow)
    chains = [line for line in arrows if any(w.gap.endswith(line.mark) for w in line.rest[1:])]
    nodes = {line.node for line in lines}
    if chains and (len(nodes) < len(lines) or len(lines) == 1):
        return True
    linked = (w for n in chains for w in n.rest if w is n.rest[0] or w.gap.endswith(n.mark))
    return False if all(word.text in nodes for word in linked) else None


def _steps(lines: Sequence[Line], are_paired: bool, details: Details) -> list[list[Step]]:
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
