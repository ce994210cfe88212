"""Repeated A*: whenever the plan may no longer be the cheapest, search again from nothing."""

from visualizer.search.log import NO_PATH, Outcome, Search
from visualizer.search.walking.ledger import Ledger
from visualizer.search.walking.walker import Outlook, Walker
from visualizer.world.settings import Settings


def repeated_astar(outlook: Outlook, ledger: Ledger, settings: Settings) -> Search:
    agent, h, g = outlook.agent, outlook.h, ledger.g
    g[agent] = 0
    ledger.write(agent, (h[agent], h[agent]))
    while ledger.queue:
        node, _ = ledger.take()
        ledger.write(node, None)
        if node in outlook.targets:
            return Outcome("found", path=(ledger.chain(node)[::-1], g[node]))
        for child, cost in outlook.children(node):
            if g[node] + cost < g[child]:
                g[child], ledger.via[child], left = g[node] + cost, node, h[child]
                ledger.write(child, (g[child] + left, left))  # the lowest f, and then the nearest
        yield node
    return NO_PATH


REPEATED_ASTAR = Walker(
    name="repeated-astar",
    title="Repeated A*",
    search=repeated_astar,
    repairs=False,
    listing="""
    start  | empty the queue; queue the agent's cell
    loop   | while the queue is not empty:
    select |   node = take the lowest f = g + h
    goal   |   if node is the target: go to line 7
    lower  |   queue each child that is now cheaper
    fail   | there is no path
    move   | step along the plan, and look around
    change | if the plan may be beaten: go to line 1
    """,
)
