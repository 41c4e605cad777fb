import json
import re
from importlib.metadata import version

import pytest

from scenes.wording import load_script
from tests.command.project import finish

TABLE = "x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n"
HEAVY = {"manim", "scipy", "onnxruntime"}
TRACE_IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}


def imported(done):
    return set(re.findall(r"\| +(\w+)", done.stderr))


def test_the_list_has_every_chapter_and_beat(real):
    listed = json.loads(real.run("--list", "--json").stdout)["chapters"]
    assert [chapter["id"] for chapter in listed] == [each.id for each in load_script().chapters]
    text = real.run("--list").stdout
    assert all(beat["headline"] in text for chapter in listed for beat in chapter["beats"])


def test_the_version(real):
    assert real.run("--version").stdout.split() == [
        "perceptron-lecture",
        version("perceptron-lecture"),
    ]


# The beats of `example` are those of a run, so a list needs the mathematics.
@pytest.mark.parametrize(("option", "needed"), [("--help", set()), ("--list", {"numpy", "scipy"})])
def test_quick_commands_import_nothing_heavy(real, option, needed):
    modules = imported(real.run(option, env=TRACE_IMPORTS))
    assert "argparse" in modules
    assert modules & (HEAVY | {"numpy"}) == needed


def test_an_unchanged_run_imports_nothing_heavy_and_writes_nothing(toy):
    toy.write("table.csv", TABLE)
    options = ("--data", "table.csv", "--export", "html")
    toy.run(*options)
    written = {path: path.stat().st_mtime_ns for path in toy.out.rglob("*.*") if path.is_file()}
    again = toy.run(*options, env=TRACE_IMPORTS)
    assert not imported(again) & HEAVY
    assert "Nothing has changed" in again.stdout
    assert "7 updates" in again.stdout
    assert written == {path: path.stat().st_mtime_ns for path in written}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["parta"], "Did you mean part-a?"),
        (["--thmee", "light"], "Did you mean --theme?"),
        (["--export", "ppt"], "Did you mean pptx?"),
        (["-q", "4k"], "choose from"),
        (["--jobs", "0"], "from 1 up"),
        (["--json"], "--list or --facts"),
        (["--normalize"], "--data FILE"),
        (["--slide-sound"], "--export pptx"),
        (["--list", "--check"], "not allowed with"),
        (["--out", ""], "give a path"),
        (["--data", "missing.csv"], "missing.csv"),
        (["--script", "broken"], "not valid TOML"),
        (["--theme", "broken"], "not valid TOML"),
        (["--out", "broken/inside"], "not a folder"),
    ],
)
def test_wrong_input_gets_one_message_and_leaves_nothing(real, arguments, expected):
    real.write("broken", "this is = not [toml")
    assert expected in real.refuses(*arguments)
    assert not real.out.exists()


def test_facts_as_json_are_alone_on_standard_output_and_values_may_be_negative(real):
    real.write("table.csv", TABLE)
    done = real.run(
        "--facts", "--json", "--data", "table.csv", "--positive", "-1", "--w0", "-1,-1,3"
    )
    facts = json.loads(done.stdout)
    assert (facts["positive"], facts["updates"], facts["weights"]) == ("-1", 0, [-1, -1, 3])


def test_the_written_script_is_the_built_in_one_and_replaces_no_file(real):
    real.run("--write-script", "mine.toml")
    assert load_script(real.home / "mine.toml") == load_script()
    mine = real.write("mine.toml", "my edits")
    assert "mine.toml" in real.refuses("--write-script", "mine.toml")
    assert mine.read_text() == "my edits"


def test_each_variant_has_a_default_folder_of_its_own(toy):
    toy.write("words.toml", 'title = "Mine"')
    toy.write("other/words.toml", 'title = "Theirs"')
    variants = [[], ["--script", "words.toml"], ["--script", "other/words.toml"]]
    for options in variants:
        done = finish(toy.start_bare("demo", "-q", "l", "--voice", "none", "--jobs", "1", *options))
        assert "media" in done.stdout
    folders = sorted(path.name for path in (toy.home / "media").iterdir())
    assert len(folders) == len(variants)
    assert "480p15-silent" in folders


def test_the_check_names_the_beat_and_the_object_and_writes_no_video(toy):
    toy.edit("code/perceptron/toy.py", "3", "30")
    before = toy.contents()
    message = toy.run("--check", status=1).stderr
    assert "part-a, beat grow: “Rectangle” is outside" in message
    assert "demo," not in message
    assert toy.contents() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('with self.beat("turn"), self.say("again"):', "if True:", "outside any beat"),
        ('self.beat("turn"), self.say("again")', 'self.beat("grow")', "declares grow, turn"),
    ],
)
def test_a_scene_must_play_just_the_beats_of_the_script(toy, old, new, message):
    toy.edit("code/scenes/part_a.py", old, new)
    assert message in toy.run(status=1).stderr


def test_a_false_claim_stops_a_render_and_names_its_beat(toy):
    claim = '__import__("scenes.kit.claims").kit.claims.require(False, "1 < 0")'
    toy.edit("code/scenes/part_a.py", "self.stall_if_told()", claim)
    before = toy.contents()
    assert re.search("part-a, beat turn: .* 1 < 0", toy.run(status=1).stderr)
    assert toy.contents() == before


def test_the_choices_and_the_chapters_that_ignore_the_table_are_told_before_drawing(toy):
    toy.write("table.csv", TABLE)
    claim = '__import__("scenes.kit.claims").kit.claims.require(False, "1 < 0")'
    toy.edit("code/scenes/part_a.py", "self.stall_if_told()", claim)
    told = toy.run("--data", "table.csv", status=1).stdout
    for choice in ("Label: “y”", "Positive: “1”", "“x1” and “x2”", "A bias", "not used in part-a:"):
        assert choice in told
