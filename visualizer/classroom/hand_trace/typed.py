"""Reads a list of nodes in whatever way it was typed."""

import re
from collections.abc import Iterator

from visualizer.classroom.hand_trace.typed_states import read_states
from visualizer.classroom.kinds import exercise_on
from visualizer.errors import InputError
from visualizer.world.names import fold
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene

# Strongest first. A piece is split further only if it is not a node as it stands.
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (r"[;\n]", r"[-=–—]+>|[→⇒⟶➔]", r"[,，、]", ">", r"\s+", r"[-–—]")
]
_MOST_PARTS = 6  # of one name, such as the two words of Rimnicu Vilcea
_CELL = re.compile(r"(?<![\w.])(\d+)\s*,\s*(\d+)(?!\w)|[(\[]\s*(\d+)\s+(\d+)\s*[)\]]")
_PACKED_CELL = re.compile(r"\d+:\d+")
_WRAPPING = " \t\r\n()[]{}'\"‘’“”."


def read_nodes(scene: Scene, text: str) -> list[int]:
    """The nodes in the text, or an InputError that says which one is unknown."""
    if isinstance(scene.world, Puzzle):
        reading = read_states(scene, scene.world, text)
    else:
        if (reader := _Reader(scene)).has_cells:
            text = _CELL.sub(lambda cell: f" {cell[1] or cell[3]}:{cell[2] or cell[4]} ", text)
        reading = reader.read(text)
    nodes: list[int] = []
    try:
        for node in reading:
            nodes.append(node)
    except InputError as error:
        raise InputError(f"node {len(nodes) + 1} of the trace: {error}") from None
    if not nodes:
        raise InputError("the trace is empty: list the selected nodes in order, such as S,B,E")
    return nodes


def _loosely(name: str) -> str:
    return fold(" ".join(name.strip(_WRAPPING).replace(",", " , ").split()))


class _Reader:
    def __init__(self, scene: Scene) -> None:
        self._world = world = scene.world
        self._exact = world.named_nodes()
        self.has_cells = exercise_on(scene).has_cells
        self._loose: dict[str, int | None] = {}  # None where two names fit
        for name, node in self._exact.items():
            key = _loosely(name)
            self._loose[key] = None if key in self._loose else node
        if self.has_cells:  # the board marks its endpoints, named or not
            start, targets = scene.endpoints()
            self._loose = {"s": start, "t": None if targets[1:] else targets[0]} | self._loose

    def _node(self, piece: str) -> int | None:
        bare = piece.strip(_WRAPPING)
        for spelling in piece.strip(), bare:
            if spelling in self._exact:
                return self._exact[spelling]
        if self.has_cells and _PACKED_CELL.fullmatch(bare):
            return self._world.locate(bare.replace(":", ","))
        return self._loose.get(_loosely(piece)) if bare else None

    def read(self, text: str, level: int = 0) -> Iterator[int]:
        if level == len(_SEPARATORS):
            yield from self._unseparated(text.strip(_WRAPPING))
            return
        gaps = list(_SEPARATORS[level].finditer(text))
        starts = [0, *(gap.end() for gap in gaps)]
        ends = [*(gap.start() for gap in gaps), len(text)]
        first = 0
        while first < len(starts):
            for last in reversed(range(first, min(first + _MOST_PARTS, len(starts)))):
                if (node := self._node(text[starts[first] : ends[last]])) is not None:
                    yield node
                    first = last
                    break
            else:
                yield from self.read(text[starts[first] : ends[first]], level + 1)
            first += 1

    def _unseparated(self, word: str) -> list[int]:
        """SBEF is four nodes where every name is one letter. Else the world words the error."""
        letters = [node for node in map(self._node, word) if node is not None]
        if not word or (len(letters) == len(word) and all(len(n) == 1 for n in self._exact)):
            return letters
        return [self._world.find(word[:80])]
