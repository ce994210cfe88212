"""What colours usually mean in a picture of a map: dark is wall, and light is floor."""

import numpy as np

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.option import channels
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.world.arrays import Ints

DARK, LIGHT, START, TARGET = range(4)
_BLACK, _WHITE = 80, 215  # no channel of ink is above the one, and none of paper below the other
_ALIKE = 32


def propose(groups: Ints, proposal: Proposal) -> None:
    used = proposal.symbols.commonest_first.tolist()
    for group, meaning in (START, "start"), (TARGET, "target"):
        codes = [code for code in used if groups[code] == group]
        proposal.take(codes, "floor" if proposal.meaning(meaning) else meaning)
    dark, light = ([code for code in used if groups[code] == kind] for kind in (DARK, LIGHT))
    ink, paper = _ink_and_paper(proposal, dark, light)
    is_two_tone = ink == dark and paper == light and len(proposal.undecided(used)) > 1
    walls, floor = {*proposal.meaning("wall")}, {*proposal.meaning("floor")}
    is_inverted = bool(walls & {*paper} or floor & {*ink})
    if is_two_tone and dark and light and evidence.is_walked_on(proposal, dark):
        proposal.remarks.append("Light pixels are the walls, as the endpoints stand on dark ones.")
        is_inverted = True
    if is_inverted and ink == dark and paper == light:
        ink, paper = paper, ink
    proposal.take(ink, "wall")
    proposal.take(paper, "floor")
    proposal.take(evidence.underfoot(proposal), "floor")
    has_walls = bool(proposal.meaning("wall") or dark)
    rest = proposal.undecided(used)
    proposal.doubt_walls({c: "floor" if c in light and has_walls else "wall" for c in rest})


def _ink_and_paper(
    proposal: Proposal, dark: list[int], light: list[int]
) -> tuple[list[int], list[int]]:
    """Those of the dark and of the light colours that are surely wall and floor, or the reverse."""
    colours = {code: np.array(channels(proposal.symbols.texts[code])) for code in dark + light}

    def like(codes: list[int], models: list[int]) -> list[int]:
        return [
            c for c in codes if any(np.abs(colours[c] - colours[m]).max() <= _ALIKE for m in models)
        ]

    white = [code for code in light if colours[code].min() >= _WHITE]
    black = [code for code in dark if colours[code].max() <= _BLACK]
    if not black and white == light:  # on plain white, the commonest dark colour will do
        black = dark[:1]
    return like(dark, black), like(light, white or light[:1])
