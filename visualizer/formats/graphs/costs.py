"""Which attribute or column is the cost. It is one for all edges: metres are not seconds."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from visualizer.errors import InputError
from visualizer.formats.messages import listed, quoted
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.world.reading import Choice
from visualizer.world.scene import Scene

NONE = "none"  # as a cost: every edge costs 1
_MOST_OFFERED = 6


def with_cost(
    source: Source,
    read: Callable[[str | None], Scene],
    likeliest: Sequence[str],
    numeric: Sequence[str],
) -> Scene:
    """Read with the cost that was asked for, else the likeliest; if several are, ask."""
    wanted = source.reading.cost
    if wanted is None and len(likeliest) > 1:
        shown = likeliest[:_MOST_OFFERED]
        question = f"the cost could be {listed(list(map(quoted, shown)), 'or')}."
        choices = list(map(_choice, shown))
        return settle(source, lambda way: with_cost(way, read, (), numeric), question, choices)
    name = next(iter(likeliest), NONE) if wanted is None else _known(wanted, numeric)
    scene = read(None if name == NONE else name)
    others = [_choice(other) for other in numeric[:_MOST_OFFERED] if other != name]
    return replace(scene, other_readings=(*scene.other_readings, *others))


def _known(wanted: str, numeric: Sequence[str]) -> str:
    names = [*numeric, NONE]
    if alike := [name for name in names if name.casefold() == str(wanted).casefold()]:
        return wanted if wanted in names else alike[0]
    known = listed(list(map(quoted, [*numeric[:12], NONE])), "or")
    raise InputError(f"the edges have no numbers named {quoted(wanted)}: the cost can be {known}")


def _choice(name: str) -> Choice:
    title = "every edge costs 1" if name == NONE else f"{quoted(name)} is the cost"
    return Choice(title, {"cost": name})
