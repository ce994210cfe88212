import pytest

from tests.formats.helpers import edges, said
from visualizer.errors import InputError
from visualizer.formats import parse_text


@pytest.mark.parametrize(
    "text",
    [
        "A,B,2\nB,C,1.5",
        "A, B, 2,\n\nB,\tC,\t1.5,\n",
        "A;B;2\nB;C;1,5",
        "A\tB\t2\nB\tC\t1.5",
        "A B 2\nB C 1.5",
        "Roads\nA -- B 2\nB--C: 1.5",
        "A B {'weight': 2}\nB C {'colour': 'red', 'weight': 1.5}",
        "| from | to | cost |\n|---|---|--:|\n| A | B | 2 |\n| B | C | 1.5 |",
        "3 2\nA B 2\nB C 1.5",
        "From,To,Cost\nA,B,2\nB,C,1.5",
        "u v w\nA B 2\nB C 1.5",
        "Von;Nach;Entfernung\nA;B;2\nB;C;1,5",
        "A,B,cost\nA,B,2\nB,C,1.5",
        "Roads, 2024\nA,B,2\n# closed in winter\nB,C,1.5",
        "Roads\nsource,target,minutes\nA,B,2\nB,C,1.5",
        "weight,target,source\n2,B,A\n1.5,C,B",
        ",source,target,weight\n0,A,B,2\n1,B,C,1.5",
        "id,from_node,to_node,name,Length (km)\n7,A,B,High St,2\n8,B,C,,1.5",
        "Source,Target,Type,Id,Weight\nA,B,Undirected,0,2\nB,C,Undirected,1,1.5",
        'A,B,"2"\nB,C,"1,5"',
        "edges = [('A', 'B', 2), ('B', 'C', 1.5)]",
        "name,x,y\nA,0,0\nB,1,0\nC,2,1\nfrom,to,cost\nA,B,2\nB,C,1.5",
        "Nodes\nname,h\nA,3\nB,1\nC,0\nEdges\nA,B,2\nB,C,1.5",
        "A,0,0\nB,1,0\nC,2,1\nA,B,2\nB,C,1.5",
        "name,x,y\nA,0,0\nB,1,0\nC,2,1\nA,B,2\nB,C,1.5",
        "from,to,cost\nA,B,2\nB,C,1.5\nname,x,y\nA,0,0\nB,1,0\nC,2,1",
    ],
)
def test_every_spelling_is_the_same_graph(text):
    scene = parse_text(text)
    assert edges(scene) == "A-B 2, B-C 1.5"
    assert (scene.world.names, scene.start, scene.targets) == (("A", "B", "C"), None, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S,A\nA,T", "S-A 1, A-T 1"),
        ("S -> A 2\nA <-> T 3", "S>A 2, A-T 3"),
        ("0 1 {}\n1 2 {}", "0-1 1, 1-2 1"),
        ("from,to,direction\nS,A,one-way\nA,T,both", "S>A 1, A-T 1"),
        ("4 5\n1 2\n2 3\n3 4\n4 1\n1 3", "1-2 1, 2-3 1, 3-4 1, 4-1 1, 1-3 1"),
        ("from,to\nA,B", "A-B 1"),
        ("S,T,3", "S-T 3"),
        ("from,to\nstart,end\nstart,mid\nmid,end", "start-end 1, start-mid 1, mid-end 1"),
        ("start,end,4\nend,end,0", "start-end 4, end-end 0"),
        ("from,to,cost\n0,1,1\n1,0,1", "0-1 1, 1-0 1"),
        ("1.0,2.0,4.0\n2,3,5", "1-2 4, 2-3 5"),
        ("0 1\n1 2\n2 3", "0-1 1, 1-2 1, 2-3 1"),
        ("S,1,4\n1,2,3\n1,T,9\nS,2,8\n2,T,5", "S-1 4, 1-2 3, 1-T 9, S-2 8, 2-T 5"),
        ("New York,St. Louis,9\nSt. Louis,L.A.,8", "New York-St. Louis 9, St. Louis-L.A. 8"),
        ('"Bern, BE",<é>,1\n"#1","a ""b""",2', 'Bern, BE-<é> 1, #1-a "b" 2'),
        ('from,to\n"two\nlines",B', "two\nlines-B 1"),
        ("from,to,cost,directed\nA,B,1,true\nB,C,2,false", "A>B 1, B-C 2"),
        ("from,to,cost\n'=1+1,-2,3", "=1+1--2 3"),
    ],
)
def test_reads(text, expected):
    assert edges(parse_text(text)) == expected


def test_three_columns_of_numbers_name_the_other_reading():
    numbered = parse_text("1,2,4\n2,3,1.5\n1,3,7")
    assert edges(numbered) == "1-2 4, 2-3 1.5, 1-3 7"
    assert parse_text("1,2,5\n2,3,4\n1,3,7").other_readings[0].options == "--as grid"
    assert edges(parse_text("0,1,1\n1,0,1", directed=True)) == "0>1 1, 1>0 1"


