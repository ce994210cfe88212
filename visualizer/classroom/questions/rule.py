"""The rule that a question states. It leaves no choice open, so there is one right answer."""

from visualizer.classroom.kinds import Exercise, exercise_on
from visualizer.search.record.trace import Trace
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.scene import Scene

Rule = list[tuple[str, str]]  # each part with its heading

_DISTANCES = {
    "manhattan": "the Manhattan distance to T: rows apart + columns apart",
    "euclidean": "the length of the straight line to T",
    "octile": "the cost of the way to T if every cell were free and cost 1",
    "chebyshev": "the rows or the columns to T, whichever are more",
    "zero": "0 everywhere",
    PLAIN: "written beside each node",
}
_TIES = {
    "first": "the one that was opened first",
    "last": "the one that was opened last",
    "name": "the first in the alphabet, and then the one that was opened first",
    "nearest": "the one with the lower h, and then the one that was opened first",
}
_LIMIT = "A node at the depth limit is selected, but not expanded. S has depth 0."
_ROUND = "Each round starts afresh from S, in a row of its own."
_TURNS = (
    "Two searches, each with its own lists, take turns to select a node: first the one from S, "
    "then the one from T, which takes each move backwards. When one opens a node that the other "
    "has reached, their paths join. "
)
# What the order of selection and the rule for repeats do not say of an algorithm.
_OWN = {
    "dls": "The depth limit is {depth}. " + _LIMIT,
    "iddfs": f"The depth limit is 0 at first, and rises by 1 each round. {_LIMIT} {_ROUND}",
    "idastar": "Of the children that are left, cut off those whose f = g + h is above the bound. "
    f"The bound is h(S) at first, and then the lowest f that was cut off. {_ROUND}",
    "bidirectional-bfs": _TURNS + "Keep the first join with the fewest moves. Stop when the depths "
    "of the two sides' next entries, plus 1, reach its moves.",
    "bidirectional-astar": _TURNS + "Keep the first join with the lowest cost. Stop when {lowest} "
    "reaches its cost. On the side of T, h is {way_back}.",
    "hill-climbing": "When you select a node, drop all other entries. Give up unless one of its "
    "children has a lower h than it has.",
    "beam": "{when}, keep the {width} that would be selected first, and drop the rest.",
    "jps": "The children are jump points. From S look in every direction; from any other node, in "
    "the direction of arrival, its two parts if it is diagonal, and in any forced direction. "
    "{forced} A jump ends at T, at a cell with a forced direction, or, on a diagonal, at a cell "
    "from which a jump along one of its parts ends somewhere. Give the path as its jump points.",
    "theta": "If the straight line from the selected node's parent to a child {clear}, that "
    "parent is the child's parent too, and the line's length is the cost between them. Give the "
    "path as its corners.",
}
_FORCED = {  # by whether corners are cut
    False: "On a straight move, a free cell to one side with a wall behind it forces that side and "
    "the diagonal ahead of it.",
    True: "A wall beside a cell (on a diagonal, beside the cell before too) forces the diagonal "
    "that passes it, if that is a move.",
}


def task(trace: Trace) -> str:
    return f"Trace {trace.algorithm.title} from S to T."


def rule_of(scene: Scene, trace: Trace) -> Rule:
    exercise = exercise_on(scene)
    parts = {
        "Map": _map(exercise, trace),
        "Select": _selection(trace),
        "Children": f"Take them in {exercise.order_of_children()}. {_repeats(trace)}",
        "Method": _own(trace),
        "End": _end(trace),
        "Table": _table(trace),
    }
    return [(heading, trace.words(text)) for heading, text in parts.items() if text]


def _map(exercise: Exercise, trace: Trace) -> str:
    h = f" h is {_DISTANCES[trace.heuristic]}." if trace.heuristic else ""
    rounding = " Round only what you write, to two decimals." * exercise.has_roots(trace.heuristic)
    return exercise.rule_of_moves() + h + rounding


def _selection(trace: Trace) -> str:
    order, settings = trace.order, trace.settings
    if (priority := order.priority) is None:
        if order.first == "oldest":
            return "The opened list is a queue: select its oldest entry."
        return (
            "The opened list is a stack: select its top entry. A node's children go on top "
            "together, with the first child highest."
        )
    weight = f"{settings.weight:g}·" * ("weight" in trace.settings_used)
    value = f"f = g + {weight}h" if priority.name == "f" else priority.name
    among = f"Of the {order.first} entries, select the one" if order.first else "Select the entry"
    g = ", where g is the cost of its path" * (priority.name != "h")
    ties = "first" if order.ties == "nearest" and not (priority.g and priority.h) else order.ties
    return f"{among} with the lowest {value}{g}. Of equals, select {_TIES[ties]}."


def _repeats(trace: Trace) -> str:
    repeats = trace.repeats
    if repeats.while_opened == "none":
        if repeats.forgets_dropped:
            return "Skip one that is in the opened list or has been selected; open the others."
        return "Skip one that has ever been opened; open the others."
    if repeats.while_opened == "cheaper":
        text = "Open one that is new, or whose g is lower than it has ever been; its old entry goes"
        if repeats.once_closed == "none":
            return f"{text}. But skip one that has been selected."
        return f"{text}, even from the closed list."
    if repeats.once_closed == "same":
        return "Open every one as an entry of its own, even if it has been seen before."
    if repeats.once_closed == "none below":
        return "Skip one that is on the selected entry's own path; open the others as new entries."
    text = "Skip one that has been selected; open the others as new entries"
    if repeats.replaces:
        return f"{text}, in place of any old ones."
    return f"{text}. When you select a node, cross out its other entries."


def _own(trace: Trace) -> str:
    settings = trace.settings
    if "backtrack" in trace.settings_used and settings.backtrack:
        return ""
    is_blind = trace.heuristic in ("zero", PLAIN)
    return _OWN.get(trace.algorithm.name, "").format(
        depth=settings.depth,
        forced=_FORCED[settings.cut_corners],
        width="entry" if settings.width == 1 else f"{settings.width} entries",
        when="When a level is done" if settings.keep == "level" else "After each step",
        lowest="the sum of the two sides' lowest f"
        if trace.heuristic == "zero"
        else "either side's lowest f",
        way_back="0" if is_blind else "measured to S",
        clear="crosses no wall and passes between no two"
        if settings.cut_corners
        else "touches no wall",
    )


def _end(trace: Trace) -> str:
    if trace.way_back:
        return ""
    is_early = "goal_test" in trace.settings_used and trace.settings.goal_test == "generate"
    text = "Stop as soon as T is opened" if is_early else "Stop when T is selected"
    goes_on = trace.rounds and "depth" not in trace.settings_used
    return text + ("." if goes_on else ", or when no entry is left.")


def _table(trace: Trace) -> str:
    value = f", each with its {trace.deciding_value}" if trace.deciding_value else ""
    text = f"Write a row for each step, with the waiting entries in order{value}."
    if trace.way_back:
        text += " Put the side whose turn is next first, and mark the side of T with ←."
    repeats = trace.repeats
    text += " The last column lists the selected nodes" + " but T" * (not trace.way_back)
    if repeats.is_tree_search:
        text += ", once each" if repeats.lists_once else ", each time"
    return f"{text}. You will not need every row."
