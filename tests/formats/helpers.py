"""Plain views of a scene, a separate shortest-path oracle, and random scenes."""

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import GOAL_TESTS, TIES, Settings


def costs(scene):
    return scene.world.cost_table[scene.world.cells].tolist()


def sketch(scene):
    """A grid as "S.#/.2T", with a cost that is not one digit in brackets."""
    ends = dict.fromkeys(scene.targets, "T") | {scene.start: "S"}
    symbols = {0: "#", 1: "."} | {digit: str(digit) for digit in range(2, 10)}
    return "/".join(
        "".join(
            ends.get(scene.world.node(row, column)) or symbols.get(cost) or f"[{cost:g}]"
            for column, cost in enumerate(line)
        )
        for row, line in enumerate(costs(scene))
    )


def edges(scene):
    """A graph as "A-B 2, B>C 1"."""
    names = scene.world.names
    return ", ".join(
        f"{names[tail]}{'>' if directed else '-'}{names[head]} {cost:g}"
        for tail, head, cost, directed in scene.world.edges
    )


def h_of(scene):
    return {scene.world.names[node]: h for node, h in scene.world.tables["table"].items()}


def said(scene, words):
    return any(words in remark for remark in scene.remarks)


def everything(scene):
    world = scene.world
    if isinstance(world, Grid):
        parts = world.cells.tolist(), world.costs, dict(world.names), world.metres_per_cell
    else:
        positions = None if world.positions is None else world.positions.tolist()
        parts = (world.names, world.edges, positions, world.tables, world.h_targets)
        parts += world.geographic, world.schematic
    return parts, scene.start, scene.targets, scene.settings, scene.note


def best_cost(scene):
    """By networkx on a graph; on a grid, by a flood with four moves that ignores terrain."""
    world = scene.world
    if isinstance(world, Graph):
        graph = nx.MultiDiGraph()
        for tail, head, cost, directed in world.edges:
            graph.add_edge(tail, head, weight=cost)
            if not directed:
                graph.add_edge(head, tail, weight=cost)
        return nx.dijkstra_path_length(graph, scene.start, scene.targets[0])
    width = world.columns + 2
    free = bytearray(np.pad(world.cells > 0, 1).tobytes())
    start, target = ((r + 1) * width + c + 1 for r, c in map(world.cell, scene.ends))
    ring, moves = {start}, 0
    while ring and target not in ring:
        for cell in ring:
            free[cell] = 0
        ring = {
            cell + step for cell in ring for step in (1, -1, width, -width) if free[cell + step]
        }
        moves += 1
    return moves if ring else None


NAMES = st.text(min_size=1, max_size=6) | st.sampled_from(
    ["from", "to", "cost", "1", "2", "#", "=A1", "'=A1", "a,b", 'a"b', "<é>", " a", "type octile"]
)
_SETTINGS = st.builds(
    Settings,
    algorithm=st.sampled_from(["bfs", "greedy", "astar"]),
    moves=st.sampled_from([4, 8]),
    cut_corners=st.booleans(),
    order=st.permutations("RDLU").map("".join),
    ties=st.sampled_from(TIES),
    goal_test=st.sampled_from(GOAL_TESTS),
    heuristic=st.sampled_from([None, *HEURISTICS]),
    reopen=st.booleans(),
    weight=st.floats(0, 1000),
    width=st.integers(1, 9),
    max_steps=st.none() | st.integers(1, 10**9),
)


def _scene(draw, world, nodes):
    end = st.none() | st.sampled_from(nodes) if nodes else st.none()
    several = st.lists(end, max_size=3, unique=True).map(lambda ends: tuple(set(ends) - {None}))
    return Scene(world, draw(end), draw(several), draw(_SETTINGS), draw(st.text(max_size=8)))


table_names = st.sampled_from(["table", "h1", "h10", "sld", "Über_2", "h_zero", "manhattan"])


@st.composite
def grid_scenes(draw):
    rows, columns = draw(st.tuples(*[st.integers(1, 6)] * 2).filter(lambda s: s != (1, 1)))
    cost = draw(
        st.sampled_from([st.integers(0, 1), st.integers(0, 3), st.integers(0, 12)])
        | st.just(st.integers(0, 1) | st.floats(1e-9, 1e100))
    )
    values = draw(st.lists(cost, min_size=rows * columns, max_size=rows * columns))
    plain = Grid.from_costs(np.array(values, float).reshape(rows, columns))
    free = [node for node, value in enumerate(values) if value]
    labels = draw(st.lists(st.sampled_from("STABEGXabcsté") | NAMES, unique=True, max_size=8))
    names = dict(zip(draw(st.permutations(free)), labels, strict=False))
    scale = draw(st.none() | st.floats(1e-6, 100))
    return _scene(draw, Grid(plain.cells, plain.costs, names, scale), free)


@st.composite
def graph_scenes(draw):
    names = draw(st.lists(NAMES, unique=True, min_size=1, max_size=6))
    node, cost = st.integers(0, len(names) - 1), st.integers(0, 9) | st.floats(0, 1e100)
    point = st.tuples(st.floats(-90, 90), st.floats(-90, 90))
    points = draw(st.none() | st.lists(point, min_size=len(names), max_size=len(names)))
    graph = Graph.from_edges(
        names,
        draw(st.lists(st.builds(Edge, node, node, cost, st.booleans()), max_size=8)),
        positions=points and np.array(points),
        geographic=bool(points) and draw(st.booleans()),
        schematic=draw(st.booleans()),
        tables=draw(st.dictionaries(table_names, st.dictionaries(node, cost), max_size=3)),
        h_targets=tuple(draw(st.lists(node, max_size=2, unique=True))),
    )
    return _scene(draw, graph, range(len(names)))
