import pickle
import random
import socket
import subprocess
import sys
from array import array

import pytest

from tests.checking.solutions import DECREASE_KEY, NO_REACHED_SET, QUEUE, RECURSIVE
from tests.oracle import as_networkx, assert_valid_path, best_cost, random_graph, random_grid
from tests.seeds import seeds
from visualizer import InputError, load, solve
from visualizer.search.record.steps import steps_of
from visualizer.search.starting import start_search
from visualizer.user_code.attempt import Attempt
from visualizer.user_code.lookup import trace_of
from visualizer.user_code.messages import Ending, Job, Limit, Recording
from visualizer.user_code.replay import replaying
from visualizer.user_code.runner import Runner
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

MAZE = load("greedy-maze")
ONE_CALL = "def search(problem):\n    problem.neighbors(problem.start)\n"


def test_it_plays_like_the_built_in_search(write, capfd):
    code = QUEUE.replace("sorted(problem.neighbors(path[-1]), reverse=True)", "near(problem, path)")
    code += (
        "def near(problem, path):\n    print('x' * 9999)\n    return problem.neighbors(path[-1])\n"
    )
    code += "if __name__ == '__main__':\n    input()\n"
    algorithm = pickle.loads(pickle.dumps(Attempt(MAZE, write(code)).wait()))
    mine, reference = start_search(MAZE, algorithm).finish(), solve(MAZE, "bfs")
    for ours, theirs in zip(steps_of(mine), steps_of(reference), strict=True):
        assert (ours.selected, ours.closed) == (theirs.selected, theirs.closed)
        assert set(ours.entries) == set(theirs.entries)
    assert (mine.path, mine.cost, mine.expanded, mine.order.first) == (
        reference.path,
        5,
        11,
        "unknown",
    )
    assert algorithm.printed.startswith("xxx") and len(algorithm.printed) < 21_000
    assert capfd.readouterr() == ("", "")


def test_costs_agree_with_networkx(write):
    with Runner(write(DECREASE_KEY.replace(" + problem.h(n)", ""))) as runner:
        for seed in seeds(60):
            scene = (random_graph if seed % 2 else random_grid)(seed)
            trace = start_search(
                scene, replaying(runner.run(Job(scene, Limit(600), 1000)), "mine.py")
            ).finish()
            if (best := best_cost(scene)) is None:
                assert trace.status == "no path"
            else:
                assert_valid_path(scene, trace)
                assert trace.cost == pytest.approx(best)
                assert trace.g.values[trace.outcome.end] / trace.problem.scale >= best - 1e-6


def test_any_calls_at_all_replay():
    for seed in seeds(60):
        rng, scene = random.Random(seed), (random_graph if seed % 2 else random_grid)(seed, most=4)
        graph, key = as_networkx(scene), scene.world.key
        calls = rng.choices(list(graph), k=rng.randint(0, 12))
        recording = Recording("mine.py", array("i", calls), Ending("error", "oops", 3), "")
        trace = start_search(scene, replaying(recording, "mine.py")).finish()
        assert (trace.status, trace.outcome.reason) == ("gave up", "mine.py, line 3: oops")
        rows = list(steps_of(trace))
        assert [row.selected for row in rows] == [None, *map(key, calls)]
        for done, row in enumerate(rows):
            known = {scene.start, *calls[: done + 1]}.union(*(graph[n] for n in calls[:done]))
            assert sorted(row.opened + row.closed) == sorted(map(key, known))
            assert done == len(calls) or key(calls[done]) in row.opened


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("while True: print('again')", "time limit"),
        ("sum(__import__('itertools').repeat(0))", "time limit"),
        ("input()", "input()"),
        ("raise SystemExit", "exit()"),
        ("__import__('os')._exit(0)", "ended Python"),
        ("(lambda f: f(f))(lambda f: f(f))", "RecursionError"),
        ("problem.neighbors((3, problem.start))", "(3, (0, 0)) is not a node"),
        ("return None", "there is a path"),
        ("return [(0, 0)], 7", "not the path alone"),
        ("return 7", "not a list"),
        ("return [(0, 0), (3, 2)]", "not a move"),
    ],
)
def test_a_failure_still_plays_and_names_its_line(line, words, write):
    scene = MAZE.using(algorithm=write(f"{ONE_CALL}    {line}\n    return 0\n"))
    # On a busy machine a short limit can pass before the program has reached its loop.
    for limit in (0.3, 3, 30) if words == "time limit" else (600,):
        trace = trace_of(scene, time_limit=limit).finish()
        if "line 3" in trace.outcome.reason:
            break
    assert (trace.status, trace.expanded) == ("gave up", 1)
    assert trace.outcome.reason.startswith("miné.py, line 3: ")
    assert words in trace.outcome.reason


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x = 1\ndef search(problem)\n", "miné.py, line 2: SyntaxError"),
        ("def solve(): pass", "miné.py, line 1: there is no function"),
        ("def one(problem): pass\ndef two(problem): pass", "several functions, one and two"),
        ("\ndef search(graph, start): pass", "line 2: search must take one argument"),
    ],
)
def test_an_unusable_file_is_bad_input(code, words, write):
    with pytest.raises(InputError, match=words):
        Attempt(MAZE, write(code)).wait()


def test_the_recording_is_bounded(write):
    with Runner(write(NO_REACHED_SET)) as runner:
        recording = runner.run(Job(Scene(Grid.empty(1, 50), 0, (49,)), Limit(600), 100))
    assert (len(recording.calls), recording.ending.kind) == (100, "too many calls")


def test_deep_recursion(write):
    assert solve(Scene(Grid.empty(10, 4000), 0, (36_000,)), write(RECURSIVE)).cost > 8000


def test_cancelling(write):
    attempt = Attempt(MAZE, write(f"{ONE_CALL}    while True: pass\n"), time_limit=60)
    assert attempt.poll() is None
    attempt.cancel()
    assert "cancelled" in start_search(MAZE, attempt.wait()).finish().outcome.reason


def test_the_child_dies_with_its_parent(write):
    """The child holds a connection to this test, which closes when it dies."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(600)
        code = f"import socket\nline = socket.create_connection({server.getsockname()})\n"
        path = write(code + "while True: pass\n")
        program = "import sys, visualizer as v; v.solve(v.load('greedy-maze'), sys.argv[1])"
        with subprocess.Popen([sys.executable, "-c", program, path]) as parent:
            line, _ = server.accept()
            parent.kill()
        with line:
            line.settimeout(600)
            assert line.recv(1) == b""
