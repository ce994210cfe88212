"""Which tool the left button has, and which tools the board can take."""

from visualizer.app.actions.kinds import Handling, Tool, handling_of
from visualizer.app.context import Context

KEYS: dict[Tool, str] = {
    "wall": "W",
    "erase": "E",
    "terrain": "M",
    "start": "S",
    "target": "T",
    "add target": "G",
}
END_TOOLS = "start", "target", "add target"
TERRAIN_COSTS = (2.0, 3.0, 5.0, 9.0)


class Tools:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.tool: Tool = "wall"
        self.terrain_cost = 5.0
        self.one_way = False

    @property
    def handling(self) -> Handling:
        return handling_of(self._context.session.document.scene.world)

    def obstacle(self, tool: Tool) -> str | None:
        """Why a tool cannot be used now."""
        session, view = self._context.session, self._context.board.view_name
        if session.is_locked:
            return "The map stays as it is during a quiz"
        if view == "state" and session.document.scene.world.needs_targets:
            return "The map cannot be edited here: change the view"
        if view == "tree":
            return "The tree cannot be edited: change the view"
        if tool not in self.handling.tools:
            return "This map cannot be edited so"
        return None if tool in END_TOOLS else self.handling.obstacle(view)

    def choose(self, tool: Tool) -> None:
        """Choosing the terrain tool again changes its cost."""
        if tool == self.tool == "terrain" and self.handling.has_terrain_costs:
            higher = (cost for cost in TERRAIN_COSTS if cost > self.terrain_cost)
            self.terrain_cost = next(higher, TERRAIN_COSTS[0])
        self.tool = tool

    def choose_terrain(self, cost: float) -> None:
        self.tool, self.terrain_cost = "terrain", cost

    def flip_direction(self) -> None:
        self.tool, self.one_way = "wall", not self.one_way
