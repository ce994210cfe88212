import shutil
from pathlib import Path

FILES = Path(__file__).parents[1] / "cases" / "files"


def test_a_file_of_h_is_used_and_never_replaced(run, tmp_path):
    for name in "roads.txt", "roads-h.txt":
        shutil.copy(FILES / name, tmp_path)
    query = "roads.txt --start A --target C --heuristic roads-h.txt"
    assert run(f"solve {query} --json").json["cost"] == 5
    assert "table" in run(f"heuristics {query}").out.lower()
    assert run(f"compare {query} --heuristic zero").out.count("found") == 2
    assert "would replace" in run(f"export {query} -o roads-h.txt").err
    assert "one file" in run(f"solve {query} --heuristic roads.txt").err


def test_a_printed_counterexample_reads_back(run, write):
    printed = run("counterexample --graph").out
    write("g.txt", printed)
    found, best = (run(f"solve g.txt -a {name} --json").json["cost"] for name in ("greedy", "ucs"))
    assert found > best and f"of cost {found}," in printed and f"costs {best}." in printed
