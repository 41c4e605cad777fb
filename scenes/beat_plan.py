"""Which beats a lecture has, where that depends on the run. It is needed before any scene loads."""

from perceptron import Dataset, Ties, Trace
from scenes.example_plan import repeats, worked_run


def beat_counts(trace: Trace | None, standardized: Trace | None, ties: Ties) -> dict[str, int]:
    """How often each of those beats is played."""
    return {
        **repeats(worked_run(trace, ties)),
        "demo.lift": int(trace is not None and has_a_lift(trace.data)),
        "demo.scale": int(standardized is not None),
    }


def has_a_lift(data: Dataset) -> bool:
    """Two features and a bias are three weights, which can be drawn in space."""
    return data.bias and len(data.features) == 2
