"""Reads GraphML.

networkx's own reader refuses mixed directions, drops nested graphs and edges that share an id,
and ignores defaults, so the XML is walked here.
"""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.formats.networkx_graph import AttributedEdge, Attributes, from_attributes
from visualizer.formats.source import Source
from visualizer.world.graph import Graph
from visualizer.world.limits import check_node_count
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

SIGNATURE = re.compile(r"\A\s*<(\?xml|graphml|!--)")


class _Keys:
    """The names and the defaults of the attributes that a file declares."""

    def __init__(self, root: "Element") -> None:
        self.names: dict[str | None, str] = {}
        self.defaults: dict[str, dict[str, str]] = {"graph": {}, "node": {}, "edge": {}}
        for key in root.iter("key"):
            name = self.names[key.get("id")] = key.get("attr.name", key.get("id", "")).lower()
            for kind, defaults in self.defaults.items():
                if key.get("for", "all") in (kind, "all") and (default := key.findtext("default")):
                    defaults[name] = default

    def attributes(self, element: "Element") -> dict[str, str]:
        found = self.defaults[element.tag].copy()
        for data in element:
            if data.tag == "data":
                key = data.get("key", "")
                found[self.names.get(key, key)] = data.text or ""
        return found


def read(source: Source) -> Scene:
    root = _parse(source.text)
    keys, graphs = _Keys(root), root.findall("graph")
    if root.tag != "graphml" or not graphs:
        raise InputError("this XML is not GraphML: it has no <graph> in a <graphml>")
    graph = graphs[0]
    if next(graph.iter("hyperedge"), None) is not None:
        raise InputError("hyperedges are not read: an edge joins two nodes")
    nodes: dict[Hashable, Attributes] = {}
    for node in graph.iter("node"):
        if not (name := node.get("id")):
            raise InputError(f"node {len(nodes) + 1} has no id")
        if name in nodes:
            raise InputError(f"two nodes have the id {quoted(name)}")
        nodes[name] = keys.attributes(node)
    declared = len(nodes)
    edges = list(_edges(graph, keys))
    for tail, head, _, _ in edges:
        nodes.setdefault(tail, {})
        nodes.setdefault(head, {})
    if not nodes:
        raise InputError("the graph has no nodes")

    scene = from_attributes(nodes, edges, keys.attributes(graph))
    remarks = list(scene.remarks)
    if len(nodes) > declared:
        remarks.append(
            f"Edges name nodes that are not declared, such as {quoted(list(nodes)[-1])}."
        )
    if len(graphs) > 1:
        remarks.append(f"The file holds {len(graphs)} graphs: this is the first.")
    if labels := _labels(nodes):
        assert isinstance(scene.world, Graph)
        scene = replace(scene, world=replace(scene.world, names=labels))
        remarks.append("The nodes go by their labels, not by the ids n0, n1 and so on.")
    return replace(scene, remarks=tuple(remarks))


def _parse(text: str) -> "Element":
    from xml.etree import ElementTree
    from xml.parsers.expat import ErrorString

    if "<!ENTITY" in text:
        raise InputError("XML entities are not read, because they can expand without limit")
    check_node_count(text.count("<node "))
    body = text.lstrip()
    try:
        root = ElementTree.fromstring(body)
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        problem = ErrorString(error.code) or ""
        if problem.startswith(("no element", "unclosed")):
            raise InputError(f"line {line}: the file is cut short") from None
        raise InputError(f"line {line}: not valid XML ({problem})") from None
    except UnicodeError:
        raise InputError("the text is not valid Unicode") from None
    plain_tags: dict[str, str] = {}  # files differ in their namespace, and some have none
    for element in root.iter():
        tag = element.tag
        element.tag = plain_tags.get(tag) or plain_tags.setdefault(tag, tag.rpartition("}")[2])
    return root


def _edges(outermost: "Element", keys: _Keys) -> Iterator[AttributedEdge]:
    for graph in outermost.iter("graph"):
        default = graph.get("edgedefault", outermost.get("edgedefault", "")).lower() == "directed"
        for number, edge in enumerate(graph.findall("edge"), 1):
            tail, head, directed = edge.get("source"), edge.get("target"), edge.get("directed")
            if not tail or not head:
                raise InputError(f"edge {number} needs a source and a target")
            one_way = default if directed is None else directed.lower() in ("true", "1")
            yield tail, head, one_way, keys.attributes(edge)


def _labels(nodes: dict[Hashable, Attributes]) -> tuple[str, ...]:
    """The nodes' own names, where a program has made up their ids."""
    if not all(re.fullmatch(r"n\d+", str(node)) for node in nodes):
        return ()
    labels = tuple(data.get("label", data.get("name", "")).strip() for data in nodes.values())
    return labels if all(labels) and len(set(labels)) == len(labels) else ()
