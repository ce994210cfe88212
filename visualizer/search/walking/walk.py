"""The record of an agent's walk. In each step it moves, looks around, and plans if it must."""

import math
import time
from collections.abc import Generator, Hashable
from dataclasses import replace
from typing import Self, cast

import numpy as np

from visualizer.errors import InputError
from visualizer.search.algorithm import Obstacle
from visualizer.search.log import NO_PATH, Outcome, Status, gave_up
from visualizer.search.obstacles import use_astar
from visualizer.search.registry import WALKERS
from visualizer.search.walking.knowledge import NO_CELLS, Change, Knowledge
from visualizer.search.walking.ledger import Ledger
from visualizer.search.walking.plan import Plan, Stop
from visualizer.search.walking.walker import Outlook
from visualizer.world.arrays import Ints
from visualizer.world.changing import Changing
from visualizer.world.estimating import distances
from visualizer.world.estimating.estimates import ToCells
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.nearest import way_out_of_margin
from visualizer.world.numbers import decimal_scale
from visualizer.world.scene import Scene

_RUNNING = Outcome("running")
_TURNS_AT_ONCE = 64
_MOST_ROWS = 4_000_000  # of A*'s ledgers, at 48 bytes each
_WIDEST_COSTS = 1e9  # beyond that, adding the cheapest move may not change a float


def obstacle_to_walking(scene: Scene) -> Obstacle | None:
    if not isinstance(grid := scene.world, Grid):
        return use_astar(scene, f"An agent walks on a grid, and this is a {grid.kind}")
    if scene.settings.visit == "all":
        return use_astar(scene, "An agent walks to the nearest target, and cannot visit them all")
    if closed := scene.closed_end:
        return Obstacle("T" + closed[1:], *way_out_of_margin(scene))
    if not can_add_costs(grid):
        return use_astar(scene, "For a walk, no cell may cost over a billion times another")
    return None


def can_add_costs(grid: Grid) -> bool:
    return max(grid.costs) <= _WIDEST_COSTS * min(grid.costs[1:])


