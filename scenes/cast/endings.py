"""How a run ended, which decides what may be said of it."""

from perceptron import Outcome, Trace, mistakes
from perceptron.trace import rules_out


def mistakes_left(run: Trace) -> int:
    return len(mistakes(run.data, run.weights, run.ties))


def ending_of(run: Trace) -> str:
    """The name of the line that reports it."""
    if run.witness:
        return marginless(run) or ("not-separable" if run.data.bias else "not-separable-origin")
    if not run.updates:
        return "already-right"
    ties_won = len(mistakes(run.data, run.weights, "mistake")) - mistakes_left(run)
    if run.outcome is Outcome.CONVERGED and ties_won:
        return "converged-on-a-tie"
    return run.outcome.name.lower()


def marginless(run: Trace) -> str | None:
    """The ending, if there is no margin and yet some w might get all right by winning ties.

    That needs a witness from one class alone, which samples with a bias cannot have.
    """
    if run.witness is None or rules_out(run.witness, run.data, run.ties):
        return None
    if run.outcome is Outcome.CONVERGED:
        return "converged-no-margin"
    return "repeats-no-margin" if run.endless else "stopped-no-margin"
