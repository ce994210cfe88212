"""What a picture says about the nodes of a plan."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from visualizer.render.entries import shown_entries
from visualizer.render.faults import shown_faults
from visualizer.render.graph.looks import inks_of
from visualizer.render.graph.plan import GraphPlan
from visualizer.render.graph.raster import Inks
from visualizer.render.overlay import shares
from visualizer.render.view import Picture
from visualizer.search.log import NOBODY
from visualizer.search.problems.on_graph import GraphProblem
from visualizer.search.record.snapshot import Opening
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.edits.graph_edits import table_in_use
from visualizer.world.numbers import show
from visualizer.world.scene import Scene

_MOST_MEASURED = 400  # openings or nodes looked at to foresee the longest value


class SearchState:
    def __init__(self, plan: GraphPlan, picture: Picture) -> None:
        self.plan, self.picture, self.snapshot = plan, picture, picture.snapshot
        scene, self.faults = picture.scene, shown_faults(picture)
        marked = [*((target, "T") for target in scene.targets), (scene.start, "S")]
        marked[:0] = [(end, "✓") for end in picture.itinerary.visited] if picture.itinerary else []
        self.ends = tuple(
            (node, mark) for end, mark in marked if (node := plan.find(end)) is not None
        )
        self.selected: int | None = None
        self.path: Ints = np.zeros(0, np.intp)  # in the direction of travel
        self.states: Inks = np.zeros(plan.graph.size, np.uint8)
        if snapshot := picture.snapshot:
            trace = snapshot.trace
            self.states = snapshot.states((1, plan.world.size))[0]
            self.states = self.states[plan.ids] if plan.omits_nodes else self.states
            self.path = plan.place_of(snapshot.path)
            if snapshot.selected_opening != NOBODY:
                self.selected = plan.find(trace.nodes.values.item(snapshot.selected_opening))
                whole = snapshot.is_last and trace.status == "found"
                if trace.sides.values[snapshot.selected_opening] and not whole:
                    self.path = self.path[::-1]
        elif itinerary := picture.itinerary:
            self.states, self.path = itinerary.states[plan.ids], plan.place_of(itinerary.route)
            self.selected = self.path.item(-1) if len(self.path) else None

    @cached_property
    def inks(self) -> Inks:
        overlay = self.picture.overlay
        return inks_of(
            self.states, overlay, shares(self.picture, self.plan.ids) if overlay else None
        )

    @property
    def best_path(self) -> Ints:
        best = self.picture.best_path
        return self.path[:0] if best is None else self.plan.place_of(best)

    @property
    def last_path(self) -> tuple[int, ...]:
        """The path that the search ends with, once that is known, whichever step is shown."""
        if not (self.snapshot and self.snapshot.history.is_whole):
            return ()
        return tuple(self.plan.place_of(self.snapshot.trace.route).tolist())

    @cached_property
    def inconsistent(self) -> Bools | None:
        """For each edge, if the overlay asks for it."""
        if not (self.snapshot and self.faults):
            return None
        problem, graph = self.snapshot.trace.problem, self.plan.graph
        if isinstance(problem, GraphProblem):  # it tells parallel edges apart
            falls = problem.inconsistent_edges
        else:
            ends = self.plan.ids[graph.tails], self.plan.ids[graph.heads]
            falls = self.faults.inconsistent(problem.names, *ends)
            falls |= ~graph.directed & self.faults.inconsistent(problem.names, *ends[::-1])
        return falls | falls[self.plan.wiring.twins]

    def places(self, nodes: Ints) -> Ints:
        """In the arrays of `faults`."""
        assert self.faults is not None
        return self.faults.places(self.plan.world, self.plan.ids[nodes])

    def true_costs(self, nodes: Ints, decimals: int = 2) -> list[str]:
        assert self.faults is not None
        return [self.faults.true_cost(place, decimals) for place in self.places(nodes).tolist()]

    def openings(self, nodes: Ints) -> Ints:
        """The entry that stands for each node, or NOBODY."""
        if self.snapshot is None:
            return np.full(len(nodes), NOBODY)
        return shown_entries(self.snapshot, self.plan.ids[nodes])

    def rows(self, nodes: Ints) -> dict[int, Opening]:
        """For those of the nodes that have been opened."""
        openings = self.openings(nodes)
        known = openings != NOBODY
        rows = self.snapshot.openings(openings[known]) if self.snapshot else []
        return dict(zip(nodes[known].tolist(), rows, strict=True))

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """The values that nodes show: the deciding one, and h if it is used or was given."""
        if self.faults:
            return "h", "true"
        used = self.snapshot.trace.values if self.snapshot else ()
        if self.snapshot and self.snapshot.trace.report:
            return used[:1]
        with_h = "h" in used or bool(self._given_h)
        return tuple(dict.fromkeys(used[:1] + ("h",) * with_h))

    @cached_property
    def _given_h(self) -> Mapping[int, float]:
        graph, scene = self.plan.graph, self.picture.scene
        if self.picture.itinerary:  # a table estimates the way to one target
            return {}
        posed = Scene(graph, targets=scene.targets or graph.h_targets)
        return table_in_use(posed, scene.settings.heuristic)[1]

    def estimates(self, nodes: Ints) -> Floats:
        """The h of each node; NaN where none was given."""
        if self.snapshot and (self.faults or self.snapshot.trace.shows_estimates):
            problem = self.snapshot.trace.problem
            return np.asarray(problem.estimate(self.plan.ids[nodes]) / problem.scale)
        return np.array([self._given_h.get(node, np.nan) for node in nodes.tolist()])

    def value_lengths(self) -> tuple[int, ...]:
        """The longest that each value is likely to be in the whole search, letter included."""
        lengths = []
        for letter in self.letters:
            if letter == "true":
                lengths.append(5 + max(map(len, self.true_costs(_some(self.plan.graph.size)))))
                continue
            if letter == "h" or self.snapshot is None:
                values = self.estimates(_some(self.plan.graph.size)).tolist()
            else:
                rows = self.snapshot.openings(_some(self.snapshot.history.openings))
                values = [getattr(row, letter) for row in rows]
            lengths.append(2 + max((len(show(v)) for v in values if not np.isnan(v)), default=1))
        return tuple(lengths)


def _some(count: int) -> Ints:
    return np.arange(0, count, count // _MOST_MEASURED + 1)
