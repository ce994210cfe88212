"""A small graph is read value by value, so its labels get further tries if any is left out."""

from visualizer.render.fonts import Fonts
from visualizer.render.graph.frame import Frame
from visualizer.render.graph.labels import Labels, Needs

_MOST_NODES, _MOST_MISSING = 30, 5
_SMALLER = 0, 1, 1, 2  # points, at each further try


def fullest_labels(frame: Frame, fonts: Fonts, needs: Needs) -> Labels:
    """Those that were crowded out choose first the next time."""
    best = Labels(frame, fonts, needs)
    is_all_in_sight = not frame.sides.any()
    if frame.plan.graph.size > _MOST_NODES or not is_all_in_sight:
        return best
    crowded = best.cut_short
    for smaller in _SMALLER:
        if not 0 < len(best.cut_short) <= _MOST_MISSING:
            break
        labels = Labels(frame, fonts, needs, crowded, smaller)
        crowded = crowded | labels.cut_short
        loses_nothing = labels.nodes.keys() >= best.nodes.keys() and len(labels.costs) >= len(
            best.costs
        )
        if loses_nothing and len(labels.cut_short) < len(best.cut_short):
            best = labels
    return best
