"""Every command in the README and the docs runs as written."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
COMMAND = re.compile(r"^ *(?:\$ )?searchscope (.+)$", re.M)
# These show what a failed check looks like. The student's example is a BFS, and so no A*.
FAILING = re.compile(r"--selected S,B,D$|mine.py --like astar")


@pytest.mark.parametrize("page", sorted(name for name in PAGES if COMMAND.search(PAGES[name])))
def test_the_commands_of_a_page_run_in_order(run, write, page, few_maps, monkeypatch):
    monkeypatch.setattr("visualizer.classroom.questions.maker._SURVEYED", 40)
    write("mine.py", re.search(r"```python\n(.*?)```", PAGES["students.md"], re.S)[1])
    write("arena.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    write("arena.map.scen", "version 1\n0\tarena.map\t3\t2\t0\t0\t2\t0\t4\n")
    for line in COMMAND.findall(PAGES[page]):
        is_film = re.search(r"\.(gif|webp)\b", line)  # most of its time goes on encoding pixels
        ran = run(line, *(["--size", "480x300"] if is_film else []))
        assert ran.status == bool(FAILING.search(line)), (line, ran.err)
        if output := re.search(r" -o (\S+)", line):
            assert Path(output[1]).stat().st_size


def test_the_library_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGES["commands.md"], re.S)[1], {})
    assert capsys.readouterr().out.startswith("found ['S', 'D', 'H', 'J', 'K', 'T'] 5")


@pytest.mark.parametrize("line", ["trap", "export trap -o trap.png", "counterexample"])
def test_a_time_limit_is_refused_where_it_would_not_apply(run, line):
    ran = run(line, "--time-limit", 3)
    assert ran.status == 2 and "--time-limit" in ran.err
