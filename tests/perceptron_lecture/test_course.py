"""Course files, and what their symbols do to captions and speech."""

import re

import pytest

from perceptron_lecture.course import load_course
from perceptron_lecture.ready_files import ready_names
from production.errors import InputError
from scenes.roles import symbols_astray
from scenes.wording import for_course, load_script

THETA = load_course("theta-theta0-gamma-yx").notation


@pytest.fixture
def course(tmp_path):
    def course(text, ties=None):
        (tmp_path / "course.toml").write_text(text, encoding="utf-8")
        return load_course(str(tmp_path / "course.toml"), ties)

    return course


@pytest.fixture
def reworded(tmp_path):
    def reworded(text, notation=THETA):
        (tmp_path / "mine.toml").write_text(f"format = 2\n{text}", encoding="utf-8")
        return for_course(load_script(tmp_path / "mine.toml"), notation=notation)

    return reworded


@pytest.mark.parametrize(
    ("entries", "changes"),
    [
        ('weights = "w"', ""),
        ('weights = "θ"', "w θ|w* θ*|w₀ θ₀|θ φ"),
        ('Weights = " theta "\nbias = "theta_0"', "w θ|w* θ*|w₀ θ⁽⁰⁾|θ φ|b θ₀"),
        ('weights = "θ"\nmargin = "ϕ"', "w θ|w* θ*|w₀ θ₀|θ α|δ ϕ"),
        ('weights = "β"', "w β|w* β*|w₀ β₀|β ψ"),
        ('bias = "w0"\nbest = "w^*"', "w₀ w⁽⁰⁾|b w₀"),
        ('best = "u"\ncount = "t"', "w* u|u v|k t|t s"),
        ('start = "w^{(1)}"\nbest = "w_opt"', "w₀ w⁽¹⁾|w* w_opt"),
        *((f'update = "{typed}"', "p y x") for typed in ("y x", "yx", "y·x", "y*x", "y * x")),
        ('update = "y_i x_i"', "p yᵢ xᵢ|y yᵢ|x xᵢ"),
        ('update = "y⁽ⁱ⁾x⁽ⁱ⁾"', "p y⁽ⁱ⁾ x⁽ⁱ⁾|y y⁽ⁱ⁾|x x⁽ⁱ⁾"),
        ('update = "t x"', "p t x|y t|t s"),
    ],
)
def test_a_symbol_that_is_taken_moves_aside(course, entries, changes):
    expected = dict(pair.split(" ", 1) for pair in changes.split("|") if pair)
    assert course(f"[notation]\n{entries}").notation.changes == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[notation]\nweights = "θ"\nangle = "theta"', "weights and angle are both θ"),
        ('[notation]\nweights = "𝐰"\ncount = "w"', "weights and count are both"),
        ('[notation]\nupdate = "y x"\ncount = "y"', "count and the label in update are both y"),
        ('[notation]\nwieghts = "θ"', "no entry called wieghts. Did you mean weights"),
        ('[notation]\nweights = "\\theta"', r"weights has LaTeX .* θ for"),
        ('[notation]\nmargin = ""', "margin = '' is no symbol"),
        ('[notation]\nmargin = "y x"', "margin = 'y x' is no symbol"),
        ('[notation]\nmargin = "#panic()"', "margin = .* is no symbol"),
        ('[notation]\nradius = "π"', "radius cannot be π"),
        ("[notation]\ncount = 3", "count must be text"),
        ('[notation]\nties = "positive"', "ties belongs at the top"),
        ('weights = "θ"', r"weights belongs under the heading \[notation\]"),
        ('notation = "θ"', "notation is a heading"),
        ('ties = "postive"', "ties cannot be 'postive'. Did you mean positive"),
        ('logo = "none.svg"', "logo names .*none.svg"),
        (f'name = "{"long " * 20}"', "name is on every frame"),
        ("format = 2", "format = 2"),
    ],
)
def test_a_bad_course_is_refused_by_its_entry(course, text, message):
    with pytest.raises(InputError, match=message):
        course(text)


