"""Work that a reader must not repeat, and memory that it must not pile up."""

import gc

from pydot.dot_parser import GraphParser

from visualizer.collector import OFTEN
from visualizer.formats import parse_text
from visualizer.formats.graphs.programs import program


def test_a_dict_of_neighbours_is_parsed_once(monkeypatch):
    parsed, literals = [], program.literals
    monkeypatch.setattr(program, "literals", lambda text: parsed.append(text) or literals(text))
    assert parse_text('{"A": {"B": 2}, "B": {"C": 1}, "C": {}}').world.size == 3
    assert len(parsed) == 1


def test_the_collector_runs_while_dot_is_parsed(monkeypatch):
    states, parse = [], GraphParser.parser.parse_string

    def watched(text):
        states.append(gc.get_threshold()[0])
        return parse(text)

    monkeypatch.setattr(GraphParser.parser, "parse_string", watched)
    assert parse_text("graph { A -- B }").world.size == 2
    assert states == [OFTEN]
