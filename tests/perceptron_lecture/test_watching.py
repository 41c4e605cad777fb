"""Which saves `--watch` notices, and what it says of a full disk."""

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


def test_a_full_disk_is_no_fault_of_a_line():
    problem = problem_of(OSError(errno.ENOSPC, "No space left", "a file"), [])
    assert problem.message == "No space left: a file. Free some space, and save again."
