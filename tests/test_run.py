"""The set-up script, on a pretend machine whose Python and package manager only keep a log."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="./run is a bash script")

UTILITIES = "bash cat cp dirname find ln mkdir mktemp readlink rm sleep touch"
PRETEND = {
    "cc": "",
    "c++": "",
    "uname": 'echo "${SYSTEM:-Linux 6.1.0 x86_64}"',
    "id": 'echo "${USER_ID:-0}"',
    "pkg-config": '[[ -e "$HOME/headers" ]]',
    "apt-get": """
        echo "apt-get $*" >>"$HOME/log"; echo noise
        [[ -n $BROKEN ]] || touch "$HOME/headers"
    """,
}
PYTHON = """
    case "$*" in
    --version) echo "Python 3.$MINOR.0" ;;
    -c*version_info*) "$REAL_PYTHON" -Sc "import sys; sys.version_info = (3, $MINOR, 0); $2" ;;
    "-m venv"*)
        [[ -z $STALL ]] || exec "$REAL_PYTHON" -Sc "$STALL"
        echo venv >>"$HOME/log"; mkdir -p "$3/bin"; cp "$0" "$3/bin/python" ;;
    "-m pip install"*--dry-run*) [[ -z $OFFLINE ]] ;;
    "-m pip install"*)
        echo "pip ${*: -1}" >>"$HOME/log"; echo noise; sleep "${SLOW:-0}"
        [[ -z $CUT_SHORT ]] ;;
    "-m pip"* | -c*) ;;
    *) printf '%s\\n' "$PWD" "$@"; exit "${STATUS:-0}" ;;
    esac
