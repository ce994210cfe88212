"""A log as columns, with a row for each event."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import reduce
from itertools import chain, count, pairwise
from operator import or_
from pathlib import Path
from typing import Any, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.logs.decoding import Decoder
from visualizer.formats.logs.records import Batch, Leftovers, in_array, in_lines
from visualizer.formats.logs.vocabulary import Kind, kind_of
from visualizer.formats.logs.yaml_records import EVENTS, in_yaml
from visualizer.formats.messages import named
from visualizer.formats.source import Source
from visualizer.progress import Progress, unwatched
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.limits import MAX_COST
from visualizer.world.numbers import plain

NONE = -1  # in place of a word, or of a node
_HEAD = 1_000_000  # characters in which the events of a document must begin
_BETWEEN_REPORTS = 20_000  # events
_ARRAY = re.compile(r'^\s*\[(?=\s*\{)|"events"\s*:\s*\[|^events: *\[|\nevents: *\[')
_WORDS, _NUMBERS = ("id", "parent", "name"), ("x", "y", "px", "py", "g", "h", "f")


@dataclass(frozen=True)
class Events:
    """A number that an event does not give is NaN."""

    line: Ints
    kind: Ints
    id: Ints  # this and the next two are places in `words`
    parent: Ints
    name: Ints
    x: Floats
    y: Floats
    px: Floats
    py: Floats
    g: Floats
    h: Floats
    f: Floats
    words: list[str]
    is_cut: bool = False  # the file ends in the middle of an event
    remarks: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.kind)

    def of(self, *kinds: Kind) -> Bools:
        return np.asarray(reduce(or_, (self.kind == int(kind) for kind in kinds)))

    def rows(self, which: Any) -> Self:
        columns = {each.name: getattr(self, each.name) for each in fields(self)}
        kept: dict[str, Any] = {
            name: column[which] for name, column in columns.items() if type(column) is np.ndarray
        }
        return replace(self, **kept)

    def searches(self) -> list[Self]:
        """A game logs one search after another."""
        parentless = (self.parent == NONE) & np.isnan(self.px)
        begins = self.of(Kind.SOURCE, Kind.DESTINATION)
        if not self.of(Kind.RESTART).any():
            begins |= self.of(Kind.GENERATE) & (self.g == 0) & parentless
        selects = self.of(Kind.EXPAND, Kind.CLOSE)
        begins |= selects & np.roll(self.of(Kind.END, Kind.PATH), 1) & (self.g == 0)
        made = np.append(0, selects.cumsum())
        firsts, end = [0], len(self)
        for row in np.flatnonzero(begins).tolist():
            if made[firsts[-1]] < made[row] < made[-1]:
                firsts.append(row)
            elif made[firsts[-1]] < made[row] and self._is_barely_begun(firsts[-1], row):
                end = min(end, row)
        return [
            replace(self.rows(slice(first, last)), is_cut=self.is_cut and last == len(self))
            for first, last in pairwise([*firsts, end])
        ]

    def _is_barely_begun(self, first: int, row: int) -> bool:
        """Whether a search begins there, but the log is cut before it selects a node."""
        has_ending = self.of(Kind.END, Kind.PATH)[row:].any()
        return not has_ending and bool((self.kind[first:row] == self.kind[row]).any())


def row_by_row(columns: Sequence[Any], rows: Ints, progress: Progress) -> Iterator[tuple[Any, ...]]:
    """Those rows of the columns, as plain numbers."""

    def piece(first: int) -> Iterator[tuple[Any, ...]]:
        progress(first / len(rows))
        some = rows[first : first + _BETWEEN_REPORTS]
        return zip(*(column[some].data for column in columns), strict=True)

    return chain.from_iterable(map(piece, range(0, len(rows), _BETWEEN_REPORTS)))


def read_events(source: Source, progress: Progress = unwatched) -> Events:
    """Whatever its suffix, the log is read in the form that it has."""
    leftovers, decoder = Leftovers(), Decoder()
    types: dict[Hashable, int] = defaultdict(count().__next__)
    parts: dict[str, list[Any]] = defaultdict(list)
    for batch in _batches(source.text, leftovers):
        lines, columns = decoder.columns(batch) if batch.texts else ((), {})
        progress(batch.share)
        for name, values in columns.items():
            part: Any
            if name in _WORDS:
                part = values or np.full(len(lines), np.nan)
            elif name in _NUMBERS:
                part = np.array(values, float) if values else np.full(len(lines), np.nan)
            else:
                part = np.fromiter(map(types.__getitem__, values or ()), np.int32, len(lines))
            parts[name].append(part)
        parts["line"].append(np.array(lines, np.int32))
    if not any(map(len, parts["line"])):
        raise decoder.damage or InputError(
            'there are no events: a log has lines such as {"type": "expand", "x": 3, "y": 4}'
        )
    if decoder.damage:
        leftovers.cut_at = decoder.damaged_line
    words, numbered = _numbered([part for name in _WORDS for part in parts.pop(name)])
    whole = {name: np.concatenate(part) for name, part in parts.items()}
    whole |= dict(zip(_WORDS, numbered.reshape(len(_WORDS), -1), strict=True))
    return _tidied(whole, words, list(types), leftovers)


def _numbered(parts: list[Any]) -> tuple[list[str], Ints]:
    """The distinct words, and the place of each among them. Most are numbers, which is quicker."""
    told = [part for part in parts if isinstance(part, list)]
    if set(map(type, chain.from_iterable(told))) <= {int, type(None)}:
        with suppress(OverflowError):
            numbers = np.concatenate([np.array(part, float) for part in parts])
            is_told, places = ~np.isnan(numbers), np.full(len(numbers), NONE)
            distinct, places[is_told] = np.unique(numbers[is_told], return_inverse=True)
            if np.abs(distinct).max(initial=0) < 2**53:
                return list(map(str, distinct.astype(np.int64).tolist())), places
    known: dict[Hashable, int] = defaultdict(count().__next__, {None: NONE})
    each = (
        np.fromiter(map(known.__getitem__, part), np.int32, len(part))
        if isinstance(part, list)
        else np.full(len(part), NONE)
        for part in parts
    )
    places = np.concatenate(list(each))
    texts: dict[str, int] = defaultdict(count().__next__)
    merged = np.array([*(texts[_text(word)] for word in list(known)[1:]), NONE])
    return list(texts), merged[places]


def read_log(path: str | Path, progress: Progress = unwatched) -> Events:
    return read_events(Source(Path(path)), progress)


def _batches(text: str, leftovers: Leftovers) -> Iterator[Batch]:
    head = text[:_HEAD]
    if array := _ARRAY.search(head):
        return in_array(text, array.end(), leftovers)
    if EVENTS.search("\n" + head) or re.match(r"\s*- ", head):
        return in_yaml(text, leftovers)
    return in_lines(text, leftovers)


def _tidied(
    columns: dict[str, Any], words: list[str], types: list[Any], leftovers: Leftovers
) -> Events:
    for name in _NUMBERS:  # engines write ∞, or their largest float, for a value not yet set
        columns[name][~(np.abs(columns[name]) < MAX_COST)] = np.nan
    kinds, remarks = np.array(list(map(kind_of, types)), np.int8), []
    kind = kinds[columns.pop("type")]
    if not np.isin(kinds, [Kind.GENERATE, Kind.EXPAND, Kind.CLOSE]).any():
        # Posthoc needs no types: an id and a parent make a tree.
        kind[(kind == Kind.OTHER) & (columns["id"] != NONE)] = Kind.GENERATE
    elif unknown := [word or "" for word, its in zip(types, kinds, strict=True) if not its]:
        line = columns["line"][kind == Kind.OTHER][0]
        remarks.append(f"Passed over {named('the event type', unknown)[0]}, from line {line}.")
    if lines := leftovers.skipped:
        more = f" and {len(lines) - 1:,} more" * (len(lines) > 1)
        remarks.append(f"Skipped line {lines[0]}{more}, with no event.")
    if leftovers.cut_at:
        remarks.append(f"The log is cut off at line {leftovers.cut_at}, and is read up to there.")
    is_cut = leftovers.cut_at is not None
    events = Events(**columns, kind=kind, words=words, is_cut=is_cut, remarks=tuple(remarks))
    return events.rows(kind != Kind.OTHER) if (kind == Kind.OTHER).any() else events


def _text(word: object) -> str:
    """So that 7, 7.0 and "7" are one node."""
    if isinstance(word, tuple):
        return ",".join(map(_text, word))
    return str(plain(word) if isinstance(word, float) else word)
