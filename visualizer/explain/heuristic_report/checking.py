"""Working a report out."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from visualizer.errors import InputError
from visualizer.explain.heuristic_report.findings import Checked, Dominance, Entry, Move, Report
from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.problems import pose
from visualizer.search.problems.touring import as_searched
from visualizer.search.true_costs.truth import Truth
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.estimating import heuristics
from visualizer.world.estimating.heuristics import Heuristic
from visualizer.world.numbers import exceeds
from visualizer.world.scene import Scene

ROWS = 30
_NOUNS = {"grid": "cells", "graph": "nodes"}


def check_heuristics(
    scene: Scene,
    wanted: Sequence[str | Heuristic] = (),
    rows: int = ROWS,
    progress: Progress = unwatched,
) -> Report:
    """By default, all that suit the scene. `rows` is the most that its table has."""
    scene = as_searched(scene)
    scene.endpoints()
    chosen = _chosen(scene, wanted)
    truth = Truth(pose(scene.using(heuristic="zero")), part_of(progress, 0, 0.5))
    h: dict[str, Floats] = {}
    for name, heuristic in chosen.items():
        h[name] = truth.estimates(
            pose(scene.using(heuristic=heuristic)),
            lambda share: progress(0.5 + 0.45 * (len(h) + share) / len(chosen)),
        )
    judge, space = _Judge(truth, h), truth.space
    return Report(
        {name: judge.checked(name) for name in h},
        [judge.compared(*pair) for pair in combinations(h, 2)],
        judge.table(rows),
        len(space.nodes),
        len(space.costs),
        space.is_whole,
        _NOUNS.get(scene.world.kind, "states"),
    )


def _chosen(scene: Scene, wanted: Sequence[str | Heuristic]) -> dict[str, Heuristic]:
    world, targets, moves = scene.world, scene.targets, scene.settings.moves
    offered, chosen = heuristics.offered(world, targets), dict[str, Heuristic]()
    for each in wanted or ["all"]:
        if each == "all":
            chosen |= heuristics.at_hand(world, targets)
            continue
        found = heuristics.choose(None if each == "default" else each, world, targets, moves)
        if isinstance(each, str) and each not in ("default", found.name):
            raise InputError(f"there is no {each} h here; choose from {', '.join(offered)}")
        name, count = found.name, 1
        while chosen.get(name, found) != found:  # two lambdas, say
            name = f"{found.name}{(count := count + 1)}"
        chosen[name] = found
    return chosen


class _Judge:
    def __init__(self, truth: Truth, h: Mapping[str, Floats]) -> None:
        self._truth, self._h, self._space = truth, h, truth.space
        self._unrefuted = True if truth.space.is_whole else None
        # Those from which no way to a goal is known come last, the nearest to the start first.
        known = np.isfinite(truth.at_most)
        beyond = 2 * truth.at_most[known].max(initial=0) + 1
        self._remoteness = np.where(known, truth.at_most, beyond * (1.0 + truth.space.depths))

    def checked(self, name: str) -> Checked:
        h, space = self._h[name], self._space
        too_high, moves = self._truth.overestimated(h), self._truth.inconsistent(h)
        overestimate = self._witness(too_high)
        inconsistency = self._witness(space.goals & (h > 0)) or self._smallest_move(moves)
        return Checked(
            name,
            False if overestimate else self._unrefuted,
            False if inconsistency else self._unrefuted,
            overestimate,
            inconsistency,
            int(too_high.sum()),
            len(moves),
        )

    def compared(self, first: str, second: str) -> Dominance:
        above = self._witness(exceeds(self._h[first], self._h[second]))
        below = self._witness(exceeds(self._h[second], self._h[first]))
        if above and below:
            return Dominance(first, second, "neither", True, above, below)
        if below:
            first, second, above = second, first, below
        is_proved = self._space.is_whole
        return Dominance(first, second, "dominates" if above else "equal", is_proved, above, None)

    def table(self, rows: int) -> list[Entry]:
        is_start = self._space.nodes == self._truth.problem.start
        others = self._smallest(np.flatnonzero(~is_start), rows - int(is_start.sum()))
        return list(map(self._entry, [*np.flatnonzero(is_start).tolist(), *others]))

    def _smallest(self, places: Ints, count: int = 1) -> list[int]:
        """Nearest a goal first, then by name. Names are slow, so only the likely ones are read."""
        if not (count := min(count, len(places))):
            return []
        remoteness = self._remoteness[places]
        places = places[remoteness <= np.partition(remoteness, count - 1)[count - 1]]
        ranks = self._truth.problem.name_rank(self._space.nodes[places])
        return list(places[np.lexsort((ranks, self._remoteness[places]))[:count]].tolist())

    def _witness(self, where: Bools) -> Entry | None:
        return next(map(self._entry, self._smallest(np.flatnonzero(where))), None)

    def _smallest_move(self, moves: Ints) -> Move | None:
        """By where it begins, then by where it ends."""
        space = self._space
        if not len(moves):
            return None
        for ends in space.tails, space.heads:
            is_end = np.zeros(len(space.nodes), bool)
            is_end[ends[moves]] = True
            moves = moves[ends[moves] == self._smallest(np.flatnonzero(is_end))[0]]
        tail, head = (self._entry(ends.item(moves[0])) for ends in (space.tails, space.heads))
        return Move(tail, head, float(space.costs[moves].min()) / self._truth.problem.scale)

    def _entry(self, place: int) -> Entry:
        truth, node = self._truth, self._space.nodes.item(place)
        names, scale = truth.problem.names, truth.problem.scale
        least, most = truth.at_least.item(place), truth.at_most.item(place)
        label, text = names.label(node), names.for_json(node)
        return Entry(
            names.key(node),
            {name: values.item(place) / scale for name, values in self._h.items()},
            None if exceeds(most, least) else most / scale,
            least / scale,
            most / scale,
            str(text) or label if label == f"#{node}" else label,  # that number is no search's
            text,
            node,
        )
