"""Which tool the left button has, and which tools the board can take."""

from visualizer.app.actions.editing.shapes import Shape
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
CHEAP_TERRAIN = (
    "A cost below 1 weakens h everywhere: h is scaled by the cheapest cost on the map, "
    "so that it cannot overestimate, and A* expands more."
)
SHAPES: dict[Shape, tuple[str, str]] = {  # a key, and what it draws
    "pen": ("D", "Freehand"),
    "line": ("L", "A straight line"),
    "box": ("O", "The outline of a rectangle"),
    "block": ("X", "A solid rectangle"),
    "fill": ("I", "All like cells that join this one"),
}
BRUSH_SIZES = (1, 2, 3, 5, 9, 15, 25, 49)


class Tools:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.tool: Tool = "wall"
        self.terrain_cost = 5.0
        self.one_way = False
        self.shape: Shape = "pen"
        self.brush_size = 1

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
        if cost < 1:
            self._context.notices.say(CHEAP_TERRAIN)

    def choose_shape(self, shape: Shape) -> None:
        if self.handling.has_walls:
            self.tool, self.shape = "wall" if self.tool in END_TOOLS else self.tool, shape

    def change_brush(self, by: int) -> None:
        place = BRUSH_SIZES.index(self.brush_size) + by
        if self.handling.has_walls and 0 <= place < len(BRUSH_SIZES):
            self.brush_size = BRUSH_SIZES[place]

    def flip_direction(self) -> None:
        self.tool, self.one_way = "wall", not self.one_way
