"""What the classroom knows about each kind of map: how it is printed, worded and simplified."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace

from visualizer.classroom.simplifying import simpler_graphs, simpler_grids
from visualizer.formats import to_text
from visualizer.search.problems import pose
from visualizer.search.starting import settings_used
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.kinds import graph_of, grid_of
from visualizer.world.moves import directions_in_order
from visualizer.world.numbers import DIAGONAL, show
from visualizer.world.scene import Scene


class Exercise(ABC):
    """A small map that is to be searched by hand."""

    has_cells = False  # a node is a row and a column

    def __init__(self, scene: Scene) -> None:
        self._scene, self._settings = scene, scene.settings

    @abstractmethod
    def lines(self) -> list[str]:
        """The map as text, with all that is needed to trace its search."""

    @abstractmethod
    def in_words(self) -> str:
        """The map, for someone who cannot see it."""

    @abstractmethod
    def rule_of_moves(self) -> str: ...

    @abstractmethod
    def order_of_children(self) -> str:
        """It follows the words "Take them in"."""

    @property
    @abstractmethod
    def order_option(self) -> str:
        """What `--order` takes for that order."""

    @abstractmethod
    def simpler(self) -> Iterator[Scene]: ...

    def has_roots(self, heuristic: str | None) -> bool:
        """Whether its sums are known to hold square roots."""
        return False

    def unhindered_cost(self) -> float:
        """A cost that no path along its moves can beat."""
        return 0


class _OnGrid(Exercise):
    has_cells = True

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._grid, self._has_diagonals = grid_of(scene), scene.settings.moves == 8

    def lines(self) -> list[str]:
        start, targets = self._scene.endpoints()
        lines = to_text(self._scene)[0].splitlines()
        lines += ["with diagonal moves"] * self._has_diagonals
        return lines + ["the start is also the target"] * (start == targets[0])

    def in_words(self) -> str:
        grid = self._grid
        cells = [
            "wall" if grid.is_wall(node) else f"{grid.label(node)} {show(grid.cost(node))}"
            for node in range(grid.size)
        ]
        rows = (cells[first : first + grid.columns] for first in range(0, grid.size, grid.columns))
        return "The cells with their costs, row by row. " + ". ".join(map(", ".join, rows))

    def rule_of_moves(self) -> str:
        text = "Dark cells are walls. A move to the next cell costs 1"
        if self._has_diagonals:
            beside = "a free cell" if self._settings.cut_corners else "two free cells"
            text += f", or √2 on a diagonal, which needs {beside} beside it"
        if self._grid.has_terrain:
            text += ", times any number in the cell that it enters"
        return f"{text}."

    def order_of_children(self) -> str:
        names = (
            "-".join(filter(None, [("", "down", "up")[down], ("", "right", "left")[across]]))
            for down, across in directions_in_order(self._settings.order, self._settings.moves)
        )
        return f"the order {', '.join(names)}"

    @property
    def order_option(self) -> str:
        return self._settings.order

    def simpler(self) -> Iterator[Scene]:
        return simpler_grids(self._scene, self._grid)

    def has_roots(self, heuristic: str | None) -> bool:
        return self._has_diagonals or heuristic in ("euclidean", "octile")

    def unhindered_cost(self) -> float:
        start, target = map(self._grid.cell, self._scene.ends)
        less, more = sorted(abs(here - there) for here, there in zip(start, target, strict=True))
        return more + less * (DIAGONAL - 1 if self._has_diagonals else 1)


class _OnGraph(Exercise):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._graph = graph_of(scene)

    def lines(self) -> list[str]:
        from visualizer.formats.graphs import text_writer

        scene, graph = self._scene, self._graph
        if graph.tables or "heuristic" in settings_used(scene):
            problem = pose(scene)
            h = {node: problem.h[node] / problem.scale for node in range(graph.size)}
            scene = replace(scene, world=replace(graph, tables={PLAIN: h}, h_targets=scene.targets))
        return text_writer.lines(scene, with_positions=False)

    def in_words(self) -> str:
        graph, name = self._graph, self._graph.label
        parts = [f"{name(e.tail)} to {name(e.head)} {show(e.cost)}" for e in graph.edges]
        for table in graph.tables.values():
            parts += [f"h of {name(node)} {show(h)}" for node, h in table.items()]
        return "The edges with their costs. " + ", ".join(parts)

    def rule_of_moves(self) -> str:
        ways = "only the way of its arrow" if self._graph.directed.any() else "both ways"
        return f"An edge goes {ways}, and costs the number on it."

    def order_of_children(self) -> str:
        return "reverse " * self.order_option.startswith("reverse") + "alphabetical order"

    @property
    def order_option(self) -> str:
        return self._settings.graph_order

    def simpler(self) -> Iterator[Scene]:
        return (each for each in simpler_graphs(self._scene, self._graph) if pose(each).consistent)


_EXERCISES: dict[str, Callable[[Scene], Exercise]] = {"grid": _OnGrid, "graph": _OnGraph}


def exercise_on(scene: Scene) -> Exercise:
    return _EXERCISES[scene.world.kind](scene)
