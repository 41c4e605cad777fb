"""The run that the theorem is proved on."""

from typing import NamedTuple

from perceptron import Guarantee, Outcome, Ties, Trace, narrow_gap_from_zero
from scenes.cast.endings import marginless
from scenes.cast.ties import same_run
from scenes.kit import Chapter


class Proof(NamedTuple):
    trace: Trace
    guarantee: Guarantee

    @classmethod
    def of(cls, trace: Trace) -> "Proof":
        assert trace.guarantee, "Only a separable run has a proof."
        return cls(trace, trace.guarantee)


def proof_for(chapter: Chapter) -> Proof:
    """The lecturer's run if the theorem applies to it, with footnotes on what is drawn."""
    trace = chapter.settings.trace
    if trace and trace.guarantee:
        if trace.data.bias:
            chapter.footnote(chapter.word("lifted"))
        if trace.data.dimension != 2:
            chapter.footnote(chapter.word("along-across"))
        return Proof.of(trace)
    if trace:
        chapter.footnote(chapter.word(_why_built_in(trace)))
    return built_in_proof(chapter.settings.ties)


def built_in_proof(ties: Ties) -> Proof:
    data, w0 = narrow_gap_from_zero()
    return Proof.of(same_run(data.normalized(), w0, ties))


def _why_built_in(trace: Trace) -> str:
    if not marginless(trace):
        return "built-in" if trace.data.bias else "built-in-origin"
    return "built-in-converged" if trace.outcome is Outcome.CONVERGED else "built-in-no-margin"
