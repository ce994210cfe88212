"""Every algorithm of commit b0e7613 still takes the steps that it took there."""

import json
from pathlib import Path

import pytest

from tests.search.released_steps import ALGORITHMS, SEEDS, digest
from tests.seeds import seeds

RECORDED = json.loads(Path(__file__).with_name("released_steps.json").read_text())


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_steps_are_those_of_the_release(algorithm, tmp_path):
    now = [digest(algorithm, seed, tmp_path) for seed in seeds(16)[:SEEDS]]
    assert now == RECORDED[algorithm].split()[: len(now)]
