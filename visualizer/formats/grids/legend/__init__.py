"""The one step from symbols to a grid: what the user says, then what the evidence says."""

from visualizer.formats.grids.legend.interpreting import interpret
from visualizer.formats.grids.legend.proposal import Proposal

__all__ = ["Proposal", "interpret"]