def test_the_command_line_wins(course):
    assert course('ties = "Positive"').ties == "positive"
    assert course('ties = "positive"', "mistake").ties == "mistake"


@pytest.mark.parametrize(
    ("line", "caption", "speech"),
    [
        ("w·p ≤ 0", "θ·(y x) ≤ 0", "theta dot y x is at most 0"),
        ("w + p", "θ + y x", "theta plus y x"),
        ("p·w* ≥ δ", "(y x)·θ* ≥ γ", "y x dot theta star is at least gamma"),
        ("‖p‖² and p₁", "‖y x‖² and y₁ x₁", "the length of y x squared and y x one"),
        ("(R/δ)², w’s θ", "(R/γ)², θ’s φ", "R over gamma, all squared, theta’s phi"),
        ("w₀, w·x + b", "θ⁽⁰⁾, θ·x + θ₀", "theta at step zero, theta dot x plus theta zero"),
        ("a new wedge, {updates}", "a new wedge, w", "a new wedge, w"),
    ],
)
def test_captions_and_speech_have_the_courses_symbols(reworded, line, caption, speech):
    said = reworded(f'rule.hook.stops = "{line}"').line("rule.hook.stops", updates="w")
    assert (said.caption, said.speech) == (caption, speech)
    assert said.varies


def test_a_letter_that_is_a_word_or_has_a_hat_is_still_said(course, reworded):
    notation = course('[notation]\nweights = "a"\nbest = "ŵ"').notation
    said = reworded('rule.hook.stops = "a w and w*"', notation).line("rule.hook.stops")
    assert (said.caption, said.speech) == ("a a and w\u0302", "a eigh and w hat")


def test_a_translations_readings_serve_the_course_too(reworded):
    script = reworded(
        """language = "de"
        symbols = { "w*" = "w Stern", "1/δ" = "eins durch Delta", "θ" = "Teta" }
        rule.hook.stops = "w* mal 1/δ" """
    )
    assert script.line("rule.hook.stops").speech == "Teta Stern mal eins durch gamma"


@pytest.mark.parametrize(
    ("name", "typed", "caption"),
    [
        ("rule.hook.stops", "θ nears θ*, with θ₀ and γ", "θ nears θ*, with θ₀ and γ"),
        ("rule.hook.stops", "θ·p ≤ 0", "θ·(y x) ≤ 0"),
        ("part-a.angle.theta", "From θ to x is φ", "From θ to x is φ"),
        ("part-a.angle.theta", "From w to x is θ", "From θ to x is φ"),
        ("part-a.angle.theta", "Call it θ", "Call it φ"),
    ],
)
def test_a_users_line_may_be_in_either_notation(reworded, name, typed, caption):
    assert reworded(f'{name} = "{typed}"').line(name).caption == caption


def test_a_script_that_renames_a_symbol_by_itself_is_told_of_courses(reworded):
    line = 'part-b.margin.headline = "The margin γ is the shortest shadow on θ*"'
    best, margin = symbols_astray(reworded(line, None))
    assert "part-b.margin.headline has θ* where the formulas have w*" in best
    assert "Set margin under [notation]" in margin
    assert not list(symbols_astray(reworded(line)))


@pytest.mark.parametrize("name", ready_names("courses"))
def test_no_built_in_line_keeps_a_symbol_that_a_ready_course_gave_up(name):
    script = for_course(load_script(), notation=(notation := load_course(name).notation))
    gone = "|".join({"w", "p", "δ", "delta"} - {str(each) for each in notation.symbols.values()})
    for entry, template in script.entries.items():
        if not entry.startswith(("symbols.", "numbers.")):
            line = script.line(entry, **dict.fromkeys(re.findall(r"\{(\w+)", template), 2))
            assert not re.search(rf"\b({gone})\b", f"{line.caption} {line.speech}"), entry