class Walk:
    """Made with its first step begun; `run_for` or `finish` drives the agent."""

    def __init__(self, scene: Scene, changing: Changing | None = None) -> None:
        """The scene has the map as it is after any edits."""
        if not changing and (obstacle := obstacle_to_walking(scene)):
            raise InputError(obstacle.reason[0].lower() + obstacle.reason[1:])
        self.scene, self.settings = scene, scene.settings
        self.changing = changing or Changing(grid_of(scene))
        self.algorithm = WALKERS[self.settings.algorithm]
        self.scale = decimal_scale(self.changing.at(1).cost_table)
        start, targets = scene.endpoints()
        self._targets = frozenset(targets)
        self.stops = [Stop(start, 0.0, 0.0, self._blank(1), None)]
        self.made: list[Plan] = []
        self.outcome, self.seconds = _RUNNING, 0.0
        self.turns_in_hand = 0  # of a plan that is being made
        self._trail = np.full(64, start, np.int32)
        self._work = self._walking()

    def __len__(self) -> int:
        return len(self.stops)

    def __repr__(self) -> str:
        return f"<Walk of {self.algorithm.name}: {self.status}, {self.plans} plans>"

    def _repr_html_(self) -> str:
        """A notebook shows it as a player."""
        from visualizer import notebook

        return notebook.player(self)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process walks it again, with the same edits."""
        grid = self.changing.latest.for_keeping()
        return Walk, (replace(self.scene, world=grid), Changing(grid, self.changing.edits))

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def done(self) -> bool:
        return self.outcome is not _RUNNING

    @property
    def walked(self) -> float:
        """The cost of its moves, whether or not it has arrived."""
        return self.stops[-1].spent / self.scale

    @property
    def cost(self) -> float | None:
        return self.walked if self.status == "found" else None

    @property
    def plans(self) -> int:
        return len(self.made)

    @property
    def expanded(self) -> int:
        return self.made[-1].expanded_so_far if self.made else 0

    def trail(self, step: int) -> Ints:
        """The cells that it has stood on by then, without the steps in which it waited."""
        nodes = self._trail[: min(step, len(self))]
        return nodes.compress(np.diff(nodes, prepend=-1) != 0)

    @property
    def path_places(self) -> Ints:
        return self.trail(len(self))

    @property
    def path(self) -> list[Hashable]:
        """As far as it has walked: names, (row, column) or (x, y)."""
        world, nodes = self.scene.world, self.path_places.tolist()
        return list(map(world.xy_of, nodes)) if world.xy else world.keys(nodes)

    def finish(self) -> Self:
        self.run_for(math.inf)
        return self

    def run_for(self, seconds: float) -> None:
        deadline = (now := time.perf_counter()) + seconds
        while not self.done and now < deadline:
            next(self._work, None)
            began, now = now, time.perf_counter()
            self.seconds += now - began

    def cancel(self) -> None:
        """So that its ledgers go with its last reference, not at the next collection of cycles."""
        self._work.close()

    def edit(self, step: int, grid: Grid) -> None:
        """The map is that grid from that step on. The agent goes on from where it stood then."""
        self.changing = self.changing.edited(step, grid)
        self.scene = replace(self.scene, world=grid)
        if step > len(self) and self.status != "no path":
            return
        step = min(step, len(self))
        here, before = self.stops[step - 1], self.stops[step - 2] if step > 1 else None
        known, plan = (before.known, before.plan) if before else (self._blank(1), None)
        self.stops[step - 1 :] = [Stop(here.node, here.spent, here.seconds, known, plan)]
        del self.made[plan.number if plan else 0 :]
        self.outcome, self.seconds, self.turns_in_hand = _RUNNING, here.seconds, 0
        self._work = self._walking()

    def _blank(self, step: int) -> Knowledge:
        return Knowledge(self.changing.latest, self.settings, self.scale, step)

    def _walking(self) -> Generator[None, None, None]:
        """From the last stop, at which it has yet to look around."""
        stop = self.stops[-1]
        yield from stop.known.unsee(len(self))
        if self.algorithm.repairs and (plan := stop.plan) and plan.ledger:
            yield from plan.ledger.undo(plan.rows.stop, plan.turns.stop)
        self.seconds = stop.seconds
        while True:
            self.stops[-1] = stop = yield from self._settle(self.stops[-1])
            step, rest = len(self), cast(Plan, stop.plan).rest(len(self))
            if stop.node in self._targets:
                self.outcome = Outcome("found")
            elif not len(rest) and step >= self.changing.last_step:
                self.outcome = NO_PATH
            elif step > (self.settings.max_steps or math.inf):
                self.outcome = gave_up(f"it reached the limit of {step - 1:,} steps")
            else:  # with no plan, it waits for an edit that is still to come
                self._move(stop, rest.item(1) if len(rest) else stop.node)
            yield

    def _move(self, stop: Stop, node: int) -> None:
        spent = stop.spent + dict(stop.known.children(stop.node)).get(node, 0)
        if len(self) == len(self._trail):
            self._trail = np.tile(self._trail, 2)
        self._trail[len(self)] = node
        self.stops.append(Stop(node, spent, self.seconds, stop.known, stop.plan))

    def _settle(self, stop: Stop) -> Generator[None, None, Stop]:
        step, known, plan = len(self), stop.known, stop.plan
        truth = self.changing.at(step)
        change = known.look(truth, stop.node, step)
        if plan is None or (stop.node not in self._targets and self._must_plan(change, stop)):
            plan = yield from self._plan(known, change)
        edits = self.changing.between(known.since, step) if not len(plan.path) else ()
        if any(edit.opens for edit in edits):  # a wall that it remembers may have gone
            known = self._blank(step)
            known.look(truth, stop.node, step)
            plan = yield from self._plan(known, change)
        mistakes = self.stops[-2].mistakes if step > 1 else NO_CELLS
        if self.changing.between(step - 1, step) or known is not stop.known:
            mistakes = known.mistakes(truth)
        elif len(mistakes) and len(change.cells):
            mistakes = known.mistakes(truth, mistakes)
        return stop._replace(known=known, plan=plan, news=change.news, mistakes=mistakes)

    def _must_plan(self, change: Change, stop: Stop) -> bool:
        if not len(change.cells):
            return False
        plan = cast(Plan, stop.plan)
        return self.algorithm.repairs or not plan.survives(change, stop.known, len(self))

    def _plan(self, known: Knowledge, change: Change) -> Generator[None, None, Plan]:
        step, last = len(self), self.made[-1] if self.made else None
        ledger, outlook = self._outlook(known, change, last)
        first_row, first_turn = len(ledger), len(ledger.turns)
        largest = last.largest_queue if last else 0
        search, taken = self.algorithm.search(outlook, ledger, self.settings), 0
        try:
            while True:
                next(search)
                if len(ledger.queue) > largest:
                    largest = len(ledger.queue)
                if not (taken := taken + 1) % _TURNS_AT_ONCE:
                    self.turns_in_hand = len(ledger.turns) - first_turn
                    yield
        except StopIteration as ending:
            nodes, cost = ending.value.path or ((), math.inf)
        path, rows = np.array(nodes, np.int32), np.asarray(ledger.turns[first_turn:])
        expanded = len(rows) - bool(nodes)  # A* does not expand the target
        if self.algorithm.repairs:  # nor is it an expansion to put a key right
            expanded = int(np.count_nonzero(ledger.values(rows, 0) != ledger.earlier_g(rows)))
        else:
            ledger.close()
        rows_so_far = (last.rows_so_far if last else 0) + len(ledger) - first_row
        plan = Plan(
            number=self.plans + 1,
            step=step,
            path=path,
            cost=cost,
            is_detour=not (last and np.array_equal(path, last.rest(step))),
            expanded=expanded,
            ledger=ledger if self.algorithm.repairs or rows_so_far <= _MOST_ROWS else None,
            rows=range(first_row, len(ledger)),
            turns=range(first_turn, len(ledger.turns)),
            km=outlook.km,
            cheapest=known.cheapest,
            expanded_so_far=self.expanded + expanded,
            rows_so_far=rows_so_far,
            largest_queue=largest,
        )
        self.made.append(plan)
        self.turns_in_hand = 0
        return plan

    def _outlook(
        self, known: Knowledge, change: Change, last: Plan | None
    ) -> tuple[Ledger, Outlook]:
        grid, agent, repairs = self.changing.latest, self.stops[-1].node, self.algorithm.repairs
        measure = distances.octile if self.settings.moves == 8 else distances.manhattan
        ends = list(map(grid.cell, [agent] if repairs else self.scene.targets))
        h = ToCells(ends, grid.columns, measure, known.cheapest)
        outlook = Outlook(
            agent, self._targets, known.children, known.parents, h, self.scene.targets, 0.0
        )
        # Cheaper ground than any before lowers h everywhere, so the old keys would be too high.
        is_current = last and last.cheapest == known.cheapest and known.since < len(self)
        if not (repairs and last and last.ledger and is_current):
            return Ledger(), outlook
        km = last.km + h[self.stops[last.step - 1].node]
        return last.ledger, outlook._replace(changed=change.cells.tolist(), km=km)
