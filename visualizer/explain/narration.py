"""A step in words: why this node was selected, and what became of each child."""

from functools import cached_property

from visualizer.explain import reported
from visualizer.explain.children import listed, summary
from visualizer.explain.selection import why_selected
from visualizer.search.log import NOBODY, Measure
from visualizer.search.record.children import Child, children_of
from visualizer.search.record.history import History
from visualizer.search.record.limits import name_cycle
from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.world.numbers import show


class Story:
    """The facts of one step. Each is worked out when it is first asked for."""

    def __init__(self, history: History, step: int) -> None:
        self.history, self.trace, self.step = history, history.trace, step
        self.after = Snapshot(history, step)
        self.label, self.say = self.trace.label, self.trace.words

    @cached_property
    def before(self) -> Snapshot:
        return Snapshot(self.history, self.step - 1)

    @cached_property
    def selected(self) -> Opening | None:
        number = self.after.selected_opening
        return None if number == NOBODY else self.after.openings([number])[0]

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
        if (report := self.trace.report) and self.selected:
            return reported.selection(self.before, self.selected, report)
        if report:
            return reported.beginning(self.after, report)
        if self.selected:
            return why_selected(self.before, self.selected)
        problem, bound = self.trace.problem, self.after.bound
        start = self.label(problem.start)
        if self.trace.way_back:
            targets = listed(list(map(self.label, problem.targets)))
            noun = "targets" if len(problem.targets) > 1 else "target"
            return self.say(f"The start, {{}}, and the {noun}, {{}}, are opened.", start, targets)
        if bound is None:
            return self.say("The start, {}, is opened. Nothing is closed yet.", start)
        by_depth, value = bound.name == "depth", show(bound.value)
        limit = f"a depth limit of {value}" if by_depth else f"a bound of {value} on f"
        if self.step == 1:
            return self.say("The start, {}, is opened, with {}.", start, limit)
        source = "" if by_depth else ", the lowest f that was cut off"
        return (
            f"The round failed. All is forgotten; it begins again at {start} with {limit}{source}."
        )

    @cached_property
    def looping(self) -> str:
        cycle = name_cycle(self.trace, self.after.selected_opening, ending_there=True)
        return cycle and f"Its path has gone round a cycle: {cycle}."

    @property
    def skipping(self) -> str:
        if not (twins := len(self.trace.skipped.during(self.step))):
            return ""
        entries = "other entry is" if twins == 1 else f"{twins:,} other entries are"
        return f"Its {entries} passed over."

    @property
    def dropping(self) -> str:
        if not len(dropped := self.trace.dropped.during(self.step)):
            return ""
        names = listed(list(map(self.label, self.trace.nodes.values[dropped].tolist())))
        return f"{names} {'is' if len(dropped) == 1 else 'are'} dropped."

    @property
    def meeting(self) -> str:
        if self.step not in self.trace.meetings:
            return ""
        node, length = self.trace.meetings[self.step]
        value = show(self.trace.readable(length).value)
        size = f"{value} moves" if length.name == "depth" else f"cost {value}"
        return f"The two sides meet at {self.label(node)}: a path of {size}."

    @property
    def ending(self) -> str:
        trace = self.trace
        if not self.after.is_last:
            return ""
        if trace.status == "gave up" and trace.report:
            return f"It stops here: {trace.outcome.reason.rstrip('.')}."
        if trace.status == "gave up":
            return f"The search gives up: {trace.outcome.reason.rstrip('.')}."
        if trace.report:
            return reported.ending(trace, trace.report)
        if trace.search_cost is None:
            return "Nothing is left to try, so there is no path."
        cost, article = show(trace.search_cost), "a" if len(trace.problem.targets) > 1 else "the"
        if trace.way_back:
            better = "cheaper" if trace.order.priority else "shorter"
            return f"No {better} join can exist, so the search ends, with cost {cost}."
        if trace.is_inferred:
            return f"The code returns a path of cost {cost}."
        if self.is_expanded:
            ending = f"That opens {article} target, so the search ends at once"
            return self.say(f"{ending}, with cost {cost}.")
        return self.say(f"It is {article} target, so the search ends, with cost {cost}.")

    @property
    def consequence(self) -> str:
        """What the selection led to."""
        if self.selected and self.is_expanded:
            return summary(self.trace, self.children, self.selected.node)
        at_limit = self.selected and not self.history.ends_on_target(self.step)
        if at_limit and self.trace.report:
            return "It is not expanded."
        return "It is at the depth limit, so it is not expanded." if at_limit else ""

    @cached_property
    def text(self) -> str:
        looping = "" if self.after.is_last else self.looping  # else the ending names the cycle
        events = [self.consequence, self.dropping]
        if self.dropping and self.step in self.trace.cleared.values:
            events.reverse()
        rest = looping, self.skipping, *events, self.meeting, self.ending
        return "\n".join(filter(None, [self.why, " ".join(filter(None, rest))]))

    @property
    def role(self) -> str:
        """The line of pseudocode that this step ends on."""
        trace = self.trace
        if self.after.is_last and not trace.was_stopped:
            is_ours = not (trace.is_inferred or trace.report)
            by_goal_test = trace.status == "found" and is_ours and not trace.way_back
            return "goal" if by_goal_test else "fail"
        if not self.selected:
            return "start"
        if trace.report:
            return "open" if self.children else "select"
        if self.dropping and self.step not in trace.cleared.values:
            return "drop"
        if self.meeting:
            return "meet"
        if not self.is_expanded:
            return "close"
        return "open" if any(child.opening for child in self.children) else "test"


def describe_bound(bound: Measure) -> str:
    return f"{'depth limit' if bound.name == 'depth' else 'bound on f'} {show(bound.value)}"
