"""How a finished search compares with the best possible, and why it fell short."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from visualizer.search.frontier import Priority
from visualizer.search.problems.on_graph import exceeds
from visualizer.search.record.trace import Trace
from visualizer.world.numbers import show, show_apart

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Verdict:
    headline: str
    reason: str = ""
    tone: Literal["good", "bad", "neutral"] = "neutral"
    best_cost: float | None = None


def needs_reference(trace: Trace) -> bool:
    """Whether it takes a second search to know the best cost."""
    if trace.status == "no path":
        return False
    return not (trace.status == "found" and trace.guarantee.optimal)


def verdict(trace: Trace, best: Trace | None) -> Verdict:
    """`best` is a finished `truth.best_search`, or None where none is needed."""
    if trace.status == "no path":
        return Verdict("No path.", "Nothing that the start can reach is the target.")
    lowest = trace.cost if best is None else best.cost
    if trace.cost is None:
        exists = "There is no path." if lowest is None else f"The best path costs {show(lowest)}."
        why = trace.outcome.reason.rstrip(".")
        why = why if trace.order == "unknown" else why[:1].upper() + why[1:]  # not a file's name
        return Verdict(f"Gave up. {exists}", f"{why}.", "bad", lowest)
    if best is None or lowest is None or abs(trace.cost - lowest) <= _ROUNDING * lowest:
        luck = (
            "" if trace.guarantee.bound == 1 else "That is the best here, but it is not guaranteed."
        )
        return Verdict(
            f"Ends with cost {show(trace.cost)}, the best possible.", luck, "good", lowest
        )
    cost, least = show_apart(trace.cost, lowest)
    if trace.cost < lowest:
        headline = f"Ends with cost {cost}, below the grid's {least}."
        return Verdict(headline, "Lines at any angle beat the best grid path.", "good", lowest)
    headline = f"Ends with cost {cost}. The best path costs {least}."
    return Verdict(headline, _why_not_best(trace, best), "bad", lowest)


def _why_not_best(trace: Trace, best: Trace) -> str:
    algorithm, settings, order = trace.algorithm, trace.scene.settings, trace.order
    if order == "unknown":
        return "The path that the code returned is valid, but not the cheapest."
    if trace.guarantee.fewest_moves:
        return "It ignores cost: it finds the fewest moves, and here moves cost differently."
    if len(trace.dropped) and np.isin(best.route, trace.nodes.values[trace.dropped.values]).any():
        return "It ignores cost, and it pruned a node that the best path needs."
    if not (order.g if isinstance(order, Priority) else algorithm.rounds == "f"):
        follows = "it follows h alone" if isinstance(order, Priority) else "it takes the first path"
        return f"It ignores the cost so far: {follows}."
    causes = []
    if "weight" in algorithm.uses and settings.weight > 1:
        causes.append(f"h is weighted by {settings.weight:g}")
    if "heuristic" in algorithm.uses and (place := _overestimate(trace, best)):
        causes.append(place)
    if "goal_test" in algorithm.uses and settings.goal_test == "generate" and not algorithm.rounds:
        causes.append("the goal was tested too early, before its cheapest route was known")
    if "reopen" in algorithm.uses and not settings.reopen and not trace.problem.consistent:
        causes.append("a closed node was not reopened when a cheaper way to it turned up")
    text = "; also, ".join(causes or ["the heuristic overestimates"])
    return f"{text if text.startswith('h ') else text[0].upper() + text[1:]}."


def _overestimate(trace: Trace, best: Trace) -> str | None:
    """The place on the best path where h is furthest above the cost that remains."""
    openings = [best.outcome.end, *best.ancestors(best.outcome.end, 100_000)]
    nodes = best.nodes.values[openings]
    remaining = (best.g.values[openings[0]] - best.g.values[openings]) / best.problem.scale
    h = trace.problem.estimate(nodes) / trace.problem.scale
    excess = np.where(exceeds(h, remaining) & (nodes != best.problem.start), h - remaining, 0)
    if not excess.any():
        return None
    worst = int(excess.argmax())
    claimed, true = show_apart(h[worst], remaining[worst])
    label = trace.scene.world.label(int(nodes[worst]))
    return f"the heuristic overestimates: at {label} h is {claimed}, but only {true} remains"
