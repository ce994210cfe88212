"""Students' programs, as text. The faulty ones are correct ones with one change."""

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
seen = set()
def visit(problem, node):
    seen.add(node)
    if problem.is_goal(node): return [node]
    for child, _ in problem.neighbors(node):
        if child not in seen and (path := visit(problem, child)):
            path.append(node)
            return path
def search(problem):
    path = visit(problem, problem.start)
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
    "uniform cost": ("ucs", changed(HEAP, " + problem.h(child)", "")),
    "greedy": ("greedy", WITHOUT_G),
    "bfs testing children": (
        "bfs",
        changed(QUEUE, "reached.add(child)", "if problem.is_goal(child): return path + [child]\n"
                "                reached.add(child)"),
    ),
    "recursive": ("dfs", RECURSIVE),
    "marking on push": ("dfs", STACK),
    "backtracking": ("dfs", BACKTRACKING),
}  # fmt: skip

FAULTY = {
    "goal on generation": (
        "astar",
        changed(HEAP, "best[child] = g + cost", "if problem.is_goal(child): return path + [child]\n"
                "                best[child] = g + cost"),
        "costs only",
    ),
    "never lowering": ("astar", changed(HEAP, " or g + cost < best[child]", ""), "the path keeps"),
    "f without g": ("astar", WITHOUT_G, "costs only"),
    "f without h": ("astar", changed(HEAP, " + problem.h(child)", ""), "has f"),
    "bfs with a stack": ("bfs", STACK, "first in, first out"),
    "dfs with a queue": ("dfs", QUEUE, "last in, first out"),
    "no reached set": ("bfs", NO_REACHED_SET, "again"),
    "reversed path": ("astar", changed(DECREASE_KEY, "path[::-1]", "path"), "reversed"),
    "gives up": ("dfs", changed(BACKTRACKING, "path[:-1]", "[]"), "there is a path"),
}  # fmt: skip
