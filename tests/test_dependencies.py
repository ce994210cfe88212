import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imported(folder):
    for path in (ROOT / folder).rglob("*.py"):
        if not path.is_relative_to(ROOT / "tests/cases"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module


def package(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


@pytest.mark.parametrize(
    ("folder", "extra"), [("visualizer", None), ("tests", "test"), ("benchmarks", "peers")]
)
def test_every_imported_package_is_declared(folder, extra):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    declared, providers = set(map(package, needs)), packages_distributions()
    modules = {name.partition(".")[0] for name in imported(folder)}
    modules -= {*sys.stdlib_module_names, "visualizer", "tests", "benchmarks"}
    modules -= {"aima3"} if extra == "peers" else set()  # its own pins cannot be met
    assert [m for m in modules if declared.isdisjoint(map(package, providers.get(m, [m])))] == []
