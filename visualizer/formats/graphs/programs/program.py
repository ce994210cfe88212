"""Finds the graph in a Python program, a pasted dict or a JSON file."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.networkx_graph import from_attributes
from visualizer.formats.graphs.programs import shapes
from visualizer.formats.graphs.programs.declarations import POSITIONS, H, details_in, direction_in
from visualizer.formats.graphs.programs.literals import MOST_PARSED, Literals, Named, literals
from visualizer.formats.graphs.programs.shapes import Network, is_real
from visualizer.formats.graphs.typed.adjacency_matrix import from_matrix
from visualizer.formats.graphs.typed.headings import edge_columns
from visualizer.formats.messages import listed, quoted
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.world.kinds import graph_of
from visualizer.world.reading import Choice
from visualizer.world.scene import Scene, is_python

_SIGNATURE = re.compile(
    r"""\{\s*+(?:(?:#|//).*+\s*+)*+(?:["'(]|\w+ *:)|\bdict\(|[eE]dge\w*\(|\[\s*+[\[(]\s*+[\[(]"""
    r"|^(?:def|import|from) \w.*(?:[:(]|import)|^[\w. \t]*(?:adj|graph)\w* *= *\[",
    re.M,
)
_DECLARED = re.compile(r"""^\w*(adj|graph)\w* *= *\{\s*["']""", re.I | re.M)
_GRAPH = re.compile(r"adj|gra(ph|f)|neighbo|tree|network|^g$", re.I)
_MATRIX = re.compile(r"adj|gra(ph|f)|dist|^g$", re.I)
_EDGES = re.compile(r"edge|link|road|arc|route|connection|gra(ph|f)", re.I)
_ADDS_EDGE = re.compile(
    r"(add|insert|new|set|make|create)?_?\w*?(edge|arc|road|link)|connect\w*", re.I
)
_NOT_ADDING = re.compile(r"get|has|is_|remove|del|find|print|draw|search", re.I)
_NOT_COSTS = ("n", "size", "vertices", "count", "index", "id", "name", "label")
_DEEPEST = 3  # objects within objects


class _Found(NamedTuple):
    named: Named
    form: directions.Form
    value: Network | Callable[[], Scene]


def holds_graph(source: Source) -> bool:
    head = source.text[:MOST_PARSED]
    has_marks = any(mark in head for mark in (*"{([:", "import"))  # far quicker than the pattern
    if not is_python(source.name) and not (has_marks and _SIGNATURE.search(head)):
        return False
    return bool(_DECLARED.search(head) or source.once(_search)[1])


def read(source: Source) -> Scene:
    found, graphs = source.once(_search)
    if not graphs:
        large = f" It is past the limit of {MOST_PARSED // 10**6} MB." * (
            len(source.text) > MOST_PARSED
        )
        raise InputError(
            "this program was not run, and it spells out no graph: no dict of neighbours, "
            f"list of edges, adjacency matrix or calls of add_edge.{large}"
        )
    names = [each.named.name or "graph" for each in graphs]
    names = [
        f"{name}:{each.named.line or n}" if names.count(name) > 1 else name
        for n, (name, each) in enumerate(zip(names, graphs, strict=True), 1)
    ]
    return _read_chosen(source, found, dict(zip(names, graphs, strict=True)))


def _read_chosen(source: Source, found: Literals, graphs: dict[str, _Found]) -> Scene:
    choices = {name: Choice(f"the graph {quoted(name)}", {"layer": name}) for name in graphs}
    if source.reading.layer is None and len(graphs) > 1:
        reader = partial(_read_chosen, found=found, graphs=graphs)
        return settle(source, reader, "there are several graphs.", list(choices.values())[:12])
    name = source.reading.layer or next(iter(graphs))
    if name not in graphs:
        raise InputError(
            f"there is no graph {quoted(name)}, only {listed(list(map(quoted, graphs)))}"
        )
    named, form, value = graphs[name]
    if isinstance(value, Network):
        scene = from_attributes(source, value.nodes, value.edges, {})
    else:
        scene = value()
    details = details_in(found, named, graph_of(scene))
    others = [choice for other, choice in choices.items() if other != name][:12]
    scene = replace(details.added_to(scene), other_readings=(*scene.other_readings, *others))
    form, said = direction_in(source.text, found, named, form)
    return directions.directed(source, scene, form, said)


def _search(source: Source) -> tuple[Literals, list[_Found]]:
    found = literals(source.text)
    graphs = [graph for named in list(found.values) for graph in _graphs_in(named, found, 0)]
    graphs += _graphs_of_calls(found)
    return found, _distinct(graphs)


def _graphs_in(named: Named, found: Literals, depth: int) -> Iterator[_Found]:
    """A JSON object that is not a graph is a set of names, like a program."""
    with suppress(InputError):
        if graph := _as_graph(named, found.values):
            yield graph
            return
    if isinstance(named.value, dict) and depth < _DEEPEST and len(named.value) < 50:
        members = [Named(str(key), value, named.line) for key, value in named.value.items()]
        if depth or not named.name or any(_EDGES.search(each.name) for each in members):
            found.values += members
            for member in members:
                yield from _graphs_in(member, found, depth + 1)


def _as_graph(named: Named, others: Sequence[Named]) -> _Found | None:
    name, value = named.name, named.value
    if not value or not isinstance(value, dict | list | tuple) or POSITIONS.search(name):
        return None
    if H.search(name):
        return None
    rows = list(value.values() if isinstance(value, dict) else value)
    if isinstance(value, dict) and all(map(is_real, rows)):
        is_paired = all(isinstance(key, tuple) and isinstance(key[0], str) for key in value)
        if is_paired or re.search("cost|weight|edge|road|gra(ph|f)", name, re.I):
            return _Found(named, "unclear", shapes.from_edges(value))
        return None
    if isinstance(value, dict):
        return _as_neighbours(named, value)
    if _MATRIX.search(name) and _is_square(rows):
        return _Found(named, "listed", partial(_matrix, rows, others))
    if _are_edges(name, rows):
        nodes = [each.value for each in others if each.name.lower() in ("nodes", "vertices")]
        return _Found(named, "unclear", shapes.from_edges(rows, *nodes[-1:]))
    if all(isinstance(row, dict) for row in rows):
        return _as_neighbours(named, shapes.by_node(rows))
    is_ragged = all(isinstance(row, list) for row in rows) and len(set(map(len, rows))) > 1
    is_nested = all(
        isinstance(row, list) and all(isinstance(i, list | tuple) for i in row) for row in rows
    )
    if (is_ragged and (_GRAPH.search(name) or is_nested)) or (is_nested and _GRAPH.search(name)):
        return _as_neighbours(named, dict(enumerate(rows)))
    return None


def _as_neighbours(named: Named, value: Mapping[Any, Any]) -> _Found | None:
    """A dict is a graph if it leads to its own keys, or says that it is one."""
    if any(_EDGES.fullmatch(str(key).removesuffix("s")) for key in value):
        return None
    network = shapes.from_neighbours(value)
    keys = set(list(network.nodes)[: len(value)])
    inward = sum(head in keys for _, head, *_ in network.edges)
    is_said = bool(_GRAPH.search(named.name))
    is_plain = all(
        isinstance(head, str)
        and head[:1].isalnum()
        and len(head) < 40
        and all(map(is_real, data.values()))
        for _, head, _, data in network.edges
    )
    is_lone = not named.name and is_plain and len(value) == 1 and len(network.nodes) > len(value)
    is_lone &= not any(re.search("maze|grid|map|board|level|rows", str(key)) for key in value)
    if network.edges and (is_said or is_lone or inward >= len(network.edges) / 5):
        return _Found(named, "listed", network)
    return None


def _is_square(rows: Sequence[Any]) -> bool:
    return len(rows) > 1 and all(
        isinstance(row, list | tuple)
        and len(row) == len(rows)
        and all(cell is None or isinstance(cell, int | float) for cell in row)
        and row[at]
        in (0, None, math.inf, -1, max(cell or 0 for cell in row) if 0 not in row else 0)
        for at, row in enumerate(rows)
    )


def _matrix(rows: Sequence[Any], others: Sequence[Named]) -> Scene:
    labels = [
        each.value
        for each in others
        if isinstance(each.value, list | tuple)
        and len(each.value) == len(rows)
        and all(isinstance(name, str) for name in each.value)
    ]
    cells = [
        [
            math.inf if cell is None else min(cell, math.inf if cell == math.inf else 1e300)
            for cell in row
        ]
        for row in rows
    ]
    names = labels[0] if len(labels) == 1 else [str(node) for node in range(len(rows))]
    return from_matrix(np.array(cells, float), names)


def _are_edges(name: str, rows: Sequence[Any]) -> bool:
    if all(isinstance(row, dict) for row in rows):
        first = rows[0].get("data", rows[0])
        return isinstance(first, dict) and bool(edge_columns(list(map(str, first))))
    if not all(isinstance(row, list | tuple) and len(row) == len(rows[0]) for row in rows):
        return False
    if not 2 <= len(rows[0]) <= 4 or not all(
        isinstance(r[0], str | int) and type(r[0]) is type(r[1]) for r in rows
    ):
        return False
    has_names_and_costs = all(isinstance(row[0], str) and is_real(row[-1]) for row in rows)
    return has_names_and_costs or bool(_EDGES.search(name))


def _graphs_of_calls(found: Literals) -> Iterator[_Found]:
    """Calls such as g.add_edge("A", "B", 2), for each object that they add to."""
    groups: dict[int, tuple[Named, list[Any]]] = {}
    for call in found.calls:
        given = call.arguments
        given = given[1:] if given and not isinstance(given[0], str | int) else given
        adds = _ADDS_EDGE.fullmatch(call.function) and not _NOT_ADDING.match(call.function)
        if adds and len(given) > 1 and ... not in given:
            if len(given) > 2 and found.last_parameters.get(call.function) in _NOT_COSTS:
                given = given[:-1]
            owner = call.owner or Named(call.function, ...)
            row = [*given, call.keywords] if call.keywords and len(given) == 2 else given
            groups.setdefault(id(call.owner), (owner, []))[1].append(row)
    for owner, rows in groups.values():
        with suppress(InputError):
            yield _Found(owner, "unclear", shapes.from_edges(rows))


def _distinct(graphs: list[_Found]) -> list[_Found]:
    """Neighbours with their costs in a second dict are one graph; so are two that are the same."""
    kept: list[_Found] = []
    for graph in graphs:
        for at, other in enumerate(kept):
            if both := _merged(other, graph) or _merged(graph, other):
                kept[at] = both
                break
        else:
            kept.append(graph)
    return kept


def _merged(graph: _Found, costs: _Found) -> _Found | None:
    one, other = graph.value, costs.value
    if not isinstance(one, Network) or not isinstance(other, Network):
        return None
    if one.edges == other.edges:
        return graph
    if graph.form != "listed" or costs.form == "listed" or any(data for *_, data in one.edges):
        return None
    known = {(str(head), str(tail)): data for tail, head, _, data in other.edges}
    known |= {(str(tail), str(head)): data for tail, head, _, data in other.edges}
    if not all((str(tail), str(head)) in known for tail, head, *_ in one.edges):
        return None
    edges = [(tail, head, way, known[str(tail), str(head)]) for tail, head, way, _ in one.edges]
    return graph._replace(value=Network(one.nodes, edges))
