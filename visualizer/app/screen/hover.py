"""What the pointer's card says about a node."""

import numpy as np

from visualizer.app.actions.kinds import handling_of
from visualizer.app.model.session import Session
from visualizer.app.screen.walk_controls import about_cell
from visualizer.explain.landmark_bound import explain_bound
from visualizer.render.entries import shown_entries
from visualizer.render.puzzle import puzzle_of
from visualizer.render.view import Picture
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.numbers import show


def describe(
    session: Session, picture: Picture, node: int, entry: int | None = None
) -> tuple[str, str, str]:
    """A title, the values of the node or of that entry of it, and how to jump to its step."""
    world, snapshot = picture.scene.world, picture.snapshot
    world = (snapshot and puzzle_of(snapshot.trace)) or world
    title, lines = handling_of(world).describe(node)
    if picture.walk:
        lines += about_cell(picture.walk, node)
    if picture.field and world.can_enter(node):
        left = picture.field.distance(node)
        lines.append(f"{show(round(left, 3))} to go" if left < np.inf else "Cut off")
        lines[-1] += ", on a best path" * bool(picture.field.is_on_best_path[node])
    if snapshot is None or not world.can_enter(node):
        return title, "\n".join(lines), ""
    trace, nodes = snapshot.trace, np.array([node])
    h = show(trace.problem.estimate(node) / trace.problem.scale)
    if entry is None:
        entry = int(shown_entries(snapshot, nodes)[0])
    if entry == NOBODY:
        lines.append(trace.words("Not opened yet") + f"; h {h}" * trace.shows_estimates)
    else:
        lines += _about_entry(snapshot, entry)
    lines += explain_bound(trace.problem, node)
    if picture.overlay == "overestimates" and (faults := trace.faults):
        place = int(faults.places(trace.problem.names, nodes)[0])
        lines.append(f"h is {h}; the true cost is {faults.true_cost(place)}")
        lines += ["h is too high here"] * bool(faults.too_high[place])
        lines += ["h falls by more than a move from here costs"] * bool(faults.falls[place])
    step = session.closing_step(node) if snapshot.history is session.panes.run.history else None
    step = None if step == snapshot.step else step
    jump = f"Press J to jump to step {step:,}, which selects it" if step else ""
    return title, "\n".join(lines), jump


def _about_entry(snapshot: Snapshot, entry: int) -> list[str]:
    history, trace = snapshot.history, snapshot.trace
    row, left_at = snapshot.openings([entry])[0], history.left_at.values[entry]
    parent = "" if row.parent is None else f", parent {trace.label(row.parent)}"
    values = ", ".join(map(row.text, trace.values)) + parent + " (inferred)" * trace.is_inferred
    steps = trace.words("Opened at step {:,}", history.step_of(entry))
    if left_at > snapshot.step:
        return [values, steps]
    if history.taken.values[entry]:
        how = "selected"
    elif entry in trace.dropped.during(left_at):
        how = "dropped"
    else:
        how = "passed over" if entry in trace.skipped.during(left_at) else "replaced"
    return [values, f"{steps}, {how} at step {left_at:,}"]
