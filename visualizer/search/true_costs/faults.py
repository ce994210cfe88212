"""What a board shows of one heuristic. It is plain arrays, so another process can work it out."""

from dataclasses import dataclass

import numpy as np

from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.problem import Names, Problem
from visualizer.search.problems import pose
from visualizer.search.true_costs.truth import Truth
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.numbers import exceeds, show


@dataclass(frozen=True)
class Faults:
    """Each array but the first two has one place more, which stands for any unchecked node."""

    tags: Ints  # in rising order: a map's nodes, or digests of the texts of states
    moves: Ints  # the inconsistent ones, in rising order, each as `_move` packs it
    at_least: Floats  # the true cost, as people read it
    at_most: Floats
    too_high: Bools
    falls: Bools  # some move from there is inconsistent
    by_text: bool
    is_whole: bool

    @property
    def caveat(self) -> str:
        """For the end of a footnote."""
        return "" if self.is_whole else f"  ·  Only a part was checked: {len(self.tags):,} nodes"

    @property
    def is_admissible(self) -> bool:
        return not self.too_high.any()

    def places(self, names: Names, nodes: Ints) -> Ints:
        """Where those nodes are in the arrays."""
        tags = _digests(names, nodes) if self.by_text else nodes.astype(self.tags.dtype)
        if not len(self.tags):
            return np.zeros(nodes.shape, np.intp)
        places = np.searchsorted(self.tags, tags)
        return np.where(self.tags.take(places, mode="clip") == tags, places, len(self.tags))

    def inconsistent(self, names: Names, tails: Ints, heads: Ints) -> Bools:
        if not len(self.moves):
            return np.zeros(tails.shape, bool)
        moves = _move(self.places(names, tails), self.places(names, heads))
        return np.asarray(self.moves.take(np.searchsorted(self.moves, moves), mode="clip") == moves)

    def moves_from(self, nodes: Ints) -> list[tuple[int, int]]:
        """The inconsistent moves that begin at those nodes of a map."""
        places = np.unique(np.searchsorted(self.tags, nodes.astype(self.tags.dtype)))
        places = places[self.falls[places]].astype(np.int64)
        firsts, lasts = (np.searchsorted(self.moves, each << 32) for each in (places, places + 1))
        moves = np.concatenate(
            [self.moves[:0], *map(self.moves.__getitem__, map(slice, firsts, lasts))]
        )
        ends = self.tags[moves >> 32].tolist(), self.tags[moves & 0xFFFFFFFF].tolist()
        return list(zip(*ends, strict=True))

    def true_cost(self, place: int, decimals: int = 2) -> str:
        return show_bounds(self.at_least[place], self.at_most[place], decimals)


def show_bounds(at_least: float, at_most: float, decimals: int = 2) -> str:
    """
    >>> [show_bounds(*pair) for pair in [(3, 3), (3, 7), (3, np.inf), (0, np.inf)]]
    ['3', '3–7', '≥3', '?']
    """
    if not exceeds(at_most, at_least):
        return show(at_most, decimals)
    if at_most < np.inf:
        return f"{show(at_least, decimals)}–{show(at_most, decimals)}"
    return f"≥{show(at_least, decimals)}" if at_least else "?"


def faults_of(problem: Problem, progress: Progress = unwatched) -> Faults:
    assert problem.scene is not None
    if by_text := not problem.scene.world.needs_targets:
        # States are numbered as they are found, so a search's own must be left as they are.
        problem = pose(problem.scene.for_sending())
    truth = Truth(problem, part_of(progress, 0, 0.6))
    h, space = truth.estimates(progress=part_of(progress, 0.6, 0.9)), truth.space
    tags = _digests(problem.names, space.nodes) if by_text else space.nodes
    tags, kept, counts = np.unique(tags, return_index=True, return_counts=True)
    tags, kept = tags[counts == 1], kept[counts == 1]  # states that read alike stay unknown
    places = np.full(len(space.nodes), -1)
    places[kept] = np.arange(len(kept))
    moves, falls = truth.inconsistent(h), np.zeros(len(space.nodes), bool)
    falls[space.tails[moves]] = True
    return Faults(
        tags,
        np.sort(_move(places[space.tails[moves]], places[space.heads[moves]])),
        np.append(truth.at_least[kept] / problem.scale, 0),
        np.append(truth.at_most[kept] / problem.scale, np.inf),
        np.append(truth.overestimated(h)[kept], False),
        np.append(falls[kept], False),
        by_text,
        space.is_whole,
    )


def _move(tails: Ints, heads: Ints) -> Ints:
    return tails.astype(np.int64) << 32 | heads


def _digests(names: Names, nodes: Ints) -> Ints:
    from hashlib import blake2b

    texts = (str(names.for_json(n)).encode(errors="replace") for n in nodes.ravel().tolist())
    digests = b"".join(blake2b(text, digest_size=8).digest() for text in texts)
    return np.frombuffer(digests, np.int64).reshape(nodes.shape)
