"""How each kind of world is written."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from visualizer.formats.scenes import scene_graph, scene_grid, scene_puzzle
from visualizer.world.estimating.tables import table_key
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.world import World

Part = Literal[
    "terrain", "names", "scale", "radius", "unknown", "positions", "h", "endpoints", "panes", "note"
]
Parts = list[tuple[Part, object, str]]  # whether it is there, and what to call it


class Storage(NamedTuple):
    to_json: Callable[[Any], dict[str, Any]]  # its part of a scene file
    from_json: Callable[[Any], World]
    writers: dict[str, str]  # the module for each suffix of a map; the first is for copying
    parts: Callable[[Any, Scene], Parts] = lambda world, scene: []  # what a format may lose


def _grid_parts(grid: Grid, scene: Scene) -> Parts:
    marks = {(scene.start, "S"), *((target, "T") for target in scene.targets)}
    return [
        ("terrain", grid.has_terrain, "the terrain costs"),
        ("names", grid.names.items() - marks, "the names of cells"),
        (
            "scale",
            grid.metres_per_cell,
            "the scale in metres" + " with its origin" * any(grid.origin),
        ),
        ("radius", grid.radius, "the radius"),
        ("unknown", grid.unknown is not None, "the unknown space"),
    ]


def _graph_parts(graph: Graph, scene: Scene) -> Parts:
    return [
        ("positions", graph.positions is not None, "the positions"),
        ("h", graph.tables, _tables_named(graph)),
    ]


def _tables_named(graph: Graph) -> str:
    if (keys := list(map(table_key, graph.tables))) == ["h"]:
        return "the table of h"
    return f"the table{'s' * (len(keys) > 1)} of h ({', '.join(keys)})"


STORAGE = {
    "grid": Storage(
        scene_grid.to_json,
        scene_grid.from_json,
        {
            ".txt": "grids.text_grid_writer",
            ".csv": "grids.matrix_writer",
            ".map": "grids.moving_ai",
            ".png": "grids.pictures.own_picture",
            ".pgm": "grids.pictures.own_picture",
            ".yaml": "grids.ros_writer",
            ".graphml": "graphs.graphml_writer",
        },
        _grid_parts,
    ),
    "graph": Storage(
        scene_graph.to_json,
        scene_graph.from_json,
        {
            ".txt": "graphs.text_writer",
            ".csv": "graphs.edge_list_writer",
            ".graphml": "graphs.graphml_writer",
        },
        _graph_parts,
    ),
    "puzzle": Storage(scene_puzzle.to_json, scene_puzzle.from_json, {}),
}
_ROOM_WRITERS = {
    ".txt": "rooms.drawing_writer",
    ".csv": "rooms.table_writer",
    ".graphml": "graphs.graphml_writer",
}


def writers_of(world: World) -> tuple[str, dict[str, str]]:
    """What to call such a world, and its `Storage.writers`."""
    if isinstance(world, Grid) and world.thin_walls is not None:
        return "maze of rooms", _ROOM_WRITERS
    return world.kind, STORAGE[world.kind].writers
