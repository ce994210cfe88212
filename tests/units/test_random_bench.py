import pytest

LEVEL = "....#..\n.##.#..\n....#..\n.#..#..\n"


def test_pairs_are_seeded_and_reachable(run, write):
    write("a.txt", LEVEL)
    line = "bench a.txt --random 25 --moves 8 -a astar -a jps -a dfs -a bfs:moves=4 --json"
    answer = run(line).json
    astar, jps, dfs, bfs = answer["algorithms"]
    assert answer["passed"] and astar["agree"] == jps["agree"] == bfs["agree"] == 25
    assert dfs["mean_excess"] > 0 and jps["preparation_seconds"] > astar["preparation_seconds"]
    assert all(start != target and start[1] < 4 > target[1] for start, target in answer["pairs"])
    assert run(line).json["pairs"] == answer["pairs"] != run(line, "--seed=1").json["pairs"]


def test_a_radius_keeps_the_pairs_clear_and_a_one_way_graph_gets_pairs_too(run, write):
    write("a.txt", "#....\n.....\n")
    pairs = run("bench a.txt --random 20 --radius 2.5 --xy --json").json["pairs"]
    assert min(x for pair in pairs for x, _ in pair) == 3
    write("g.csv", "from,to\na,b\nb,c\na,d\n")
    assert run("bench g.csv --directed --random 9 --json").json["algorithms"][0]["agree"] == 9


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("romania", "--random N"),
        ("8-puzzle --random 3", "needs a map"),
        ("romania --random 3 --start Arad", "its own endpoints"),
        ("romania --random 9999999", "at most 100,000"),
        ("one.txt --random 3", "no two places"),
    ],
)
def test_what_cannot_be_benched_is_named(run, write, line, message):
    write("one.txt", "S#T\n")
    ran = run(f"bench {line}")
    assert ran.status == 2 and message in ran.err
