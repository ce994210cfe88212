"""Why one node is selected, and why not another."""

import numpy as np

from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.world.numbers import show, show_apart

_TIE_RULES = {
    "nearest": "the lower h, then the first opened",
    "first": "the first opened",
    "last": "the last opened",
    "name": "the first by name",
}


def why_selected(before: Snapshot, chosen: Opening) -> str:
    trace, order, say = before.trace, before.trace.order, before.trace.words
    name = trace.label(chosen.node)
    if trace.is_inferred and before.history.ends_on_target(before.step + 1):
        return f"The code stops at {name}."
    if trace.is_inferred:
        return f"The code asks for the neighbours of {name}. Its g and parent are inferred."
    where = "in the opened list"
    if trace.way_back:
        where = f"in the {'target' if chosen.backward else 'start'}'s opened list"
    rivals = [
        other
        for other in before.openings(before.opened(2))
        if other.number != chosen.number and other.backward == chosen.backward
    ]
    if not rivals:
        return say(f"{{}} is the only node {where}.", name)
    since, rival = before.history.step_of(chosen.number), rivals[0]
    if order.first == "oldest":
        return say(f"{{}} has waited longest {where}, since step {since:,}.", name)
    if not order.priority:
        return say(f"{{}} is on top of the opened list, put there at step {since:,}.", name)
    if order.depth_sign:
        depth = trace.depths.values.item(chosen.number)
        by_level = order.first == "shallowest"
        where = "on its level" if by_level else "among its parent's children"
        if depth != trace.depths.values[rival.number]:
            rank = "last node on its level" if by_level else "deepest node that waits"
            return f"{name} is the {rank}, at depth {depth:,}."
    measure, rival_name = order.priority.name, trace.label(rival.node)
    own, other = getattr(chosen, measure), getattr(rival, measure)
    if rival.node == chosen.node:
        rival_name = "another path to it"
    if own == other:
        tie = _tie_break(before, chosen, rival)
        return f"{name} ties with {rival_name} for the lowest {measure}, {show(own)}, and {tie}."
    value, against = show_apart(own, other)
    if measure == "f":
        weight = order.priority.h / order.priority.g
        value = f"{show(chosen.g)} + {f'{weight:g}×' * (weight != 1)}{show(chosen.h)} = {value}"
    sentence = f"{{}} has the lowest {measure} {where}: {value}, against {against} for {{}}."
    return say(sentence, name, rival_name)


def _tie_break(before: Snapshot, chosen: Opening, rival: Opening) -> str:
    trace, order = before.trace, before.trace.order
    if trace.guide and trace.guide.any_tie and trace.guide.has_led(before.step + 1):
        return "it is the one that you chose"
    if order.ties == "nearest" and order.priority and order.priority.h and chosen.h != rival.h:
        return "it has the lower h: {} against {}".format(*show_apart(chosen.h, rival.h))
    if order.ties == "name" and chosen.node != rival.node:
        return "it comes first by name"
    return trace.words("it was opened last" if order.ties == "last" else "it was opened first")


def why_not(before: Snapshot, node: int, as_hint: bool = False) -> str:
    """What keeps a node from being selected after this step, as a clause.

    A hint does not name the node that is selected instead.
    """
    trace, say = before.trace, before.trace.words
    waiting = before.opened()
    due = before.openings(waiting[:1])[0]
    if trace.way_back:
        waiting = waiting[trace.sides.values[waiting] == due.backward]
    entries = before.openings(waiting[trace.nodes.values[waiting] == node][:1])
    if entries:
        reason = _outranked(before, entries[0], due, as_hint)
    else:
        reason = _not_waiting(before, node, due)
    if not trace.way_back:
        return reason
    side = "target" if due.backward else "start"
    return say(f"it is the turn of the search from the {side}, where {{}}", reason)


def _not_waiting(before: Snapshot, node: int, due: Opening) -> str:
    trace, history, name = before.trace, before.history, before.trace.label(node)
    if (bound := before.bound) and due.parent is None:
        limit = f"{'depth limit' if bound.name == 'depth' else 'f bound'} {show(bound.value)}"
        return f"a round begins here, with {limit}, and each round begins at the start"
    latest = int(before.latest(np.array([node]), int(due.backward))[0])
    if latest == NOBODY:
        return trace.words("{} has not been opened yet", name)
    if latest in trace.dropped.during(history.left_at.values.item(latest)):
        return f"{name} was dropped"
    if trace.repeats.is_tree_search:
        return trace.words("no path to {} is in the opened list now", name)
    return trace.words("{} has been selected already, and is closed", name)


def _outranked(before: Snapshot, entry: Opening, due: Opening, as_hint: bool) -> str:
    trace, order, say = before.trace, before.trace.order, before.trace.words
    name, other = trace.label(entry.node), "another node" if as_hint else trace.label(due.node)
    if order.depth_sign and len(depths := {*trace.depths.values[[entry.number, due.number]]}) > 1:
        own, lowest = sorted(depths, reverse=order.depth_sign > 0)
        return f"{name} is at depth {own}, but {other} is at depth {lowest}, which comes first"
    if priority := order.priority:
        own, lowest = getattr(entry, priority.name), getattr(due, priority.name)
        value, best = show_apart(own, lowest)
        if own != lowest:
            best = "less" if as_hint and priority.name == trace.withheld else best
            return f"{name} has {priority.name} {value}, but {other} has {best}"
        rule = say(
            _TIE_RULES["first" if order.ties == "nearest" and not priority.h else order.ties]
        )
        return f"{name} ties with {other} at {priority.name} {value}, and ties go to {rule}"
    since, due_since = map(before.history.step_of, (entry.number, due.number))
    if since == due_since:
        sentence = "{} and {} were both opened at step {:,}, but {} is the earlier child"
        return say(sentence, name, other, since, "the other" if as_hint else other)
    rule = "first in, first out" if order.first == "oldest" else "last in, first out"
    sentence = "{} was opened at step {:,}, but {} at step {:,}, and the rule is {}"
    return say(sentence, name, since, other, due_since, rule)
