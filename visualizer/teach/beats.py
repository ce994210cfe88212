"""A step taken apart into its lines of pseudocode."""

from collections.abc import Iterator
from typing import NamedTuple

from visualizer.search.record.snapshot import Progress
from visualizer.teach.children import finding
from visualizer.teach.narration import Story


class Beat(NamedTuple):
    role: str  # of its line of pseudocode
    text: str
    progress: Progress | None  # None once the step is complete


def beats(story: Story) -> list[Beat]:
    """The lines that run in this step. The last beat is the whole step, as playback shows it."""
    roles = {line.role for line in story.trace.algorithm.pseudocode(story.trace.scene.settings)}
    parts = [beat for beat in _parts(story) if beat.role in roles]
    if parts and parts[-1].role == story.role:
        parts.pop()
    return [*parts, Beat(story.role, story.text, None)]


def _parts(story: Story) -> Iterator[Beat]:
    if story.selected is None:
        return
    trace, label = story.trace, story.label
    name, waiting = label(story.selected.node), story.before.opened_count
    tests_children = (
        "goal_test" in trace.algorithm.uses and trace.scene.settings.goal_test == "generate"
    )
    holds = f"The opened list holds {waiting:,} node{'s' * (waiting > 1)}, so the search goes on."
    if trace.algorithm.two_sided:
        holds = "Both sides have opened nodes, and a better join could still exist."
    yield Beat("loop", holds, Progress())
    yield Beat("select", story.why, Progress(taken=True))
    if story.history.ends_on_target(story.step):
        return
    if not tests_children:
        yield Beat("goal", f"{name} is not the target.", Progress(taken=True))
    so_far = Progress(taken=True, closed=True)
    closing = f"{name} is within the limit." if trace.algorithm.rounds else f"{name} is closed."
    yield Beat("close", closing, so_far)
    for number, child in enumerate(story.children, 1):
        child_name = label(child.node)
        yield Beat("children", f"Child {number} of {len(story.children)} is {child_name}.", so_far)
        yield Beat("test", finding(child, label), so_far)
        if child.row and child.row.parent is not None:
            so_far = Progress(taken=True, closed=True, children=so_far.children + 1)
            values = ", ".join(map(child.row.text, trace.values))
            parent = label(child.row.parent)
            yield Beat(
                "open", f"{child_name} is opened, with {values} and parent {parent}.", so_far
            )
            if tests_children and child.node != trace.problem.target:
                yield Beat("goal", f"{child_name} is not the target.", so_far)
