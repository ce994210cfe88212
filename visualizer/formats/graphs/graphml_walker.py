"""Collects the nodes and edges of GraphML as it is parsed. A tree of it would take a gigabyte."""

import re
from collections.abc import Hashable
from contextlib import suppress

from visualizer.errors import InputError
from visualizer.formats.graphs.labels import AttributedEdge, Attributes, as_drawn
from visualizer.formats.messages import quoted
from visualizer.world.estimating.tables import table_name

_Tags = dict[str, str]
_YED = re.compile(r"[A-Z]\w*(Node|Edge)|Realizers")  # the elements that hold a label
_BOX = ("x", "width"), ("y", "height")


class GraphmlWalker:
    """Expat's handlers. Only the first graph is kept, with those nested in it."""

    def __init__(self) -> None:
        self.graphs = 0
        self.has_groups = False
        self.whole: _Tags = {}
        self.nodes: dict[Hashable, Attributes] = {}
        self.edges: list[AttributedEdge] = []
        self.text: list[str] = []
        self._names: _Tags = {}  # of the keys, by their ids
        self._defaults: dict[str, _Tags] = {"graph": {}, "node": {}, "edge": {}}
        self._directed: list[bool] = []  # of each open graph
        # Each open element's kind, the attributes that its data goes into, and its own in the XML.
        self._open: list[tuple[str, _Tags, _Tags]] = [("", {}, {})]

    def start(self, kind: str, given: _Tags) -> None:
        if ":" in kind:  # files differ in their namespace, and some have none
            kind = kind.rpartition(":")[2]
        parent, attributes, _ = self._open[-1]
        if parent == "graph":
            if kind == "edge":
                attributes = self._edge(given)
            elif kind == "node":
                attributes = self._node(given)
            elif kind == "hyperedge":
                raise InputError("hyperedges are not read: an edge joins two nodes")
        elif kind == "graph":
            self.graphs += parent == "graphml"
            if self.graphs == 1 and parent in ("graphml", "node", "edge"):
                attributes = self._graph(given)
                self.has_groups |= parent != "graphml"
            else:
                kind = "another graph"
        elif kind == "key":
            if self.graphs:
                raise InputError("a <key> comes after the graph: move it above")
            name = given.get("attr.name", given.get("yfiles.type", given.get("id", "")))
            is_table = table_name(key := name[:1].lower() + name[1:])  # its name keeps its case
            self._names[given.get("id", "")] = key if is_table else name.lower()
        elif kind in ("Geometry", "Arrows"):
            self._drawing(kind, given)
        elif kind not in ("data", "NodeLabel", "EdgeLabel") and not _YED.fullmatch(kind):
            attributes = {}
        if parent.endswith("Label"):  # yEd puts a label's settings after its text
            self._label(self._open[-1][1])
        self._open.append((kind, attributes, given))
        self.text.clear()

    def end(self, _: str) -> None:
        kind, attributes, given = self._open.pop()
        if kind == "data":
            key = given.get("key", "")
            name = self._names.get(key, key)
            if not name.endswith("graphics"):
                attributes[name] = "".join(self.text)
        elif kind.endswith("Label"):
            self._label(attributes)
        elif kind == "graph":
            self._directed.pop()
        elif kind == "default" and self._open[-1][0] == "key":
            declared = self._open[-1][2]
            for owner, defaults in self._defaults.items():
                if declared.get("for", "all") in (owner, "all"):
                    defaults[self._names[declared.get("id", "")]] = "".join(self.text)
        self.text.clear()

    def _label(self, attributes: _Tags) -> None:
        if text := "".join(self.text).strip():
            before = attributes.get("label")
            attributes["label"] = f"{before} {text}" if before and "=" in text else before or text

    def _drawing(self, kind: str, given: _Tags) -> None:
        """yEd keeps places and arrowheads in elements of its own."""
        attributes = self._open[-1][1]
        if kind == "Arrows" and self.edges and self.edges[-1][3] is attributes:
            heads = (given.get(end, "none") != "none" for end in ("source", "target"))
            self.edges[-1] = as_drawn(self.edges[-1], *heads)
        elif kind == "Geometry" and "x" not in attributes:
            with suppress(KeyError, ValueError):
                x, y = (float(given[at]) + float(given.get(size, 0)) / 2 for at, size in _BOX)
                attributes["x"], attributes["y"], self.whole["schematic"] = str(x), str(-y), "true"

    def _graph(self, given: _Tags) -> _Tags:
        attributes = self._defaults["graph"].copy()
        if not self._directed:
            self.whole = attributes
        default = given.get("edgedefault")
        inherited = any(self._directed[:1])
        self._directed.append(inherited if default is None else default.lower() == "directed")
        return attributes

    def _node(self, given: _Tags) -> _Tags:
        if not (name := given.get("id")):
            raise InputError(f"node {len(self.nodes) + 1} has no id")
        if name in self.nodes:
            raise InputError(f"two nodes have the id {quoted(name)}")
        attributes = self.nodes[name] = self._defaults["node"].copy()
        return attributes

    def _edge(self, given: _Tags) -> _Tags:
        tail, head = given.get("source"), given.get("target")
        if not tail or not head:
            raise InputError(f"edge {len(self.edges) + 1} needs a source and a target")
        attributes = self._defaults["edge"].copy()
        # Online editors put the weight and the direction on the element itself.
        if "weight" in given:
            attributes["weight"] = given["weight"]
        said = given.get("directed") or given.get("isDirect")
        one_way = said.lower() in ("true", "1") if said else self._directed[-1]
        self.edges.append((tail, head, one_way, attributes))
        return attributes
