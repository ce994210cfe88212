"""From symbols and their meanings to a scene."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend.option import read_legend
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.formats.grids.pictures.patches import middles
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.messages import named, quoted
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.world.arrays import Floats
from visualizer.world.grid import Grid
from visualizer.world.limits import (
    MAX_COST,
    MAX_SIDE,
    MAX_TARGETS,
    check_grid_size,
    check_target_count,
)
from visualizer.world.numbers import plain
from visualizer.world.reading import Choice, Symbol
from visualizer.world.scene import Scene

_COSTS = {"wall": 0, "unknown": 0, "floor": 1, "start": 1, "target": 1}
_MOST_LISTED = 500


def interpret(
    symbols: Symbols,
    source: Source,
    propose: Callable[[Proposal], None],
    finish: Callable[[Scene], Scene] = lambda scene: scene,
) -> Scene:
    """`propose` adds what is usual in the format, and `finish` what its file has beside symbols."""
    check_grid_size(*symbols.codes.shape)
    proposal = _proposed(symbols, source, propose)
    if not proposal.is_blind:
        scene = finish(_scene(proposal))
        # With no endpoints there is no answer to get wrong; the guess is named, and asked later.
        if not proposal.rivals or not (scene.ends or source.reading.ends):
            return scene
    choices = list(map(proposal.choice, proposal.rivals))
    if not proposal.rivals[0].keys() <= _told_by(choices[0], symbols):
        raise InputError(proposal.question)  # a symbol that no legend can spell
    return settle(
        source, lambda told: interpret(symbols, told, propose, finish), proposal.question, choices
    )


def _told_by(choice: Choice, symbols: Symbols) -> set[int]:
    with suppress(InputError):
        told = read_legend(choice.changes["legend"], symbols)
        return set(symbols.commonest_first.tolist() if told.otherwise else told.meanings)
    return set()


def _proposed(symbols: Symbols, source: Source, propose: Callable[[Proposal], None]) -> Proposal:
    told = read_legend(source.reading.legend, symbols)
    proposal = Proposal(symbols, source.reading, dict(told.meanings))
    propose(proposal)
    is_wall_idle = source.reading.wall is not None and not proposal.heeds_wall
    if told.otherwise:  # it leaves the usual marks of the endpoints as they are
        guessed = proposal.rivals[0] if proposal.rivals else {}
        marks = {
            code: proposal.meanings[code]
            for code in proposal.meaning("start", "target")
            if code not in guessed
        }
        meanings = dict.fromkeys(symbols.commonest_first.tolist(), told.otherwise)
        proposal = Proposal(
            symbols, source.reading, meanings | marks | told.meanings, proposal.names
        )
    if proposal.rivals:
        title, _ = guess = proposal.choice(proposal.rivals[0])
        proposal.remarks.append(f"It is a guess to take {title}; {guess.options} says so.")
    if is_wall_idle:
        proposal.remarks.append("--wall has no effect here: it applies to a matrix with 0 or 1.")
    proposal.remarks += [f"The map has no {them}." for them in named("symbol", told.absent)]
    return proposal


def _scene(proposal: Proposal) -> Scene:
    symbols, costs = proposal.symbols, _costs(proposal)
    # The costs of the symbols are coded once, as a small grid, and every cell looks one up.
    palette = Grid.from_costs(np.resize(costs, (-(-len(costs) // MAX_SIDE), MAX_SIDE)))
    starts, targets = _marked(proposal, "start"), _marked(proposal, "target")
    if len(starts) > 1 and proposal.reading.start is None:
        marks = ", ".join(
            {proposal.names.get(c) or symbols.name(c): 0 for c in proposal.meaning("start")}
        )
        first, second = map(symbols.place, starts[:2])
        raise InputError(
            f"there are two starts ({marks}): at {first} and at {second}; --start says which"
        )
    check_target_count(len(targets))
    unknown = proposal.meaning("unknown")
    names = {
        int(symbols.nodes([code])[0]): name for code, name in proposal.names.items() if costs[code]
    }
    for ends in starts, targets:
        if len(ends) > 1:  # they go by their rows and columns
            names = {node: name for node, name in names.items() if node not in ends}
    grid = Grid(
        palette.cells.reshape(-1)[symbols.codes],
        palette.costs,
        dict(sorted(names.items())),
        unknown=symbols.mask(unknown) if unknown else None,
    )
    start = starts[0] if len(starts) == 1 else None
    remarks = tuple(proposal.remarks)
    return Scene(grid, start, tuple(targets), remarks=remarks, legend=_legend(proposal, costs))


def _costs(proposal: Proposal) -> Floats:
    """Of each symbol, with 0 for a wall."""
    symbols = proposal.symbols
    costs = np.where(symbols.counts > 0, symbols.numbers, 1.0)
    costs[costs == 0] = np.nan
    for code, meaning in proposal.meanings.items():
        costs[code] = _COSTS[meaning] if meaning in _COSTS else float(meaning)
    for code in np.flatnonzero(~((costs >= 0) & (costs <= MAX_COST))).tolist():
        text = symbols.name(code)
        fault = f"a cost, which is above 0 and at most {MAX_COST:g}"
        raise InputError(
            f"{symbols.first_place(code)}: {quoted(text)} is not "
            f"{'a known cell' if np.isnan(symbols.numbers[code]) else fault}; "
            f"--legend {quoted(text[:20] + '=wall')} would make it a wall"
        )
    return costs


def _marked(proposal: Proposal, meaning: str) -> list[int]:
    """In a picture a patch of colour marks one cell."""
    symbols = proposal.symbols
    if not (codes := proposal.meaning(meaning)):
        return []
    if symbols.are_colours and (cells := middles(symbols.mask(codes))):
        return [row * symbols.codes.shape[1] + column for row, column in cells]
    return list(map(int, symbols.nodes(codes)[: MAX_TARGETS + 1]))


def _legend(proposal: Proposal, costs: Floats) -> tuple[Symbol, ...]:
    symbols, guessed = proposal.symbols, proposal.rivals[0] if proposal.rivals else {}
    rows = []
    for code in symbols.commonest_first[:_MOST_LISTED].tolist():
        usual = "floor" if costs[code] == 1 else str(plain(float(costs[code])))
        meaning, count = proposal.meanings.get(code, usual), int(symbols.counts[code])
        rows.append(
            Symbol(symbols.name(code), count, meaning, code in guessed, symbols.swatch(code))
        )
    return tuple(rows)
