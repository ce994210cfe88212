"""Reads GraphML.

networkx's own reader refuses mixed directions, drops nested graphs and edges that share an id,
and ignores defaults, so the XML is walked here.
"""

import re
from dataclasses import replace

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.graphml_walker import GraphmlWalker
from visualizer.formats.graphs.networkx_graph import from_attributes
from visualizer.formats.messages import quoted
from visualizer.formats.source import Source
from visualizer.world.limits import check_node_count
from visualizer.world.scene import Scene

SIGNATURE = re.compile(r"\A\s*<(\?xml|graphml|!--)")


def read(source: Source) -> Scene:
    found = _walk(source.text)
    if not found.graphs:
        raise InputError("this XML is not GraphML: it has no <graph> in a <graphml>")
    nodes, edges, declared = found.nodes, found.edges, len(found.nodes)
    nodes.update({end: {} for edge in edges for end in edge[:2] if end not in nodes})
    if not nodes:
        raise InputError("the graph has no nodes")

    scene = from_attributes(source, nodes, edges, found.whole)
    remarks, left_out = list(scene.remarks), list(scene.left_out)
    if len(nodes) > declared:
        remarks.append(
            f"Edges name nodes that are not declared, such as {quoted(list(nodes)[-1])}."
        )
    if found.graphs > 1:
        remarks.append(f"The file holds {found.graphs} graphs: this is the first.")
        left_out.append("the other graphs")
    if found.has_groups:
        left_out.append("the grouping of nodes")
    scene = replace(scene, remarks=tuple(remarks), left_out=tuple(left_out))
    return directions.directed(source, scene, "stated")


def _walk(text: str) -> GraphmlWalker:
    from xml.parsers import expat

    if "<!ENTITY" in text:
        raise InputError("XML entities are not read, because they can expand without limit")
    check_node_count(text.count("<node "))
    walker, parser = GraphmlWalker(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = walker.start, walker.end
    parser.CharacterDataHandler = walker.text.append
    body = text.lstrip()
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(body))
        problem = expat.ErrorString(error.code) or ""
        if problem.startswith(("no element", "unclosed")):
            raise InputError(f"line {line}: the file is cut short") from None
        raise InputError(f"line {line}: not valid XML ({problem})") from None
    except UnicodeError:
        raise InputError("the text is not valid Unicode") from None
    return walker
