"""Which beats a lecture has, where that depends on the run. It is needed before any scene loads."""

from perceptron import Ties, Trace
from scenes.example_plan import repeats, worked_run


def beat_counts(trace: Trace | None, standardized: Trace | None, ties: Ties) -> dict[str, int]:
    """How often each of those beats is played."""
    return {**repeats(worked_run(trace, ties)), "demo.scale": int(standardized is not None)}
