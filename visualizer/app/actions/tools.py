"""Which tool the left button has, and which tools the board can take."""

from typing import Literal

from visualizer.app.desk import Desk
from visualizer.world.graph import Graph
from visualizer.world.graph_edits import MOST_EDITED

# On a graph, "wall" draws nodes and edges, and "terrain" moves nodes.
Tool = Literal["wall", "erase", "terrain", "start", "target"]
KEYS: dict[Tool, str] = {"wall": "W", "erase": "E", "terrain": "M", "start": "S", "target": "T"}
TERRAIN_COSTS = (2.0, 3.0, 5.0, 9.0)


class Tools:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.tool: Tool = "wall"
        self.terrain_cost = 5.0
        self.one_way = False

    @property
    def on_graph(self) -> bool:
        return isinstance(self._desk.session.document.scene.world, Graph)

    def obstacle(self, tool: Tool) -> str | None:
        """Why a tool cannot be used now."""
        session, view = self._desk.session, self._desk.board.view_name
        if session.quiz:
            return "The map stays as it is during a quiz"
        if view == "tree":
            return "The tree cannot be edited: change the view"
        if tool in ("start", "target"):
            return None
        if self.on_graph and session.document.scene.world.size > MOST_EDITED:
            return f"Graphs of up to {MOST_EDITED:,} nodes can be edited"
        if not self.on_graph and view == "graph":
            return "Draw in the Grid view, or choose “Edit as a graph”"
        return None

    def choose(self, tool: Tool) -> None:
        """Choosing the terrain tool again changes its cost."""
        if tool == self.tool == "terrain" and not self.on_graph:
            higher = (cost for cost in TERRAIN_COSTS if cost > self.terrain_cost)
            self.terrain_cost = next(higher, TERRAIN_COSTS[0])
        self.tool = tool

    def choose_terrain(self, cost: float) -> None:
        self.tool, self.terrain_cost = "terrain", cost

    def flip_direction(self) -> None:
        self.tool, self.one_way = "wall", not self.one_way
