"""What a file says of a graph besides its edges: the endpoints, h and positions, by name."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from visualizer.errors import InputError
from visualizer.formats.graphs.node_attributes import describe_nodes
from visualizer.formats.messages import named, quoted
from visualizer.world.graph import Graph
from visualizer.world.kinds import graph_of
from visualizer.world.limits import MAX_COST
from visualizer.world.names import fold, hint
from visualizer.world.scene import Scene

_Value = TypeVar("_Value")


@dataclass
class Details:
    start: str | None = None
    targets: list[str] = field(default_factory=list)
    nodes: list[str] = field(default_factory=list)  # perhaps with no edge
    tables: dict[str, dict[str, float]] = field(default_factory=dict)
    h_targets: list[str] = field(default_factory=list)
    positions: dict[str, tuple[float, float]] = field(default_factory=dict)
    geographic: bool = False
    directed: bool | None = None
    remarks: list[str] = field(default_factory=list)

    def added_to(self, scene: Scene) -> Scene:
        graph, remarks = graph_of(scene), list(self.remarks)
        if lone := [name for name in dict.fromkeys(self.nodes) if name not in graph.named_nodes()]:
            graph = replace(graph, names=(*graph.names, *lone))
        start = scene.start if self.start is None else _end(graph, self.start, "start")
        targets = _ends(graph, self.targets) or scene.targets
        tables = {
            name: _finite(graph, _by_node(graph, table, "h", remarks), remarks)
            for name, table in self.tables.items()
        }
        places = _by_node(graph, self.positions, "a position", remarks)
        x, y = ({node: place[axis] for node, place in places.items()} for axis in (0, 1))
        h_targets = _ends(graph, self.h_targets) or _ends(graph, self.targets)
        more = describe_nodes(graph.names, x, y, tables, self.geographic, remarks, h_targets)
        if "tables" in more:
            more["tables"] = {**graph.tables_for(more["h_targets"])[0], **tables}
        if "positions" in more:
            more["schematic"] = False
        world = replace(graph, **more) if more else graph
        remarks = [*scene.remarks, *remarks]
        return replace(scene, world=world, start=start, targets=targets, remarks=tuple(remarks))


def _end(graph: Graph, name: str, role: str) -> int:
    try:
        return graph.find(name)
    except InputError as error:
        raise InputError(f"the {role}: {error}") from None


def _ends(graph: Graph, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_end(graph, name, "target") for name in names))


def _by_node(
    graph: Graph, values: Mapping[str, _Value], what: str, remarks: list[str]
) -> dict[int, _Value]:
    """Two files seldom agree on case, accents and underscores; any other slip is an error."""
    nodes = graph.named_nodes()
    found = {nodes[name]: value for name, value in values.items() if name in nodes}
    if not values:
        return found
    missing = {_bare(name): node for name, node in nodes.items() if node not in found}
    strangers = []
    for name in (name for name in values if name not in nodes):
        if _bare(name) in missing:
            found[missing.pop(_bare(name))] = values[name]
        else:
            strangers.append(name)
    lacking = [name for name, node in nodes.items() if node not in found]
    if strangers and lacking:
        stranger = f"{quoted(strangers[0])} has {what} but is not a node"
        raise InputError(
            f"{stranger}, and {quoted(lacking[0])} has none{hint(strangers[0], lacking)}"
        )
    remarks += [f"Left out {what} for {n}, not in the graph." for n in named("the name", strangers)]
    if what == "h":
        remarks += [f"h is 0 for {n}: none is given." for n in named("the node", lacking)]
    return found


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", fold(name))


def _finite(graph: Graph, table: dict[int, float], remarks: list[str]) -> dict[int, float]:
    """Exercises give dead ends an infinite h, which becomes more than any path can cost."""
    for node, h in table.items():
        if not (0 <= h <= MAX_COST or h == math.inf):
            raise InputError(f"h of {quoted(graph.names[node])} must be a number from 0 up")
    if math.inf not in table.values():
        return table
    most = float(graph.costs.sum()) + max((h for h in table.values() if h < math.inf), default=0)
    huge = min(10.0 ** math.ceil(math.log10(most + 2)), MAX_COST)
    remarks.append(f"An infinite h is read as {huge:g}, which is more than any path costs.")
    return {node: min(h, huge) for node, h in table.items()}
