"""Positions for a graph that came without any. The same graph always gets the same ones."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from visualizer.world.arrays import Floats, Ints
from visualizer.world.graph import Graph
from visualizer.world.kinds import graph_of
from visualizer.world.layered_layout import in_layers, root_of
from visualizer.world.scene import Scene

_EDGE = 1.5  # the length that an edge is aimed at
_MOST_RELAXED = 300  # nodes in all that get the slow, good layout
_MOST_PIECES = 200  # the smaller pieces after these are drawn as rings
_PIVOTS = 24
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def laid_out(scene: Scene) -> Scene:
    """The scene, with schematic positions if its graph has none. Layers give a start."""
    graph = graph_of(scene)
    if graph.positions is not None:
        return scene
    positions = in_layers(graph, scene.start, scene.settings.graph_order)
    if positions is None:
        positions = _positions(graph, scene.start or 0) if graph.size else np.zeros((0, 2))
    elif scene.start is None and (root := root_of(graph)) not in scene.targets:
        is_joined = np.isin(scene.targets, graph.joined(root)).all()
        scene = replace(scene, start=root if is_joined else None)
    positions = np.round(positions * _EDGE, 3) + 0.0  # the sum turns -0 into 0
    world = replace(graph, positions=positions, schematic=True, geographic=False)
    return replace(scene, world=world)


def placed_like(scene: Scene, old: Scene) -> Scene:
    """A graph that is mostly the old one keeps its places, and new nodes go by their neighbours."""
    graph, before = graph_of(scene), graph_of(old)
    known = np.array([before.named_nodes().get(name, -1) for name in graph.names])
    is_placed = known >= 0
    if graph.positions is not None or before.positions is None or not len(before.costs):
        return scene
    if is_placed.mean() < 0.7:
        return scene
    points = (before.positions @ [1, 1j])[known]
    lengths = np.abs((before.positions[before.tails] - before.positions[before.heads]) @ [1, 1j])
    turns = np.arange(1, 25)
    around = np.sqrt(turns) / 4 * np.exp(1j * _GOLDEN_ANGLE * turns) * (np.median(lengths) or 1)
    for node in np.flatnonzero(~is_placed):
        beside = np.concatenate(
            [graph.heads[graph.tails == node], graph.tails[graph.heads == node]]
        )
        near = points[beside[is_placed[beside]]]
        spots = around + (near if len(near) else points[is_placed]).mean()
        points[node] = spots[np.abs(spots[:, None] - points[is_placed]).min(axis=1).argmax()]
        is_placed[node] = True
    positions = np.column_stack([points.real, points.imag])
    kind: dict[str, Any] = {"schematic": before.schematic, "geographic": before.geographic}
    return replace(scene, world=replace(graph, positions=positions, **kind))


def _positions(graph: Graph, start: int) -> Floats:
    """Each connected piece is laid out alone, and the pieces are then packed in rows."""
    from scipy.sparse import csgraph, csr_array

    ones = np.ones(len(graph.tails))
    links = csr_array((ones, (graph.tails, graph.heads)), shape=(graph.size, graph.size))
    links = links + links.T
    pieces = csgraph.connected_components(links, directed=False)[1]
    sizes = np.bincount(pieces)
    members = np.argsort(pieces, kind="stable")
    firsts = sizes.cumsum() - sizes
    largest_first = np.argsort(-sizes, kind="stable")

    places = np.empty((graph.size, 2))
    places[members] = _rings(np.arange(graph.size) - firsts.repeat(sizes), sizes.repeat(sizes))
    allowance = _MOST_RELAXED
    for piece in largest_first[:_MOST_PIECES]:
        nodes = members[firsts[piece] : firsts[piece] + sizes[piece]]
        if len(nodes) > 2:
            own = links[nodes][:, nodes]
            shape = _sketch(own)
            if len(nodes) <= allowance:
                shape, allowance = _relaxed(own, shape), allowance - max(len(nodes), 20)
            places[nodes] = _upright(shape, int(np.argmax(nodes == start)))

    low = np.minimum.reduceat(places[members], firsts)
    high = np.maximum.reduceat(places[members], firsts)
    corners = np.empty_like(low)
    corners[largest_first] = _packed((high - low + 1)[largest_first])
    return np.asarray((places + (corners - low)[pieces]) * [1, -1])


def _rings(numbers: Ints, sizes: Ints) -> Floats:
    angles, radii = 2 * np.pi * numbers / sizes, 0.5 / np.sin(np.pi / np.maximum(sizes, 2))
    return np.column_stack([-radii * np.cos(angles), radii * np.sin(angles)])


def _hops(links: Any, node: int) -> Floats:
    from scipy.sparse import csgraph

    return np.ravel(csgraph.dijkstra(links, indices=[node], unweighted=True))


def _pivot_scaling(links: Any) -> Floats:
    """Brandes and Pich's pivot MDS: the two main axes of the distances to a few far-apart nodes."""
    columns, nearest = [], np.full(links.shape[0], np.inf)
    for _ in range(min(_PIVOTS, len(nearest))):
        hops = _hops(links, int(nearest.argmax()))
        nearest = np.minimum(nearest, hops)
        columns.append(hops**2)
    table = np.column_stack(columns)
    table -= table.mean(axis=0)
    table -= table.mean(axis=1, keepdims=True)
    strengths, axes = np.linalg.eigh(table.T @ table)
    places = table @ axes[:, :-3:-1] / np.maximum(strengths[:-3:-1], 1e-6) ** 0.25
    tails, heads = links.nonzero()
    return np.asarray(places / (np.hypot(*(places[tails] - places[heads]).T).mean() or 1))


