"""What a failed check found, shown at the step where it happened."""

from collections.abc import Callable
from dataclasses import dataclass

from visualizer.app.model.lead import Lead


@dataclass(frozen=True)
class Mistake:
    step: int
    text: str
    node: int | None = None  # the one that should not have been selected
    lead: Lead | None = None  # repeats the choices that were made before it
    mend: tuple[str, Callable[[], object]] | None = None  # a button
