"""The words that head the columns of an edge list and of its section of nodes."""

import re
from collections.abc import Iterable, Sequence

from visualizer.world.estimating.tables import table_name

START_WORDS = "start(?:ing)?|source|src|initial|init|origin"
END_WORDS = "goal|target|destination|dest|end|stop|finish"
# Within a role, an earlier word wins: a list with weight and length is searched by weight.
_EDGE_WORDS = {
    "from": "from source src tail start origin u node1 name1 city1 vertex1 nodea citya parent "
    "von origen origem origine départ asal откуда 起点",
    "to": "to target dst dest head end destination v node2 name2 city2 vertex2 nodeb cityb child "
    "nach ziel destino destinazione arrivée tujuan куда 终点",
    "cost": "cost weight length distance dist km miles time w value",
    "directed": "directed oneway direction type",
}
_NODE_WORDS = {
    "name": "id node name city vertex label",
    "x": "x",
    "y": "y",
    "longitude": "longitude lon lng long",
    "latitude": "latitude lat",
    "h": "h heuristic heuristics hvalue",
}
_FILLER = re.compile(r"^.*:|[(\[].*|[_ -](id|node|city|km|m)$|^(edge|road)[_ -]")
_STATED_COST = re.compile("cost|weight", re.I)
_DURATION = re.compile(r"(?<![a-z])(time|duration|min(ute)?s|hours|sec(ond)?s)(?![a-z])", re.I)
_FIRST_WORDS = [word for word in _EDGE_WORDS["from"].split() if len(word) > 1]
# A quick test for lines that may be headings.
HEADING_WORD = re.compile(
    rf"({'|'.join(_FIRST_WORDS)}|node|name|city|vertex|label|\b(u|id)\b)(?![\W_]?\d\d)"
)

Columns = dict[str, int]


def edge_columns(values: Sequence[str]) -> Columns | None:
    """The place of each role, if these are the headings of edges."""
    columns = _match(values, _EDGE_WORDS)
    return columns if "from" in columns and "to" in columns else None


def node_columns(values: Sequence[str]) -> Columns | None:
    """A table of h has its key as its role."""
    keys = [re.sub("^H", "h", value.strip()) for value in values]
    tables = {key: keys.index(key) for key in keys if table_name(key) and key != "h"}
    columns = _match(["" if key in tables else key for key in keys], _NODE_WORDS) | tables
    pairs = {"x", "y"}, {"longitude", "latitude"}, {"h"}
    has_details = tables or any(pair <= columns.keys() for pair in pairs)
    return columns if "name" in columns and has_details else None


def is_cost_heading(value: str) -> bool:
    return "cost" in _match([value], _EDGE_WORDS)


def rival_costs(cost: str, others: Iterable[str]) -> list[str]:
    """A route may be shortest or quickest, unless a heading says outright that it is the cost."""
    if _STATED_COST.search(cost):
        return [cost]
    return list(dict.fromkeys([cost, *filter(_DURATION.search, others)]))


def _match(values: Sequence[str], vocabulary: dict[str, str]) -> Columns:
    words = [re.sub(r"[\W_]", "", _FILLER.sub("", value[:80].lower())) for value in values]
    columns = {}
    for role, known in vocabulary.items():
        if word := next((word for word in known.split() if word in words), None):
            columns[role] = words.index(word)
    return columns
