"""`--facts`: a run as an answer key, or as JSON."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice

from perceptron import Visit, Witness
from perceptron.arrays import Floats
from perceptron_lecture.data_request import Run
from production.script.notation import Notation
from production.script.writing import width

STEPS_IN_JSON = 1000
VISITS_LISTED = 60
UPDATES_LISTED = 20
COORDINATES_LISTED = 8
TIE_RULES = {
    "mistake": "a score of 0 is a mistake for both classes",
    "positive": "a score of 0 predicts +1",
    "negative": "a score of 0 predicts -1",
}


def facts_json(run: Run) -> str:
    trace = run.trace
    data, guarantee, witness = trace.data, trace.guarantee, trace.witness
    totals = {
        "samples": len(data),
        "features": list(data.features),
        "positive": data.positive,
        "bias": data.bias,
        "ties": trace.ties,
        "separable": guarantee is not None,
        "outcome": trace.outcome.value,
        "updates": trace.updates,
        "weights": trace.weights.tolist(),
        "radius": data.radius,
        "margin": guarantee.margin if guarantee else None,
        "bound": trace.bound,
        "witness": (witness.rows + 1).tolist() if witness else None,
    }
    # A line for each step. With one for each number, a wide table would give a million lines.
    steps = ",\n  ".join(map(_step, islice(trace.visits(), STEPS_IN_JSON)))
    opening = json.dumps(totals, indent=1, ensure_ascii=False).removesuffix("\n}")
    return f'{opening},\n "steps": [\n  {steps}\n ]\n}}'


def _step(visit: Visit) -> str:
    step = {"pass": visit.pass_number, "sample": visit.row + 1, "score": visit.score}
    return json.dumps({**step, "mistake": visit.mistake, "weights": visit.weights.tolist()})


class AnswerKey:
    """The choices made, the theorem's numbers and the first visits, in the course's symbols."""

    def __init__(self, run: Run, notation: Notation) -> None:
        self._run, self._trace, self._shown = run, run.trace, notation.shown
        # A normalised sample's last coordinate is not 1, so its weight is not simply added.
        self._bias_apart = run.trace.data.bias and not run.trace.data.unit
        self._w = "(w, b)" if self._bias_apart else "w"
        self._p = "y (x, 1)" if self._bias_apart else "y x"

    def __str__(self) -> str:
        trace = self._trace
        totals = [(self._shown(name), value) for name, value in self._totals()]
        parts = ["\n".join(self._run.summary), _aligned(totals)]
        if trace.witness:
            parts.append(self._proof(trace.witness))
        parts.append(self._first_visits())
        if trace.updates and trace.seen[:UPDATES_LISTED][-1] > VISITS_LISTED:
            parts.append(self._first_updates())
        return "\n\n".join(parts)

    def _totals(self) -> Iterator[tuple[str, str]]:
        trace = self._trace
        yield "Samples", f"{len(trace.data):,}" + ", normalised" * trace.data.unit
        yield "Ties", f"{trace.ties}: {TIE_RULES[trace.ties]}"
        no_margin = trace.outcome == "converged" and not trace.guarantee
        yield "Outcome", trace.outcome + ", with no margin" * no_margin
        yield "Updates", f"{trace.updates:,}"
        if trace.cycle:
            yield "Cycle", "from update {:,}, with period {:,}".format(*trace.cycle)
        yield "Start w₀", _vector(trace.w0)
        yield f"Weights {self._w}", _vector(trace.weights)
        yield "Radius R", _figure(trace.data.radius)
        if trace.guarantee:
            yield "Margin δ", _figure(trace.guarantee.margin)
            yield "Best direction w*", _vector(trace.guarantee.direction, digits=6)
            yield "Bound on updates", _figure(trace.guarantee.bound)

    def _proof(self, witness: Witness) -> str:
        shares = zip(witness.rows[:UPDATES_LISTED], witness.coefficients, strict=False)
        rows = [
            (self._sample(row), _figure(share), _vector(self._trace.data.p[row]))
            for row, share in shares
        ]
        claim = (
            f"In these shares the vectors {self._p} add up to 0, so no w scores them all above 0:"
        )
        table = self._table(("Sample", "Share", self._p), rows, len(witness.rows))
        return f"{self._shown(claim)}\n{table}"

    def _first_visits(self) -> str:
        rows = [self._row(visit) for visit in islice(self._trace.visits(), VISITS_LISTED)]
        return self._table(self._headings(), rows, self._trace.visit_count, "visits")

    def _first_updates(self) -> str:
        """For a run whose first visits hold few of them."""
        trace = self._trace
        rows = [
            (str(k), *self._row(next(trace.visits(int(seen) - 1))))
            for k, seen in enumerate(trace.seen[:UPDATES_LISTED], 1)
        ]
        return self._table(("Update", *self._headings()), rows, trace.updates, "updates")

    def _headings(self) -> tuple[str, ...]:
        score = "w·x + b" if self._bias_apart else "w·x"
        return "Pass", "Sample", "x", "y", score, "Predicts", "Mistake", f"{self._w} after"

    def _row(self, visit: Visit) -> tuple[str, ...]:
        data = self._trace.data
        return (
            str(visit.pass_number),
            self._sample(visit.row),
            _vector(data.x[visit.row, : data.dimension - self._bias_apart]),
            f"{data.y[visit.row]:+.0f}",
            _figure(visit.score, digits=10),
            f"{visit.prediction:+}" if visit.prediction else "neither",
            "yes" if visit.mistake else "no",
            _vector(visit.weights),
        )

    def _table(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], count: int, noun: str = ""
    ) -> str:
        more = f"\n… and {count - len(rows):,} more {noun}".rstrip() * (count > len(rows))
        return _aligned([[self._shown(heading) for heading in headings], *rows]) + more

    def _sample(self, index: int) -> str:
        file_rows = self._run.file_rows
        return f"{index + 1}" + (f" (row {file_rows[index]})" if file_rows else "")


def _figure(value: float, digits: int = 6) -> str:
    whole = value == int(value) and abs(value) < 1e12
    return f"{int(value):,}" if whole else f"{value:.{digits}g}"


def _vector(values: Floats, digits: int = 10) -> str:
    shown = [f"{value + 0:.{digits}g}" for value in values[:COORDINATES_LISTED]]
    return f"({', '.join(shown)}{', …' * (len(values) > COORDINATES_LISTED)})"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(cell: str, room: int) -> str:
    return cell + " " * (room - width(cell))
