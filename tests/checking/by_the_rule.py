"""A student who has only the sheet: reads the rule's sentences, and follows them to the letter.

It never sees the settings. Wherever the sentences leave two entries equal, it fails.
"""

import math
import re
from itertools import count, cycle
from typing import NamedTuple

from tests.oracle import line_is_clear

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OTHER_WORDS = {
    "added": "opened",
    "add ": "open ",
    "Add ": "Open ",
    "on the agenda|on the fringe|in the frontier": "in the opened list",
}


class Entry(NamedTuple):
    path: tuple
    g: float
    born: int
    step: int


class Answer(NamedTuple):
    selected: list
    waiting: list  # after each selection, on its own side: each entry's node, in order
    closed: list  # likewise
    path: tuple
    cost: float | None


class Side:
    def __init__(self, student, origin, goal, backward=False):
        self.student, self.goal, self.backward = student, goal, backward
        self.entries, self.latest, self.done = [], {}, set()
        self.closed = []
        self.open(Entry((origin,), 0, 0, 0))

    def open(self, entry):
        self.entries.append(entry)
        self.latest[entry.path[-1]] = entry

    def h(self, node):
        student, says = self.student, self.student.says
        if says("0 everywhere") or (self.backward and says("side of T, h is 0")):
            return 0
        if says("beside each node"):
            return student.world.tables["table"][node]
        here, there = student.world.cell(node), student.world.cell(self.goal)
        less, more = sorted(abs(a - b) for a, b in zip(here, there, strict=True))
        distances = {
            "Manhattan": less + more,
            "straight line to T": math.hypot(less, more),
            "if every cell were free": more + less * (math.sqrt(2) - 1),
            "whichever are more": more,
        }
        (h,) = (value for words, value in distances.items() if says(words))
        return h

    def value(self, entry):
        letter, weight = self.student.find(r"with the lowest (\w)(?: = g \+ ([\d.]*))?")
        h = 0 if letter == "g" else self.h(entry.path[-1]) * float(weight or 1)
        return round(h + entry.g * (letter != "h"), 7)

    def rank(self, entry):
        says, node = self.student.says, entry.path[-1]
        if says("is a queue"):
            return (entry.born,)
        if says("is a stack") and says("first child highest"):
            return -entry.step, entry.born
        tier = len(entry.path) * (says("Of the shallowest") - says("Of the deepest"))
        ties = {
            "with the lower h": lambda: round(self.h(node), 7),
            "first in the alphabet": lambda: self.student.world.label(node),
            "one that was opened first": lambda: entry.born,
            "one that was opened last": lambda: -entry.born,
        }
        return tier, self.value(entry), *(key() for words, key in ties.items() if says(words))

    def in_order(self):
        ranks = list(map(self.rank, self.entries))
        assert len(set(ranks)) == len(ranks), "the rule leaves a choice"
        return sorted(self.entries, key=self.rank)

    def select(self):
        entry, *self.entries = self.in_order()
        self.done.add(entry.path[-1])
        is_listed = entry.path[-1] in self.closed and self.student.says("once each")
        if not (is_listed or (entry.path[-1] == self.goal and self.student.says("nodes but T"))):
            self.closed.append(entry.path[-1])
        if self.student.says("cross out its other entries"):
            self.remove(entry.path[-1])
        return entry

    def remove(self, node):
        self.entries = [entry for entry in self.entries if entry.path[-1] != node]

    def skips(self, path, g):
        says, node = self.student.says, path[-1]
        waits = any(entry.path[-1] == node for entry in self.entries)
        skips = {
            "in the opened list or has been selected": waits or node in self.done,
            "has ever been opened": node in self.latest,
            "kip one that has been selected": node in self.done,
            "entry's own path": node in path[:-1],
            "g is lower than it has ever been": node in self.latest
            and g > self.latest[node].g - 1e-7,
            "even if it has been seen before": False,
        }
        stated = [does for words, does in skips.items() if says(words)]
        assert stated, "the rule says nothing of repeats"
        return any(stated)

    def offer(self, path, g):
        says, node = self.student.says, path[-1]
        if self.skips(path, g):
            return False
        if says("its old entry goes|in place of any old"):
            self.remove(node)
        if says("even from the") and node in self.closed:
            self.closed.remove(node)
        self.open(Entry(path, g, next(self.student.births), len(self.student.selected)))
        return True


