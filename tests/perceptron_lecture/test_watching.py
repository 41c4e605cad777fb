"""Which saves `--watch` notices, and what it says when a file fails."""

import errno
from functools import partial

import pytest

from perceptron_lecture.options import parse
from perceptron_lecture.watching import watched_files
from production.preview.problems import problem_of
from production.preview.saves import Saved, Saves


def test_the_logo_is_whichever_the_course_names_now_even_before_it_exists(tmp_path):
    course = tmp_path / "course.toml"
    course.write_text('logo = "old.svg"')
    saves = Saves([], partial(watched_files, parse(["--watch", "--course", str(course)])))

    def is_noticed(name, text):
        (tmp_path / name).write_text(text)
        try:
            saves.check()
        except Saved:
            return True
        return False

    assert is_noticed("old.svg", "drawn")
    assert is_noticed("old.svg", "drawn again")
    assert is_noticed("course.toml", "logo = ")
    assert is_noticed("course.toml", 'logo = "~new.svg"')
    assert not is_noticed("old.svg", "no longer named")
    assert is_noticed("~new.svg", "drawn")


@pytest.mark.parametrize("option", ["--script", "--data", "--course", "--cut"])
def test_a_tilde_that_is_nobodys_home_is_part_of_the_name(option):
    assert "~old.toml" in map(str, watched_files(parse(["--watch", option, "~old.toml"])))


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        (OSError(errno.ENOSPC, "No space left", "a file"), "a file. Free some space"),
        (OSError(errno.ENOENT, "No such file", "latex"), "mob_class=Text)"),
    ],
)
def test_a_file_error_is_told_with_its_remedy(error, remedy):
    assert problem_of(error, []).message.endswith(f"{remedy}, and save again.")
