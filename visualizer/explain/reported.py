"""Words for a search that another program reported. They claim only what the report shows."""

import numpy as np

from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.reported.report import ReportedSearch
from visualizer.world.numbers import exceeds, show, show_apart


def beginning(after: Snapshot, report: ReportedSearch) -> str:
    start = after.trace.label(after.trace.problem.start)
    if after.bound:
        limit = "a depth limit" if after.bound.name == "depth" else "a bound on f"
        return f"The {report.teller} begins a round, with {limit} of {show(after.bound.value)}."
    no_g = " It gives no g, so g is worked out from the parents." * ("g" not in report.given)
    return f"The {report.teller} begins at {start}.{no_g}"


def selection(before: Snapshot, chosen: Opening, report: ReportedSearch) -> str:
    trace = before.trace
    values = ", ".join(map(chosen.text, report.given))
    told = f"The {report.teller} selects {trace.label(chosen.node)}" + f": {values}" * bool(values)
    if chosen.number in report.implied:
        return trace.words("{}. It had not told of this way to it.", told)
    letter = trace.deciding_value
    if letter is None or not (rivals := before.openings(before.opened(2)[1:])):
        return f"{told}."
    own, other = getattr(chosen, letter), getattr(rivals[0], letter)
    if np.isnan(own) or np.isnan(other):
        return f"{told}."
    if exceeds(own, other):
        name, value = trace.label(rivals[0].node), show_apart(own, other)[1]
        return f"{told}. {name} waits with a lower {letter}, {value}."
    return trace.words(f"{{}}. No opened node has a lower {letter}.", told)


def ending(trace: Trace, report: ReportedSearch) -> str:
    if trace.cost is None:
        return f"The {report.teller} ends with no path."
    on_map = " on the map" * bool(trace.problem.scene and not trace.problem.scene.world.is_partial)
    return f"The {report.teller} ends with a path, which costs {show(trace.cost)}{on_map}."