def _sketch(links: Any) -> Floats:
    """A quick layout. Nodes that fall on one spot are fanned out like seeds."""
    places = _pivot_scaling(links)
    spots = np.round(places * 8)
    order = np.lexsort(spots.T)
    is_first = np.concatenate([[True], np.diff(spots[order], axis=0).any(axis=1)])
    numbers = np.arange(len(places))
    turn = numbers - np.maximum.accumulate(numbers * is_first)
    if (turn > 3).mean() > 0.4:  # distances cannot tell the branches of a bushy tree apart
        return _radial(links)
    seeds = 0.3 * np.sqrt(turn) * np.exp(1j * _GOLDEN_ANGLE * turn)
    places[order] += np.column_stack([seeds.real, seeds.imag])
    return places


def _radial(links: Any) -> Floats:
    """The breadth-first tree on rings, each node with a sector as wide as its descendants need."""
    from scipy.sparse import csgraph

    from_one_end = _hops(links, int(_hops(links, 0).argmax()))
    centre = int(np.maximum(from_one_end, _hops(links, int(from_one_end.argmax()))).argmin())
    order, parents = (part.tolist() for part in csgraph.breadth_first_order(links, centre))
    widths = [0.0] * len(order)
    for node in order[:0:-1]:
        widths[node] = widths[node] or 1.0
        widths[parents[node]] += widths[node]
    free, middles, depths = ([0.0] * len(order) for _ in range(3))
    for node in order[1:]:
        parent = parents[node]
        free[node], depths[node] = free[parent], depths[parent] + 1
        middles[node] = free[node] + widths[node] / 2
        free[parent] += widths[node]
    outermost = max(max(depths), widths[centre] / (2 * np.pi))
    radii = np.array(depths) / max(depths) * outermost
    angles = np.array(middles) / widths[centre] * 2 * np.pi
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _relaxed(links: Any, guess: Floats) -> Floats:
    """Kamada and Kawai's layout, from whichever of several beginnings ends with least strain."""
    import networkx as nx
    from scipy.sparse import csgraph

    count = len(guess)
    hops = csgraph.dijkstra(links, unweighted=True)
    wanted = {node: dict(enumerate(row)) for node, row in enumerate(hops.tolist())}
    network = nx.empty_graph(count)
    pairs = np.triu_indices(count, 1)
    shakes = np.random.default_rng(0).normal(size=(5 if count <= 40 else 1, count, 2))
    results = []
    for attempt, shake in enumerate(shakes):
        begun = dict(enumerate(guess + shake * (0.05 + attempt / 2)))
        places = np.array(list(nx.kamada_kawai_layout(network, wanted, begun).values()))
        stretch = np.hypot(*(places[pairs[0]] - places[pairs[1]]).T) / hops[pairs]
        strain = round(float(stretch.std() / stretch.mean()), 3)
        results.append((strain, attempt, places / stretch.mean()))
        if not strain:  # none can be better
            break
    return np.asarray(min(results)[2])


def _upright(places: Floats, start: int) -> Floats:
    """Turned so that it is wider than high, with the start towards the top left."""
    places = places - places.mean(axis=0)
    places = places @ np.linalg.eigh(places.T @ places)[1][:, ::-1]
    return np.asarray(places * np.where(places[start] > 0, -1, 1))


def _packed(boxes: Floats) -> list[tuple[float, float]]:
    """The top left corner of each (width, height), set in rows like words on a page."""
    page = max(boxes[:, 0].max(), math.sqrt(1.6 * boxes.prod(axis=1).sum()))
    corners, x, y, bottom = [], 0.0, 0.0, 0.0
    for width, height in boxes.tolist():
        if x + width > page:
            x, y = 0.0, bottom
        corners.append((x, y))
        x, bottom = x + width, max(bottom, y + height)
    return corners
