"""Which beats `example` has. That depends on the run, and is needed before any scene is loaded."""

from perceptron import Ties, Trace, three_points, train

UPDATES_WORKED = 8


def worked_run(trace: Trace | None, ties: Ties) -> Trace:
    return trace or train(*three_points(), ties=ties)


def repeats(run: Trace) -> dict[str, int]:
    """How often each beat is played, where that is not once."""
    return {"example.update": min(run.updates, UPDATES_WORKED)}
