"""The real command, run in this checkout or in a copy of it whose chapters are tiny."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from production.output.folder import OWN_FOLDER
from production.output.manifest import Manifest
from tools.tutorial import copy_code

CHECKOUT = Path(__file__).parents[2]
TOY_LINES = (
    "demo.enter.hello",
    "demo.leave.bye",
    "demo.leave.margin",
    "part-a.grow.look",
    "part-a.turn.again",
)
SCRIPT = "code/scenes/script.toml"
SECTION = """
[{name}]
title = "The {name}"

[{name}.only]
headline = "All of the {name}"
said = "This is the {name}."
"""
SCENE = """
from scenes.toy import Toy


class Added(Toy):
    chapter_id = "{name}"

    def construct(self):
        with self.beat("only"), self.say("said"):
            self.add(self.bar(2))
"""


@dataclass(frozen=True)
class Project:
    code: Path
    home: Path  # the working folder, which also holds the cache

    @classmethod
    def toy(cls, home):
        code = home / "code"
        copy_code(code)
        shutil.copytree(Path(__file__).with_name("toy"), code / "scenes", dirs_exist_ok=True)
        real, toy = ((root / "scenes/script.toml").read_text("utf-8") for root in (CHECKOUT, code))
        (home / SCRIPT).write_text(f"{toy}\n{real[real.index('[web-deck]') :]}", "utf-8")
        (code / "perceptron" / "toy.py").write_text("LENGTH = 3\n")
        return cls(code, home)

    def copied_to(self, home):
        shutil.copytree(self.home, home)
        return Project(home / "code", home)

    @property
    def out(self):
        return self.home / "out"

    def start(self, *arguments, cache="cache", env=None, prefix=(), **how):
        """The defaults are the quickest there are. Later arguments replace them."""
        defaults = ["-q", "l", "--voice", "none", "--jobs", "1", "--out", "out"]
        return self.start_bare(*defaults, *arguments, cache=cache, env=env, prefix=prefix, **how)

    def start_bare(self, *arguments, cache="cache", env=None, prefix=(), **how):
        return subprocess.Popen(
            [*prefix, sys.executable, self.code / "render.py", *arguments],
            cwd=self.home,
            env=os.environ | {"PERCEPTRON_LECTURE_CACHE": str(self.home / cache)} | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **how,
        )

    def run(self, *arguments, status=0, **how):
        return finish(self.start(*arguments, **how), status)

    def refuses(self, *arguments, **how):
        """The one message of a run that is refused before any drawing."""
        done = self.run(*arguments, status=2, **how)
        assert done.stdout == ""
        assert done.stderr.count("error: ") == 1
        assert "Drawing" not in done.stderr
        return done.stderr

    def manifest(self, out="out"):
        return Manifest.read(self.home / out / "manifest.json")

    def contents(self, out="out"):
        """A hash of each file that a user sees in an output folder."""
        root = self.home / out
        return {
            path.relative_to(root).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in root.rglob("*")
            if path.is_file() and OWN_FOLDER not in path.parts
        }

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def edit(self, name, old, new):
        text = (self.home / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def add_chapter(self, name, before=None):
        """One of a single beat, ahead of another chapter or last."""
        self.write(f"code/scenes/{name}.py", SCENE.format(name=name))
        section = SECTION.format(name=name)
        if before:
            self.edit(SCRIPT, f"[{before}]\n", f"{section}\n[{before}]\n")
        else:
            self.write(SCRIPT, (self.home / SCRIPT).read_text(encoding="utf-8") + section)

    def add_recap(self):
        """Opens Part A with one."""
        recap = '[part-a.recap]\nheadline = "So far"\nrecall = "Remember the dot."\n\n'
        self.edit(SCRIPT, "[part-a.grow]", recap + "[part-a.grow]")
        opening = "        bar = self.bar(LENGTH)\n"
        beat = '        with self.beat("recap"), self.say("recall"):\n            pass\n'
        self.edit("code/scenes/part_a.py", opening, opening + beat)

    def record(self, line, seconds, pitch=440):
        """A recording that is one tone, beside the transcript of the line that has a number."""
        self.write("takes/transcript.md", f"`{TOY_LINES[0]}`  \nIt made 3 updates.\n")
        tone = 8000 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * 16000)) / 16000)
        with wave.open(str(self.home / "takes" / f"{line}.wav"), "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(tone.astype("<i2").tobytes())


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_alive(group):
    listing = subprocess.check_output(["ps", "-A", "-o", "pgid=", "-o", "stat="], text=True)
    rows = map(str.split, listing.splitlines())
    return any(int(pgid) == group and not state.startswith("Z") for pgid, state in rows)


def finish(process, status=0):
    stdout, stderr = process.communicate(timeout=300)
    assert process.returncode == status, stderr
    assert "Traceback" not in stderr
    return subprocess.CompletedProcess(process.args, status, stdout, stderr)
