"""The two tables of a worked example: the samples, and the run, which grows and scrolls."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from manim import VGroup, VMobject

from perceptron import Dataset, Visit
from production.script.templates import Phrase
from scenes.cast.class_key import class_names, marked
from scenes.cast.example.numerals import Numerals, signed
from scenes.cast.vectors import class_colour
from scenes.example_plan import Plan
from scenes.kit import Array, Box, Dial, Layer, Shape, Tween, Words, Writer, column, hide, paths
from scenes.kit.text.phrases import typeset_phrase

PITCH, SIZE, SMALL = 0.46, 0.38, 0.33
# In ems: the least space between two columns, and the width of a tick or a cross.
GUTTER, MARK = 0.75, 0.4
TICK = paths.polyline(np.array([(-0.12, 0), (-0.04, -0.09), (0.12, 0.11)]))
CROSS = paths.segments(
    np.array([(-0.09, -0.09), (-0.09, 0.09)]), np.array([(0.09, 0.09), (0.09, -0.09)])
)
SAMPLES_LISTED = 6
WIDEST_NAME = 5.5

Cells = dict[str, Phrase]


def _widths(rows: Sequence[Cells]) -> dict[str, float]:
    """Each column's, in ems."""
    return {
        name: max(MARK, *(typeset_phrase(row[name]).advance for row in rows if name in row))
        for name in rows[0]
    }


def _size(widths: dict[str, float], room: Box) -> float:
    return float(room.size[0]) / (sum(widths.values()) + GUTTER * len(widths))


def _centres(widths: dict[str, float], size: float, room: Box) -> dict[str, float]:
    spans = size * np.array(list(widths.values()))
    spans += (room.size[0] - spans.sum()) / len(spans)
    return dict(zip(widths, room.left + np.cumsum(spans) - spans / 2, strict=True))


def _rules(room: Box, heights: Sequence[float], colour: str) -> Shape:
    ends = (np.array([(x, y) for y in heights]) for x in (room.left, room.right))
    outline = paths.segments(*ends)
    return Shape("rules", lambda _: outline, colour, stroke=1.5, layer=Layer.GRID)


class SampleTable(VGroup):
    """The first samples as the lecturer's table has them, over a key to the two classes."""

    def __init__(
        self, numerals: Numerals, word: Words, data: Dataset, room: Box, named: bool
    ) -> None:
        write, theme = numerals.write, numerals.write.theme
        count = len(data) if len(data) <= SAMPLES_LISTED else SAMPLES_LISTED - 1
        names = [*map(write.plain, data.features), word("bias-axis")]
        head = {"sample": word("sample"), **{str(n): names[n] for n in numerals.places}}
        head |= {"more": write.plain("…")} if numerals.elided else {}
        head |= {"label": word("label")}
        if not named:
            head = {"sample": word("sample"), "x": word("features"), "label": word("label")}
        rows = [self._cells(numerals, data, row) for row in range(count)]
        widths = {name: min(ems, WIDEST_NAME) for name, ems in _widths([head]).items()}
        widths = {
            name: max(ems * 0.8, *(typeset_phrase(row[name]).advance for row in rows))
            for name, ems in widths.items()
        }
        size = min(0.62 if count <= 4 else 0.5, _size(widths, room))
        xs, pitch = _centres(widths, size, room), 0.85 if count <= 4 else 0.62
        spare = (room.size[0] - size * sum(widths.values())) / len(widths) - 0.15
        self.head = VGroup(
            *(
                write.words(
                    name, (xs[n], 0.45), theme.muted, 0.8 * size, room=size * widths[n] + spare
                )
                for n, name in head.items()
            ),
            _rules(room, [0], theme.muted),
        )
        self.rows = [VGroup() for _ in rows]
        for (place, row), name in product(enumerate(rows), head):
            colour = theme.muted if name == "sample" else class_colour(theme, data.y[place])
            self.rows[place].add(
                write.words(row[name], (xs[name], -pitch * (place + 0.6)), colour, size)
            )
        if more := len(data) - count:
            at = (room.centre[0], -pitch * (count + 0.6))
            self.rows.append(
                VGroup(write.words(word("more-samples", more=more), at, theme.muted, SIZE))
            )
        self.key = self._key(write, word, data, float(room.size[0]) / 2 - 0.7, named)
        super().__init__(self.head, *self.rows, self.key)
        column(VGroup(self.head, *self.rows), self.key, gap=0.55)
        room.place(self)

    @staticmethod
    def _cells(numerals: Numerals, data: Dataset, row: int) -> Cells:
        x = data.x[row]
        cells = {str(n): numerals.text(numerals.entry(x, n)) for n in numerals.places}
        cells |= {"sample": str(row + 1), "x": numerals.vector_text(x), "more": "…"}
        cells |= {"label": signed(data.y[row])}
        return {name: numerals.write.plain(text) for name, text in cells.items()}

    @staticmethod
    def _key(write: Writer, word: Words, data: Dataset, room: float, named: bool) -> VGroup:
        theme = write.theme
        called = class_names(word, data) if named else [word("positive"), word("negative")]
        names = [
            write.words(name, colour=colour, room=room)
            for name, colour in zip(called, (theme.positive, theme.negative), strict=True)
        ]
        return marked(theme, names, 0.12, gap=0.2, apart=0.6)


class Row(VGroup):
    """`verdict` is what a visit finds, and `w` and `b` are what it leaves."""

    def __init__(self, cells: dict[str, VMobject]) -> None:
        super().__init__(*cells.values())
        self.w, self.b = (VGroup(*filter(None, [cells.pop(name, None)])) for name in ("w", "b"))
        self.verdict = VGroup(*cells.values())


