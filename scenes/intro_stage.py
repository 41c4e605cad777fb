"""The run on the digits, and what stays on stage throughout the opening."""

from manim import DR, VGroup

from perceptron import digits, mistakes, train
from scenes.cast.images import ImageWall, crowd_of, curtain, steady_zoom
from scenes.cast.score_line import Lineup, ScoreLine, reach_for
from scenes.cast.tiles import Tile, as_image
from scenes.kit import FULL, PICTURE, Array, Chapter, Tween, Vector
from scenes.kit.layout import FOOTNOTE_SIZE

EXAMPLES, UNSEEN = digits()
# Two examples that are easy to read, even from very near.
THREE, EIGHT = 63, 205
# Scores are explained with the weights after this many updates: not 0, and not yet right.
EARLY = 4
CROWD_ROOM = PICTURE._replace(bottom=-2.3, top=0.45)


class DigitStage(Chapter):
    def set_the_stage(self) -> None:
        theme, write = self.theme, self.write
        self.run = train(EXAMPLES, ties=self.settings.ties)
        self.path = self.run.path
        # The scores of all the examples, after each number of updates.
        self.scores = self.path @ EXAMPLES.x.T
        self.wall = ImageWall(len(EXAMPLES), 10, PICTURE.part(bottom=0.07), featured=(THREE, EIGHT))
        sides = map(self.word, ("predicts-eight", "score", "predicts-three"))
        self.line = ScoreLine(
            write, self.run.ties, CROWD_ROOM, reach_for(self.scores[EARLY]), *sides
        )
        self.lineup = Lineup(self.line, EXAMPLES.y, self.wall.places, self.wall.size, theme.mistake)
        self.crowd = crowd_of(theme, EXAMPLES, self.lineup.places, self.lineup.size)
        self.weights = Tile(
            theme, as_image(self.path[EARLY]), (3.2, -0.1), 4.7, border=theme.weight
        )
        self.weights_name, self.early_name, self.new_name = (
            self.weights.title(write, self.word(name), theme.weight)
            for name in ("weights", "part-trained", "after")
        )
        headcount = self.word("headcount", examples=len(EXAMPLES))
        self.headcount = write.words(headcount, (4, 1.1), theme.muted, room=4.8)
        credit = write.words(self.word("credit"), colour=theme.muted, size=FOOTNOTE_SIZE)
        self.credit = VGroup(
            PICTURE.place(credit, DR),
            curtain(theme, FULL.grown(0.2)._replace(top=credit.get_top()[1] + 0.18)),
            curtain(theme, FULL.grown(0.2)._replace(bottom=PICTURE.top)),
        )

    def zoom(self, places: Array, size: float) -> list[Tween]:
        pace = steady_zoom(self.lineup.size(), size)
        return [self.lineup.places.to(places, pace), self.lineup.size.to(size, pace)]

    def go_to(self, k: int, size: float, in_view: Array) -> list[Tween]:
        """The weights after k updates, and the crowd on a line that holds the scores `in_view`."""
        return [
            self.weights.values.to(as_image(self.path[k])),
            self.lineup.stand_at(self.scores[k], size, reach_for(in_view)),
        ]

    def wrong_after(self, k: int) -> int:
        return len(mistakes(EXAMPLES, self.path[k], self.run.ties))

    def stops(self) -> list[int]:
        """The time-lapse rests at every fourth update, and then at each of the last three."""
        last = self.run.updates
        return [*range(5, last - 2, 4), *range(last - 2, last + 1)]

    def example(self, row: int, at: Vector, size: float, colour: str) -> Tile:
        return Tile(self.theme, as_image(EXAMPLES.x[row]), at, size, colour)
