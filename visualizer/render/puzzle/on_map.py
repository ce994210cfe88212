"""A tour as the Grid and Graph views show it: one set of targets left at a time."""

from dataclasses import replace

import numpy as np

from visualizer.render.puzzle import puzzle_of
from visualizer.render.view import Itinerary, Picture
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.arrays import Ints
from visualizer.world.numbers import counted
from visualizer.world.puzzle import Puzzle

_MOST_COLOURED = 10_000  # places; a larger map shows only the route


def on_map(picture: Picture) -> Picture:
    """The picture in terms of the map's own nodes."""
    snapshot, scene = picture.snapshot, picture.scene
    if not (snapshot and (puzzle := puzzle_of(snapshot.trace))):
        return picture

    def places(nodes: Ints) -> Ints:
        return np.array(puzzle.places(nodes.tolist()), np.int32)

    left, states = _left(puzzle, snapshot), np.zeros(scene.world.size, np.uint8)
    note = f"{counted(len(left), 'target')} left"
    if len(states) <= _MOST_COLOURED:
        note += "  ·  Only the states with the same targets left are coloured"
        nodes = np.array([_state(puzzle, place, left) for place in range(len(states))])
        known = (nodes >= 0) & (nodes < len(snapshot.history.first_opened))
        states[known] = snapshot.states((1, nodes[known].max(initial=0) + 1))[0][nodes[known]]
    visited = tuple(target for target in scene.targets if target not in left)
    best, marked = picture.best_path, picture.marked
    return Picture(
        replace(scene, targets=tuple(target for target in scene.targets if target in left)),
        best_path=None if best is None else places(best),
        marked=None if marked is None else puzzle.places([marked])[0],
        itinerary=Itinerary(places(snapshot.path), visited, states, note),
    )


def searched_at(picture: Picture, place: int) -> int | None:
    """The search's node that such a view shows at a place."""
    snapshot = picture.snapshot
    if not (snapshot and (puzzle := puzzle_of(snapshot.trace))):
        return place
    node = _state(puzzle, place, _left(puzzle, snapshot))
    return node if node >= 0 else None


def _left(puzzle: Puzzle, snapshot: Snapshot) -> frozenset[int]:
    path = snapshot.path
    return frozenset(puzzle.states[path[-1] if len(path) else 0][1])


def _state(puzzle: Puzzle, place: int, left: frozenset[int]) -> int:
    return puzzle.numbers.get((place, left - {place} if place in left else left), -1)
