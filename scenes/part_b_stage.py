"""What all of Part B shares: one plane, and footnotes that say whose samples are on it."""

from perceptron import Gap
from production.script.templates import Phrase
from scenes.cast.part_b.upright import Upright
from scenes.cast.proof import proof_for
from scenes.kit import PICTURE, Box, Chapter, Label, Plane


class Stage(Chapter):
    plane: Plane
    # The lecturer's samples, if they have a margin that can be drawn.
    table: Upright | None

    @property
    def flat_table(self) -> Upright | None:
        """The same, if they have two weights, and so a gap that is a wedge."""
        return self.table if self.table and self.table.is_whole else None

    @property
    def below(self) -> Box:
        """The room under the samples, less that of any footnotes."""
        return PICTURE.part(bottom=0.11, top=0.31) if self.settings.trace else PICTURE.part(top=0.3)

    def note(self, *notes: Phrase) -> None:
        """The footnotes from here on, for a picture of the table."""
        self.drop_footnotes()
        lifted = self.settings.trace and self.settings.trace.data.bias
        for note in (self.word("lifted"), *notes) if lifted else notes:
            self.footnote(note)

    def note_built_in(self, needs_a_wedge: bool = True) -> None:
        """Says, if there is a table, that the picture is not of it."""
        self.drop_footnotes()
        if (run := self.settings.trace) is None:
            return
        if run.guarantee is None:
            proof_for(self)
        elif self.table is None:
            self.footnote(self.word("built-in-too-fine", margin=run.guarantee.margin))
        elif needs_a_wedge and not self.flat_table:
            self.footnote(self.word("built-in-no-wedge"))
        else:
            self.footnote(self.word("built-in-example"))

    def name_the_gap(self, gap: Gap, name: Phrase, furthest: float = 1) -> Label:
        return self.plane.label(
            name,
            lambda: min(furthest, 3.1 * furthest / self.plane.zoom()[0]) * gap.middle,
            self.theme.best,
            gap=0.02,
            size=0.46,
        )
