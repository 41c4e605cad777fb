import re
from dataclasses import replace

import pytest

from production.errors import InputError
from production.script.numbers import Figure
from scenes.wording import load_script, script_text
from tests.scenes.viewer import CHAPTERS, hear


def script_from(tmp_path, text):
    (tmp_path / "mine.toml").write_bytes(text.encode())
    return load_script(tmp_path / "mine.toml")


def test_the_written_script_reads_back_as_it_was_even_from_notepad(tmp_path):
    assert script_from(tmp_path, "\ufeff" + script_text().replace("\n", "\r\n")) == load_script()


def test_a_first_script_of_ones_own_leaves_other_chapters_rehearsed(tmp_path):
    script = script_from(tmp_path, 'rule.hook.stops = "It stops."')
    changed = [each for each in CHAPTERS if script.text_of(each) != load_script().text_of(each)]
    assert changed == ["rule"]


def test_one_line_gives_the_caption_and_the_speech(tmp_path):
    script = script_from(tmp_path, '[rule.hook]\nstops = "‖w‖ and θ’s w*, at {updates}°."')
    line = script.line("rule.hook.stops", updates=-0.2149)
    assert line.caption == "‖w‖ and θ’s w*, at −0.215°."
    assert line.speech == "the length of w and theta’s w star, at minus 0.215 degrees."


def test_a_translation_has_its_own_plurals_symbols_and_decimal_mark(tmp_path):
    script = script_from(
        tmp_path,
        """language = "pl"
        symbols."θ" = "teta"
        plurals.krok = { one = "krok", few = "kroki", many = "kroków", other = "kroku" }
        rule.hook.stops = "θ: {updates:krok}" """,
    )
    said = [script.line("rule.hook.stops", updates=n).speech for n in (1, 3, 5, 0.5)]
    assert said == ["teta: 1 krok", "teta: 3 kroki", "teta: 5 kroków", "teta: 0,5 kroku"]


@pytest.mark.parametrize(
    ("figure", "written"),
    [
        (Figure(1_000_000), "1,000,000"),
        (Figure(42.31), "42.3"),
        (Figure(-0.001, 2), "0.00"),
        (Figure(2.5e-7), "2.5 × 10⁻⁷"),
        (Figure(10**16 + 1, round_up=True), "1.01 × 10¹⁶"),
    ],
)
def test_numbers(figure, written):
    assert figure.written("en").replace("\u00a0", " ") == written


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('rule.hook.stop = "x"', "Did you mean rule.hook.stops"),
        ('rule.hook.stops = "{count}"', r"no placeholder \{count\}. It has \{updates\}"),
        ('rule.hook.stops = "{updates.real}"', "no placeholder"),
        ('rule.hook.stops = "{updates:step}"', "'step'"),
        ('rule.hook.stops = "{updates"', "stray brace"),
        ('rule.hook.stops = ""', "has no words"),
        ("rule.hook.stops = 3", "must be text"),
        ('language = "Klingon"', "no language code"),
        ('[symbols]\nlanguage = "de"', "belongs at the top"),
        (r'rule.hook.stops = "At \theta, \beta"', r"rule.hook.stops .* θ for \\theta, β for"),
        (r'rule.hook.headline = "\nabla \frac12"', "∇ for"),
        (r'words.gap = "\delta \upsilon"', "δ for .* υ for"),
        (r"title = 'w \cdot x'", "· for"),
        (r'title = "\\mathbf w"', "Type the characters themselves"),
        (r'symbols."\rho" = "row"', "ρ for"),
        ("rule.hook.stops = “curly”", "straight quotes"),
    ],
)
def test_a_broken_script_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        script_from(tmp_path, text)


def test_escapes_and_comments_are_not_taken_for_latex(tmp_path):
    script = script_from(tmp_path, r'title = "one\ntwo\tThree \u03b8 \"A \\ B\"" # not \theta')
    assert script.title == 'one two Three θ "A \\ B"'


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_word_on_screen_or_in_the_captions_comes_from_the_code(chapter):
    script = load_script()
    masked = {
        name: re.sub(r"\{[^}]*\}|[A-Za-z]{2,}", lambda m: m[0] if "{" in m[0] else "жж", text)
        for name, text in script.entries.items()
    }
    seen = hear(chapter, script=replace(script, entries=masked, base=script))
    mathematics = (
        "alpha|beta|eta|approx|delta|theta|Gamma|pi|norm|dot|frac|sqrt|slash|times|union|quad|bold"
    )
    markup = rf"\b({mathematics}|cos|sin|arrow|double|number|display)\b|\[\w+( \w+)?:|\dem"
    everything = " ".join([seen.narration, *(t for texts in seen.texts.values() for t in texts)])
    assert re.findall(r"[A-Za-z]{2,}", re.sub(markup, "", everything)) == []


def test_each_prediction_question_is_marked_and_ends_its_beat():
    asking = [(c.id, b.id) for c in load_script().chapters for b in c.beats if b.question]
    assert asking == [("part-a", "conjecture"), ("part-b", "test")]
    for chapter, beat in asking:
        assert hear(chapter).beats[beat].cues[-1].line.caption.endswith("?")
