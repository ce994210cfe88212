"""D* Lite beside repeated A*, on walks through maps that the agent does not know."""

import time
from pathlib import Path

import visualizer
from benchmarks.report import ms, row, table
from visualizer.formats.grids.scenario import load_scenario

_MAPS = "arena", "den312d", "den520d", "random512-10-0", "8room_000", "Berlin_0_512"
_SIGHT = 5
_SHARES = 0.25, 0.5, 0.75  # of a scenario's queries, which are in order of length


def measure(maps: Path) -> None:
    print(f"\nSums over {len(_SHARES)} walks with a sight of {_SIGHT}; D* Lite, then A*.")
    table("map", "cost", "plans", "expanded", "CPU time", "the quicker")
    visualizer.walk(visualizer.load("trap"))  # so that no import is timed
    for name in _MAPS:
        scenario = load_scenario(maps / "movingai" / f"{name}.map.scen")
        queries = scenario.queries
        scenes = [scenario.scene_for(queries[int(share * len(queries))]) for share in _SHARES]
        figures, seconds = [], []
        for algorithm in "dstar-lite", "astar":
            began = time.process_time()
            walks = [visualizer.walk(scene, algorithm, sight=_SIGHT) for scene in scenes]
            seconds.append(time.process_time() - began)
            names = "walked", "plans", "expanded"
            sums = (sum(getattr(walk, figure) for walk in walks) for figure in names)
            figures.append([*(f"{each:,.0f}" for each in sums), ms(seconds[-1])])
        quicker = "D* Lite" if seconds[0] < seconds[1] else "A*"
        pairs = map("; ".join, zip(*figures, strict=True))
        row(name, *pairs, f"{quicker}, {max(seconds) / min(seconds):.1f}×")
