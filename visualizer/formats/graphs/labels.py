"""What people write and draw in a graph editor: names, h and costs as labels, and arrowheads."""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from visualizer.formats.graphs.typed.words import usual_spelling

Attributes = Mapping[Any, Any]
AttributedEdge = tuple[Hashable, Hashable, bool, Attributes]  # tail, head, directed

_MADE_UP = re.compile(r"(?:n|node_?)?\d+(?:::n\d+)*", re.I)
_H = re.compile(r"[\s,;(\[]*\bh(?:\(\w*\))?\s*[=:]\s*(\d+(?:\.\d+)?)[\s)\]]*")
_COST = re.compile(
    r"\s*(?:(?:cost|weight|w|c|d)\s*[=:]?\s*)?(\d+(?:[.,]\d+)?)\s*(?:[a-z]{1,5})?\s*"
)


def with_labels_read(nodes: Mapping[Hashable, Attributes]) -> dict[Hashable, Attributes]:
    """A label such as "A, h=3" is a label and an h."""
    found = dict(nodes)
    for node, data in nodes.items():
        for key in "label", "xlabel":
            if isinstance(text := data.get(key), str) and (h := _H.search(text[:200])):
                found[node] = {"h": h[1], **found[node], key: text.replace(h[0], " ")}
    return found


def own_names(
    nodes: Mapping[Hashable, Attributes], ends: Sequence[object]
) -> tuple[str, list[str]]:
    """The attribute that names the nodes and its values, where a program has made up their ids."""
    ids = list(map(str, nodes))
    for key in ("label", "name") if all(map(_MADE_UP.fullmatch, ids)) else ():
        labels = [" ".join(str(data.get(key, "")).split()) for data in nodes.values()]
        names = [usual_spelling(label) or id_ for label, id_ in zip(labels, ids, strict=True)]
        if sum(map(bool, labels)) > len(ids) / 2 and len(set(names)) == len(names):
            asked = set(map(str, ends))
            are_ids_meant = asked and asked <= set(ids) and not asked <= set(names)
            return ("", ids) if are_ids_meant else (key, names)
    return "", ids


def cost_in(label: object) -> object:
    """
    >>> cost_in("cost = 2,5"), cost_in("140 km"), cost_in("A1")
    ('2.5', '140', 'A1')
    """
    found = _COST.fullmatch(label) if isinstance(label, str) and len(label) < 60 else None
    return found[1].replace(",", ".") if found and not re.search(r",\d{3}\b", found[1]) else label


def as_drawn(edge: AttributedEdge, points_at_tail: bool, points_at_head: bool) -> AttributedEdge:
    """yEd calls every edge directed; its arrowheads say what was meant."""
    tail, head, _, data = edge
    if points_at_tail == points_at_head:
        return tail, head, False, data
    return (head, tail, True, data) if points_at_tail else (tail, head, True, data)