def test_the_section_of_nodes():
    text = "# Towns: name, lat, lon, h\nA, 50, 8, 3\nB, 51, 9, 0\n# Roads: from, to, km\nA, B, 4"
    graph = parse_text(text).world
    assert (graph.positions.tolist(), graph.geographic) == ([[8, 50], [9, 51]], True)
    assert (graph.tables["table"], graph.h_targets) == ({0: 3, 1: 0}, (1,))
    partial = parse_text("name,x,y\nA,0,0\nfrom,to\nA,B")
    assert partial.world.positions is None
    assert said(partial, "'B' has no position")


def test_names_that_look_alike():
    assert parse_text("é a,B,1\ne\u0301\xa0a,C,1").world.names == ("é a", "B", "C")
    assert said(parse_text("Arad,B,1\narad,C,1"), "'Arad' and 'arad' are different nodes")
    for slip in "Arad.", "Ａｒａｄ":
        assert said(parse_text(f"Arad,B,1\n{slip},C,1"), f"'Arad' and '{slip}' are different")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A,B,2\nB,C,-1", "line 2: the cost '-1' is negative"),
        ("A,B,far\nB,C,1", "line 1: the cost 'far' is not a number"),
        ("A,B,far", "line 1: the cost 'far' is not a number"),
        ("A,B,1\nB,C,nan", "line 2: the cost 'nan' is not a number"),
        ("A,B,1\nB,C,1e200", "too large"),
        ("A,B,2\nB,C", "line 2: the cost is missing"),
        ("A,B\nB,C,2", "line 1: the cost is missing"),
        ("A,B,2\nB,C,3\nC", "line 3: 'C' stands alone, but this is read as a list of edges"),
        ("A,B,2\nB,,3\nC,D,1", "line 2: a node's name is missing"),
        ("4\n1 -1\n2 3 -1\n-1\n-1", "line 2: '1 -1' looks like neighbours ended by -1"),
        ("A: B C -1\nB: C -1\nC: -1", "line 1: 'A: B C -1' looks like neighbours ended by -1"),
        ("A connects to B, C\nB connects to D", "line 1: 'A connects to B, C' is a sentence"),
        ("Roads\nEdge from A to B, 4\nEdge from B to C, 3", "line 2: .* is a sentence"),
        ("A,B,2\nB,C,1,5\nC,D,3", "line 2: 4 values"),
        ("from,to,cost\nA,B,1,5", "line 2: 4 values"),
        ("Arad Sibiu 1,5\nSibiu Iasi 2,5", "may be a node or a cost"),
        ("from,cost\nArad,140.5\nSibiu,80", "line 1: a column is missing"),
        ("from,to,toll,minutes\nA,B,1,5", "the cost could be 'toll' or 'minutes'"),
        ('A,B,2\nB,C,3\n"C,D,1', "line 3: a quotation mark is never closed"),
        ("name,h\nA,1\nA,2\nfrom,to\nA,B", "line 3: 'A' is already listed on line 2"),
        ("u,v\nv,w\nw,u", "'u,v' may be an edge or the headings"),
        ("from,to,cost", "no edges"),
        ("5 3\n1 2\n2 3\n3 4", "may be an edge, or the numbers of nodes and edges"),
        ("New York Boston 200\nBoston Albany 170", "line 1: 4 values"),
        ("from,to,fare\nA,B,$1\nB,C,$20", "line 2: the cost '.1' is not a number"),
        ("A -> B 1\nB -> C 2\nC > D 3", "line 3: 'C > D 3' has no colon or arrow"),
        ("A -> B 1\nB -> C", "line 2: the cost is missing"),
    ],
)
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        parse_text(text)


@pytest.mark.parametrize("first", ["", "from to cost\n", "1000 999\n"])
def test_counting_ahead_keeps_to_the_exact_limit(monkeypatch, first):
    monkeypatch.setattr("visualizer.formats.graphs.typed.edge_sections.MAX_NODES", 1000)
    monkeypatch.setattr("visualizer.world.limits.MAX_NODES", 1000)
    text = first + "".join(f"{node} {node + 1} 2\n" for node in range(999))
    places = "name x y\n" + "".join(f"{node} 0.{node} 1.{node}\n" for node in range(1000))
    if "from" in first:
        assert parse_text(text + places).world.size == 1000
    assert parse_text(text, directed=True).world.size == 1000
    with pytest.raises(InputError, match="more nodes than the limit"):
        parse_text(text + "999 1000 2\n", directed=True)


def test_a_sentence_in_a_column_is_no_prose():
    text = "from,to,cost,note\nA,B,2,road from A to B\nB,C,3,road from B to C"
    assert edges(parse_text(text)) == "A-B 2, B-C 3"
