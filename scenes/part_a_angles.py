"""Part A's first beats: the angle θ, and the half of the circle in which each class is wrong."""

import math

import numpy as np
from manim import LaggedStart, VGroup, Write

from perceptron import Trace
from scenes.cast.part_a.company import Company
from scenes.cast.part_a.exhibits import VISIBLE, Evidence
from scenes.cast.part_a.probe import Interval, Probe, Wave, pins_for
from scenes.cast.part_a.protractor import Protractor
from scenes.cast.part_a.sources import Sources
from scenes.cast.vectors import Weights
from scenes.kit import PICTURE, ZERO, Array, Chapter, Dial, Tween, dim, draw, hide, show

# Where the origin is in the frame, and how large the protractor's circle is there.
CENTRE = (0.0, -0.2), 2.65
BESIDE_GRAPH = (-3.55, -0.25), 2.25
OVER_NOTES = (-3.55, 0.05), 2.15
BESIDE_NOTES = PICTURE.part(left=0.02, right=0.62).grown(-0.5)


class Angles(Chapter):
    evidence: Evidence | None
    sources: Sources

    def measure_the_angle(self, run: Trace, weights: Weights, probe: Probe) -> None:
        if self.evidence and probe.exhibit.row is not None:
            self.measure_in_the_table(self.evidence, weights, probe)
            return
        for note in self.sources.notes(probe.exhibit):
            self.footnote(note)
        plane, pins = probe.plane, pins_for(probe.plane, run.data)
        plane.view(*CENTRE, upright=False).finish_now()
        same = (run.data.x == probe.sample).all(axis=1)
        twins = [pin for pin, is_probe in zip(pins, same, strict=True) if is_probe]
        with self.beat("angle"):
            with self.say("arrows") as line:
                self.play(show(plane), draw(weights, *(pin.mark for pin in pins)), run_time=1.5)
                arrows = LaggedStart(*(draw(pin.arrow) for pin in pins), lag_ratio=0.3)
                self.play(arrows, at=line.word("Draw"), run_time=1.5)
            self.stand_upright(plane, plane.view(*CENTRE))
            with self.say("theta") as line:
                self.add(probe.pin).remove(*twins)
                others = [pin for pin in pins if pin not in twins]
                self.play(dim(*others), show(probe.tag, probe.light), run_time=0.6)
                self.play(draw(probe.arc), at=line.word("counter-clockwise"), run_time=1.8)
        self.drop_footnotes()

    def measure_in_the_table(self, evidence: Evidence, weights: Weights, probe: Probe) -> None:
        plane, exhibit, dimension = probe.plane, probe.exhibit, evidence.run.data.dimension
        company = Company(exhibit, *evidence.others(exhibit))
        # A sample that points along w has no angle to show until it is moved.
        aligned = math.cos(exhibit.theta) > 0 and abs(math.sin(exhibit.theta)) < VISIBLE / 2
        last = exhibit.swung_round() if aligned else exhibit
        probe.angle.set(exhibit.theta)
        extent = np.vstack([company.points, exhibit.x, exhibit.w, last.x])
        plane.fit(extent, BESIDE_NOTES).finish_now()
        others = company.marks(plane)
        loupe = [] if others or aligned else company.magnified(plane, self.word)
        place = 4.4, max(2.1, plane.at(ZERO)[1] + 0.55)
        size = self.write.readout(
            "theta =", lambda: self.write.degrees(probe.angle()), place, size=0.9, widest="360°"
        )
        plane.fit(extent, BESIDE_NOTES, upright=False).finish_now()
        for note in (*self.sources.notes(last), *self.sources.on_others(company.drawn)):
            self.footnote(note)
        with self.beat("angle"):
            with self.say("own" if dimension < 3 else "own-plane", weights=dimension):
                self.play(show(plane), draw(weights, *others), run_time=1.5)
                self.play(draw(probe.pin), show(probe.tag), run_time=1.5)
            self.stand_upright(plane, plane.fit(extent, BESIDE_NOTES), *loupe)
            with self.say("theta" if evidence.planar else "theta-flat") as line:
                self.play([dim(each, to=0.6) for each in others], show(probe.light), run_time=0.6)
                self.play(
                    draw(probe.arc),
                    probe.angle.to(last.theta),
                    show(size).during(0.7, 1),
                    at=line.word("counter-clockwise" if evidence.planar else "angle"),
                    run_time=1.8,
                )
        self.drop_footnotes()

    def stand_upright(self, plane: Protractor, view: Tween, *afterwards: VGroup) -> None:
        with self.say("upright") as line:
            self.play(
                view,
                hide(plane).during(0.4, 1),
                show(plane.web).during(0.4, 1),
                at=line.word("picture"),
                run_time=2.2,
            )
            for each in afterwards:
                self.play(show(each), run_time=0.5)

    def sweep_a_positive(self, weights: Weights, probe: Probe) -> None:
        plane = probe.plane
        with self.beat("false-negatives", hold=0.7):
            with self.say("sweep"):
                self.play(
                    self.clear_all_but(plane.web, weights, probe).during(0, 0.4),
                    [self.beside_graph(plane), plane.confine(right=0.52)],
                    [probe.angle.to(probe.first), self.retouch(weights.w, probe.short.w)],
                    [show(note).during(0.7, 1) for note in self.notes_while_swept(probe)],
                    run_time=1.3,
                )
                wave = self.lap(probe, seconds=5)
            self.name_the_interval(wave, "false-negative", ("π/2", "3π/2"))

    def sweep_a_negative(self, weights: Weights, positive: Probe, probe: Probe) -> None:
        self.beside_graph(probe.plane).finish_now()
        probe.angle.set(probe.first)
        with self.beat("false-positives", hold=0.7):
            with self.say("sweep"):
                self.play(
                    self.clear_all_but(positive.plane.web, weights),
                    draw(probe),
                    self.retouch(weights.w, probe.short.ratio * positive.plane.towards(0)),
                    [show(note).during(0.7, 1) for note in self.notes_while_swept(probe)],
                    run_time=0.6,
                )
                wave = self.lap(probe, seconds=3.8)
            self.name_the_interval(wave, "false-positive", ("from", "to"))

    def retouch(self, dial: Dial[Array], end: Array) -> list[Tween]:
        """A table's w changes from one picture to the next. The built-in one stays as it is."""
        return [dial.to(end)] if self.evidence else []

    def beside_graph(self, plane: Protractor) -> Tween:
        return plane.view(*(OVER_NOTES if self.evidence else BESIDE_GRAPH))

    def notes_while_swept(self, probe: Probe) -> list[VGroup]:
        (middle, _), _ = OVER_NOTES
        return self.sources.under(probe.short, middle + 0.1)

    def lap(self, probe: Probe, seconds: float) -> Wave:
        wave = Wave(probe)
        self.play(show(wave, probe.paint), run_time=0.3)
        self.play(probe.go_round(), run_time=seconds)
        return wave

    def name_the_interval(self, wave: Wave, kind: str, cues: tuple[str, str]) -> None:
        """`cues` are the words on which the two ends of the paint are named."""
        probe, found = wave.probe, Interval(wave, self.settings.ties)
        name = self.write.words(self.word(kind), wave.on_middle(2.35), self.theme.mistake, 0.5)
        with self.say("range") as line:
            self.play(probe.angle.to(probe.home), Write(found.score), show(name), run_time=1)
            for end, dots, cue in zip((found.low, found.high), found.dots, cues, strict=True):
                self.play(Write(end), map(draw, dots), at=line.word(cue), run_time=0.5)
            self.play(found.angles.born_from(low=found.low, high=found.high, angle=probe.arc.label))
