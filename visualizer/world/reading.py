"""How a file is to be read, and how it was: what the options say, and what the preview shows."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from visualizer.errors import InputError
from visualizer.world.arrays import Ints

KINDS = {
    "grid": "a grid of cells",
    "rooms": "a maze of rooms",
    "edges": "a list of edges",
    "adjacency": "an adjacency list",
    "adjacency-matrix": "an adjacency matrix",
}


@dataclass(frozen=True)
class Reading:
    """The user's word on a file. What is left out is settled by evidence, or asked."""

    kind: str | None = None
    legend: str = ""
    wall: int | None = None
    directed: bool | None = None
    keeps_arrows: bool = False  # edges that the file calls one-way stay so, even if not `directed`
    cost: str | None = None
    layer: str | None = None
    h_file: str | None = None
    positions_file: str | None = None
    # The endpoints that will be asked for are evidence: they stand on floor, or name nodes.
    start: object = None
    targets: tuple[object, ...] = ()
    xy: bool | None = None
    search: Mapping[str, Any] | None = None  # the settings, if only its path and cost are wanted

    def __post_init__(self) -> None:
        if self.wall not in (None, 0, 1):
            raise InputError(f"the wall must be 0 or 1, not {self.wall!r}")
        if self.kind not in (None, *KINDS):
            raise InputError(f"a file is read as one of {', '.join(KINDS)}, not {self.kind!r}")

    @property
    def ends(self) -> tuple[object, ...]:
        return self.targets if self.start is None else (self.start, *self.targets)


class Choice(NamedTuple):
    """One way to read a file."""

    title: str
    changes: Mapping[str, Any]  # to the `Reading`

    @property
    def options(self) -> str:
        """
        >>> Choice("", {"kind": "edges", "directed": False, "legend": "#=wall"}).options
        "--as edges --no-directed --legend '#=wall'"
        """
        return " ".join(_option(name, value) for name, value in self.changes.items())


class Symbol(NamedTuple):
    """A row of a grid's legend."""

    name: str  # as --legend writes it
    cells: int
    meaning: str  # wall, floor, unknown, start, target, or a cost
    is_guess: bool = False  # nothing in the file says so
    swatch: Ints | None = None  # its colour or its tile, as rows of RGB or RGBA pixels


class Ambiguous(InputError):
    """Several readings fit and give different answers. The likeliest comes first."""

    def __init__(self, question: str, choices: Sequence[Choice]) -> None:
        super().__init__(question, tuple(choices))
        self.question, self.choices = question, tuple(choices)

    def __str__(self) -> str:
        lines = [f"  {choice.title}: {choice.options}" for choice in self.choices]
        return "\n".join([f"{self.question} Give the option for one of these readings:", *lines])


def _option(name: str, value: object) -> str:
    if name == "targets" and isinstance(value, tuple):
        return " ".join(_option("target", target) for target in value)
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    text = shlex.quote(str(value)) if str(value).isprintable() else repr(value)
    return f"--{'as' if name == 'kind' else name}{'=' if str(value)[:1] == '-' else ' '}{text}"
