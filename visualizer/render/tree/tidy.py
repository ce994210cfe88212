"""Reingold and Tilford's tidy trees: subtrees as close as they fit, parents over their middles."""

from typing import NamedTuple

NO_PARENT = -1


class _Outline(NamedTuple):
    """How far a subtree reaches on each level, deepest first, once `shift` is added."""

    left: list[float]
    right: list[float]
    shift: float


def tidy(parents: list[int], widths: list[float], gap_between_trees: float = 0) -> list[float]:
    """The x of each node's middle. Parents come before their children, who keep their order."""
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]  # the last has the roots
    for node, parent in enumerate(parents):
        children[parent].append(node)
    x = [0.0] * len(parents)  # at first, from the node's parent
    outlines: dict[int, _Outline] = {}

    def side_by_side(nodes: list[int], gap: float) -> _Outline:
        whole = outlines.pop(nodes[0])
        for node in nodes[1:]:
            whole, x[node] = _joined(whole, outlines.pop(node), gap)
        middle = x[nodes[-1]] / 2
        for node in nodes:
            x[node] -= middle
        return _Outline(whole.left, whole.right, whole.shift - middle)

    for node in reversed(range(len(parents))):
        own = side_by_side(children[node], 0) if children[node] else _Outline([], [], 0)
        own.left.append(-widths[node] / 2 - own.shift)
        own.right.append(widths[node] / 2 - own.shift)
        outlines[node] = own
    if parents:
        side_by_side(children[NO_PARENT], gap_between_trees)
    for node, parent in enumerate(parents):
        if parent != NO_PARENT:
            x[node] += x[parent]
    return x


def _joined(first: _Outline, second: _Outline, gap: float) -> tuple[_Outline, float]:
    """Both as one outline, and how far right the second had to go. It costs the shallower one."""
    shared = min(len(first.left), len(second.left))
    facing = zip(first.right[-shared:], second.left[-shared:], strict=True)
    apart = max([right - left for right, left in facing]) + gap
    if len(first.left) == shared < len(second.left):
        second.left[-shared:] = [left - apart for left in first.left]
        whole = _Outline(second.left, second.right, first.shift + apart)
    else:
        first.right[-shared:] = [right + apart for right in second.right]
        whole = first
    return whole, first.shift + apart - second.shift
