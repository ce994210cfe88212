"""A step in words: why this node was selected, and what became of each child."""

from functools import cached_property

from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Row, Snapshot
from visualizer.teach.children import Child, children_of, listed, summary
from visualizer.teach.selection import why_selected
from visualizer.world.numbers import show


class Story:
    """The facts of one step. Each is worked out when it is first asked for."""

    def __init__(self, history: History, step: int) -> None:
        self.history, self.trace, self.step = history, history.trace, step
        self.after = Snapshot(history, step)
        self.label = self.trace.scene.world.label

    @cached_property
    def before(self) -> Snapshot:
        return Snapshot(self.history, self.step - 1)

    @cached_property
    def selected(self) -> Row | None:
        return None if self.after.selected == NOBODY else self.after.rows([self.after.selected])[0]

    @property
    def is_expanded(self) -> bool:
        return self.after.expanded > self.trace.expanded_by(self.step - 1)

    @cached_property
    def children(self) -> list[Child]:
        if self.selected is None or not self.is_expanded:
            return []
        return children_of(self.before, self.after, self.selected)

    @property
    def title(self) -> str:
        if self.selected:
            return f"Step {self.step:,}: {self.label(self.selected.node)} is selected"
        return f"Step {self.step:,}: {'initialisation' if self.step == 1 else 'restart'}"

    @cached_property
    def why(self) -> str:
        if self.selected:
            return why_selected(self.before, self.selected)
        problem, bound = self.trace.problem, self.after.bound
        start = self.label(problem.start)
        if self.trace.algorithm.two_sided:
            return f"The start, {start}, and the target, {self.label(problem.target)}, are opened."
        if bound is None:
            return f"The start, {start}, is opened. Nothing is closed yet."
        by_depth = self.trace.algorithm.rounds == "depth"
        limit = f"a depth limit of {show(bound)}" if by_depth else f"a bound of {show(bound)} on f"
        if self.step == 1:
            return f"The start, {start}, is opened, with {limit}."
        source = "" if by_depth else ", the lowest f that was cut off"
        return (
            f"The round failed. All is forgotten; it begins again at {start} with {limit}{source}."
        )

    @property
    def dropping(self) -> str:
        trace = self.trace
        dropped = trace.dropped.values[
            trace.dropped_by(self.step - 1) : trace.dropped_by(self.step)
        ]
        if not len(dropped):
            return ""
        names = listed([self.label(node) for node in trace.nodes.values[dropped].tolist()])
        return f"{names} {'is' if len(dropped) == 1 else 'are'} dropped."

    @property
    def meeting(self) -> str:
        if self.step not in self.trace.log.meetings:
            return ""
        length, node = self.trace.log.meetings[self.step]
        in_moves = self.trace.order == "queue"
        size = (
            f"{length:g} moves" if in_moves else f"cost {show(length / self.trace.problem.scale)}"
        )
        return f"The two sides meet at {self.label(node)}: a path of {size}."

    @property
    def ending(self) -> str:
        trace = self.trace
        if not self.after.is_last:
            return ""
        if trace.status == "gave up":
            return f"The search gives up: {trace.outcome.reason.rstrip('.')}."
        if trace.cost is None:
            return "Nothing is left to try, so there is no path."
        cost = show(trace.cost)
        if trace.algorithm.two_sided:
            better = "join with fewer moves" if trace.order == "queue" else "join with a lower f"
            return f"No {better} is left, so the search ends, with cost {cost}."
        if trace.order == "unknown":
            return f"The code returns a path of cost {cost}."
        if self.is_expanded:
            return f"That opens the target, so the search ends at once, with cost {cost}."
        return f"It is the target, so the search ends, with cost {cost}."

    @property
    def consequence(self) -> str:
        """What the selection led to."""
        if self.is_expanded:
            return summary(self.children, self.label)
        at_limit = self.selected and not self.history.ends_on_target(self.step)
        return "It is at the depth limit, so it is not expanded." if at_limit else ""

    @cached_property
    def text(self) -> str:
        rest = self.consequence, self.dropping, self.meeting, self.ending
        return "\n".join(filter(None, [self.why, " ".join(filter(None, rest))]))

    @property
    def role(self) -> str:
        """The line of pseudocode that this step ends on."""
        trace = self.trace
        if self.after.is_last and not trace.hit_limit:
            return "goal" if trace.status == "found" and not trace.algorithm.two_sided else "fail"
        if not self.selected:
            return "start"
        if self.dropping and not trace.algorithm.drops_on_closing:
            return "drop"
        if self.meeting:
            return "meet"
        if not self.is_expanded:
            return "close"
        return "open" if any(child.row for child in self.children) else "test"