class Student:
    def __init__(self, scene, rule):
        self.text = " ".join(text for _, text in rule)
        for theirs, ours in OTHER_WORDS.items():
            self.text = re.sub(theirs, ours, self.text)
        self.world, self.start, (self.target,) = scene.world, scene.start, scene.targets
        self.cuts = scene.with_searches(
            [type(scene.settings)(cut_corners=self.says("a free cell"))]
        )
        self.selected, self.waiting, self.closed, self.births = [], [], [], count(1)

    def says(self, words):
        return bool(re.search(words, self.text))

    def find(self, pattern):
        return found.groups() if (found := re.search(pattern, self.text)) else None

    def is_free(self, row, column):
        grid = self.world
        return 0 <= row < grid.rows and 0 <= column < grid.columns and bool(grid.cells[row, column])

    def can_move(self, row, column, down, across):
        beside = self.is_free(row + down, column) + self.is_free(row, column + across)
        needed = (1 if self.says("needs a free cell") else 2) if down and across else 0
        return self.is_free(row + down, column + across) and beside >= needed

    def directions(self):
        names = self.find(r"in the order ([\w, -]+)\.")[0].split(", ")
        parts = (zip(*map(WAYS.get, name.split("-")), strict=True) for name in names)
        return [tuple(map(sum, each)) for each in parts]

    def children(self, node, backward=False):
        world = self.world
        if world.kind == "graph":
            moves = [edge[:3] for edge in world.edges]
            moves += [(b, a, cost) for a, b, cost in moves if self.says("goes both ways")]
            own = [(b, cost) for a, b, cost in moves if a == node]
            reverse = self.find("in (reverse )?alphabetical order")[0]
            return sorted(own, key=lambda move: world.names[move[0]], reverse=bool(reverse))
        row, column = world.cell(node)
        return [
            (child, math.hypot(down, across) * world.cost(node if backward else child))
            for down, across in self.directions()
            if self.can_move(row, column, down, across)
            for child in [world.node(row + down, column + across)]
        ]

    def forced(self, row, column, down, across):
        sides = [] if down and across else [(across, down), (-across, -down)]
        if self.says("the diagonal that passes it"):
            passes = [((r, c), (r + down, c + across)) for r, c in sides]
            passes = passes or [((-down, 0), (-down, across)), ((0, -across), (down, -across))]
            return [
                way
                for (r, c), way in passes
                if not self.is_free(row + r, column + c) and self.can_move(row, column, *way)
            ]
        return [
            turn
            for r, c in sides
            if self.is_free(row + r, column + c)
            and not self.is_free(row + r - down, column + c - across)
            for turn in ((r, c), (r + down, c + across))
        ]

    def jump(self, row, column, down, across):
        while self.can_move(row, column, down, across):
            row, column = row + down, column + across
            parts = [(down, 0), (0, across)] if down and across else []
            if (
                self.world.node(row, column) == self.target
                or self.forced(row, column, down, across)
                or any(self.jump(row, column, *part) for part in parts)
            ):
                return row, column
        return None

    def ways_on(self, entry):
        """Each child's path and g."""
        cell, (*before, node) = getattr(self.world, "cell", None), entry.path
        if self.says("are jump points"):
            ways = self.directions()
            if before:
                apart = zip(cell(node), cell(before[-1]), strict=True)
                down, across = ((a > b) - (a < b) for a, b in apart)
                wanted = (
                    (down, across),
                    (down, 0),
                    (0, across),
                    *self.forced(*cell(node), down, across),
                )
                ways = [way for way in ways if way in wanted]
            for end in filter(None, (self.jump(*cell(node), *way) for way in ways)):
                yield (*entry.path, self.world.node(*end)), entry.g + math.dist(cell(node), end)
            return
        for child, cost in self.children(node):
            may_skip = before and self.says("node's parent to a child")
            if may_skip and line_is_clear(self.cuts, before[-1], child):
                legs = [math.dist(cell(before[-1]), cell(end)) for end in (node, child)]
                yield (*before, child), entry.g - legs[0] + legs[1]
            else:
                yield (*entry.path, child), entry.g + cost

    def write_row(self, side):
        self.waiting.append([entry.path[-1] for entry in side.in_order()])
        self.closed.append(list(side.closed))

    def one_round(self, limit=math.inf, bound=math.inf):
        """The entry that reaches T, if any, and the lowest f above the bound."""
        side, above, says = Side(self, self.start, self.target), math.inf, self.says
        found = None
        while side.entries and not found:
            entry = side.select()
            self.selected.append(node := entry.path[-1])
            if node == self.target:
                assert says("Stop when T is selected")
                found = entry
            elif says("drop all other entries"):
                side.entries = []
            for path, g in () if found or len(entry.path) > limit else self.ways_on(entry):
                if bound < math.inf and (f := g + side.h(path[-1])) > bound + 1e-7:
                    above = above if side.skips(path, g) else min(above, f)
                elif side.offer(path, g) and path[-1] == self.target and says("as soon as T"):
                    found = side.entries[-1]
                    break
            same_level = any(len(other.path) == len(entry.path) for other in side.entries)
            is_due = not found and (says("After each step") or not same_level)
            if is_due and (width := self.find(r"keep the (\d*) ?entr")):
                side.entries = side.in_order()[: int(width[0] or 1)]
            self.write_row(side)
            if says("Give up unless") and all(
                side.h(e.path[-1]) >= side.h(node) for e in side.entries
            ):
                break
        return found, above

    def from_both_ends(self):
        sides = Side(self, self.start, self.target), Side(self, self.target, self.start, True)
        counts_moves, best, found = self.says("fewest moves"), math.inf, None
        for side in cycle(sides):
            if not all(each.entries for each in sides):
                return found
            firsts = [(each, each.in_order()[0]) for each in sides]
            if counts_moves:
                least = sum(len(entry.path) - 1 for _, entry in firsts) + 1
            else:
                least = (sum if self.says("the sum of") else max)(s.value(e) for s, e in firsts)
            if least >= best:
                return found
            entry = side.select()
            self.selected.append(entry.path[-1])
            for child, cost in self.children(entry.path[-1], side.backward):
                is_opened = side.offer((*entry.path, child), entry.g + cost)
                if is_opened and all(child in each.latest for each in sides):
                    there, back = (each.latest[child] for each in sides)
                    join = Entry(there.path + back.path[-2::-1], there.g + back.g, 0, 0)
                    if (length := round(len(join.path) - 1 if counts_moves else join.g, 7)) < best:
                        best, found = length, join
            self.write_row(side)

    def answer(self):
        found = None
        if self.says("Two searches"):
            found = self.from_both_ends()
        elif self.says("limit is 0 at first"):
            found = next(filter(None, (self.one_round(limit)[0] for limit in range(20))))
        elif self.says(r"bound is h\(S\) at first"):
            bound = Side(self, self.start, self.target).h(self.start)
            while not found:
                found, bound = self.one_round(bound=bound)
        else:
            limit = self.find(r"depth limit is (\d+)")
            found, _ = self.one_round(int(limit[0]) if limit else math.inf)
        return Answer(
            self.selected, self.waiting, self.closed, *(found[:2] if found else ((), None))
        )
