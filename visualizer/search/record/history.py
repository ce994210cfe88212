"""An index over a trace, with which any step costs the same to show as any other."""

from bisect import bisect_right

import numpy as np

from visualizer.search.log import NOBODY
from visualizer.search.record.column import Column
from visualizer.search.record.lineage import Lineage
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Ints, sparse_zeros

NEVER = 2**31 - 1
_BLOCK = 256
_BATCH = 100_000


class History:
    """When each opening entered and left the lists. `update` takes in newly recorded steps.

    A *slot* is a node as one side of the search knows it: node × the number of sides + side.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.steps = self.openings = 0
        self.sides, size = 1, trace.problem.names.size
        # Zeroed memory costs nothing until it is touched, so 0 has to mean "never": these hold
        # NEVER - the step at which a slot was first opened or closed, and its last opening + 1.
        self.first_opened, self.first_closed, self.last = (np.zeros(0, np.int32),) * 3
        self.previous = Column("i", 4 * size)  # the same slot's opening before this one
        self.left_at = Column("i", 4 * size)  # the step that took it out of the opened list
        self.taken = Column("?", 4 * size)  # whether that step selected it
        self.reopened_at = Column("i", 2 * size)  # for each step: when its node left closed
        self.opened_sizes = Column("i", 2 * size)  # for each step
        self.reopenings = 0
        self.largest_opened = 0
        self.largest_g = 0.0
        self.round_starts = [1]
        self.lineage = Lineage(trace)
        self._block_ends = Column("i", size)  # the highest `left_at` in each block of openings

    def slots(self, openings: Ints | slice) -> Ints:
        nodes: Ints = self.trace.nodes.values[openings]
        return nodes if self.sides == 1 else nodes * 2 + self.trace.sides.values[openings]

    @property
    def is_tree(self) -> bool:
        """Whether entries of one node have nothing to do with each other, even in two rounds."""
        return self.trace.repeats.is_tree_search or bool(self.trace.rounds)

    def total(self, step: int) -> int:
        """The number of openings made by the end of a step."""
        return int(self.trace.totals.values[step - 1]) if step > 0 else 0

    def step_of(self, opening: int) -> int:
        return int(np.searchsorted(self.trace.totals.values, np.int32(opening), "right")) + 1

    def round_start(self, step: int) -> int:
        return self.round_starts[max(bisect_right(self.round_starts, step) - 1, 0)]

    @property
    def is_whole(self) -> bool:
        return self.trace.done and self.steps == len(self.trace)

    def update(self, last: int | None = None) -> None:
        """Steps after `last` stay unknown, so that nothing drawn from this can give them away."""
        last = len(self.trace) if last is None else last
        self.sides = 2 if self.trace.way_back else 1
        if (slots := self.trace.problem.names.size * self.sides) > (known := len(self.last)):
            old = self.first_opened, self.first_closed, self.last
            new = [sparse_zeros((slots + known,), np.int32) for _ in old]
            for table, values in zip(new, old, strict=True):
                table[:known] = values
            self.first_opened, self.first_closed, self.last = new
        while self.steps < last:
            self._take_in(self.steps + 1, min(self.steps + _BATCH, last))

    def _take_in(self, first: int, last: int) -> None:
        trace = self.trace
        steps = np.arange(first, last + 1, dtype=np.int32)
        new = slice(self.openings, self.total(last))
        counts = np.diff(trace.totals.values[first - 1 : last], prepend=new.start)
        opened_at = steps.repeat(counts)
        self.left_at.grow(len(opened_at))[:] = NEVER
        self.taken.grow(len(opened_at))[:] = False
        self.reopened_at.grow(len(steps))[:] = NEVER
        left_at = self.left_at.values

        selected = trace.selected_openings.values[first - 1 : last]
        taken_at, taken = steps[selected != NOBODY], selected[selected != NOBODY]
        left_at[taken], self.taken.values[taken] = taken_at, True
        closes = slice(-1 if self.ends_on_target(last) else None)
        np.maximum.at(self.first_closed, self.slots(taken[closes]), NEVER - taken_at[closes])
        np.maximum.at(self.first_opened, self.slots(new), NEVER - opened_at)

        gone = [taken]
        for events in filter(None, [trace.dropped, trace.skipped]):
            span = events.span(first, last)
            waiting = left_at[events.items.values[span]] == NEVER
            gone.append(events.items.values[span][waiting])
            left_at[gone[-1]] = events.steps.values[span][waiting]
        self.round_starts += [step for step in steps[selected == NOBODY].tolist() if step > 1]
        if not self.is_tree:
            gone.append(self._supersede(new, opened_at))

        left = np.concatenate(gone)
        change = counts - np.bincount(left_at[left] - first, minlength=len(steps))
        before = self.opened_sizes.values[-1] if self.steps else 0
        self.opened_sizes.grow(len(steps))[:] = sizes = before + change.cumsum()
        self.largest_opened = max(self.largest_opened, int(sizes.max()))
        self.largest_g = float(trace.g.values[new].max(initial=self.largest_g))
        self.steps, self.openings = last, new.stop
        self._refresh_blocks(left)

    def ends_on_target(self, step: int) -> bool:
        """Whether this step selects the target, which is then not closed."""
        trace = self.trace
        if step != len(trace) or (selected := trace.selected_openings.values[step - 1]) == NOBODY:
            return False
        unexpanded = trace.expanded_by(step) == trace.expanded_by(step - 1)
        return unexpanded and trace.problem.is_goal(trace.nodes.values.item(selected))

    def _supersede(self, new: slice, opened_at: Ints) -> Ints:
        """Link new openings to earlier ones of their slots, and return those that they replace."""
        openings = np.arange(new.start, new.stop)
        pairs = np.sort(self.slots(new).astype(np.int64) << 32 | openings)
        slots, openings = pairs >> 32, pairs & 0xFFFFFFFF
        earlier: Ints = self.last[slots] - 1
        repeats = np.flatnonzero(slots[1:] == slots[:-1])
        earlier[repeats + 1] = openings[repeats]
        np.maximum.at(self.last, slots, (openings + 1).astype(np.int32))
        self.previous.grow(len(slots))[openings - new.start] = earlier

        if not self.trace.repeats.replaces:
            return earlier[:0]
        when = opened_at[openings[earlier != NOBODY] - new.start]
        earlier = earlier[earlier != NOBODY]
        was_closed, waiting = self.taken.values[earlier], self.left_at.values[earlier] == NEVER
        self.reopened_at.values[self.left_at.values[earlier[was_closed]] - 1] = when[was_closed]
        self.reopenings += int(was_closed.sum())
        self.left_at.values[earlier[waiting]] = when[waiting]
        replaced: Ints = earlier[waiting]
        return replaced

    def _whole_blocks(self) -> Ints:
        return self.left_at.values[: self.openings // _BLOCK * _BLOCK].reshape(-1, _BLOCK)

    def _refresh_blocks(self, changed: Ints) -> None:
        blocks, known = self._whole_blocks(), len(self._block_ends)
        self._block_ends.grow(len(blocks) - known)
        touched = np.zeros(len(blocks) + 1, bool)
        touched[changed // _BLOCK] = touched[known:] = True
        self._block_ends.values[touched[:-1]] = blocks[touched[:-1]].max(axis=1)

    def opened(self, step: int, newest: int | None = None) -> Ints:
        """The openings in the opened list after a step, oldest first; or at least the newest."""
        total = self.total(step)
        live = np.flatnonzero(self._block_ends.values[: total // _BLOCK] > step)
        if newest is not None:
            live = live[-newest:]
        places = np.flatnonzero(self._whole_blocks()[live] > step)
        rest = total // _BLOCK * _BLOCK
        recent = np.flatnonzero(self.left_at.values[rest:total] > step) + rest
        return np.concatenate([live[places // _BLOCK] * _BLOCK + places % _BLOCK, recent])

    def closed(self, step: int) -> Ints:
        """The openings in the closed list after a step, in the order they were closed."""
        last = step - self.ends_on_target(step) if step else 0
        first = self.round_start(step)
        closed: Ints = self.trace.selected_openings.values[first:last]
        if self.trace.repeats.is_tree_search and self.trace.repeats.lists_once:
            firsts = sparse_zeros(self.last.shape, np.int32)
            countdown = np.arange(len(closed), 0, -1, dtype=np.int32)
            np.maximum.at(firsts, slots := self.slots(closed), countdown)
            return closed.compress(firsts[slots] == countdown)
        return closed[self.reopened_at.values[first:last] > step] if self.reopenings else closed

    def selection_step(self, node: int, step: int) -> int | None:
        """The step that selects a node: the latest up to this one, or else the first after it."""
        if self.is_tree:
            openings = np.flatnonzero(self.slots(slice(self.openings)) == node).tolist()
        else:
            openings = []
            for opening in (self.last[node * self.sides :][: self.sides] - 1).tolist():
                while opening != NOBODY:
                    openings.append(opening)
                    opening = self.previous.values.item(opening)
        steps = self.left_at.values[openings][self.taken.values[openings]].tolist()
        return max((s for s in steps if s <= step), default=min(steps, default=None))

    def latest(self, slots: Ints, step: int, total: int) -> Ints:
        """Each slot's last opening among the first `total`, in this step's round; or NOBODY."""
        if self.is_tree:
            table = sparse_zeros(self.last.shape, np.int32)
            made = slice(self.total(self.round_start(step) - 1), total)
            np.maximum.at(table, self.slots(made), np.arange(made.start, total, dtype=np.int32) + 1)
            return np.asarray(table[slots] - 1)
        openings: Ints = self.last[slots] - 1
        flat = openings.reshape(-1)
        late = np.flatnonzero(flat >= total)
        while len(late):
            flat[late] = self.previous.values[flat[late]]
            late = late[flat[late] >= total]
        return openings
