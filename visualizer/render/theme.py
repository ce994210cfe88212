"""The colours. States differ in lightness and outline as well as in hue."""

from dataclasses import dataclass, replace
from functools import lru_cache

from visualizer.search.record.snapshot import State

Colour = tuple[int, int, int]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour, moved that share of the way to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def to_hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


@dataclass(frozen=True)
class Theme:
    ink: Colour
    muted: Colour
    line: Colour
    ground: Colour
    paper: Colour
    accent: Colour
    opened: Colour
    opened_edge: Colour
    closed: Colour
    opened_backward: Colour
    opened_backward_edge: Colour
    closed_backward: Colour
    dropped: Colour
    path: Colour
    start: Colour
    target: Colour
    wall: Colour
    unknown: Colour
    terrain: Colour
    warning: Colour
    inconsistent: Colour
    ramp: tuple[Colour, Colour, Colour]  # for overlays, from low to high
    on_colour: Colour  # text on accent, start and path

    def __hash__(self) -> int:
        """Caches ask for it at every button, so it takes only two of the colours."""
        return hash((self.paper, self.opened))

    def fill(self, state: int) -> Colour:
        """The colour of a node in a `State`."""
        forward = self.paper, self.opened, self.closed
        return (*forward, self.opened_backward, self.closed_backward, self.dropped)[state]

    def edge(self, state: int) -> Colour | None:
        """The strong outline that only opened nodes have."""
        if state == State.OPENED:
            return self.opened_edge
        return self.opened_backward_edge if state == State.OPENED_BACKWARD else None

    def shade(self, share: float) -> Colour:
        low, middle, high = self.ramp
        return mix(low, middle, 2 * share) if share < 0.5 else mix(middle, high, 2 * share - 1)

    def dimmed(self) -> "Theme":
        """For a search that is out of date: its colours fade, and the map's stay."""

        def faded(colour: Colour) -> Colour:
            return mix(colour, self.paper, 0.4)

        low, middle, high = map(faded, self.ramp)
        return replace(
            self,
            opened=faded(self.opened),
            opened_edge=faded(self.opened_edge),
            closed=faded(self.closed),
            opened_backward=faded(self.opened_backward),
            opened_backward_edge=faded(self.opened_backward_edge),
            closed_backward=faded(self.closed_backward),
            dropped=faded(self.dropped),
            path=faded(self.path),
            ramp=(low, middle, high),
        )


LIGHT = Theme(
    ink=_rgb("1B2230"),
    muted=_rgb("667085"),
    line=_rgb("DDE1E8"),
    ground=_rgb("F4F5F8"),
    paper=_rgb("FFFFFF"),
    accent=_rgb("2457D6"),
    opened=_rgb("FFE1A0"),
    opened_edge=_rgb("B86E00"),
    closed=_rgb("C5DBF5"),
    opened_backward=_rgb("C9F2D8"),
    opened_backward_edge=_rgb("1F8A4C"),
    closed_backward=_rgb("D9C8F0"),
    dropped=_rgb("D3D5DA"),
    path=_rgb("C2255C"),
    start=_rgb("087F5B"),
    target=_rgb("C2255C"),
    wall=_rgb("2B3445"),
    unknown=_rgb("9DB3AA"),
    terrain=_rgb("7A6A3A"),
    warning=_rgb("E8590C"),
    inconsistent=_rgb("5B21B6"),
    ramp=(_rgb("FCF8D8"), _rgb("8FD3C1"), _rgb("5C86D6")),
    on_colour=_rgb("FFFFFF"),
)

# On white, and with greys far enough apart for a printer that has no colour.
PRINT = replace(
    LIGHT,
    muted=_rgb("444C5E"),
    line=_rgb("A9B0BD"),
    ground=LIGHT.paper,
    accent=_rgb("1A3F9E"),
    opened=_rgb("FFF3CF"),
    opened_edge=_rgb("945800"),
    closed=_rgb("A6C4EA"),
    opened_backward=_rgb("C4EFD4"),
    opened_backward_edge=_rgb("146636"),
    closed_backward=_rgb("A88AD4"),
    dropped=_rgb("DCDDE1"),
    path=_rgb("7D0F36"),
    start=_rgb("0A9469"),
    target=_rgb("7D0F36"),
    wall=_rgb("39435A"),
    unknown=_rgb("6F877D"),
)

DARK = Theme(
    ink=_rgb("E8EBF2"),
    muted=_rgb("9AA4B8"),
    line=_rgb("343C4C"),
    ground=_rgb("12161E"),
    paper=_rgb("1C222D"),
    accent=_rgb("6C9BFF"),
    opened=_rgb("6B4E12"),
    opened_edge=_rgb("FFC14D"),
    closed=_rgb("26466F"),
    opened_backward=_rgb("1C5A3A"),
    opened_backward_edge=_rgb("5FDB93"),
    closed_backward=_rgb("4A3772"),
    dropped=_rgb("3A3D45"),
    path=_rgb("FF6B9D"),
    start=_rgb("38D9A9"),
    target=_rgb("FF6B9D"),
    wall=_rgb("8C96A9"),
    unknown=_rgb("3B4F48"),
    terrain=_rgb("9A8443"),
    warning=_rgb("FF8A3D"),
    inconsistent=_rgb("D8BFFF"),
    ramp=(_rgb("232A52"), _rgb("1D6468"), _rgb("77762A")),
    on_colour=_rgb("10141B"),
)
