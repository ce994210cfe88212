"""Cutting a log in YAML into the text of each event.

A YAML parser takes minutes over a million events. But nearly every event is a flat mapping of
plain words, which becomes JSON if its punctuation is replaced. Any other event becomes text that
is not JSON, so the decoder hands its original to the YAML parser.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, repeat

from visualizer.errors import InputError
from visualizer.formats.logs.records import PIECE, Batch, Leftovers, pieces
from visualizer.formats.logs.vocabulary import Kind, kind_of

EVENTS = re.compile(r"\nevents:.*")
_FIRST_ITEM = re.compile(r"\n *- +")
_OTHER_KEY = re.compile(r"\n(?! )(?:(?:views|pivot|render|path|context): *(?=\n)|events:)")
_QUOTED_WORD = re.compile(r"""(?<=[ {])(["'])(?!null\1)([\w.-]+(?: [\w.-]+)*)\1""")
_LONE_FIELD = re.compile(r" *(?:- *)?\{? *(?:type|id|pId|[xygf]):")
_APART = "\0"  # no text holds it


def in_yaml(text: str, leftovers: Leftovers) -> Iterator[Batch]:
    """Only the lists of events are looked at, so no template is ever evaluated."""
    text = "\n" + text
    for begin in [found.end() for found in EVENTS.finditer(text)] or [0]:
        other = _OTHER_KEY.search(text, begin)
        end = other.start() if other else len(text)
        if not (item := _FIRST_ITEM.search(text, begin, end)):
            continue
        dash, line = item[0], text.count("\n", 0, item.start() + 1)
        if not other:
            end = _end_of_whole_events(text, dash, leftovers)
        for piece, share in pieces(text, item.start(), end, dash):
            originals = piece.split(dash)[1:]
            heights = [count + 1 for count in map(str.count, originals, repeat("\n"))]
            *lines, line = accumulate(heights, initial=line)
            indent = "\n" + " " * (len(dash) - 1)
            if piece.count(indent) + len(originals) != piece.count("\n"):
                originals = [
                    _without_others(event, at, indent, leftovers) if "\n" in event else event
                    for event, at in zip(originals, lines, strict=True)
                ]
            yield Batch(lines, _as_json(originals, indent), originals, share, indent[1:])


def _as_json(events: list[str], indent: str) -> list[str]:
    text = _APART.join(events) + _APART
    if '"' in text or "'" in text:
        if events[0].startswith(('{"', '{ "')):
            return events
        text = _QUOTED_WORD.sub(r"\2", text).replace("'", '"')
    # A comment, an escape, an anchor or a tag needs the parser; a stray quote sees to that.
    for sign in "#\\&*!|>":
        text = text.replace(sign, '"')
    if events[0].startswith("{"):
        text = text.replace("{ ", "{").replace(" }", "}").replace(":}", ": }")
        text = text.replace("{", '{"').replace("}", '"}').replace(":,", ": ,").replace(", ", '","')
    else:
        text = text.replace(":\n", ": \n").replace(":" + _APART, ": " + _APART)
        text = '{"' + text.replace(indent, '","').replace(_APART, '"}' + _APART + '{"')
    text = text.replace(": ", '":"').replace(':""', ":null").replace(':"null"', ":null")
    return text.split(_APART)[:-1]


def _without_others(event: str, line: int, indent: str, leftovers: Leftovers) -> str:
    """An event without the blank lines, comments and other output that follow or interrupt it."""
    first, *rest = event.split("\n")
    kept = [first]
    for at, row in enumerate(rest, line + 1):
        if not row.strip() or row.lstrip().startswith(("#", "---", "...", "version:")):
            continue
        if row.startswith(indent[1:]):
            kept.append(row)
        elif _LONE_FIELD.match(row):
            raise InputError(f"line {at}: it is not indented as the other events are")
        else:
            leftovers.skipped.append(at)
    return "\n".join(kept)


def _end_of_whole_events(text: str, dash: str, leftovers: Leftovers) -> int:
    """No bracket closes an event that has a line for each field, so it is compared with others."""
    end = len(text.rstrip(" \n-"))
    last = text.rfind(dash, 0, end)
    rows = text[last + len(dash) : end].split("\n")
    if last < 0 or rows[0].startswith("{"):
        return end
    alike = text.rfind(dash + rows[0] + "\n", max(last - PIECE, 0), last)
    usual = text[alike : text.find(dash, alike + 1)].count(":") if alike >= 0 else 0
    is_whole = text.count(":", last) >= usual and "-" not in text[end:]
    if "\n" not in text[end:] and is_whole:  # its last value may have lost some digits
        same_node = text.rfind("\n" + rows[1] + "\n", 0, last) if rows[2:] else -1
        earlier = text[same_node : text.find(dash, same_node) + 1] if same_node >= 0 else ""
        is_new = kind_of(rows[0].partition(":")[2]) in (Kind.GENERATE, Kind.UPDATE)
        is_whole = rows[-1] + "\n" in earlier and not is_new
    if is_whole:
        return end
    leftovers.cut_at = text.count("\n", 0, last + 1)
    return end if "-" in text[end:] else last
