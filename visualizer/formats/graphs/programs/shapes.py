"""The shapes in which Python and JSON hold a graph, as nodes and edges with attributes."""

import re
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graphs.labels import AttributedEdge
from visualizer.formats.graphs.typed.headings import edge_columns
from visualizer.formats.messages import quoted
from visualizer.world.limits import check_node_count

_NEIGHBOURS = re.compile(r"neighbou?rs?|adj\w*|edges|children|connections|successors|links", re.I)
_NODE_KEYS = ("id", "key", "name", "node", "label", "city", "state", "vertex")
_HEAD_KEYS = ("to", "target", "destination", "dest", "neighbor", "neighbour", *_NODE_KEYS)
_SYNONYMS = {"heuristic": "h", "position": "pos", "coords": "pos", "coordinates": "pos"}
_ORDINALS = ("first", "second", "third", "fourth")
_JOINED = re.compile(r"(.+?) ?(?:->|-|,) ?(.+)")


@dataclass
class Network:
    nodes: dict[Hashable, dict[Any, Any]] = field(default_factory=dict)
    edges: list[AttributedEdge] = field(default_factory=list)
    _by_text: dict[str, Hashable] = field(default_factory=dict)

    def node(self, given: Any) -> Hashable:
        """JSON's keys are text even where its lists hold numbers, so 1 and "1" are one node."""
        node = tuple(given) if isinstance(given, list) else given
        try:
            hash(node)
        except TypeError:
            raise InputError(f"{quoted(given)} cannot be a node") from None
        node = self._by_text.setdefault(str(node), node)
        self.nodes.setdefault(node, {})
        return node

    def describe(self, node: Hashable, record: Mapping[Any, Any]) -> None:
        own = ((str(key).lower(), value) for key, value in record.items())
        self.nodes[node] |= {_SYNONYMS.get(key, key): value for key, value in own}

    def join(self, tail: Any, head: Any, attributes: Mapping[Any, Any]) -> None:
        self.edges.append((self.node(tail), self.node(head), True, attributes))


def is_real(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def from_neighbours(given: Mapping[Any, Any]) -> Network:
    """Each value is a list, a set or a dict of neighbours, or a record that holds one."""
    check_node_count(len(given))
    network = Network()
    rows = {network.node(node): row for node, row in given.items()}
    rows = {node: _neighbours_in(row, node, network) for node, row in rows.items()}
    swaps = _costs_come_first(rows)
    for node, row in rows.items():
        if isinstance(row, Mapping):
            for head, value in row.items():
                network.join(node, head, _attributes(value))
        else:
            for item in row:
                network.join(node, *_neighbour(item, rows, swaps))
    return network


def _neighbours_in(row: Any, node: Hashable, network: Network) -> Any:
    if isinstance(row, Mapping):
        for key, inner in row.items():
            is_inner = _NEIGHBOURS.fullmatch(str(key)) and isinstance(inner, Mapping | list)
            if is_inner and key not in network.nodes:
                network.describe(node, {k: v for k, v in row.items() if k not in (key, "id")})
                return inner
        return row
    if isinstance(row, list | tuple) and len(row) == 2:  # the neighbours and h, in either order
        for inner, h in row, row[::-1]:
            if is_real(h) and isinstance(inner, Mapping | list):
                network.nodes[node]["h"] = h
                return inner
    if isinstance(row, set | frozenset):
        return sorted(row, key=str)
    if row is None or isinstance(row, list | tuple):
        return row or []
    raise InputError(
        f"the neighbours of {quoted(node)} must be a list or a dict, not {quoted(row)}"
    )


def _costs_come_first(rows: Mapping[Hashable, Any]) -> bool:
    """Whether pairs of numbers are (cost, node), as they are kept for a heap."""
    lists = [row for row in rows.values() if not isinstance(row, Mapping)]
    items = [item for row in lists for item in row]
    if not all(isinstance(i, list | tuple) and len(i) == 2 and all(map(is_real, i)) for i in items):
        return False
    known = set(map(str, rows))
    firsts, seconds = ({str(item[at]) for item in items} <= known for at in (0, 1))
    return seconds and not firsts and all(len({i[1] for i in row}) == len(row) for row in lists)


def _neighbour(item: Any, nodes: Mapping[Hashable, Any], swaps: bool) -> tuple[Any, dict[Any, Any]]:
    if isinstance(item, Mapping):
        if key := _key_among(item, _HEAD_KEYS):
            return item[key], {name: value for name, value in item.items() if name != key}
        if len(item) != 1:
            raise InputError(f"{quoted(item)} does not name a neighbour")
        ((head, value),) = item.items()
        return head, _attributes(value)
    if not isinstance(item, list | tuple) or not item:
        return item, {}
    like = next(iter(nodes))
    if isinstance(like, tuple) and list(map(_kind, item)) == list(map(_kind, like)):
        return item, {}
    if len(item) == 2 and (swaps or (is_real(item[0]) and not is_real(item[1]))):
        return item[1], _attributes(item[0])
    return item[0], _attributes(item[1] if len(item) == 2 else item[1:])


def _kind(value: object) -> bool:
    return isinstance(value, list | tuple)


def _attributes(value: Any) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, list | tuple):  # such as a cost and an h: the user is asked which
        return dict(zip(("weight",) if len(value) == 1 else _ORDINALS, value, strict=False))
    return {"weight": value}


