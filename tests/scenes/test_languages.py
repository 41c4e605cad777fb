"""Symbols in a user's lines: how they are spoken, and how they are set. No system font is used."""

import json
from dataclasses import replace

import numpy as np
import pytest

from production.script.proofreading import english_readings, unread_signs
from production.script.templates import Phrase, Piece
from scenes.kit.text.formulas import ROLE_INDEX
from scenes.kit.text.phrases import phrase_markup, typeset_phrase
from scenes.kit.text.writer import Writer
from scenes.theme import DARK
from scenes.wording import load_script

LINE = "rule.hook.learning"


@pytest.fixture
def reworded(tmp_path):
    def script(text, language="en", more=""):
        entries = (
            f'language = "{language}"\n{LINE} = {json.dumps(text, ensure_ascii=False)}\n{more}'
        )
        (tmp_path / "mine.toml").write_text(entries, "utf-8")
        return load_script(tmp_path / "mine.toml")

    return script


def phrase(text, language="he"):
    return Phrase((Piece(text, verbatim=False),), language)


def middle(glyphs, role):
    return next(e for e in glyphs.inkings if e.paint == ROLE_INDEX[role]).outline[:, 0].mean()


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("w·x < 0 or k ≥ 2", "w dot x is less than 0 or k is at least 2"),
        ("‖u + p‖² ≠ δ³", "the squared length of u plus p is not equal to delta cubed"),
        ("k ≤ R²/η, and/or 13π/2", "k is at most R squared over eta, and/or 13 pie over two"),
        ("k - 1 = -x, or so - no?", "k minus 1 equals minus x, or so - no?"),
        ("wᵀx → 𝜃", "w transpose x goes to theta"),
    ],
)
def test_signs_are_spoken(reworded, text, speech):
    script = reworded(text)
    assert (script.line(LINE).speech, script.line(LINE).caption) == (speech, text)
    assert list(unread_signs(script, ["rule"])) == []


def test_signs_without_a_reading_are_named_until_they_have_one(reworded):
    text = "w ⊗ p in ℝ costs 10²³, or 5% of $3."
    (fault,) = unread_signs(reworded(text), ["rule"])
    assert fault.startswith(f"{LINE}: the voice has no words for ⊗ ℝ ²³.")
    assert list(unread_signs(reworded(text), ["flip"])) == []
    assert list(unread_signs(reworded("w ⊗ p", more='symbols."⊗" = "by"'), ["rule"])) == []


def test_the_built_in_lines_have_a_reading_for_every_sign():
    script = replace(load_script(), inherited=frozenset())
    assert list(unread_signs(script, [chapter.id for chapter in script.chapters])) == []


def test_a_translation_never_has_english_put_in_unannounced(reworded):
    script = reworded("Si δ < w*, ou ‖w‖.", "fr", 'symbols."‖w‖" = "la norme de w"')
    assert script.line(LINE).speech == "Si delta < w star, ou la norme de w."
    assert "no words for <." in next(unread_signs(script, ["rule"]))
    (notice,) = english_readings(script, load_script(), ["rule"])
    assert notice.endswith(': w* as "w star".')


@pytest.mark.parametrize("text", ["间隔δ很小", "マージンδは正", "마진 δ가 양수", "ระยะδเป็นบวก"])
def test_a_symbol_that_touches_another_script_is_set_and_spoken(reworded, text):
    script = reworded(text, "zh")
    assert " delta " in script.line(LINE).speech
    assert f"#{ROLE_INDEX['floor']}, delta" in phrase_markup(script.phrase(LINE))


@pytest.mark.parametrize(
    ("language", "text", "symbols"),
    [
        ("fr", "d'autres, t’aider, a-t-il, p. ex.", 0),
        ("fr", "d'où d et t", 2),
        ("de", "d. h. u. a.", 0),
        ("pl", "w tym kroku", 0),
        ("pl", "𝑤 leży w luce, gdy w = 0", 2),
        ("cs", "k tomu u nás", 0),
        ("es", "u está en uno u otro", 1),
        ("tr", "w'nin boyu", 1),
        ("en", "w's k-th step, after d’Alembert", 2),
        ("el", "η θέση δίνει", 0),
    ],
)
def test_a_letter_that_is_a_word_is_not_mathematics(language, text, symbols):
    assert phrase_markup(phrase(text, language)).count("$") == 2 * symbols


def test_an_untranslated_line_keeps_its_symbols(reworded):
    headline = reworded("Dlaczego?", "pl").phrase("rule.leave.headline")
    assert phrase_markup(headline) == phrase_markup(load_script().phrase("rule.leave.headline"))


@pytest.mark.parametrize(
    ("text", "w_is_left"),
    [("w גדול מן δ", False), ("אם w ≤ δ אז", True), ("w is more than δ", True)],
)
@pytest.mark.parametrize("wrap_at", [None, 20])
def test_hebrew_runs_right_to_left_but_formulas_and_english_do_not(text, w_is_left, wrap_at):
    glyphs = typeset_phrase(phrase(text), wrap_at)
    assert (middle(glyphs, "weight") < middle(glyphs, "floor")) == w_is_left


def test_an_inequality_between_hebrew_words_is_left_for_the_text_to_mirror():
    assert "$" not in phrase_markup(phrase("אורך ≤ 1"))


@pytest.mark.parametrize(("name", "side"), [("צעדים:", -1), ("steps:", 1)])
def test_a_count_follows_its_name_and_they_are_centred_together(name, side):
    counter = Writer(DARK, "he").counter(phrase(name), lambda: 88, np.zeros(2), 88)
    words, number = (part[0].points[:, 0] for part in counter)
    assert (side * number).min() > (side * words).max()
    assert np.ptp([*words, *number]) / 2 == pytest.approx(max(*words, *number), abs=0.1)
