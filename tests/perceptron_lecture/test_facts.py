"""`--facts`, through the command line."""

import json
import re

import pytest
from pytest import approx

from render import main

LI_HANG = "x1,x2,label\n3,3,1\n4,3,1\n1,1,-1\n"
XOR = "a,b,c\n0,0,no\n0,1,yes\n1,0,yes\n1,1,no\n"


@pytest.fixture
def facts(tmp_path, capsys):
    def facts(table, *options, status=0):
        (tmp_path / "table.csv").write_text(table, encoding="utf-8")
        assert main(["--facts", "--data", str(tmp_path / "table.csv"), *options]) == status
        output = capsys.readouterr()
        return (
            output.err if status else json.loads(output.out) if "--json" in options else output.out
        )

    return facts


def cells(text):
    return [re.split(r"  +", line) for line in text.splitlines()]


def test_the_json_of_a_textbook_example(facts):
    found = facts(LI_HANG, "--json")
    steps = found.pop("steps")
    assert [step["sample"] for step in steps if step["mistake"]] == [1, 3, 3, 3, 1, 3, 3]
    assert steps[2] == {"pass": 1, "sample": 3, "score": 7, "mistake": True, "weights": [2, 2, 0]}
    assert len(steps) == 18
    assert found == {
        "samples": 3, "features": ["x1", "x2"], "positive": "1", "bias": True, "separable": True,
        "outcome": "converged", "updates": 7, "weights": [1, 1, -3], "radius": approx(26**0.5),
        "margin": approx(2**0.5 / 3), "bound": 117, "witness": None, "ties": "mistake",
    }  # fmt: skip


def test_the_answer_key_lists_the_visits(facts):
    key = cells(facts(LI_HANG))
    assert ["Bound on updates", "117"] in key
    assert ["3", "3 (row 4)", "(1, 1)", "-1", "1", "+1", "yes", "(0, 0, -2)"] in key
    assert key[-1] == ["6", "3 (row 4)", "(1, 1)", "-1", "-1", "-1", "no", "(1, 1, -3)"]


def test_the_answer_key_is_in_the_courses_symbols_but_not_its_columns_names(facts):
    key = facts(LI_HANG.replace("x1", "w"), "--course", "theta-theta0-gamma-yx")
    assert ["Margin γ", "0.471405"] in cells(key)
    assert "θ·x + θ₀" in key and "“w” and “x2”" in key and "δ" not in key


def test_a_long_table_has_its_first_updates_listed_as_well(facts):
    table = "a,b,c\n" + "1,2,1\n" * 1500 + "3,1,0\n"
    assert cells(facts(table))[-1][:3] == ["5", "3", "1 (row 2)"]
    assert len(facts(table, "--json")["steps"]) == 1000


def test_a_tie_is_listed_as_zero(facts):
    key = cells(facts("a,b,c\n0.3,0.1,0\n0.3,-0.9,1\n"))
    assert ["1", "2 (row 3)", "(0.3, -0.9)", "+1", "0", "neither", "yes", "(0, -1)"] in key


def test_the_key_names_its_rule_and_a_run_that_converges_with_no_margin(facts):
    options = XOR.replace("1,1,no", "1,1,yes"), "--bias", "off", "--ties", "negative"
    key, found = cells(facts(*options)), facts(*options, "--json")
    assert ["Ties", "negative: a score of 0 predicts -1"] in key
    assert ["Outcome", "converged, with no margin"] in key
    assert (found["outcome"], found["separable"], found["bound"]) == ("converged", False, None)


def test_without_a_separator_the_samples_that_prove_it_are_listed(facts):
    found = facts(XOR, "--json")
    assert (found["outcome"], found["witness"]) == ("not separable", [1, 2, 3, 4])
    assert (found["separable"], found["margin"], found["bound"]) == (False, None, None)
    assert ["4 (row 5)", "0.25", "(-1, -1, -1)"] in cells(facts(XOR))


def test_a_stopped_run_still_gives_the_margin_and_the_bound(facts):
    found = facts("a,b,c\n10003,10003,1\n10004,10003,1\n10001,10001,0\n", "--json")
    assert (found["outcome"], found["updates"]) == ("stopped", 1_000_000)
    assert found["bound"] == approx((found["radius"] / found["margin"]) ** 2)


@pytest.mark.parametrize("option", ["--standardize", "--standardise"])
def test_standardising_comes_before_the_choice_of_a_bias(facts, option):
    years = "year,price,sold\n2010,1,no\n2012,3,no\n2020,1,yes\n2022,3,yes\n"
    found = facts(years, "--json", option)
    assert (found["bias"], found["outcome"]) == (False, "converged")
    assert found["steps"][0]["weights"] == approx([6 / 26**0.5, 1])
    assert facts(years, "--json", option, "--bias", "on")["steps"][0]["weights"][2] == -1


def test_the_start_may_leave_out_the_bias(facts):
    assert facts(LI_HANG, "--json", "--w0", "1,1,-3")["updates"] == 0
    short, full = (facts(LI_HANG, "--json", "--w0", w0) for w0 in ("-1,2", "-1,2,0"))
    assert short == full != facts(LI_HANG, "--json")


def test_a_name_with_a_comma_is_quoted_in_the_option(facts):
    table = LI_HANG.replace("x1", '"size, cm"')
    assert facts(table, "--json", "--features", 'x2, "size, cm"')["features"] == ["x2", "size, cm"]


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (LI_HANG, ["--w0", "1"], "--w0 needs a number for each feature (2)"),
        (LI_HANG, ["--w0", "1,two"], "--w0 must be numbers"),
        (LI_HANG.replace("4", "four"), [], "table.csv: Row 3, column 1 (“x1”)"),
    ],
)
def test_wrong_input_is_status_2_with_one_message(facts, table, options, message):
    [line] = facts(table, *options, status=2).splitlines()
    assert message in line


def test_without_a_table_the_facts_are_the_races(capsys):
    assert main(["--facts", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["updates"] == 14
    assert main(["--facts", "--normalize"]) == 2
    assert "--data" in capsys.readouterr().err


def test_messages_name_flags_and_leave_the_tables_own_text_alone(facts):
    table = "`label`,c\n1,1\nNA,1\n-1,0\n"
    message = facts(table, status=2)
    assert "“`label`”" in message and "--skip-incomplete" in message
    assert "--label and --positive" in facts(table, "--skip-incomplete")
