"""Play.sh and Play.command on a machine with no Python, against a stand-in for uv."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.launchers.stand_ins import ROOT
from tests.support.bot import PATIENCE
from tests.support.programs import require

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no sh")

TOOLS = ["awk", "cat", "chmod", "df", "dirname", "mkdir", "rm", "uname", "unzip"]
PYTHON = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n'
UV = f"""#!/bin/sh
PATH=/usr/bin:/bin
[ "$1" = --version ] && exit
echo "uv $*"
mkdir -p "$5/cpython-$3-here/bin" && cd "$5/cpython-$3-here/bin"
printf %s {shlex.quote(PYTHON)} >python3 && chmod +x python3
"""
IN_A_WINDOW = """
import fcntl, os, sys, termios
os.setsid()
fcntl.ioctl(0, termios.TIOCSCTTY)
os.execv(sys.argv[1], sys.argv[1:])
"""


class Programs:
    """The only folder on the PATH."""

    def __init__(self, path):
        self.path = path
        path.mkdir()
        for name in (*TOOLS, "curl", "sha256sum" if shutil.which("sha256sum") else "shasum"):
            self.lend(name)

    def lend(self, name):
        (self.path / name).symlink_to(require(name))

    def fake(self, name, script):
        (self.path / name).unlink(missing_ok=True)
        (self.path / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.path / name).chmod(0o755)


@pytest.fixture
def programs(tmp_path):
    return Programs(tmp_path / "bin")


@pytest.fixture
def launch(run, programs, site, folder):
    site.offer_uv(folder, "uv", UV)
    return lambda path, *flags, **more: run(path, *flags, PATH=str(programs.path), **more)


def test_with_no_python_it_says_what_it_fetches_and_keeps_it_in_its_folder(
    launch, folder, site, home
):
    said = launch(folder / "Play.sh", "a b")
    assert said.startswith("Domino Party needs a Python of its own") and "pips 1.0 ['a b']" in said
    assert "--no-bin --no-config" in said and "--cache-dir .runtime/" in said
    assert not list(home.iterdir()) and not list(folder.glob(".runtime/fetching*"))
    assert "Fetching pips" in said and not list(folder.rglob("*.pth"))

    site.go_offline()
    moved = folder.rename(folder.with_name("elsewhere"))
    assert launch(moved / "Play.command") == "Playing 9.9 with pips 1.0 []\n"


def test_closing_the_window_stops_the_game_even_on_the_first_start(
    folder, site, programs, new_user
):
    site.offer_uv(folder, "uv", UV)
    window, terminal = os.openpty()
    command = [sys.executable, "-c", IN_A_WINDOW, folder / "Play.sh", "--all-night"]
    settings = new_user | {"PATH": str(programs.path), "PYTHONUNBUFFERED": "1"}
    launcher = subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, env=settings)
    assert any(b"Playing" in line for line in launcher.stdout)
    os.close(terminal)
    os.close(window)
    # The pipe ends only once the game has, too.
    launcher.communicate(timeout=PATIENCE)


def test_a_suitable_python_is_used_as_it_is(launch, folder, programs, site):
    programs.fake("python3", PYTHON)
    assert "Playing" in launch(folder / "Play.sh") and "/uv.whl" not in site.asked


def test_a_python_with_no_pip_gives_way_to_a_private_one_and_wget_will_do(launch, folder, programs):
    without_pip = "import sys; sys.modules['pip'] = sys.modules['ensurepip'] = None"
    (programs.path / "sitecustomize.py").write_text(without_pip)
    programs.fake("python3", f"export PYTHONPATH={shlex.quote(str(programs.path))}\n{PYTHON}")
    (programs.path / "curl").unlink()
    programs.lend("wget")
    assert re.search(r"(?s)has no pip.*Python of its own.*Playing", launch(folder / "Play.sh"))


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda site, _: site.files.update({"/uv.whl": b"Sign in"}), "so it was not run"),
        (lambda site, _: site.files.update({"/uv.whl": 403}), "this network blocks it"),
        (lambda site, _: site.go_offline(), "needs the internet"),
        (lambda _, programs: programs.fake("uname", "echo odd"), "no ready-made Python"),
        (lambda _, programs: programs.fake("df", "echo; echo d 99 90 9 91% /"), "too full"),
        (lambda _, programs: programs.fake("mkdir", "exit 1"), "may not write"),
        (lambda _, programs: (programs.path / "curl").unlink(), "needs the program curl"),
    ],
    ids=["wrong checksum", "blocked", "offline", "odd system", "full", "read-only", "no curl"],
)
def test_a_failure_names_its_cause_and_runs_nothing(launch, folder, site, programs, mishap, cause):
    mishap(site, programs)
    assert cause in launch(folder / "Play.sh", status=1)
    assert not list(folder.glob(".runtime/*"))


@pytest.mark.parametrize("name", ["Play.sh", "Play.command"])
def test_alone_it_says_to_extract_the_zip(launch, tmp_path, name):
    assert "Extract the whole ZIP first" in launch(shutil.copy(ROOT / name, tmp_path), status=1)


def test_run_unseen_on_a_desktop_it_opens_a_window(launch, folder, programs):
    programs.fake("konsole", 'echo "$@"')
    assert launch(folder / "Play.sh", DISPLAY=":0") == f"-e /bin/sh {folder}/Play.sh\n"


def test_the_launchers_agree_on_what_to_fetch_and_cmd_can_read_its_own():
    shell, batch = (ROOT / "Play.sh").read_text(), (ROOT / "Play.bat").read_bytes().decode("ascii")
    for setting in (
        r"PYTHON_VERSION=[\d.]+",
        r"TRY_ANOTHER_PYTHON=\d",
        r"https://[\w./]+/packages",
    ):
        assert re.search(setting, shell)[0] == re.search(setting, batch)[0]
    assert batch.count("\n") == batch.count("\r\n")
    pins = (ROOT / "scripts" / "installer" / "uv-wheels.txt").read_text()
    versions = re.findall(r"^\S+ [0-9a-f]{64} \S+/uv-([\d.]+)-\S+\.whl$", pins, re.M)
    assert len(versions) == 5 and len(set(versions)) == 1
