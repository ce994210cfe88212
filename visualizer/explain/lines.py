"""A step taken apart into its lines of pseudocode."""

from collections.abc import Iterator
from typing import NamedTuple

from visualizer.explain.children import finding
from visualizer.explain.narration import Story
from visualizer.search.record.snapshot import PartOfStep


class LineRun(NamedTuple):
    """One line of pseudocode as it runs."""

    role: str
    text: str
    progress: PartOfStep | None  # None once the step is complete


def lines_run(story: Story) -> list[LineRun]:
    """The lines that run in this step. The last is the whole step, as playback shows it."""
    roles = {line.role for line in story.trace.pseudocode}
    parts = [part for part in _parts(story) if part.role in roles]
    if parts and parts[-1].role == story.role:
        parts.pop()
    return [*parts, LineRun(story.role, story.text, None)]


def _parts(story: Story) -> Iterator[LineRun]:
    if story.selected is None:
        return
    trace, label, say = story.trace, story.label, story.say
    name, waiting = label(story.selected.node), story.before.opened_count
    roles = [line.role for line in trace.pseudocode]
    tests_children = "goal" in roles and roles.index("goal") > roles.index("open")
    not_it = "{} is not a target." if len(trace.problem.targets) > 1 else "{} is not the target."
    noun = "path" if trace.repeats.is_tree_search or trace.repeats.skips_twins else "node"
    holds = f"The opened list holds {waiting:,} {noun}{'s' * (waiting > 1)}, so the search goes on."
    if trace.way_back:
        holds = "Both sides have nodes waiting, and a better join could still exist."
    yield LineRun("loop", say(holds), PartOfStep())
    yield LineRun("select", story.why, PartOfStep(taken=True))
    if story.history.ends_on_target(story.step):
        return
    if not tests_children:
        yield LineRun("goal", say(not_it, name), PartOfStep(taken=True))
    so_far = PartOfStep(taken=True, closed=True)
    closing = say("{} is within the limit." if trace.rounds else "{} is closed.", name)
    yield LineRun("close", f"{closing} {story.skipping}".rstrip(), so_far)
    for number, child in enumerate(story.children, 1):
        child_name = label(child.node)
        yield LineRun(
            "children", f"Child {number} of {len(story.children)} is {child_name}.", so_far
        )
        yield LineRun("test", finding(trace, child), so_far)
        if child.opening and child.opening.parent is not None:
            so_far = PartOfStep(taken=True, closed=True, children=so_far.children + 1)
            values, parent = ", ".join(map(child.opening.text, trace.values)), child.opening.parent
            opened = say("{} is opened, with {} and parent {}.", child_name, values, label(parent))
            yield LineRun("open", opened, so_far)
            if tests_children and not trace.problem.is_goal(child.node):
                yield LineRun("goal", say(not_it, child_name), so_far)
