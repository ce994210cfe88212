"""A tree or a small directed graph as a textbook draws it: in layers, down from the start."""

import numpy as np

from visualizer.world.arrays import Floats
from visualizer.world.graph import Graph

_MOST_DIRECTED = 40  # nodes
_MOST_IN_TREE, _MOST_LEAVES = 200, 64  # a larger one needs the room of rings
_CLEAR = 0.3  # how far an edge should pass from a node that is not its own
_SHIFTS = sorted(np.arange(-4, 5) / 4, key=abs)


def in_layers(graph: Graph, start: int | None, order: str) -> Floats | None:
    """Each node's (x, y), with children in that order from the left; None if it does not suit."""
    if not 2 < graph.size <= _MOST_IN_TREE or len(graph.costs) > 3 * _MOST_IN_TREE:
        return None
    links = {(min(edge[:2]), max(edge[:2])) for edge in graph.edges if edge.tail != edge.head}
    is_tree = len(links) == graph.size - 1
    is_directed = graph.size <= _MOST_DIRECTED and 2 * graph.directed.sum() > len(graph.costs)
    if not is_tree and not (is_directed and len(links) <= 2.5 * graph.size):
        return None
    children, depths = _spanning_tree(graph, root_of(graph) if start is None else start, order)
    if len(depths) < graph.size or sum(not own for own in children.values()) > _MOST_LEAVES:
        return None
    places = np.array([(0.0, depths[node]) for node in range(graph.size)])
    _spread(next(iter(depths)), children, places, 0.0)
    if not is_tree:
        places[:, 0] *= 1.5
        _step_aside(places, np.array(sorted(links)))
    places -= places.min(axis=0)
    width, height = places.max(axis=0)
    if height > max(1.5 * width, 5):  # screens are wide, so a deep one lies on its side
        return np.asarray(places[:, ::-1] * [1, -1])
    return np.asarray(places * [1, -max(1.0, width / (3 * max(height, 1)))])


def root_of(graph: Graph) -> int:
    """The first node that no edge leads to, or else the first of all."""
    return int(np.argmin(np.isin(np.arange(graph.size), graph.arcs()[1])))


def _spanning_tree(
    graph: Graph, root: int, order: str
) -> tuple[dict[int, list[int]], dict[int, int]]:
    """Breadth first. A node that the start cannot reach hangs from one that it leads to."""
    forward: list[list[int]] = [[] for _ in range(graph.size)]
    backward: list[list[int]] = [[] for _ in range(graph.size)]
    for tail, head, _, directed in graph.edges:
        forward[tail].append(head)
        (backward if directed else forward)[head].append(tail)
    for heads in forward:
        if order.endswith("name"):
            heads.sort(key=graph.ranks.item)
        if order.startswith("reverse"):
            heads.reverse()
    children: dict[int, list[int]] = {root: []}
    depths, queue = {root: 0}, [root]
    for moves in forward, [ahead + behind for ahead, behind in zip(forward, backward, strict=True)]:
        for node in queue:
            for child in (child for child in moves[node] if child not in depths):
                children[child], depths[child] = [], depths[node] + 1
                children[node].append(child)
                queue.append(child)
    return children, depths


def _spread(node: int, children: dict[int, list[int]], places: Floats, left: float) -> float:
    """Leaves stand side by side, and a parent over its children. Returns the next free x."""
    own, free = children[node], left
    for child in own:
        free = _spread(child, children, places, free)
    places[node, 0] = (places[own[0], 0] + places[own[-1], 0]) / 2 if own else left
    return free if own else left + 1


def _step_aside(places: Floats, links: Floats) -> None:
    """Move nodes along their layers, in order, until edges stop running through other nodes."""
    for _ in range(3):
        for node in np.argsort(-places[:, 1], kind="stable").tolist():
            if not _crowding(places, links):
                return
            x, layer = places[node]
            others = places[(places[:, 1] == layer) & (np.arange(len(places)) != node), 0]
            scores = {}
            for moved in (x + shift for shift in _SHIFTS):
                if ((others - moved) * np.sign(others - x) >= 0.9).all():
                    places[node, 0] = moved
                    scores[moved] = round(_crowding(places, links), 6)
            places[node, 0] = min(scores, key=scores.__getitem__, default=x)


def _crowding(places: Floats, links: Floats) -> float:
    points = places[:, 0] + 1j * places[:, 1]
    tails, heads = points[links.astype(int)].T[:, :, None]
    along = (points - tails) / (heads - tails)
    apart = np.abs(along.imag) * np.abs(heads - tails)
    is_beside = (along.real > 0.01) & (along.real < 0.99)
    return float(np.maximum(_CLEAR - apart, 0)[is_beside].sum())
