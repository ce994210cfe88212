"""A path's cost for people and for programs, with its length if the map has a scale."""

from visualizer.cli.terminal import duration
from visualizer.world.arrays import Ints
from visualizer.world.numbers import plain, show
from visualizer.world.world import World


def cost_fields(cost: float | None, path: Ints | None, world: World) -> dict[str, float | None]:
    fields = {"cost": None if cost is None else plain(cost)}
    if world.has_scale:
        fields["metres"] = None if cost is None or path is None else world.metres(path)
    return fields


def show_cost(cost: float | None, path: Ints | None, world: World, decimals: int = 3) -> str:
    if cost is None:
        return ""
    metres = cost_fields(cost, path, world).get("metres")
    return show(cost, decimals) + ("" if metres is None else f" ({show(metres)} m)")


def show_time(seconds: float, preparation: float) -> str:
    """
    >>> show_time(0.0014, 0.025), show_time(0.0014, 0.0)
    ('1.4 ms, after 25.0 ms of preparation', '1.4 ms')
    """
    after = f", after {duration(preparation)} of preparation" if preparation else ""
    return duration(seconds) + after
