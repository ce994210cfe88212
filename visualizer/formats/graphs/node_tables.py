"""A table of h, or of positions, in a file of its own beside a graph."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.programs import program
from visualizer.formats.graphs.programs.declarations import by_name, h_in, places_in
from visualizer.formats.graphs.programs.literals import literals
from visualizer.formats.graphs.typed.headings import node_columns
from visualizer.formats.graphs.typed.stated_tables import entries, exam_h, numbers_in
from visualizer.formats.graphs.typed.words import usual_spelling, without_comment, words
from visualizer.formats.messages import located, quoted, skipped
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number, read_numbers
from visualizer.formats.text.separators import values
from visualizer.world.estimating.tables import PLAIN, table_name
from visualizer.world.graph import Graph
from visualizer.world.kinds import graph_of
from visualizer.world.limits import MAX_COST
from visualizer.world.names import fold
from visualizer.world.scene import Scene

_Rows = dict[str, list[float]]


def with_tables(scene: Scene, source: Source) -> Scene:
    """The scene with the tables whose files the reading names."""
    for file, width in (source.reading.positions_file, 2), (source.reading.h_file, 1):
        if file is not None:
            with located(file):
                scene = with_table(scene, Source(Path(file), opened=source.opened), width)
    return scene


def with_table(scene: Scene, source: Source, width: int) -> Scene:
    """`width` is the numbers for each node: 1 for h, or 2 for a position."""
    if not isinstance(graph := scene.world, Graph):
        raise InputError(f"a table of nodes is for a graph, and this map is a {graph.kind}")
    details = _read(source, graph, width)
    if any(not abs(value) <= MAX_COST for place in details.positions.values() for value in place):
        raise InputError("a position must be two finite numbers")
    placed = details.added_to(scene)
    if width == 2 and graph_of(placed).positions is graph.positions:
        raise InputError(placed.remarks[-1].removesuffix(", so none of them is used."))
    chosen = next(iter(details.tables), None)
    return placed.using(heuristic=chosen) if chosen else placed


def table_width(scene: Scene, source: Source) -> int | None:
    """The width of the table in a file, if it holds nothing else and is about this graph."""
    graph = graph_of(scene)
    for width in 2, 1:
        with suppress(InputError):
            details = _read(source, graph, width)
            names = set(details.positions).union(*details.tables.values())
            shared = set(map(fold, names)) & set(map(fold, graph.names))
            if len(shared) > max(len(names), graph.size) / 2 and not _is_map(source):
                return width
    return None


def _is_map(source: Source) -> bool:
    """Numbered edges look like a table too, but they lead back to their own first column."""
    rows = [row for row in source.page.rows if all(map(is_number, row))]
    firsts = {row[0] for row in rows}
    return program.holds_graph(source) or (bool(rows) and all(row[1] in firsts for row in rows))


def _read(source: Source, graph: Graph, width: int) -> Details:
    details = _from_data(source, graph, width) or _from_columns(source, width)
    if details is None and width == 1 and (printed := exam_h(rest := list(source.lines))).tables:
        details = None if any(word.is_number for word in words(" ".join(rest))) else printed
    return details or _from_lines(source, graph, width)


def _details(rows: _Rows, width: int) -> Details:
    if width == 1:
        return Details(tables={PLAIN: {name: h for name, (h,) in rows.items()}})
    return Details(positions={name: (x, y) for name, (x, y) in rows.items()})


def _from_data(source: Source, graph: Graph, width: int) -> Details | None:
    given: list[Any] = [each.value for each in literals(source.text).values]
    given += [inner for value in given if isinstance(value, dict) for inner in value.values()]
    read = h_in if width == 1 else places_in
    tables: list[dict[str, Any]] = [t for value in given if (t := read(by_name(value, graph)))]
    tables = [table for table in tables if table.keys() & graph.named_nodes().keys()] or tables
    if any(table != tables[0] for table in tables):
        raise InputError("there are several tables here: keep one in the file")
    if not tables:
        return None
    return Details(tables={PLAIN: tables[0]}) if width == 1 else Details(positions=tables[0])


def _from_columns(source: Source, width: int) -> Details | None:
    """A table whose headings say what each column is."""
    page = source.page
    rows = [(n, values(line, page.separator or " ")) for n, line in enumerate(page.lines, 1)]
    rows = [(n, row) for n, row in rows if len(row) > 1]
    top = next((at for at, (_, row) in enumerate(rows[:4]) if node_columns(row)), None)
    if top is None or len(rows[top][1]) < 3:
        return None
    columns, rows = node_columns(rows[top][1]) or {}, rows[top + 1 :]

    def column(role: str) -> dict[str, float]:
        texts = [[*row, *[""] * len(columns)][columns[role]] for _, row in rows]
        numbers = read_numbers(texts, page.separator or " ", lambda at: f"line {rows[at][0]}")
        for (line, _), text in zip(rows, texts, strict=True):
            if not is_number(text):
                raise InputError(f"line {line}: {role} {quoted(text)} is not a number")
        names = (usual_spelling(row[columns["name"]]) for _, row in rows)
        return dict(zip(names, numbers.tolist(), strict=True))

    if any(len(row) <= max(columns.values()) for _, row in rows):
        raise InputError("a row has fewer values than there are headings")
    if width == 1 and (tables := {name: column(k) for k in columns if (name := table_name(k))}):
        return Details(tables=tables)
    for axes in ("longitude", "latitude"), ("x", "y"):
        if width == 2 and columns.keys() >= set(axes):
            x, y = map(column, axes)
            places = {name: (x[name], y[name]) for name in x}
            return Details(positions=places, geographic=axes[0] == "longitude")
    raise InputError(f"no column is headed {'h' if width == 1 else 'x and y'}")


def _from_lines(source: Source, graph: Graph, width: int) -> Details:
    """A name and its numbers on each line; or numbers alone, in the order of numbered nodes."""
    lines = [without_comment(line) for line in source.page.lines]
    has_decimal_commas = source.page.separator in (";", "\t")
    found = [word for line in lines for word in words(line)]
    if width == 1 and len(found) == graph.size and all(word.is_number for word in found):
        h = numbers_in([word.text for word in found], "the numbers")
        return Details(tables={PLAIN: by_name(h, graph)})
    rows: _Rows = {}
    left_out = []
    for at, line in enumerate(lines):
        if has_decimal_commas:
            line = re.sub(r"(?<=\d),(?=\d)", ".", line)
        line = re.sub(r'"([-\d.]+)"', r"\1", line)
        own = words(line)
        is_known = any(word.text in graph.named_nodes() for word in own[:1])
        is_title = not rows and not is_known and len(own) != width + 1
        has_numbers = any(word.is_number for word in own[1:])
        is_size = len(own) == 1 and own[0].is_number and not rows
        if own and (
            is_size or not (is_known or has_numbers) or (is_title and not own[-1].is_number)
        ):
            left_out += [at] * bool(not rows and len(own) != width + 1)
            continue
        for name, numbers in entries(line, width, f"line {at + 1}"):
            if rows.setdefault(name, numbers) != numbers:
                raise InputError(f"line {at + 1}: {quoted(name)} is already listed")
    if not rows:
        raise InputError(f"no line has a node and its {'h' if width == 1 else 'x and y'}")
    return replace(_details(rows, width), remarks=skipped(lines, left_out))
