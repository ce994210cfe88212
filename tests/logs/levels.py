"""Random maps, and a Python engine that logs in the ways that real ones do."""

import heapq
import json
import math
import random
from functools import cached_property

import networkx as nx

from visualizer import formats

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Level:
    def __init__(self, seed, width=14, height=11, walls=0.22, ground="."):
        rng = random.Random(seed)
        self.rows = [
            "".join("#" if rng.random() < walls else rng.choice(ground) for _ in range(width))
            for _ in range(height)
        ]
        self.free = [(x, y) for y in range(height) for x in range(width) if self.rows[y][x] != "#"]
        self._free = set(self.free)
        self.start, self.target = rng.choice(self.free[:20]), rng.choice(self.free[-20:])

    def children(self, x, y, moves=8):
        free = self._free
        for dx, dy in AROUND:
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= free and (moves == 8 or not dx * dy):
                ground = self.rows[y + dy][x + dx]
                yield (x + dx, y + dy), math.hypot(dx, dy) * (1 if ground == "." else int(ground))

    def remaining(self):
        graph = nx.DiGraph()
        graph.add_nodes_from(self.free)
        graph.add_weighted_edges_from((c, n, w) for n in self.free for c, w in self.children(*n))
        return nx.single_source_dijkstra_path_length(graph, self.target)

    @property
    def text(self):
        return "\n".join(self.rows) + "\n"

    @cached_property
    def scene(self):
        """With no endpoints, and 4 moves: the log has to bring its own."""
        return formats.parse_text(self.text)

    def posed(self, **settings):
        return self.scene.between(self.start[::-1], self.target[::-1]).using(**settings)


def lazy_astar(level, moves=8, weight=1.0, logs_every_child=False, skips_stale=True):
    """Its events: a heap that is never told of a lower g, so a node is in it several times."""

    def event(kind, node, g, parent):
        dx, dy = abs(node[0] - level.target[0]), abs(node[1] - level.target[1])
        h = dx + dy - (2 - 2**0.5) * min(dx, dy) * (moves == 8)
        ids = [each and each[1] * len(level.rows[0]) + each[0] for each in (node, parent)]
        told = {"id": ids[0], "pId": ids[1], "x": node[0], "y": node[1], "g": g}
        events.append({"type": kind, **told, "f": g + weight * h})
        return events[-1]["f"], len(events), node, g, parent

    x, y = level.target
    events = [{"type": "destination", "id": y * len(level.rows[0]) + x, "x": x, "y": y}]
    heap, best = [event("generate", level.start, 0, None)], {level.start: 0}
    while heap:
        *_, node, g, parent = heapq.heappop(heap)
        event("expand", node, g, parent)
        if g > best[node] and skips_stale:
            continue
        if node == level.target:
            break
        for child, cost in level.children(*node, moves):
            if g + cost < best.get(child, math.inf):
                best[child] = g + cost
                heapq.heappush(heap, event("generate", child, g + cost, node))
            elif logs_every_child:
                event("generate", child, g + cost, node)
    return events


def as_lines(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def as_json(events):
    return json.dumps({"version": "1.4.0", "events": events}, indent=2) + "\n"


def as_block_yaml(events):
    def block(event):
        fields = (
            f"{key}: {'' if value is None else value}".strip() for key, value in event.items()
        )
        return "  - " + "\n    ".join(fields) + "\n"

    return "version: 1.4.0\nevents:\n" + "".join(map(block, events))


def as_flow_yaml(events):
    flat = (json.dumps(event).replace('"', "")[1:-1] for event in events)
    return "events:\n" + "".join(f"  - {{ {fields} }}\n" for fields in flat)


def without(events, *keys):
    return [{key: value for key, value in event.items() if key not in keys} for event in events]
