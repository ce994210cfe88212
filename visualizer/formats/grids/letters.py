"""Letters in a text grid or a matrix: the names of cells, some of which are the endpoints."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.messages import listed
from visualizer.world.arrays import Ints
from visualizer.world.limits import MAX_TARGETS, check_target_count

_OTHER_TARGETS = "EGF"


class Lettering(NamedTuple):
    names: dict[int, str]
    start: int | None
    targets: tuple[int, ...]
    remarks: list[str]


def read_letters(nodes_of: Mapping[str, Ints], place: Callable[[int], str]) -> Lettering:
    """Name the cells, given where each letter occurs."""
    start, target, remarks = _choose_endpoints({letter.upper() for letter in nodes_of})

    def marked(mark: str) -> list[int]:
        alike = (
            nodes[: MAX_TARGETS + 1] for each, nodes in nodes_of.items() if each.upper() == mark
        )
        return sorted(int(node) for nodes in alike for node in nodes)

    first, targets = only(marked(start), f"starts ({start})", place), tuple(marked(target))
    check_target_count(len(targets))
    if target not in "TG":  # only these are sure to mean a target wherever they stand
        only(list(targets), f"targets ({target})", place)
    names = {} if first is None else {first: start}
    names |= {targets[0]: target} if len(targets) == 1 else {}
    for letter, nodes in nodes_of.items():
        if len(targets) > 1 and letter.upper() == target:
            continue  # they go by their rows and columns
        if len(nodes) > 1:
            raise InputError(
                f"'{letter}' is at {place(nodes[0])} and at {place(nodes[1])}, "
                "but a letter names one cell; a wall is #"
            )
        names.setdefault(int(nodes[0]), letter)
    return Lettering(dict(sorted(names.items())), first, targets, remarks)


def only(nodes: Ints | list[int], what: str, place: Callable[[int], str]) -> int | None:
    """The one node that carries a mark, if any does."""
    if len(nodes) > 1:
        raise InputError(f"there are two {what}: at {place(nodes[0])} and at {place(nodes[1])}")
    return int(nodes[0]) if len(nodes) else None


def _choose_endpoints(letters: Collection[str]) -> tuple[str, str, list[str]]:
    """The letters of the start and the target, which need not be on the map."""
    others = [letter for letter in _OTHER_TARGETS if letter in letters]
    if "S" in letters and "T" in letters:
        return "S", "T", []
    if "S" in letters and len(others) == 1:
        return "S", others[0], [f"There is no T, so {others[0]} is the target."]
    if "A" in letters and "B" in letters:
        return "A", "B", ["A is the start and B is the target."]
    if "S" in letters and others:
        return "S", "T", [f"There is no T, and the target could be {listed(others, 'or')}."]
    return "S", "T", []
