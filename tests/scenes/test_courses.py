"""What a course does to the picture."""

import io

import numpy as np
import pytest
from PIL import Image

from perceptron_lecture.course import load_course
from perceptron_lecture.logo import logo_png
from perceptron_lecture.ready_files import ready_names
from production.errors import InputError
from production.script.notation import Notation
from scenes.kit import Chapter
from scenes.kit.text.formulas import ROLE_INDEX, typeset_formula
from scenes.kit.text.phrases import typeset_phrase
from scenes.settings import Badge, Settings
from scenes.wording import for_course, load_script
from tests.scenes.sketch import SMALL, Watcher
from tests.scenes.viewer import CHAPTERS, rehearse

THETA = load_course("theta-theta0-gamma-yx").notation
CREST = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<circle r="4" cx="4" cy="4" fill="{}"/></svg>"""


def glyphs(source, notation=None):
    return [each.glyph for each in typeset_formula(source, notation or Notation())[0].inkings]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("w <- w + p", "theta <- theta + y x"),
        ("[w: w] dot [p: p] <= 0", "theta dot (y x) <= 0"),
        ("[p: p dot] [far: w^*] >= [floor: k delta]", "(y x) dot theta^* >= k gamma"),
        ("(w + p) dot p = norm(p)^2", "(theta + y x) dot (y x) = norm(y x)^2"),
        ("w_0 dot x + b", "theta^((0)) dot x + theta_0"),
        ('p_2, theta, "w"', 'y_2 x_2, phi, "w"'),
    ],
)
def test_a_formula_has_the_courses_glyphs(ours, theirs):
    assert glyphs(ours, THETA) == glyphs(theirs)


def test_each_role_keeps_its_colour_in_formulas_and_in_words():
    roles = [ROLE_INDEX[role] for role in ("weight", "floor", "positive", "positive")]
    assert [e.paint for e in typeset_formula("w delta p theta", THETA)[0].inkings] == [*roles, 0]
    headline = for_course(load_script(), notation=THETA).phrase("part-b.fact.headline")
    painted = {each.glyph: each.paint for each in typeset_phrase(headline).inkings}
    assert painted[glyphs("gamma")[0]] == ROLE_INDEX["floor"]
    assert painted[glyphs("theta")[0]] == ROLE_INDEX["best"]


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("course", ready_names("courses"))
def test_the_ready_courses_pass_the_check(course, chapter, tmp_path):
    (tmp_path / "crest.svg").write_text(CREST.format("red"))
    badge = Badge("Machine Learning 1", logo_png(tmp_path / "crest.svg"))
    # One has a badge and the other has none, since each moves the headline.
    marked = {"badge": badge} if "theta" in course else {}
    seen = rehearse(chapter, notation=load_course(course).notation, **marked)
    assert seen.faults == []
    assert all((badge.name in texts) == bool(marked) for texts in seen.texts.values())


@pytest.mark.parametrize(("ink", "seen"), [("red", (255, 0, 0)), ("#001", (242, 242, 238))])
def test_the_logo_is_on_every_frame_and_dark_ink_gets_a_card(tmp_path, ink, seen):
    class Titled(Chapter):
        chapter_id = "rule"

        def construct(self):
            with self.beat("hook"):
                self.play(self.clear_all_but())

    (tmp_path / "crest.svg").write_text(CREST.format(ink))
    badge = Badge(logo=logo_png(tmp_path / "crest.svg"))
    pictures = Watcher(SMALL, painting=True).view(Titled, Settings(badge=badge)).pictures
    near = [abs(picture.astype(int) - seen).max(axis=2) < 30 for picture in pictures]
    assert all(each[5:30, 14:36].sum() > 30 for each in near)
    assert near[0][60:120, 180:246].sum() > 300 and not near[-1][60:].any()


def test_a_photograph_is_turned_upright_and_a_broken_logo_is_named(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # taken on its side
    Image.fromarray(np.full((10, 30, 3), 90, np.uint8)).save(tmp_path / "a.jpg", exif=exif)
    assert Image.open(io.BytesIO(logo_png(tmp_path / "a.jpg"))).size == (10, 30)
    for name in ("b.svg", "b.png"):
        (tmp_path / name).write_text("<svg")
        with pytest.raises(InputError, match=f"logo .*{name} is no"):
            logo_png(tmp_path / name)
