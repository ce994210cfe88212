"""D* Lite (Koenig and Likhachev, 2002): search back from the target, and repair that search.

g is a cell's cost to the target as last settled, and rhs is that cost as its neighbours' g have
it. The queue holds the cells where the two differ.
"""

from math import inf
from operator import itemgetter

from visualizer.search.log import NO_PATH, NOBODY, Outcome, Search
from visualizer.search.walking.ledger import Key, Ledger
from visualizer.search.walking.walker import Outlook, Walker
from visualizer.world.settings import Settings

_ROUNDING = 1 + 1e-11  # a tie with the agent's key must not be lost to it


def dstar_lite(outlook: Outlook, ledger: Ledger, settings: Settings) -> Search:
    agent, targets, children, parents, h, changed, km = outlook
    g, rhs, via = ledger.g, ledger.rhs, ledger.via

    def key(node: int) -> Key:
        least = min(g[node], rhs[node])
        return least + h[node] + km, least

    def queue_if_inconsistent(node: int) -> None:
        ledger.write(node, key(node) if g[node] != rhs[node] else None)

    def update(node: int) -> None:
        ways = [(cost + g[child], child) for child, cost in children(node)]
        best = (0, NOBODY) if node in targets else min([(inf, NOBODY), *ways], key=itemgetter(0))
        if best != (rhs[node], via[node]):
            rhs[node], via[node] = best
            queue_if_inconsistent(node)

    for node in changed:
        update(node)
        yield node
    # Among equal first parts the agent's key is the highest, so the second need not be compared.
    while ledger.queue and ledger.lowest()[0] <= key(agent)[0] * _ROUNDING:
        node, old_key = ledger.take()
        if old_key < key(node):  # the agent has moved since
            queue_if_inconsistent(node)
        elif g[node] > rhs[node]:
            g[node] = rhs[node]
            queue_if_inconsistent(node)
            for parent, cost in parents(node):
                if cost + g[node] < rhs[parent]:
                    rhs[parent], via[parent] = cost + g[node], node
                    queue_if_inconsistent(parent)
        else:
            g[node] = inf
            queue_if_inconsistent(node)
            for parent, _ in parents(node):
                if via[parent] == node:
                    update(parent)
        yield node
    return NO_PATH if g[agent] == inf else Outcome("found", path=(ledger.chain(agent), g[agent]))


DSTAR_LITE = Walker(
    name="dstar-lite",
    title="D* Lite",
    search=dstar_lite,
    repairs=True,
    listing="""
    start   | rhs(target) = 0; queue it
    loop    | while a key is no higher than the agent's:
    select  |   node = take the lowest key
    requeue |   if that key is out of date: queue it anew
    lower   |   elif g > rhs: g = rhs; update neighbours
    raise   |   else: g = ∞; update it and its neighbours
    fail    | if g(agent) = ∞: there is no path
    move    | step to the least cost + g, and look around
    change  | on a change: add to km; update; go to line 2
    update  | update: rhs = least cost + g; queue if not g
    key     | key: [min(g, rhs) + h + km, min(g, rhs)]
    """,
)
