"""What another program says of its own search: each opening with its values, and each step."""

import math
from array import array

from visualizer.search.log import NO_PATH, NOBODY, Measure, Outcome


class ReportedSearch:
    """Write it in order, set `outcome`, and give it to `replaying`. It can be pickled.

    Nodes are the problem's. Values are in the program's own unit, and NaN where it gave none.
    """

    def __init__(self, teller: str, given: tuple[str, ...], is_tree: bool = False) -> None:
        self.teller = teller  # the subject of the narration: "log" or "code"
        self.given = given  # which of f, g and h it tells, the one that it goes by first
        self.is_tree = is_tree  # else a node's new opening takes the place of its old one
        self.outcome: Outcome = NO_PATH  # the cost of a `path` in it is the problem's, scaled
        self.nodes, self.parents = array("i"), array("i")  # for each opening
        self.g, self.h, self.f = array("d"), array("d"), array("d")
        self.selected, self.firsts = array("i", [NOBODY]), array("i", [0])  # for each step
        self.implied: set[int] = set()  # openings known only from their being selected
        self.dropped: dict[int, list[int]] = {}  # openings, by step
        self.unexpanded: set[int] = set()  # steps
        self.rounds: dict[int, Measure] = {}  # the step that begins each, and its bound

    def open(
        self, node: int, g: float, parent: int = NOBODY, h: float = math.nan, f: float = math.nan
    ) -> int:
        """Returns the number of the opening. `parent` is an opening too, and g must be known."""
        self.nodes.append(node)
        self.parents.append(parent)
        self.g.append(g)
        self.h.append(h)
        self.f.append(f)
        return len(self.nodes) - 1

    def select(self, opening: int) -> None:
        """Begin a step, with an opening that is waiting."""
        self.selected.append(opening)
        self.firsts.append(len(self.nodes))

    def drop(self, opening: int) -> None:
        self.dropped.setdefault(len(self.selected), []).append(opening)

    def leave_unexpanded(self) -> None:
        self.unexpanded.add(len(self.selected))

    def restart(self, bound: Measure) -> None:
        """Begin a round. Nothing may be waiting."""
        if self.rounds:
            self.select(NOBODY)
        self.rounds[len(self.selected)] = bound

    def line_to(self, opening: int) -> list[int]:
        """The nodes from the root to an opening."""
        nodes = []
        while opening != NOBODY:
            nodes.append(self.nodes[opening])
            opening = self.parents[opening]
        return nodes[::-1]
