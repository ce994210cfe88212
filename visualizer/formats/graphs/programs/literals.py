"""The values that a program or a JSON file spells out. It is parsed, and nothing is run."""

import ast
import json
import math
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

MOST_PARSED = 1_000_000  # characters of Python, whose syntax tree is 200 times as large
_OPENING = re.compile(
    r"^[ \t]*(?:(?:[\w<>\[\], ]+ )?(?P<name>[\w.]+)(?:\[\w*\])*(?: *:[^=\n]+)? *= *|(?=[{[]))"
    r"(?P<value>(?:[\w.]+\()?[{[(]|[\"']?\w+[\"']?;?$)|^[ \t]*(?P<call>[\w.]+\()",
    re.M,
)
_PIECE = re.compile(r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?:#|//).*|([\[({])|([\])}])""")
_INFINITE = ("inf", "infinity", "maxsize", "int_max", "max_value")
_CONSTANTS = {"null": None, "true": True, "false": False}
_UNPARSED = (SyntaxError, ValueError, RecursionError, MemoryError)
_MOST_PIECES = 5000


@dataclass
class Named:
    name: str
    value: Any
    line: int = 0
    wrapper: str = ""  # the function that it was given to, such as UndirectedGraph


@dataclass
class Call:
    function: str
    owner: Named | None  # what the object before the dot was last bound to
    arguments: list[Any]  # with `...` for those that are not spelled out
    keywords: dict[str, Any]


@dataclass
class Literals:
    values: list[Named] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    last_parameters: dict[str, str] = field(default_factory=dict)  # of each function


def literals(text: str) -> Literals:
    with suppress(ValueError, RecursionError):
        return Literals([Named("", json.loads(text))])
    if len(text) > MOST_PARSED:
        return Literals()
    reader = _Reader()
    with warnings.catch_warnings(action="ignore"), suppress(RecursionError):
        try:
            reader.visit(ast.parse(text))
        except _UNPARSED:  # a title, Python 2 or another language: the data may still be whole
            for line, piece in _pieces(text):
                with suppress(*_UNPARSED):
                    reader.visit(ast.increment_lineno(ast.parse(piece), line))
    return reader.found


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each assignment, call or bare value, up to the bracket that closes it."""
    at = 0
    for _ in range(_MOST_PIECES):
        if not (opening := _OPENING.search(text, at)):
            return
        first = opening.start("call" if opening["call"] else "value")
        at, depth = opening.end(), 0
        for piece in _PIECE.finditer(text, first) if opening[0][-1] in "[({" else ():
            depth += bool(piece[2]) - bool(piece[3])
            at = piece.end()
            if not depth:
                break
        value = _PIECE.sub(lambda p: p[1] or p[2] or p[3] or "", text[first:at])
        yield (
            text.count("\n", 0, first),
            f"{opening['name']} = {value}" if opening["name"] else value,
        )


class _Reader(ast.NodeVisitor):
    def __init__(self) -> None:
        self.found = Literals()
        self._bound: dict[str, Named] = {}
        self._function = ""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer, self._function = (self._function, self._bound), node.name
        parameters = [each.arg for each in node.args.args]
        self.found.last_parameters[node.name] = "".join(parameters[-1:])
        self._bound = {name: old for name, old in self._bound.items() if name not in parameters}
        self.generic_visit(node)
        self._function, self._bound = outer

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> None:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if node.value:
                self._assign(target, node.value)
        self.generic_visit(node)

    visit_AnnAssign = visit_Assign

    def visit_Expr(self, node: ast.Expr | ast.Return) -> None:
        if isinstance(node.value, ast.Dict | ast.List):
            self._bind(self._function, node.value)
        self.generic_visit(node)

    visit_Return = visit_Expr

    def visit_Call(self, node: ast.Call) -> None:
        arguments = [self._value(each) for each in node.args]
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        if _name(node.func) == "append" and owner and arguments[:1] not in ([], [...]):
            self._change(owner, arguments[0], appends=True)
        elif _name(node.func).endswith("edges_from") and node.args:
            self._bind(f"{_name(owner)} edges", node.args[0])
        keywords = {each.arg: self._value(each.value) for each in node.keywords if each.arg}
        bound = self._bound.get(_name(owner or next(iter(node.args), None)))
        self.found.calls.append(Call(_name(node.func), bound, arguments, keywords))
        self.generic_visit(node)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts, strict=False):
                self._assign(*pair)
        elif isinstance(target, ast.Subscript):
            self._change(target, self._value(value), appends=False)
        elif isinstance(value, ast.Call) and _name(target) in map(_name, value.args[:1]):
            pass  # g = add_edge(g, 0, 1) is still the same graph
        elif name := _name(target):
            self._bind(name, value)

    def _bind(self, name: str, node: ast.expr) -> None:
        wrapper = _name(node.func) if isinstance(node, ast.Call) else ""
        self._bound[name] = Named(name, self._value(node), node.lineno, wrapper)
        self.found.values.append(self._bound[name])

    def _change(self, target: ast.expr, value: Any, appends: bool) -> None:
        """Follow graph["A"]["B"] = 2 and graph[0].append(1), where all is spelled out."""
        keys: list[Any] = []
        while isinstance(target, ast.Subscript):
            keys.insert(0, self._value(target.slice, knows_names=False))
            target = target.value
        if ... in (*keys, value) or not (named := self._bound.get(_name(target))):
            return
        if keys and named.value in (..., []):
            named.value = {}
        with suppress(TypeError, LookupError, AttributeError):
            inner = named.value
            for depth, key in enumerate(keys if appends else keys[:-1], 1):
                empty = list[Any]() if appends and depth == len(keys) else dict[Any, Any]()
                inner = inner.setdefault(key, empty) if isinstance(inner, dict) else inner[key]
            if appends:
                inner.append(value)
            else:
                inner[keys[-1]] = value

    def _value(self, node: ast.expr | None, knows_names: bool = True) -> Any:
        """`...` if it would have to be worked out."""
        match node:
            case ast.Constant(value=value):
                return value
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as value)):
                return -value
            case ast.Name() | ast.Attribute() if _name(node).lower() in _INFINITE:
                return math.inf
            case ast.Name(id=name) if name in self._bound:
                known = self._bound[name].value
                return known if knows_names and isinstance(known, str | int | float) else ...
            case ast.Name(id=name):
                return _CONSTANTS.get(name, ...)
            case ast.List(elts=items) | ast.Set(elts=items) | ast.Tuple(elts=items):
                values = [self._value(item, knows_names) for item in items]
                kind = tuple if isinstance(node, ast.Tuple) else list
                return ... if ... in values else kind(values)
            case ast.Dict(keys=keys, values=items):
                return self._dict([self._key(key) for key in keys], items)
            case ast.Call():
                return self._call(node)
        return ...

    def _key(self, node: ast.expr | None) -> Any:
        """JavaScript needs no quotation marks around a key."""
        key = self._value(node)
        return node.id if key is ... and isinstance(node, ast.Name) else key

    def _dict(self, keys: list[Any], items: list[ast.expr]) -> Any:
        values = list(map(self._value, items))
        with suppress(TypeError):
            return ... if ... in keys or ... in values else dict(zip(keys, values, strict=True))
        return ...

    def _call(self, node: ast.Call) -> Any:
        name, given = _name(node.func), [self._value(each) for each in node.args]
        if name == "dict" and not given:
            keys = [each.arg or ... for each in node.keywords]
            return self._dict(keys, [each.value for each in node.keywords])
        if name in ("set", "list") and not given:
            return []
        if name == "float" and given and str(given[0]).lower() in _INFINITE:
            return math.inf
        wraps = re.search("graph|map|dict|array|set|list|tuple|matrix", name, re.I)
        whole = [each for each in given if isinstance(each, dict | list | tuple)]
        return whole[0] if wraps and whole else ...


def _name(node: ast.expr | None) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")
