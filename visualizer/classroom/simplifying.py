"""The maps that are one step smaller or plainer than a given one, the boldest step first."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.scene import Scene


def simpler_grids(scene: Scene, grid: Grid) -> Iterator[Scene]:
    if scene.settings.moves == 8:
        yield scene.using(moves=4)
    nodes = np.arange(grid.size).reshape(grid.cells.shape)
    for axis in 0, 1:
        for line in range(grid.cells.shape[axis]):
            kept = np.delete(nodes, line, axis).reshape(-1).tolist()
            if len(kept) > 1 and {scene.start, *scene.targets} <= set(kept):
                start, *targets = map(kept.index, scene.ends)
                smaller = replace(grid, cells=np.delete(grid.cells, line, axis))
                yield replace(scene, world=smaller, start=start, targets=tuple(targets))
    if grid.has_terrain:
        yield replace(scene, world=Grid(grid.cells.clip(max=FREE)))
    for node in np.flatnonzero(grid.cells != FREE).tolist():
        for cost in (FREE,) if grid.is_wall(node) else (FREE, WALL):
            yield replace(scene, world=grid.painted(np.array([node]), cost))


def simpler_graphs(scene: Scene, graph: Graph) -> Iterator[Scene]:
    edges = graph.edges

    def having(edges: list[Edge], without: int | None = None) -> Scene:
        kept = [node for node in range(graph.size) if node != without]
        edges = [
            edge._replace(tail=kept.index(edge.tail), head=kept.index(edge.head))
            for edge in edges
            if without not in (edge.tail, edge.head)
        ]
        tables = {
            name: {kept.index(node): h for node, h in table.items() if node != without}
            for name, table in graph.tables.items()
        }
        start, *targets = map(kept.index, scene.ends)
        world = Graph.from_edges([graph.names[node] for node in kept], edges, tables=tables)
        return replace(scene, world=world, start=start, targets=tuple(targets))

    for node in range(graph.size):
        if node not in scene.ends:
            yield having(edges, without=node)
    for place in range(len(edges)):
        yield having(edges[:place] + edges[place + 1 :])
    if graph.tables:
        yield replace(scene, world=replace(graph, tables={})).with_known_heuristics()
    for place, edge in enumerate(edges):
        digit = 10 ** max(0, len(str(int(edge.cost))) - 2)
        lower = {1, edge.cost // 10, edge.cost // 2, (edge.cost // digit - 1) * digit}
        for cost in sorted(each for each in lower if 0 < each < edge.cost):
            yield having([*edges[:place], edge._replace(cost=cost), *edges[place + 1 :]])
