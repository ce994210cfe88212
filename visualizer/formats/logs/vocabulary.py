"""The words that engines use for the kinds of event, and for an event's fields."""

from enum import IntEnum


class Kind(IntEnum):
    OTHER = 0
    SOURCE = 1
    DESTINATION = 2
    GENERATE = 3  # some engines log every child, and others only those that they keep
    UPDATE = 4  # always takes the place of the node's entry
    EXPAND = 5
    CLOSE = 6
    END = 7
    PATH = 8
    DROP = 9
    CUTOFF = 10  # the selected node is not expanded
    RESTART = 11
    STOP = 12  # the search gives up


_KINDS = {
    Kind.SOURCE: "source start",
    Kind.DESTINATION: "destination target goal",
    Kind.GENERATE: "generate generating generated open opening opened push enqueue discover",
    Kind.UPDATE: "update updating updated relax relaxing relaxed improve reopen decreasekey",
    Kind.EXPAND: "expand expanding expanded select selected pop dequeue visit",
    Kind.CLOSE: "close closing closed",
    Kind.END: "end solution found finish finished done nopath",
    Kind.PATH: "path",
    Kind.DROP: "drop",
    Kind.CUTOFF: "cutoff",
    Kind.RESTART: "restart",
    Kind.STOP: "stop",
}
_FIELDS = {
    "type": "type event",
    "id": "id node",
    "parent": "pid parent parentid",
    "name": "name",
    "x": "x col column",
    "y": "y row",
    "px": "px parentx",
    "py": "py parenty",
    "g": "g gcost gscore",
    "h": "h hcost hscore",
    "f": "f fcost fscore",
}
_KIND_BY_WORD = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_FIELD_BY_WORD = {word: field for field, words in _FIELDS.items() for word in words.split()}
FIELDS = tuple(_FIELDS)


def kind_of(word: object) -> Kind:
    """
    >>> kind_of("Decrease-Key").name, kind_of("raycast").name
    ('UPDATE', 'OTHER')
    """
    return _KIND_BY_WORD.get(_folded(word), Kind.OTHER)


def fields_of(keys: list[str]) -> dict[str, str]:
    """The key that stands for each field. Of two that could, the more usual one wins.

    >>> fields_of(["Parent", "pId", "g_cost", "colour"])
    {'parent': 'pId', 'g': 'g_cost'}
    """
    spelt = {_folded(key): key for key in keys}
    chosen: dict[str, str] = {}
    for word, field in _FIELD_BY_WORD.items():
        if word in spelt:
            chosen.setdefault(field, spelt[word])
    return chosen


def _folded(word: object) -> str:
    return str(word).lower().replace("_", "").replace("-", "").replace(" ", "")
