"""How a finished search compares with the best possible, and why it fell short."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from visualizer.search.promises import FLAWS
from visualizer.search.record.trace import Trace
from visualizer.search.true_costs.reference import Reference
from visualizer.world.numbers import exceeds, show, show_apart


@dataclass(frozen=True)
class Verdict:
    headline: str
    reason: str = ""
    tone: Literal["good", "bad", "neutral"] = "neutral"
    best_cost: float | None = None


def needs_reference(trace: Trace) -> bool:
    """Whether it takes a second search to know the best cost."""
    if _has_no_map(trace):
        return False
    if (trace.status == "no path" and not trace.report) or _why_impossible(trace):
        return False
    return not (trace.status == "found" and trace.guarantee.optimal)


def verdict(trace: Trace, best: Reference | None) -> Verdict:
    """`best` is finished, or None where none is needed."""
    found = _on_the_search(trace, trace.search_cost, best)
    if not (trace.smoothed and trace.search_cost and trace.smoothed.cost < trace.search_cost):
        return found
    after, before = show_apart(trace.smoothed.cost, trace.search_cost)
    reason = f"Unsmoothed, it e{found.headline[1:]} {found.reason}".rstrip()
    return replace(
        found, headline=f"Ends with cost {after}, smoothed from {before}.", reason=reason
    )


def _on_the_search(trace: Trace, cost: float | None, best: Reference | None) -> Verdict:
    if _has_no_map(trace):
        ending = "with no path" if trace.cost is None else f"with cost {show(trace.cost)}"
        return Verdict(f"Ends {ending}.", "Without the map, the best is not known.")
    if why_not := _why_impossible(trace):
        return Verdict("No path.", f"This start is impossible: {why_not}.")
    if trace.status == "no path" and best and best.cost is not None:
        return Verdict(f"Finds no path. The best costs {show(best.cost)}.", "", "bad", best.cost)
    if trace.status == "no path":
        return Verdict("No path.", trace.words("Nothing that the start can reach is a target."))
    lowest = cost if best is None else best.cost
    if best and best.why_unknown and cost is not None:
        why = f"The search for the best gave up: {best.why_unknown}."
        return Verdict(f"Ends with cost {show(cost)}. The best is not known.", why)
    if cost is None:
        return _on_giving_up(trace, best)
    if best is None or lowest is None or _costs_alike(trace, best):
        luck = (
            "" if trace.guarantee.bound == 1 else "That is the best here, but it is not guaranteed."
        )
        return Verdict(f"Ends with cost {show(cost)}, the best possible.", luck, "good", lowest)
    ours, least = show_apart(cost, lowest)
    if cost < lowest and trace.report:
        why = "Its path has a move that the map's rules do not have."
        return Verdict(f"Ends with cost {ours}, below the map's {least}.", why, "neutral", lowest)
    if cost < lowest:
        headline = f"Ends with cost {ours}, below the grid's {least}."
        return Verdict(headline, "Lines at any angle beat the best grid path.", "good", lowest)
    headline = f"Ends with cost {ours}. The best path costs {least}."
    return Verdict(headline, _why_not_best(trace, best), "bad", lowest)


def _on_giving_up(trace: Trace, best: Reference | None) -> Verdict:
    lowest = best.cost if best else None
    if best and best.why_unknown:
        exists = "There may be a path."
    else:
        exists = "There is no path." if lowest is None else f"The best path costs {show(lowest)}."
    why = trace.outcome.reason.rstrip(".")
    is_of_code = trace.is_inferred or (trace.report and trace.report.teller != "log")
    if not is_of_code:  # else it begins with a file's name
        why = why[:1].upper() + why[1:]
    return Verdict(f"Gave up. {exists}", f"{why}.", "bad", lowest)


def _has_no_map(trace: Trace) -> bool:
    return bool(trace.problem.scene and trace.problem.scene.world.is_partial)


def _why_impossible(trace: Trace) -> str | None:
    scene = trace.problem.scene
    return scene.world.why_impossible if scene and trace.cost is None else None


def _costs_alike(trace: Trace, best: Reference) -> bool:
    costs = trace.scaled_cost, best.scaled_cost
    return not (exceeds(*costs) or exceeds(*reversed(costs)))


def _why_not_best(trace: Trace, best: Reference) -> str:
    """Those of the guarantee's flaws that can have struck here."""
    if trace.report:
        return f"The {trace.report.teller}'s path is not the cheapest."
    if trace.is_inferred:
        return "The path that the code returned is valid, but not the cheapest."
    flaws = trace.guarantee.flaws
    causes = {flaw: trace.words(FLAWS[flaw][1], weight=trace.settings.weight) for flaw in flaws}
    if "drops" in causes:
        was_needed = np.isin(best.route, trace.nodes.values[trace.dropped.items.values]).any()
        causes = {flaw: causes[flaw] for flaw in flaws if (flaw == "drops") == was_needed}
    if "overestimates" in causes:
        if place := _overestimate(trace, best):
            causes["overestimates"] += f": {place}"
        elif len(causes) > 1:
            del causes["overestimates"]
    text = "; also, ".join(causes.values()) or "nothing in its settings accounts for that"
    return f"{text if text.startswith('h ') else text[0].upper() + text[1:]}."


def _overestimate(trace: Trace, best: Reference) -> str | None:
    """The place on the best path where h is furthest above the cost that remains."""
    nodes, remaining = best.route[::-1], best.g[-1] - best.g[::-1]
    h, scale = trace.problem.estimate(nodes), trace.problem.scale
    excess = np.where(exceeds(h, remaining) & (nodes != best.route[0]), h - remaining, 0)
    if not excess.any():
        return None
    worst = int(excess.argmax())
    claimed, true = show_apart(h[worst] / scale, remaining[worst] / scale)
    return f"at {trace.label(int(nodes[worst]))} h is {claimed}, but only {true} remains"
