"""Students' programs, as text. The faulty ones are correct ones with one change."""

from visualizer.user_code.template import ALGORITHM_TEMPLATE

HEAP = """\
import heapq
def search(problem):
    heap, best, closed = [(0, 0, problem.start, [problem.start])], {problem.start: 0}, set()
    while heap:
        _, g, node, path = heapq.heappop(heap)
        if node in closed: continue
        if problem.is_goal(node): return path
        closed.add(node)
        for child, cost in problem.neighbors(node):
            if child not in best or g + cost < best[child]:
                best[child] = g + cost
                heapq.heappush(heap, (g + cost + problem.h(child), g + cost, child, path + [child]))
"""
DECREASE_KEY = """\
import random
def search(problem):
    opened, g, parent = {problem.start}, {problem.start: 0}, {problem.start: None}
    rng = random.Random(1)
    while opened:
        node = min(opened, key=lambda n: (g[n] + problem.h(n), rng.random()))
        opened.remove(node)
        if problem.is_goal(node):
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        for child, cost in problem.neighbors(node):
            if g[node] + cost < g.get(child, float("inf")):
                g[child], parent[child] = g[node] + cost, node
                opened.add(child)
"""
QUEUE = """\
from collections import deque
def search(problem):
    paths, reached = deque([[problem.start]]), {problem.start}
    while paths:
        path = paths.popleft()
        if problem.is_goal(path[-1]): return path
        for child, _ in sorted(problem.neighbors(path[-1]), reverse=True):
            if child not in reached:
                reached.add(child)
                paths.append(path + [child])
"""
RECURSIVE = """\
def visit(problem, node, seen):
    seen.add(node)
    if problem.is_goal(node): return [node]
    for child, _ in problem.neighbors(node):
        if child not in seen and (path := visit(problem, child, seen)):
            path.append(node)
            return path
def search(problem):
    path = visit(problem, problem.start, set())
    return path and path[::-1]
"""
BACKTRACKING = """\
def search(problem):
    path, seen = [problem.start], {problem.start}
    while path and not problem.is_goal(path[-1]):
        fresh = [child for child, _ in problem.neighbors(path[-1]) if child not in seen]
        seen.update(fresh[:1])
        path = path + fresh[:1] if fresh else path[:-1]
    return path or None
"""
BERKELEY = """\
import util
from game import Directions
class SearchProblem:
    def getSuccessors(self, state): util.raiseNotDefined()
def tinyMazeSearch(problem): return [Directions.SOUTH]
def search(problem, fringe):
    print("Start's successors:", problem.getSuccessors(problem.getStartState()))
    fringe.push((problem.getStartState(), []))
    closed = set()
    while not fringe.isEmpty():
        state, actions = fringe.pop()
        if problem.isGoalState(state): return actions
        if state not in closed:
            closed.add(state)
            for child, action, _ in problem.getSuccessors(state):
                fringe.push((child, actions + [action]))
    util.raiseNotDefined()
def depthFirstSearch(problem): util.raiseNotDefined()
def breadthFirstSearch(problem: SearchProblem): return search(problem, util.Queue())
def nullHeuristic(state, problem=None): return 0
def aStarSearch(problem, heuristic=nullHeuristic):
    f = lambda entry: problem.getCostOfActions(entry[1]) + heuristic(entry[0], problem)
    return search(problem, util.PriorityQueueWithFunction(f))
astar = aStarSearch
"""


def changed(code, old, new):
    assert old in code
    return code.replace(old, new)


STALE = changed(HEAP, "if node in closed: continue", "pass")
STACK = changed(QUEUE, "popleft", "pop")
WITHOUT_G = changed(HEAP, "g + cost + problem.h(child)", "problem.h(child)")
NO_REACHED_SET = changed(QUEUE, "child not in reached", "True")

CORRECT = {
    "heap with stale entries": ("astar", STALE),
    "decrease-key with random ties": ("astar", DECREASE_KEY),
    "greedy": ("greedy", WITHOUT_G),
    "bfs testing children": (
        "bfs",
        changed(QUEUE, "reached.add(child)", "if problem.is_goal(child): return path + [child]\n"
                "                reached.add(child)"),
    ),
    "greedy that reopens": ("greedy", changed(WITHOUT_G, "if node in closed: continue", "pass")),
    "the template": ("ucs", ALGORITHM_TEMPLATE),
    "berkeley": ("bfs", BERKELEY),
    "recursive": ("dfs", RECURSIVE),
    "marking on push": ("dfs", STACK),
    "backtracking": ("dfs", BACKTRACKING),
}  # fmt: skip

FAULTY = {
    "goal on generation": (
        "astar",
        changed(HEAP, "best[child] = g + cost", "if problem.is_goal(child): return path + [child]\n"
                "                best[child] = g + cost"),
        "stops as soon as the target is a child",
    ),
    "never lowering": ("astar", changed(HEAP, " or g + cost < best[child]", ""), "the path keeps"),
    "f without g": ("astar", WITHOUT_G, "h alone"),
    "f without h": ("astar", changed(HEAP, " + problem.h(child)", ""), "g alone"),
    "bfs with a stack": ("bfs", STACK, "first in, first out"),
    "dfs with a queue": ("dfs", QUEUE, "last in, first out"),
    "no reached set": ("bfs", NO_REACHED_SET, "again"),
    "reversed path": ("astar", changed(DECREASE_KEY, "path[::-1]", "path"), "reversed"),
    "h twice": ("astar", changed(HEAP, "+ problem.h(", "+ 2 * problem.h("), "h counts twice"),
    "f passed on as g": ("astar", changed(HEAP, "_, g, node", "g, _, node"), "as if it were g"),
    "rounding": ("astar", changed(HEAP, "neighbors(node):", "neighbors(node):\n"
                 "            cost = round(cost)"), "round a cost"),
    "unwritten": ("dfs", BERKELEY, "raiseNotDefined"),
    "gives up": ("dfs", changed(BACKTRACKING, "path[:-1]", "[]"), "there is a path"),
}  # fmt: skip