class Ledger:
    """The table of the run. It leaves out the columns that it has no room for."""

    def __init__(self, numerals: Numerals, word: Words, plan: Plan, room: Box) -> None:
        self.numerals, self.word, self.run, self.room = numerals, word, plan.run, room
        self.write, theme = numerals.write, numerals.write.theme
        self.rows: list[Row] = []
        self._scroll, self._gone = Dial(0.0), 0
        self._capacity = max(int(room.size[1] / PITCH + 0.2) - 1, 2 + int(room.size[1] > 1.55))
        self._pitch = float(room.size[1]) / (self._capacity + 1)
        for left_out, kept, least in self._economies():
            self._kept = kept
            head = {name: self._title(name) for name in self._names() if name not in left_out}
            widths = _widths([head, self._state(self.run.w0), *map(self._cells, plan.listed)])
            if (size := _size(widths, room)) >= least:
                break
        self._size = min(size, SIZE, self._pitch / 1.1)
        self._xs = _centres(widths, self._size, room)
        titles = (
            self.write.words(
                title, (self._xs[name], room.top - self._pitch / 2), theme.muted, self._size
            )
            for name, title in head.items()
            if name != "mark"
        )
        top, *others = room.top - self._pitch * np.arange(1, self._capacity + 2)
        rules = _rules(room, [top], theme.muted), _rules(room, others, theme.grid)
        self.frame = VGroup(*titles, *rules)

    @property
    def standing(self) -> VGroup:
        return VGroup(self.frame, *self.rows[self._gone :])

    @property
    def state(self) -> Row:
        """The last row that gives w."""
        return next(row for row in reversed(self.rows) if len(row.w))

    def start(self) -> Row:
        cells = self._set(self._state(self.run.w0), lambda _: self.write.theme.weight)
        name = self.write.words(
            self.word("start"),
            self._at(self.room.left + 0.15),
            self.write.theme.muted,
            self._size,
            0,
            2.2,
        )
        return self._append({"name": name, **cells})

    def enter(self, visit: Visit) -> Row:
        theme = self.write.theme
        of_class = class_colour(theme, self.run.data.y[visit.row])
        changed = theme.weight if visit.mistake else theme.muted
        colours = {
            "x": of_class,
            "label": of_class,
            "w": changed,
            "b": changed,
            "pass": theme.muted,
        }
        cells = self._set(self._cells(visit), colours.get)
        outline, colour = (CROSS, theme.mistake) if visit.mistake else (TICK, theme.best)
        at, name = self._at(self._xs["mark"]), "cross" if visit.mistake else "tick"
        mark = Shape(name, lambda _: outline + at(), colour, stroke=3.5)
        return self._append({**cells, "mark": mark})

    def remark(self, phrase: Phrase, colour: str) -> Row:
        """A row that stands for visits which are not listed."""
        at = self._at(self.room.centre[0])
        return self._append(
            {"remark": self.write.heading(phrase, at, colour, self._size, self.room)}
        )

    def make_room(self) -> list[Tween]:
        """Scrolls until the newest row is in the table, in the first half of an animation."""
        gone = max(0, len(self.rows) - self._capacity)
        leaving, self._gone = self.rows[self._gone : gone], gone
        return [hide(*leaving).during(0, 0.2), self._scroll.to(float(gone)).during(0, 0.55)]

    def _economies(self) -> list[tuple[tuple[str, ...], int, float]]:
        """Columns to leave out, coordinates to keep, and the least type that will do then."""
        kept = self.numerals.kept
        return [
            ((), kept, SIZE - 0.02),
            (("predicts",), kept, SIZE - 0.02),
            *((("predicts", "x"), fewer, SMALL) for fewer in range(kept, 1, -1)),
            (("predicts", "x", "pass"), min(2, kept), SMALL - 0.03),
            (("predicts", "x", "pass", "score"), min(2, kept), SMALL - 0.06),
            (("predicts", "x", "pass", "score"), 1, 0),
        ]

    def _names(self) -> list[str]:
        names = ["pass", "sample", "x", "score", "predicts", "label", "mark", "w"]
        return names + ["b"] * self.numerals.bias

    def _title(self, name: str) -> Phrase:
        entries = {"x": "features", "w": "weights", "b": "bias", "label": "short-label"}
        return self.write.plain(" ") if name == "mark" else self.word(entries.get(name, name))

    def _state(self, w: Array) -> Cells:
        texts = {"w": self.numerals.vector_text(w, self._kept), "b": self.numerals.text(w[-1])}
        return {name: self.write.plain(text) for name, text in texts.items()}

    def _cells(self, visit: Visit) -> Cells:
        numerals, data = self.numerals, self.run.data
        texts = {
            "pass": numerals.text(visit.pass_number),
            "sample": numerals.text(visit.row + 1),
            "x": numerals.vector_text(data.x[visit.row]),
            "score": numerals.text(visit.score),
            "predicts": signed(visit.prediction) if visit.prediction else "–",
            "label": signed(data.y[visit.row]),
        }
        cells = {name: self.write.plain(text) for name, text in texts.items()}
        return cells | self._state(visit.weights)

    def _set(self, cells: Cells, colour: Callable[[str], str | None]) -> dict[str, VMobject]:
        return {
            name: self.write.words(cells[name], self._at(x), colour(name), self._size)
            for name, x in self._xs.items()
            if name in cells
        }

    def _at(self, x: float) -> Callable[[], Array]:
        """A place in the row that is about to be added, which follows the scrolling."""
        row = len(self.rows)
        return lambda: np.array([x, self.room.top - (row + 1.55 - self._scroll()) * self._pitch])

    def _append(self, cells: dict[str, VMobject]) -> Row:
        self.rows.append(Row(cells))
        return self.rows[-1]
