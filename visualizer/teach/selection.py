"""Why one node is selected and not another."""

from visualizer.search.frontier import Priority
from visualizer.search.record.snapshot import Row, Snapshot
from visualizer.world.numbers import show, show_apart


def why_selected(before: Snapshot, chosen: Row) -> str:
    trace, order = before.trace, before.trace.order
    label = trace.scene.world.label
    name = label(chosen.node)
    if order == "unknown" and before.history.ends_on_target(before.step + 1):
        return f"The code stops at {name}."
    if order == "unknown":
        return f"The code asks for the neighbours of {name}. Its g and parent are inferred."
    where = "the opened list"
    if trace.algorithm.two_sided:
        where = f"the {'target' if chosen.backward else 'start'}'s opened list"
    rivals = [
        row
        for row in before.rows(before.opened(2))
        if row.opening != chosen.opening and row.backward == chosen.backward
    ]
    if not rivals:
        return f"{name} is the only node in {where}."
    if not isinstance(order, Priority):
        since = before.history.step_of(chosen.opening)
        if order == "queue":
            return f"{name} has waited longest in {where}, since step {since:,}."
        return f"{name} is on top of {where}, put there at step {since:,}."
    rival, measure = rivals[0], order.name
    rival_name = label(rival.node)
    own, other = getattr(chosen, measure), getattr(rival, measure)
    if own == other:
        tie = _tie_break(before, chosen, rival, order)
        return f"{name} ties with {rival_name} for the lowest {measure}, {show(own)}, and {tie}."
    value, against = show_apart(own, other)
    if measure == "f":
        weight = "" if order.h == order.g else f"{order.h / order.g:g}×"
        value = f"{show(chosen.g)} + {weight}{show(chosen.h)} = {value}"
    return (
        f"{name} has the lowest {measure} in {where}: {value}, against {against} for {rival_name}."
    )


def _tie_break(before: Snapshot, chosen: Row, rival: Row, order: Priority) -> str:
    ties = before.trace.scene.settings.ties
    if before.step <= len(before.trace.choices):
        return "it is the one that you chose"
    if ties == "nearest" and order.h and chosen.h != rival.h:
        return "it has the lower h: {} against {}".format(*show_apart(chosen.h, rival.h))
    if ties == "name":
        return "it comes first by name"
    return "it was opened last" if ties == "last" else "it was opened first"
