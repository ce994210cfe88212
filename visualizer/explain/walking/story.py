"""A step of a walk, or one turn of its plan, in words."""

import math
from typing import NamedTuple

from visualizer.explain.children import listed
from visualizer.search.walking.knowledge import News
from visualizer.search.walking.ledger import NO_KEY, LedgerRow
from visualizer.search.walking.moment import Moment, Turn
from visualizer.search.walking.plan import Plan
from visualizer.search.walking.walk import Walk
from visualizer.world.numbers import counted, show

_MOST_NAMED = 4


class Told(NamedTuple):
    title: str
    text: str
    role: str  # of the line of pseudocode


def column_titles(walk: Walk) -> list[str]:
    return ["key", "g", "rhs"] if walk.algorithm.repairs else ["f", "g", "h"]


def column_texts(walk: Walk, row: LedgerRow) -> list[str]:
    g, rhs, first, second = (show(value / walk.scale) for value in (row.g, row.rhs, *row.key))
    return [f"[{first}, {second}]", g, rhs] if walk.algorithm.repairs else [first, g, second]


def values_of(walk: Walk, row: LedgerRow) -> list[str]:
    """Such as "g 4" and "rhs 6". A cell that is not in the queue has no key."""
    named = zip(column_titles(walk), column_texts(walk, row), strict=True)
    return [f"{name} {text}" for name, text in named if row.key != NO_KEY or name in ("g", "rhs")]


def figures(moment: Moment) -> str:
    return f"{counted(moment.plans, 'plan')} · {moment.expanded:,} expanded"


def tell(moment: Moment) -> Told:
    plan, title = moment.plan, f"Step {moment.step:,}: "
    if moment.is_planning or plan is None:
        done = counted(moment.walk.turns_in_hand, "cell")
        return Told(title + "planning…", f"It has taken {done} from its queue so far.", "loop")
    if moment.workings and moment.line is not None:
        return _tell_turn(moment, plan, moment.workings.turn)
    what, planned, role = _planning(moment, plan)
    sentences = [_moving(moment), sighting(moment.stop.news or News()), planned]
    if moment.is_last and moment.walk.status == "found":
        what, sentences[1:] = "it arrives", ["That is a target, so the walk ends."]
    elif moment.is_last and moment.walk.status == "gave up":
        what, sentences[2] = "it gives up", f"It stops: {moment.walk.outcome.reason}."
    return Told(title + what, " ".join(filter(None, sentences)), role)


def _moving(moment: Moment) -> str:
    walk, here = moment.walk, moment.grid.label(moment.stop.node)
    if moment.step == 1:
        sight = counted(walk.settings.sight, "cell")
        return f"The agent sees {sight} around it, and takes the rest for free ground."
    if walk.stops[moment.step - 2].node == moment.stop.node:
        return f"It waits at {here}."
    return f"It steps to {here}, for {show(moment.spent)} so far."


def sighting(news: News) -> str:
    seen = [
        *[counted(news.walls, "new wall")] * bool(news.walls),
        *[f"{counted(news.gone, 'wall')} gone"] * bool(news.gone),
        *[f"{counted(news.terrain, 'cell')} of another cost"] * bool(news.terrain),
    ]
    return f"It sees {listed(seen)}." if seen else ""


def _planning(moment: Moment, plan: Plan) -> Told:
    repairs, left = moment.walk.algorithm.repairs, show(moment.left)
    work = f"expands {counted(plan.expanded, 'cell')}"
    if not moment.has_new_plan:
        if not len(plan.path):
            return Told("no way", "It still knows of no way.", "fail")
        return Told("a move", f"The plan is still the cheapest, with {left} to go.", "move")
    if moment.step == 1:
        what, how = "the first plan", f"The first search {work}"
    elif moment.stop.known.since == moment.step:
        what = "it forgets the map"
        how = f"It is shut in, but a wall was erased, so it forgets the map. A new search {work}"
    elif not repairs:
        what, how = "a new plan", f"A* begins again, and {work}"
    elif plan.is_fresh:
        what, how = "a new plan", f"Cheaper ground lowers h, so D* Lite begins again. It {work}"
    else:
        what = "a new plan" if plan.is_detour else "the plan holds"
        how = f"The repair {work}" if plan.expanded else "The repair has nothing to expand"
    if not len(plan.path):
        return Told("no way", f"{how}: there is no way to a target.", "fail")
    result = "the plan costs" if plan.is_detour else "the route stays, and costs"
    return Told(what, f"{how}: {result} {left}.", "start" if moment.step == 1 else "change")


def _tell_turn(moment: Moment, plan: Plan, turn: Turn) -> Told:
    walk, label = moment.walk, moment.grid.label
    title, updates = f"Plan {plan.number:,}", _updates(moment, turn)
    if turn.taken is None and plan.is_fresh:
        way = "back from the target" if walk.algorithm.repairs else "from the agent"
        return Told(f"{title} begins", f"It searches {way}. {updates}", "start")
    if turn.taken is None:
        km = f"The agent has moved, so km is {show(plan.km / walk.scale)}."
        return Told(f"{title} begins", f"{km} Some moves have changed. {updates}", "change")
    old, new = turn.taken
    name, (key, g, other) = label(new.node), column_texts(walk, old)
    title += f", {moment.line:,} of {len(plan.turns):,}: {name}"
    if not walk.algorithm.repairs:
        why = f"{name} has the lowest f: {g} + {other} = {key}."
        if new.node in walk.scene.targets:
            return Told(title, f"{why} It is a target, so the plan is made.", "goal")
        return Told(title, f"{why} {updates}", "lower")
    why = f"{name} has the lowest key, {key}."
    if new.g == old.g:
        now = column_texts(walk, new)[0]
        text = f"{why} The agent has moved since that was made, so it is queued anew, with {now}."
        return Told(title, text, "requeue")
    if new.g < old.g:
        return Told(title, f"{why} Its g, {g}, falls to its rhs, {other}. {updates}", "lower")
    lost = f"Its g, {g}, is below its rhs, {other}: that way is lost, so g becomes ∞."
    return Told(title, f"{why} {lost} {updates}", "raise")


def _updates(moment: Moment, turn: Turn) -> str:
    name = "rhs" if moment.walk.algorithm.repairs else "g"

    def described(old: LedgerRow, new: LedgerRow) -> str:
        was, now = (getattr(row, name) / moment.walk.scale for row in (old, new))
        return f"{show(now)} at {moment.grid.label(new.node)}" + (
            f" (was {show(was)})" if now != was < math.inf else ""
        )

    changed = [(old, new) for old, new in turn.others if getattr(old, name) != getattr(new, name)]
    named = [described(*pair) for pair in changed[:_MOST_NAMED]]
    if not named:
        return f"No neighbour's {name} changes."
    more = ", among others" * (len(changed) > _MOST_NAMED or turn.total > len(turn.others))
    return f"Now {name} is {', '.join(named)}{more}."
