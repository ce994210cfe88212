"""Cutting a log in JSON, or in JSON Lines, into the text of each event."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice, repeat
from operator import sub
from typing import NamedTuple

from visualizer.errors import InputError

PIECE = 400_000  # characters that are dealt with at once
_LONGEST_LINE = 10_000
_FLAT = re.compile(r"\{[^{}]*+\}")
_GAP = re.compile(r"[\s,]*")
_EVENT_FIELD = re.compile(r"""["'](?:type|pId|[xygf])["']\s*:|^\s*\{|\{\s*\w+: .*, \w+: """)


class Batch(NamedTuple):
    lines: Sequence[int]  # on which each event begins
    texts: Sequence[str]  # as JSON, unless they are unusual or damaged
    originals: Sequence[str]
    share: float  # of the file that is read by now
    margin: str = ""  # that the first line of each original has lost


@dataclass
class Leftovers:
    """What was not an event."""

    skipped: list[int] = field(default_factory=list)  # lines
    cut_at: int | None = None  # the line of an unfinished last event


def is_meant_as_event(line: str) -> bool:
    """If not, it is something else that the program printed."""
    return bool(_EVENT_FIELD.search(line))


def pieces(text: str, begin: int, end: int, boundary: str) -> Iterator[tuple[str, float]]:
    """Parts of the text, each but the first beginning with the boundary."""
    while begin < end:
        stop = text.find(boundary, begin + PIECE, end)
        stop = end if stop < 0 else stop
        yield text[begin:stop], stop / len(text)
        begin = stop


def in_lines(text: str, leftovers: Leftovers) -> Iterator[Batch]:
    """One event a line. A logger may have put a time or a level around it."""
    first = 1
    for number, (piece, share) in enumerate(pieces(text, 0, len(text), "\n")):
        rows = piece.split("\n")[number > 0 :]
        lines: Sequence[int] = range(first, first + len(rows))
        first += len(rows)
        if not piece.count("\n{") == piece.count("}\n") + piece.endswith("}") == len(rows):
            kept = []
            for line, row in zip(lines, rows, strict=True):
                if row.startswith("{") or is_meant_as_event(row):
                    kept.append((line, row[max(row.find("{"), 0) : row.rfind("}") + 1 or None]))
                elif row and not row.isspace():
                    leftovers.skipped.append(line)
            lines, rows = [line for line, _ in kept], [row for _, row in kept]
        yield Batch(lines, rows, rows, share)


def in_array(text: str, place: int, leftovers: Leftovers) -> Iterator[Batch]:
    """The objects of the JSON array whose bracket is just before that place."""
    line = text.count("\n", 0, place) + 1
    while place >= 0:
        piece = text[place : text.rfind("}", place, place + PIECE) + 1]
        parts = piece.split("}")[:-1]
        texts = [part.lstrip(" \t\n,") + "}" for part in parts]
        if parts and piece.count("{") == len(parts) == sum(map(str.startswith, texts, repeat("{"))):
            ends = accumulate(map(str.count, parts, repeat("\n")), initial=line)
            lines = list(map(sub, islice(ends, 1, None), map(str.count, texts, repeat("\n"))))
            after = place + len(piece)
        else:
            lines, texts, after = _one_by_one(text, place, line, leftovers)
        yield Batch(lines, texts, texts, place / len(text))
        line, place = line + text.count("\n", place, after), after


def _one_by_one(
    text: str, place: int, line: int, leftovers: Leftovers
) -> tuple[list[int], list[str], int]:
    """The events of a piece with more in it than flat objects, and its end; -1 for the last."""
    lines: list[int] = []
    texts: list[str] = []
    counted, stop = place, place + PIECE
    while place < stop:
        begin = _GAP.match(text, place).end()  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, begin), begin
        if text.startswith("]", begin):
            return lines, texts, -1
        if text.find("}", begin) < 0:
            leftovers.cut_at = line
            return lines, texts, -1
        flat = _FLAT.match(text, begin)
        place = (
            flat.end() if flat and not flat[0].count('"') % 2 else _end_of_other(text, begin, line)
        )
        if text[begin] == "{":
            lines.append(line)
            texts.append(text[begin:place])
        else:
            leftovers.skipped.append(line)
    return lines, texts, place


def _end_of_other(text: str, begin: int, line: int) -> int:
    """Of an object that is nested or has a brace in a string; or of a line that is none."""
    if text[begin] not in '{"':
        row = text[begin : begin + _LONGEST_LINE].partition("\n")[0]
        if not is_meant_as_event(row):
            return begin + len(row)
    try:
        value, end = json.JSONDecoder().raw_decode(text, begin)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: this is not JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InputError(f"line {line}: this event is nested too deeply") from None
    if not isinstance(value, dict):
        raise InputError(f"line {line}: an event must begin with {{")
    return end
