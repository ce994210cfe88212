"""A Tiled map or tileset, from XML or JSON, as the members that its JSON would have."""

from typing import Any
from xml.etree import ElementTree

from visualizer.errors import InputError
from visualizer.formats.source import Source
from visualizer.formats.text.json_text import is_object, parse_json

Members = dict[str, Any]
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


def read_document(source: Source) -> Members:
    text = source.text
    if is_object(text):
        return dict(parse_json(text))
    if "<!ENTITY" in text:
        raise InputError("XML entities are not read")
    try:
        return _members(ElementTree.fromstring(text[max(text.find("<"), 0) :]))
    except ElementTree.ParseError as error:
        raise InputError(f"not valid XML ({error})") from None


def properties(members: Members) -> dict[str, str]:
    """In lower case. Before Tiled 1.2 they were an object rather than a list."""
    given = members.get("properties") or {}
    if isinstance(given, list):
        given = {one["name"]: one.get("value", "") for one in given}
    return {name.lower(): str(value).lower() for name, value in given.items()}


def _members(element: ElementTree.Element) -> Members:
    members: Members = dict(element.attrib)
    for child in element:
        if child.tag in _LAYERS and element.tag != "tile":
            members.setdefault("layers", []).append(_members(child) | {"type": _LAYERS[child.tag]})
        elif child.tag in _LISTS:
            members.setdefault(_LISTS[child.tag], []).append(_members(child))
        elif child.tag == "properties":
            members["properties"] = [one.attrib for one in child]
        elif child.tag == "image":
            members["image"] = child.get("source")
        elif child.tag == "data":
            chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in child.findall("chunk")]
            members |= {**child.attrib, "chunks": chunks, "data": _data(child)}
        elif child.tag in ("polygon", "polyline"):
            pairs = (point.split(",") for point in child.get("points", "").split())
            members[child.tag] = [{"x": x, "y": y} for x, y in pairs]
        else:
            members[child.tag] = _members(child) or True
    return members


def _data(element: ElementTree.Element) -> str | list[int]:
    return [int(tile.get("gid", 0)) for tile in element.findall("tile")] or element.text or ""
