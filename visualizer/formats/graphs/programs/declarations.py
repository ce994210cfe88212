"""What a program says of its graph: h, positions, the endpoints, and which way edges go."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.directions import Form
from visualizer.formats.graphs.programs.literals import Call, Literals, Named
from visualizer.formats.graphs.programs.shapes import is_real
from visualizer.formats.graphs.typed.headings import END_WORDS, START_WORDS
from visualizer.formats.messages import quoted
from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.estimating.tables import PLAIN, table_name
from visualizer.world.graph import Graph

POSITIONS = re.compile(r"(^|_)pos($|_|ition)|coord|locations?$|layout|^xy$", re.I)
H = re.compile(r"^h(n|x|\d*|_\w*|[A-Z]\w*|vals?|values?)$|heur|huer|sld|estimat|straight|_h$", re.I)
_ROLE = r"(?:_?(?:node|state|city|vertex|point))?s?"
_START, _END = (re.compile(f"(?:{words}){_ROLE}", re.I) for words in (START_WORDS, END_WORDS))
_SEARCH = re.compile(
    r"search|star|[bd]fs|ucs|dls|ids|dijk|greedy|path|best|solve|route|problem", re.I
)
# graph[u].append(v), graph[u][v] = w, graph.setdefault(u, []).append(v), add_edge(u, v)
_LINK = re.compile(
    r"(?:\[(\w+)\]|(?:get|setdefault|at)\((\w+)[^()]*\))"
    r"(?:\[(\w+)\] *=[^=]|\.(?:append|add|push|push_back)\((.*))"
)
_CALL = re.compile(r"(?<!def )\b\w*(?:[eE]dge|connect)\w*\((\w+), *(\w+)")


def details_in(found: Literals, own: Named, graph: Graph) -> Details:
    details = Details()
    # Where a program has several graphs, what is nearest to one belongs to it.
    nearest = sorted(found.values, key=lambda each: abs(each.line - own.line))
    for each in nearest:
        table = (
            by_name(each.value, graph)
            if H.search(each.name) or isinstance(each.value, dict)
            else {}
        )
        if not table or each is own or not _is_about(table, graph):
            continue
        if POSITIONS.search(each.name) and (places := places_in(table)):
            details.positions = details.positions or places
        elif (h := h_in(table)) and (H.search(each.name) or _looks_like_h(h, graph)):
            _add_table(details, each.name, h)
    details.nodes = [
        name for table in details.tables.values() for name in table if _fits(table, graph)
    ]
    starts, targets = (_ends(found, role, graph) for role in (_START, _END))
    queries = set(_queries(found, graph))
    if len(starts) == 1 and len(starts[0]) == 1 and len(targets) == 1:
        details.start, details.targets = starts[0][0], list(targets[0])
    elif len(queries) == 1:
        details.start, *details.targets = queries.pop()
    else:
        details.start = starts[0][0] if len(starts) == 1 else None
        details.targets = list(targets[0]) if len(targets) == 1 else []
    return details


def _add_table(details: Details, name: str, h: dict[str, float]) -> None:
    if not details.tables:
        details.tables[PLAIN] = h
        details.remarks.append(f"h is read from {quoted(name)}.")
    elif h not in details.tables.values():
        own = table_name(name) or table_name(f"h_{name}") or PLAIN
        is_taken = own in details.tables or own in HEURISTICS
        details.tables[f"h{len(details.tables) + 1}" if is_taken else own] = h


def by_name(value: Any, graph: Graph) -> dict[str, Any]:
    """A dict by its keys, a list of pairs by their firsts, or a list in the order of the nodes."""
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    if not isinstance(value, list | tuple) or not value:
        return {}
    if all(isinstance(row, list | tuple) and row and isinstance(row[0], str) for row in value):
        return {row[0]: row[1] if len(row) == 2 else row[1:] for row in value}
    is_numbered = all(name.isdecimal() and len(name) < 10 for name in graph.names)
    names = sorted(graph.names, key=int) if is_numbered else graph.names
    return dict(zip(names, value, strict=True)) if len(value) == len(names) else {}


def h_in(table: Mapping[str, Any]) -> dict[str, float]:
    given = {name: h for name, h in table.items() if h is not None}
    return (
        {name: _float(h) for name, h in given.items()} if all(map(is_real, given.values())) else {}
    )


def places_in(table: Mapping[str, Any]) -> dict[str, tuple[float, float]]:
    pairs = {n: (p.get("x"), p.get("y")) if isinstance(p, dict) else p for n, p in table.items()}
    if all(
        isinstance(p, list | tuple) and len(p) == 2 and all(map(is_real, p)) for p in pairs.values()
    ):
        return {name: (_float(x), _float(y)) for name, (x, y) in pairs.items()}
    return {}


def _float(number: Any) -> float:
    return number if isinstance(number, float) else float(max(min(number, 10**300), -(10**300)))


def _is_about(table: Mapping[str, Any], graph: Graph) -> bool:
    shared = len(table.keys() & graph.named_nodes().keys())
    return shared > max(len(table), graph.size) * 0.6


def _fits(table: Mapping[str, Any], graph: Graph) -> bool:
    return table.keys() >= graph.named_nodes().keys()


def _looks_like_h(table: Mapping[str, float], graph: Graph) -> bool:
    return (
        _fits(table, graph) and list(table.values()).count(0) == 1 and len(set(table.values())) > 2
    )


def _nodes(value: Any, graph: Graph) -> tuple[str, ...]:
    """The node, or the nodes in a list; nothing if any of them is a stranger."""
    if not isinstance(value, str | int | list | tuple) or isinstance(value, bool):
        return ()
    items = value if isinstance(value, list) else [value]
    names = tuple(map(str, items))
    return names if all(name in graph.named_nodes() for name in names) else ()


def _ends(found: Literals, role: re.Pattern[str], graph: Graph) -> list[tuple[str, ...]]:
    given = [each.value for each in found.values if role.fullmatch(each.name)]
    given += [v for call in found.calls for k, v in call.keywords.items() if role.fullmatch(k)]
    return list({nodes for value in given if (nodes := _nodes(value, graph))})


def _queries(found: Literals, graph: Graph) -> Iterator[tuple[str, ...]]:
    """The endpoints in calls such as astar(graph, "S", "G")."""
    for call in found.calls:
        ends = [nodes for value in call.arguments if (nodes := _nodes(value, graph))]
        ends = ends or _keyword_ends(call, graph)
        has_names = not any(map(is_real, call.arguments)) or "goal" in call.function.lower()
        is_plain = has_names or re.search("star|ucs|uniform|greedy|best", call.function, re.I)
        if _SEARCH.search(call.function) and len(ends) == 2 and len(ends[0]) == 1 and is_plain:
            yield *ends[0], *ends[1]


def _keyword_ends(call: Call, graph: Graph) -> list[tuple[str, ...]]:
    """Keywords come in any order, so the start must be told by its initial: s="A", t="G"."""
    given = {k: _nodes(v, graph) for k, v in call.keywords.items() if isinstance(v, str)}
    starts = [nodes for key, nodes in given.items() if nodes and key.startswith("s")]
    others = [nodes for key, nodes in given.items() if nodes and key.startswith(tuple("gted"))]
    return starts + others if len(starts) == len(others) == 1 else []


def direction_in(text: str, found: Literals, own: Named, form: Form) -> tuple[Form, bool | None]:
    """How to take the edges, and whether the program says outright that they are one-way."""
    flags = {each.value for each in found.values if _is_flag(each.name, each.value)}
    flags |= {v for call in found.calls for k, v in call.keywords.items() if _is_flag(k, v)}
    if len(flags) == 1:
        return ("listed" if flags == {True} else form), flags.pop()
    if "undirected" in own.wrapper.lower():
        return form, False
    if own.line == 0 and form == "unclear" and not found.calls:  # JSON: no program decides
        return "pairs", None
    code = "\n".join(line[:300] for line in text.split("\n") if not line.lstrip().startswith("#"))
    links = _links(code)
    is_mirrored = any(a != b and (b, a) in links and not a.isdigit() for a, b in links)
    is_optional = bool(re.search(r"\bif\b.*(direct|both|symmetric)", code, re.I))
    if form == "listed":
        is_made_two_way = is_mirrored or re.search(r"make_undirected\(\)", code)
        return ("unclear" if is_made_two_way else form), None
    kinds = set(re.findall(r"\b(?:nx|networkx)\.(?:Multi)?(Di)?Graph\(", code))
    if len(kinds) == 1:
        return "stated" if "Di" in kinds else "two-way", None
    if kinds or is_optional:
        return form, None
    if is_mirrored:
        return "two-way", None
    if any(not key.isdigit() for key, _ in links):
        return "listed", None
    return ("unclear" if found.calls else "pairs"), None


def _links(code: str) -> set[tuple[str, str]]:
    """The pairs of names that the code joins, such as u and v in graph[u].append(v)."""
    calls = set(_CALL.findall(code))
    links = {link for link in calls if link[::-1] in calls and not link[0].isdigit()}
    for key, other_key, second, rest in _LINK.findall(code):
        links |= {(key or other_key, name) for name in re.findall(r"[^\W\d]\w*", second or rest)}
    return links


def _is_flag(name: str, value: object) -> bool:
    return name.lower() in ("directed", "is_directed", "isdirected") and isinstance(value, bool)