def from_edges(given: Mapping[Any, Any] | Sequence[Any], nodes: Any = ()) -> Network:
    """Rows of from, to and cost, records with such keys, or a dict of costs by (from, to)."""
    network = Network()
    for key, record in _records(nodes):
        network.describe(network.node(key), record)
    if isinstance(given, Mapping):
        given = [(*_ends(key), value) for key, value in given.items()]
    for row in given:
        row = row.get("data", row) if isinstance(row, Mapping) else row
        if isinstance(row, Mapping) and (columns := edge_columns(keys := list(map(str, row)))):
            tail, head = (keys[columns[end]] for end in ("from", "to"))
            rest = {key: value for key, value in row.items() if key not in (tail, head)}
            network.join(row[tail], row[head], rest)
        elif isinstance(row, list | tuple) and len(row) > 1:
            network.join(row[0], row[1], _attributes(row[2] if len(row) == 3 else row[2:]))
        else:
            raise InputError(f"{quoted(row)} is not an edge")
    check_node_count(len(network.nodes))
    return network


def _ends(key: Any) -> tuple[Any, Any]:
    if isinstance(key, tuple) and len(key) == 2:
        return key
    if isinstance(key, str) and (joined := _JOINED.fullmatch(key)):
        return joined[1], joined[2]
    raise InputError(f"{quoted(key)} is not a pair of nodes")


def by_node(records: Sequence[Any]) -> dict[Any, Any]:
    """A list of nodes' records as a dict of them."""
    with suppress(TypeError):
        return dict(_records(records))
    raise InputError("a node's name must be text or a number")


def _records(nodes: Any) -> list[tuple[Any, Mapping[Any, Any]]]:
    if isinstance(nodes, Mapping):
        return [(key, row if isinstance(row, Mapping) else {}) for key, row in nodes.items()]
    found: list[tuple[Any, Mapping[Any, Any]]] = []
    for row in nodes if isinstance(nodes, list | tuple) else ():
        if not isinstance(row, Mapping):
            found.append((row[0] if isinstance(row, list | tuple) and row else row, {}))
            continue
        row = row["data"] if isinstance(row.get("data"), Mapping) and "id" not in row else row
        if not (key := _key_among(row, _NODE_KEYS)):
            raise InputError(f"{quoted(row)} has no id or name")
        found.append((row[key], {name: value for name, value in row.items() if name != key}))
    return found


def _key_among(record: Mapping[Any, Any], wanted: Sequence[str]) -> Any:
    keys = {str(key).lower(): key for key in record}
    return next((keys[key] for key in wanted if key in keys), None)
