"""Random spanning trees over a lattice of junctions: the plans of perfect mazes."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, permutations, repeat
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from visualizer.world.arrays import Ints

# The passages in the order they are dug, indexed [passage, which end, row or column].
Tree = Callable[[int, int, Generator], Ints]
Option = TypeVar("Option")

_NEW, _IN_TREE, _OUTSIDE = 0, 1, 2


class _Lattice:
    """Junctions as integers, with a rim round them so that no move needs a bounds check."""

    def __init__(self, rows: int, columns: int) -> None:
        self.width = columns + 2
        self.moves = 1, self.width, -1, -self.width
        rimmed = np.pad(np.full((rows, columns), _NEW, np.uint8), 1, constant_values=_OUTSIDE)
        self.state = bytearray(rimmed.tobytes())
        self.root = (rows // 2 + 1) * self.width + columns // 2 + 1
        self.state[self.root] = _IN_TREE
        self.dug = array("i")  # both ends of each passage

    def passages(self) -> Ints:
        rows, columns = np.divmod(np.array(self.dug).reshape(-1, 2), self.width)
        return np.stack([rows - 1, columns - 1], axis=2)


def _draws(options: Sequence[Option], rng: Generator) -> Iterator[Option]:
    """Endless random choices, drawn in batches because one at a time is slow."""
    batches = (rng.integers(len(options), size=4096).tolist() for _ in repeat(None))
    return map(options.__getitem__, chain.from_iterable(batches))


def backtracker(rows: int, columns: int, rng: Generator) -> Ints:
    """Dig on to a random new neighbour; at a dead end, go back to where there is one."""
    lattice = _Lattice(rows, columns)
    state, dug, stack = lattice.state, lattice.dug, array("i", [lattice.root])
    for shuffled in _draws(list(permutations(lattice.moves)), rng):
        if not stack:
            break
        here = stack[-1]
        for move in shuffled:
            if state[there := here + move] == _NEW:
                state[there] = _IN_TREE
                dug.extend((here, there))
                stack.append(there)
                break
        else:
            stack.pop()
    return lattice.passages()


def prim(rows: int, columns: int, rng: Generator) -> Ints:
    """Dig through a random one of the walls that surround the maze so far."""
    lattice = _Lattice(rows, columns)
    state, dug, moves, root = lattice.state, lattice.dug, lattice.moves, lattice.root
    walls = [(root, root + move) for move in moves]
    for chance in _draws(range(2**31), rng):
        if not walls:
            break
        place = chance % len(walls)
        walls[place], walls[-1] = walls[-1], walls[place]
        _, there = wall = walls.pop()
        if state[there] == _NEW:
            state[there] = _IN_TREE
            dug.extend(wall)
            for move in moves:
                if state[there + move] == _NEW:
                    walls.append((there, there + move))
    return lattice.passages()


def wilson(rows: int, columns: int, rng: Generator) -> Ints:
    """Walk at random until the maze is met, and dig that walk without its loops.

    Every perfect maze is equally likely.
    """
    lattice = _Lattice(rows, columns)
    state, dug, moves = lattice.state, lattice.dug, _draws(lattice.moves, rng)
    last_exit = [0] * len(state)  # leaving a junction again forgets the loop in between
    for first in range(len(state)):
        if state[first] != _NEW:
            continue
        here = first
        for move in moves:
            if (met := state[here + move]) != _OUTSIDE:
                last_exit[here] = move
                if met == _IN_TREE:
                    break
                here += move
        here = first
        while state[here] == _NEW:
            state[here] = _IN_TREE
            dug.extend((here, here := here + last_exit[here]))
    return lattice.passages()


def kruskal(rows: int, columns: int, rng: Generator) -> Ints:
    """Go through the walls in random order, and dig each that parts two separate regions."""
    from scipy.sparse import csgraph, csr_array

    ends = all_passages(rows, columns) @ np.array([columns, 1], np.int32)
    turns = rng.permutation(len(ends)) + 1.0
    walls = csr_array((turns, (ends[:, 0], ends[:, 1])), shape=(rows * columns,) * 2)
    tree = csgraph.minimum_spanning_tree(walls, overwrite=True).tocoo()
    dug = np.column_stack([tree.row, tree.col])[np.argsort(tree.data)]
    return np.stack(np.divmod(dug, columns), axis=2)


def all_passages(rows: int, columns: int) -> Ints:
    """Every pair of neighbouring junctions."""
    places = np.moveaxis(np.indices((rows, columns), np.int32), 0, 2)
    pairs = (places[:, :-1], places[:, 1:]), (places[:-1], places[1:])
    return np.concatenate([np.stack(pair, axis=2).reshape(-1, 2, 2) for pair in pairs])
