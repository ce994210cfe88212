"""Seeded inputs of a given size. Each is written in the working directory, and gives its name."""

import json
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import networkx
import numpy as np

import visualizer
from visualizer import formats
from visualizer.user_code.template import ALGORITHM_TEMPLATE
from visualizer.world.grid import Grid
from visualizer.world.mazes import generate
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import packed

Maker = Callable[[int], str]
_STRANGE = str.maketrans("#.", "ab")


def _written(name: str, text: str) -> str:
    Path(name).write_text(text, "utf-8")
    return name


def _saved(name: str, scene: Scene) -> str:
    formats.save(scene, name)
    return name


@cache
def _level(cells: int, kind: str = "caves") -> Scene:
    return generate(kind, math.isqrt(cells), math.isqrt(cells), seed=1).scene


def level(cells: int, suffix: str = ".txt", kind: str = "caves") -> str:
    return _saved(f"{kind}-{cells}{suffix}", _level(cells, kind))


def with_targets(count: int, cells: int = 65_536) -> str:
    """They lie in the half that is farther from the start."""
    scene = _level(cells)
    reached = visualizer.solve(scene, "bfs").nodes.values
    targets = np.random.default_rng(1).choice(reached[len(reached) // 2 :], count, replace=False)
    return _saved("targets.txt", replace(scene, targets=tuple(targets.tolist())))


def doubtful(cells: int) -> str:
    """Its symbols have no usual meaning."""
    return _written("doubtful.txt", Path(level(cells)).read_text().translate(_STRANGE))


def rooms(count: int) -> str:
    side = math.isqrt(count)
    walls = packed(*np.random.default_rng(1).random((2, side, side)) < 0.3)
    grid = replace(Grid.empty(side, side), thin_walls=walls)
    return _saved("rooms.txt", Scene(grid, 0, (side * side - 1,)))


def tiled(cells: int) -> str:
    walls = (_level(cells).world.cells == 0).astype(int)
    size = 'width="{}" height="{}"'.format(*walls.shape)
    data = f'<data encoding="csv">{",".join(map(str, walls.ravel().tolist()))}</data>'
    layer = f'<layer name="Collision" {size}>{data}</layer>'
    tiles = 'orientation="orthogonal" tilewidth="16" tileheight="16"'
    return _written("level.tmx", f"<map {tiles} {size}>{layer}</map>")


@cache
def _streets(nodes: int) -> networkx.Graph:
    lattice = networkx.grid_2d_graph(math.isqrt(nodes), math.isqrt(nodes))
    graph, costs = networkx.Graph(), iter(np.random.default_rng(1).integers(1, 10, 2 * nodes))
    name = "v{0[0]}_{0[1]}".format
    graph.add_nodes_from((name(node), {"x": node[0], "y": node[1]}) for node in lattice)
    graph.add_weighted_edges_from((name(a), name(b), int(next(costs))) for a, b in lattice.edges)
    return graph


def _neighbours(graph: networkx.Graph) -> str:
    return json.dumps({node: {n: graph[node][n]["weight"] for n in graph[node]} for node in graph})


def _matrix(graph: networkx.Graph) -> str:
    rows = networkx.to_numpy_array(graph, dtype=int).tolist()
    named = (",".join([node, *map(str, row)]) for node, row in zip(graph, rows, strict=True))
    return "\n".join([",".join(["", *graph]), *named])


def _edges(graph: networkx.Graph, form: str) -> str:
    return "".join(form.format(*edge) for edge in graph.edges.data("weight"))


_GRAPH_FORMS: dict[str, Callable[[networkx.Graph], str]] = {
    "edges.csv": lambda graph: "from,to,cost\n" + _edges(graph, "{},{},{}\n"),
    "neighbours.json": _neighbours,
    "program.py": lambda graph: f"graph = {_neighbours(graph)}\n",
    "matrix.csv": _matrix,
    "graph.graphml": lambda graph: "\n".join(networkx.generate_graphml(graph)),
    "graph.gml": lambda graph: "\n".join(networkx.generate_gml(graph)),
    "graph.dot": lambda graph: "graph {\n" + _edges(graph, "{} -- {} [weight={}];\n") + "}\n",
}


def graph_as(name: str) -> Maker:
    return lambda nodes: _written(name, _GRAPH_FORMS[name](_streets(nodes)))


def problem(states: int) -> str:
    text = f"""
start = 1
def is_goal(state): return state == {states}
def neighbors(state): return [(n, 1) for n in (2 * state, 2 * state + 1) if n <= {states}]
"""
    return _written("problem.py", text)


def hand_trace(steps: int) -> str:
    """Right until its last step, so that every convention has to be tried."""
    trace = visualizer.solve(_level(10_000), "bfs")
    nodes = trace.nodes.values[[*range(steps - 1), steps + 50]].tolist()
    _written("selected.txt", "; ".join(map(trace.label, nodes)))
    return level(10_000)


def submissions(count: int) -> str:
    """One in three has a fault."""
    (folder := Path(f"class-{count}")).mkdir()
    for number in range(count):
        priority = "= g + cost" if number % 3 < 2 else "= cost"
        code = ALGORITHM_TEMPLATE.replace("= g + cost", priority)
        _written(f"{folder}/student{number}.py", f"{code}# {number}\n")
    return str(folder)


@cache
def logged(events: int) -> str:
    """A map whose search by UCS has about that many events, which are in EVENTS.jsonl."""
    name = level(int(events / 1.3))
    visualizer.export(visualizer.solve(visualizer.load(name), "ucs"), f"{events}.jsonl")
    return name


def logged_in_yaml(events: int) -> str:
    """With a line for each field."""
    name = logged(events)
    text = Path(f"{events}.jsonl").read_text().replace('"', "").replace("}", "")
    _written(f"{events}.trace.yaml", "events:\n" + text.replace("{", "- ").replace(", ", "\n  "))
    return name
