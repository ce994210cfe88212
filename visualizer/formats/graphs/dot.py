"""Reads Graphviz's DOT. pydot parses it; networkx's converter would drop subgraphs and defaults."""

import re
from collections.abc import Hashable, Mapping
from itertools import accumulate, product
from threading import Lock
from typing import Any

from visualizer.collector import OFTEN, collecting
from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.labels import AttributedEdge
from visualizer.formats.graphs.networkx_graph import from_attributes
from visualizer.formats.source import Source
from visualizer.world.scene import Scene

SIGNATURE = re.compile(r'^[ \t]*(strict\s+)?(di)?graph\s*("[^"\n]*"|\w+)?\s*\{', re.I | re.M)
# pydot takes 3 ms an edge, and twice as long for each level of braces.
MOST_EDGES, MOST_CHARACTERS, _DEEPEST = 2000, 200_000, 5
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"', re.S)
_PARSER = Lock()  # pydot has one parser for all threads
_Part = Mapping[str, Any]  # a graph, a node or an edge, as pydot keeps it


def read(source: Source) -> Scene:
    graphs = _parse(source.text)
    walker = _Walker(graphs[0]["type"] == "digraph")
    walker.walk(graphs[0], {}, {})
    if not walker.nodes:
        raise InputError("the graph has no nodes")
    whole = {"schematic": True, **_attributes(graphs[0])}
    scene = from_attributes(source, walker.nodes, walker.edges, whole)
    return directions.directed(source, scene, "stated")


def _parse(text: str) -> list[_Part]:
    from pydot.dot_parser import GraphParser
    from pyparsing import ParseBaseException

    if not (opening := SIGNATURE.search(text)):
        raise InputError("this is not DOT, which begins with graph { or digraph {")
    bare = _STRING.sub('""', text[: MOST_CHARACTERS + 1])
    if len(text) > MOST_CHARACTERS or bare.count("->") + bare.count("--") > MOST_EDGES:
        raise InputError(
            f"DOT is slow to read, so its limit is {MOST_EDGES:,} edges and "
            f"{MOST_CHARACTERS // 1000} kB: save the graph as GraphML or as a list of edges"
        )
    if max(accumulate(1 if c == "{" else -1 for c in re.findall("[{}]", bare))) > _DEEPEST:
        raise InputError("the subgraphs are nested too deeply")
    try:
        with _PARSER, collecting(OFTEN):  # pyparsing leaves 300 kB of cycles for each edge
            body = "\n" * text.count("\n", 0, opening.start()) + text[opening.start() :]
            return [graph.obj_dict for graph in GraphParser.parser.parse_string(body)]
    except ParseBaseException as error:
        raise InputError(f"line {error.lineno}: this is not valid DOT") from None
    except RecursionError:
        raise InputError("the subgraphs are nested too deeply") from None


class _Walker:
    def __init__(self, is_directed: bool) -> None:
        self.nodes: dict[Hashable, dict[str, Any]] = {}
        self.edges: list[AttributedEdge] = []
        self._way = "forward" if is_directed else "none"

    def walk(self, graph: _Part, node_defaults: _Part, edge_defaults: _Part) -> list[str]:
        """Take the statements in order, since a default holds only for what follows it."""
        kinds = "nodes", "edges", "subgraphs"
        parts = [part for kind in kinds for several in graph[kind].values() for part in several]
        members: list[str] = []
        for part in sorted(parts, key=lambda part: part["sequence"]):
            if part["type"] == "edge":
                tails, heads = (self._end(end, node_defaults) for end in part["points"])
                members += tails + heads
                for tail, head in product(tails, heads):
                    self._join(tail, head, {**edge_defaults, **_attributes(part)})
            elif part["type"] != "node":
                members += self.walk(part, node_defaults, edge_defaults)
            elif part["name"] == "node":
                node_defaults = {**node_defaults, **_attributes(part)}
            elif part["name"] == "edge":
                edge_defaults = {**edge_defaults, **_attributes(part)}
            elif part["name"] != "graph":
                members += self._end(part["name"], node_defaults)
                self.nodes[members[-1]] |= _attributes(part)
        return list(dict.fromkeys(members))

    def _end(self, end: Any, defaults: _Part) -> list[str]:
        if isinstance(end, Mapping):
            return self.walk(end, defaults, {})
        quoted = _STRING.match(str(end))  # what follows a colon is a port
        name = _unquoted(quoted[0]) if quoted else str(end).partition(":")[0]
        self.nodes.setdefault(name, dict(defaults))
        return [name]

    def _join(self, tail: str, head: str, attributes: dict[str, Any]) -> None:
        way = attributes.pop("dir", self._way)
        if "invis" not in attributes.get("style", ""):
            ends = (head, tail) if way == "back" else (tail, head)
            self.edges.append((*ends, way in ("forward", "back"), attributes))


def _attributes(part: _Part) -> dict[str, str]:
    return {_unquoted(key): _unquoted(str(value)) for key, value in part["attributes"].items()}


def _unquoted(text: str) -> str:
    if not _STRING.fullmatch(text):
        return text
    return re.sub(r"\\[nlr]", "\n", text[1:-1].replace('\\"', '"').replace("\\\n", ""))