"""


class Machine:
    def __init__(self, home):
        self.home, self.project = home, home / "Zoë 讲义 2"
        self.project.mkdir()
        for name in ("run", "pyproject.toml", "constraints.txt"):
            shutil.copy(Path(__file__).parents[1] / name, self.project)
        (home / "bin").mkdir()
        for name in UTILITIES.split():
            (home / "bin" / name).symlink_to(shutil.which(name))
        for name, body in PRETEND.items():
            self.add(name, body)
        self.add_python("python3", 11)
        (home / "headers").touch()

    def add_python(self, name, minor):
        self.add(name, f"MINOR={minor} REAL_PYTHON={shlex.quote(sys.executable)}{PYTHON}")

    def add(self, name, body):
        (self.home / "bin" / name).write_text(f"#!/usr/bin/env bash\n{body}\n")
        (self.home / "bin" / name).chmod(0o755)

    def start(self, *arguments, **settings):
        return subprocess.Popen(
            [self.project / "run", *arguments],
            env={"PATH": str(self.home / "bin"), "HOME": str(self.home), **settings},
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            # Tests that run in a shell's background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def run(self, *arguments, **settings):
        """The status, the lines of output, the messages, and what was installed."""
        (self.home / "log").write_text("")
        process = self.start(*arguments, **settings)
        output, messages = process.communicate(timeout=60)
        return process.returncode, output.splitlines(), messages, self.log()

    def log(self):
        return (self.home / "log").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_set_up_happens_once_and_keeps_off_standard_output(machine):
    rendered = [str(machine.home), str(machine.project / "render.py"), "--data", "my table.csv"]
    status, output, _, log = machine.run("--data", "my table.csv")
    assert (status, output, log) == (0, rendered, ["venv", "pip ."])
    assert machine.run("--data", "my table.csv", STATUS="2") == (2, rendered, "", [])


def test_the_tests_add_their_tools_and_run_in_the_project(machine):
    machine.run()
    _, output, _, log = machine.run("test", "-x")
    assert (output, log) == (
        [str(machine.project), "-m", "pytest", "-n", "3", "-x"],
        ["pip .[dev]"],
    )
    assert machine.run()[3] == machine.run("test")[3] == []


def test_missing_headers_are_announced_and_installed(machine):
    (machine.home / "headers").unlink()
    status, output, messages, log = machine.run("setup")
    assert (status, output) == (0, [])
    assert log[0] == "apt-get update" and log[1].endswith(
        "libcairo2-dev libpango1.0-dev pkg-config"
    )
    assert messages.index(log[1]) < messages.index("noise")


@pytest.mark.parametrize("sudo", [None, "exit 1"])
def test_without_root_the_exact_command_is_printed(machine, sudo):
    (machine.home / "headers").unlink()
    if sudo:
        machine.add("sudo", sudo)
    status, output, messages, log = machine.run(USER_ID="1000")
    assert (status, output, log) == (1, [], [])
    assert "sudo apt-get update && sudo apt-get install -y" in messages


def test_a_failed_installation_of_headers_stops_before_pip(machine):
    (machine.home / "headers").unlink()
    status, _, messages, log = machine.run(BROKEN="yes")
    assert status == 1 and "That did not work" in messages and "venv" not in log


def test_an_interrupted_set_up_starts_afresh(machine):
    assert machine.run(CUT_SHORT="yes")[:2] == (1, [])
    half_installed = machine.project / ".venv" / "half"
    half_installed.touch()
    with subprocess.Popen(["true"]) as dead:
        (machine.project / ".setup-lock").symlink_to(str(dead.pid))
    status, _, _, log = machine.run()
    assert (status, log, half_installed.exists()) == (0, ["venv", "pip ."], False)
    assert not os.path.lexists(machine.project / ".setup-lock")


def test_new_versions_are_installed_and_being_offline_costs_nothing(machine):
    machine.run()
    (machine.project / "constraints.txt").write_text("numpy==99\n")
    assert machine.run(OFFLINE="yes")[0] == 1
    assert machine.run()[3] == ["pip ."]


def test_a_moved_project_gets_a_new_environment(machine):
    machine.run()
    machine.project = machine.project.rename(machine.home / "Zoë's")
    assert machine.run()[3] == ["venv", "pip pycairo", "pip ."]


def test_two_first_runs_set_up_once(machine):
    both = [machine.start(SLOW="0.3") for _ in range(2)]
    for process in both:
        process.communicate(timeout=60)
    assert ([process.returncode for process in both], machine.log()) == ([0, 0], ["venv", "pip ."])


@pytest.mark.parametrize(
    ("system", "minor", "newest"),
    [
        ("Linux 6.1.0 x86_64", 10, 14),
        ("Linux 6.1.0 x86_64", 15, 14),
        ("Darwin 22.6.0 x86_64", 14, 13),
    ],
)
def test_a_python_that_cannot_work_is_named_or_passed_over(machine, system, minor, newest):
    machine.add_python("python3", minor)
    status, _, messages, log = machine.run(SYSTEM=system)
    assert (status, log) == (1, [])
    assert f"from 3.11 to 3.{newest}, and python3 is Python 3.{minor}.0" in messages
    machine.add_python("python3.12", 12)
    assert machine.run(SYSTEM=system, PYTHON="python3")[0] == 1
    assert machine.run(SYSTEM=system)[0] == 0
    assert "MINOR=12" in (machine.project / ".venv/bin/python").read_text()


def test_a_mac_that_is_too_old_is_told_so_before_anything_is_installed(machine):
    status, _, messages, log = machine.run(SYSTEM="Darwin 22.6.0 arm64")
    assert (status, log) == (1, []) and "needs macOS 14" in messages
    assert machine.run(SYSTEM="Darwin 23.0.0 arm64")[0] == 0


def test_a_failure_of_pip_names_the_python_and_the_system(machine):
    messages = machine.run(CUT_SHORT="yes", SYSTEM="Linux 6.1.0 riscv64")[2]
    assert "pip failed, with Python 3.11.0 on Linux 6.1.0 riscv64" in messages


def test_dnf_is_asked_for_a_missing_cpp_compiler(machine):
    (machine.home / "bin/c++").unlink()
    (machine.home / "bin/apt-get").unlink()
    machine.add("dnf", 'echo "dnf $*" >>"$HOME/log"; cp "$HOME/bin/cc" "$HOME/bin/c++"')
    assert machine.run()[3] == ["dnf install -y gcc gcc-c++", "venv", "pip ."]


def test_ctrl_c_during_set_up_gives_no_traceback(machine):
    os.mkfifo(stalled := machine.home / "stalled")
    process = machine.start(STALL="open('stalled').read()")
    with stalled.open("w"):
        os.killpg(process.pid, signal.SIGINT)
        _, messages = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Interrupted" in messages and "Traceback" not in messages
