"""A search that follows a person's choices."""

from copy import deepcopy
from dataclasses import dataclass

from visualizer.search.frontier import Guide
from visualizer.world.settings import Settings


@dataclass(frozen=True)
class Lead:
    guide: Guide  # never used itself, so that two leads can be compared
    asks: bool = False  # nothing after the first choice that is still to be made is shown
    withheld: str | None = None  # a value that the person is to work out
    version: Settings | None = None  # of the algorithm, if the person followed another

    def new_guide(self) -> Guide:
        return deepcopy(self.guide)
