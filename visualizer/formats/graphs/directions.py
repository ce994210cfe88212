"""Whether edges are one-way: the user's word, else the file's, else the evidence, else ask."""

from collections import defaultdict, deque
from dataclasses import replace
from typing import Literal

import numpy as np

from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.world.graph import Edge, Graph
from visualizer.world.kinds import graph_of
from visualizer.world.reading import Choice
from visualizer.world.scene import Scene

# stated: each edge says which it is.  listed: each node lists where it leads.
# arrows: so listed, and after an arrow, which needs no remark.
# pairs: two nodes and a cost, which is usually a road.  unclear: a program decides.
Form = Literal["stated", "listed", "arrows", "pairs", "two-way", "unclear"]
ONE_WAY = Choice("one-way edges", {"directed": True})
TWO_WAY = Choice("two-way edges", {"directed": False})
_MOST_PAIRED = 20_000  # arcs; it only tidies the drawing


def directed(source: Source, scene: Scene, form: Form, said: bool | None = None) -> Scene:
    """`scene` has its edges as they are written, and `said` is the file's word on them all."""
    graph, is_listed = graph_of(scene), form in ("listed", "arrows")
    one_way = said if source.reading.directed is None else source.reading.directed
    if one_way is False and form == "stated" and source.reading.keeps_arrows:
        one_way = None
    if one_way is None and (doubt := _doubt(graph, form)):
        return settle(source, lambda way: directed(way, scene, form), doubt, (ONE_WAY, TWO_WAY))
    if one_way is None and form in ("pairs", "two-way", "unclear"):
        one_way = False
    if one_way is False:
        graph = _two_way(graph, merges=form != "pairs")
    elif is_listed:
        graph = _paired(graph)
    elif one_way:
        graph = replace(graph, directed=np.ones_like(graph.directed))
    others = [TWO_WAY] * bool(graph.directed.any())
    others += [ONE_WAY] * bool(not graph.directed.all() and (not is_listed or one_way is False))
    is_plain = form in ("stated", "arrows")
    remarks = scene.remarks if is_plain else (_remark(graph, others, scene), *scene.remarks)
    others += scene.other_readings
    return replace(scene, world=graph, remarks=remarks, other_readings=tuple(others))


def _remark(graph: Graph, others: list[Choice], written: Scene) -> str:
    if count := int(graph.directed.sum()):
        if count < len(graph.costs) and not _doubt(graph_of(written), "unclear"):
            return "Every edge is listed from both ends."  # some stay apart, to keep their order
        share = f"{count:,} of {len(graph.costs):,}"
        return f"Read with {share} edges one-way; --no-directed makes them two-way."
    return f"Read with undirected edges{'; --directed makes them one-way' * bool(others)}."


def _doubt(graph: Graph, form: Form) -> str:
    """Nobody lists a road from both ends unless the ends differ, or every road is so listed."""
    if form not in ("pairs", "unclear"):
        return ""
    apart = np.flatnonzero(graph.tails != graph.heads)
    apart = apart[np.argsort(graph.costs[apart], kind="stable")]
    tails, heads = graph.tails[apart].astype(np.int64), graph.heads[apart].astype(np.int64)
    arcs, cheapest = np.unique(tails * graph.size + heads, return_index=True)
    tails, heads, costs = tails[cheapest], heads[cheapest], graph.costs[apart][cheapest]
    back = np.searchsorted(arcs, wanted := heads * graph.size + tails) % max(len(arcs), 1)
    has_back = arcs[back] == wanted
    differs = has_back & (costs != costs[back])
    if has_back.all() and not differs.any():
        return ""
    if not has_back.any():
        return "nothing says whether the edges are one-way." * (form == "unclear")
    shown = (differs if differs.any() else has_back).argmax()
    one, other = (graph.names[end[shown]][:40] for end in (tails, heads))
    how = "differ in cost" if differs.any() else "are both listed, but others only one way"
    return f"the edges may be one-way: {one} to {other} and {other} to {one} {how}."


def _two_way(graph: Graph, merges: bool) -> Graph:
    if merges:
        edges = {(min(edge[:2]), max(edge[:2]), edge.cost): edge for edge in _paired(graph).edges}
        graph = graph.with_edges(list(edges.values()))
    return replace(graph, directed=np.zeros_like(graph.directed))


def _paired(graph: Graph) -> Graph:
    """Opposite arcs of one cost become one edge, wherever each node's children keep their order."""
    if len(graph.costs) > _MOST_PAIRED or not graph.directed.all():
        return graph
    waiting: dict[int, deque[Edge]] = defaultdict(deque)
    for arc in graph.edges:
        waiting[arc.tail].append(arc)
    left, edges = set(graph.edges), []
    for node in list(waiting):
        # Each node here waits for the next to list what comes before their shared edge.
        chain = {node: None}
        while chain:
            if not (own := waiting[tail := next(reversed(chain))]):
                chain.popitem()
                continue
            arc, theirs = own[0], waiting[own[0].head]
            back = Edge(arc.head, tail, arc.cost, True)
            is_paired = back in left and arc.head != tail
            if is_paired and theirs[0] != back and arc.head not in chain:
                chain[arc.head] = None
                continue
            if is_paired and theirs[0] == back:
                left.discard(theirs.popleft())
                arc = arc._replace(directed=False)
            left.discard(own.popleft())
            edges.append(arc)
            if tail != node:
                chain.popitem()
    return graph.with_edges(edges)
